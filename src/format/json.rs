//! Puzzles anywhere in a JSON document: 9×9 arrays, flat arrays, strings, and ipuz.
//!
//! Values stay unparsed slices until they are small enough to be a grid, so a large file takes
//! little more memory than its text.

use std::collections::BTreeMap;

use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::sequence::Sequence;
use super::syntax::{DEEPEST, Lines, SyntaxError};
use super::text::field_cell;
use super::{Fault, line};
use crate::grid::{Candidate, Cell, Digit, DigitSet, Grid, Notes, ParseGridError, Position};

/// The most text that one grid takes, however it is indented and annotated.
const LARGEST_GRID: usize = 1 << 16;

type JsonObject<'a> = BTreeMap<String, &'a RawValue>;

pub(super) fn read(text: &str, mut lines: Lines, out: &mut Sequence) -> Result<(), SyntaxError> {
    let values = serde_json::Deserializer::from_str(text)
        .into_iter::<&RawValue>()
        .collect::<Result<Vec<_>, _>>()
        .map_err(|error| {
            let cause = error.to_string().split(" at line").next().unwrap_or_default().to_owned();
            let line = lines.at(0) + error.line().saturating_sub(1);
            SyntaxError {
                error: Fault::Unreadable(format!("this is not valid JSON: {cause}")).at(line),
                is_cut_short: error.is_eof(),
            }
        })?;
    let mut walk = Walk { text, lines, out };
    if let Err(fault) = values.into_iter().try_for_each(|value| walk.visit(value, 0)) {
        walk.out.fail(fault.anywhere());
    }
    Ok(())
}

struct Walk<'a, 'b> {
    text: &'a str,
    lines: Lines<'b>,
    out: &'a mut Sequence,
}

impl Walk<'_, '_> {
    fn visit(&mut self, value: &RawValue, depth: usize) -> Result<(), Fault> {
        let source = value.get();
        if depth > DEEPEST {
            return Err(Fault::TooDeep(DEEPEST));
        }
        let mut inner = Vec::new();
        if let Some(found) = read_grid(value) {
            self.report(value, found.map(Position::from));
        } else if let Ok(text) = serde_json::from_str::<String>(source) {
            line::read(text.trim()).into_iter().for_each(|found| self.report(value, found));
        } else if let Ok(members) = serde_json::from_str::<JsonObject>(source) {
            match read_game(&members) {
                Some(found) => self.report(value, found),
                None => inner.extend(
                    members
                        .into_iter()
                        .filter(|(name, _)| !is_solution(name))
                        .map(|(_, member)| member),
                ),
            }
            inner.sort_by_key(|member| member.get().as_ptr());
        } else if source.contains(['"', ']'])
            && source.len() > 2
            && source[1..source.len() - 1].contains(['[', '{', '"'])
        {
            inner = serde_json::from_str(source).unwrap_or_default();
        }
        inner.into_iter().try_for_each(|member| self.visit(member, depth + 1))
    }

    fn report(&mut self, value: &RawValue, found: Result<Position, Fault>) {
        let line = self.lines.at(value.get().as_ptr().addr() - self.text.as_ptr().addr());
        self.out.outcome(line, found);
    }
}

fn is_solution(name: &str) -> bool {
    ["solution", "solved", "answer"].iter().any(|word| name.to_ascii_lowercase().contains(word))
}

/// An ipuz file, or our own output, which borrows its names.
fn read_game(members: &JsonObject) -> Option<Result<Position, Fault>> {
    let text = |name: &str| members.get(name).map_or("", |member| member.get());
    let is_set = |name: &str| text(name).contains(|symbol: char| symbol.is_ascii_digit());
    if let Some((_, kind)) =
        text("kind").split_once("ipuz.org").filter(|(_, kind)| !kind.contains("sudoku"))
    {
        let kind: String = kind
            .chars()
            .skip_while(|symbol| !symbol.is_alphabetic())
            .take_while(char::is_ascii_alphabetic)
            .take(20)
            .collect();
        return Some(Err(Fault::Variant(format!("a {kind}"))));
    }
    let variant = [("cages", "Killer Sudoku"), ("zones", "Sudoku with extra zones")]
        .into_iter()
        .find(|(name, _)| is_set(name));
    if let Some((_, name)) =
        variant.or((text("boxes") == "false").then_some(("", "a Latin square")))
    {
        return Some(Err(Fault::Variant(name.into())));
    }
    let givens = read_grid(members.get("puzzle")?)?;
    let digits = members.get("saved").and_then(|saved| read_grid(saved)).unwrap_or(Ok(Grid::EMPTY));
    let notes = read_marks(text("marks"));
    let hand_noted = read_marks(text("hand_marks")).cells();
    let corner_marks = read_marks(text("corner_marks"));
    Some(givens.and_then(|givens| {
        Ok(Position::in_progress(givens, digits?, notes).with_hand_marks(hand_noted, corner_marks))
    }))
}

/// Rows of cells, each a list of digits.
fn read_marks(text: &str) -> Notes {
    let rows: Vec<Vec<Vec<u8>>> = serde_json::from_str(text).unwrap_or_default();
    let mut marks = Notes::EMPTY;
    for cell in Cell::all() {
        let values = rows.get(cell.row()).and_then(|row| row.get(cell.column()));
        for digit in values.into_iter().flatten().filter_map(|&value| Digit::new(value)) {
            marks.insert(Candidate { cell, digit });
        }
    }
    marks
}

/// Gives nothing if the value does not look like a grid at all.
fn read_grid(value: &RawValue) -> Option<Result<Grid, Fault>> {
    let source = Some(value.get())
        .filter(|source| source.starts_with('[') && source.len() <= LARGEST_GRID)?;
    let items: Vec<Value> = serde_json::from_str(source).ok()?;
    if let Some(cells) = items.iter().map(cell).collect::<Option<Vec<_>>>() {
        let whole = || (cells.len() == Cell::COUNT).then(|| Grid::from_fn(|at| cells[at.index()]));
        return (cells.len() > 60)
            .then(|| whole().ok_or(ParseGridError::Length(cells.len()).into()));
    }
    let rows = items
        .iter()
        .map(row)
        .collect::<Option<Vec<_>>>()
        .filter(|rows| rows.len() > 3 && (4..=25).contains(&rows[0].len()))?;
    let width = rows.iter().map(Vec::len).find(|&width| width != 9).unwrap_or(9);
    let cells: Option<Vec<_>> = rows.iter().flatten().copied().collect();
    Some(match (rows.len(), cells) {
        (9, _) if width != 9 => Err(Fault::RowWidth(width)),
        (9, Some(cells)) => Ok(Grid::from_fn(|at| cells[at.index()])),
        (9, None) => {
            Err(Fault::Unreadable("a cell of this grid is neither a digit nor a blank".into()))
        }
        (height, _) if width == 9 => Err(Fault::Rows(height)),
        (height, _) => Err(Fault::Size(height, width)),
    })
}

/// A list of plain values or a short string. A value that is no cell keeps its place.
fn row(value: &Value) -> Option<Vec<Option<Option<Digit>>>> {
    match value {
        Value::Array(values)
            if !values.iter().any(Value::is_array)
                && values.iter().any(|value| cell(value).is_some()) =>
        {
            Some(values.iter().map(cell).collect())
        }
        Value::String(text) if text.len() < 20 => {
            text.chars().map(|symbol| field_cell(&symbol.to_string()).map(Some)).collect()
        }
        _ => None,
    }
}

fn cell(value: &Value) -> Option<Option<Digit>> {
    match value {
        Value::Null => Some(None),
        Value::Number(number) => field_cell(&number.to_string()),
        Value::String(text) => field_cell(text),
        Value::Object(members) => {
            ["given", "value", "cell"].iter().find_map(|name| members.get(*name)).and_then(cell)
        }
        Value::Bool(_) | Value::Array(_) => None,
    }
}

/// One object, on one line.
pub(super) fn write(position: &Position) -> String {
    fn table(value_at: impl Fn(Cell) -> Value) -> Value {
        (0..9)
            .map(|row| Value::from_iter((0..9).map(|column| value_at(Cell::at(row, column)))))
            .collect()
    }
    let of_digits = |grid: Grid| table(|cell| grid[cell].map_or(0, Digit::get).into());
    let (givens, digits, notes) = (position.givens(), position.digits(), position.notes());
    let mut object = json!({ "puzzle": of_digits(givens) });
    if digits != givens {
        object["saved"] = of_digits(digits);
    }
    let by_hand = notes & Notes::product(position.hand_noted(), DigitSet::ALL);
    for (name, marks) in
        [("marks", notes), ("hand_marks", by_hand), ("corner_marks", position.corner_marks())]
    {
        if !marks.is_empty() {
            object[name] = table(|cell| marks.digits_at(cell).iter().map(Digit::get).collect());
        }
    }
    object.to_string()
}

//! Puzzles that fit on one line: 81 cells among other text, links, and game IDs.

use super::field::{self, Field};
use super::text::{has_digit, is_bar, is_cell, is_solution_name, other_side};
use super::{Fault, hodoku, link};
use crate::engine::grid::{Cell, Digit, DigitSet, Grid, ParseGridError, Position};

/// The fewest givens that a puzzle can have.
const FEWEST_GIVENS: usize = 17;

/// The puzzles on a line, or nothing if it is not of this kind.
pub(super) fn read(line: &str) -> Vec<Result<Position, Fault>> {
    if let Some(found) = hodoku::read(line) {
        return vec![found];
    }
    let mut found = link::read_all(line);
    if found.is_empty() {
        found = read_cells(line);
    }
    // Markdown may show a link as its own text.
    if line.contains("](") {
        found.dedup();
    }
    found
}

fn read_cells(line: &str) -> Vec<Result<Position, Fault>> {
    let mut found =
        Vec::from_iter(words(line).filter_map(|word| read_word(word, word.len() == line.len())));
    let is_full =
        |found: &Result<Position, Fault>| found.as_ref().is_ok_and(|it| it.givens().is_full());
    if found.iter().all(is_full) {
        let whole = read_spread(line).map(|found| vec![found]);
        found.extend(
            whole.unwrap_or_else(|| line.split(['"', '\t', ';']).filter_map(read_spread).collect()),
        );
    }

    // Beside a puzzle, a full grid is its solution, and so is whatever became of one.
    match found.iter().position(|found| !is_full(found)) {
        Some(first) if found[first].is_ok() => {
            found.retain(|found| found.is_ok() && !is_full(found))
        }
        Some(first) => found = vec![found.swap_remove(first)],
        None if found.len() == 1 && has_unread_puzzle(line) => {
            found = vec![Err(Fault::OnlySolution)]
        }
        None if words(line).next().is_some_and(is_solution_name) => found.clear(),
        None => found.truncate(1),
    }
    found
}

/// Whether a line with one full grid has enough other digits in one piece to have been a puzzle.
fn has_unread_puzzle(line: &str) -> bool {
    let mut digits = 0;
    for piece in line.split(" #").next().unwrap_or(line).split_whitespace() {
        digits = digits.max(piece.chars().filter_map(Digit::from_char).count() % Cell::COUNT);
    }
    digits >= FEWEST_GIVENS && line.len() > Cell::COUNT + 40
}

/// What comes before a comment, cut wherever a field could end.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let is_link = line.contains("://");
    let ends_word = move |symbol: char| {
        !matches!(symbol, '.' | '0'..='9')
            && (symbol.is_whitespace()
                || ",;:|=/&#\"'`()[]{}<>!“”".contains(symbol)
                || is_link && symbol == '?')
    };
    line.split(" #").next().unwrap_or(line).split(ends_word).filter(|word| !word.is_empty())
}

/// A word that is nearly a puzzle is an error, and never passed over.
fn read_word(word: &str, is_whole_line: bool) -> Option<Result<Position, Fault>> {
    // A full stop can be told from a blank only where the blanks are something else.
    let word = word
        .strip_suffix('.')
        .filter(|rest| rest.len() == Cell::COUNT && !rest.contains('.'))
        .unwrap_or(word);
    if let Some(position) =
        Grid::from_plain_line(word.as_bytes()).map(Position::from).or_else(|| read_candidates(word))
    {
        return Some(Ok(position));
    }
    if is_mangled_number(word) {
        return Some(Err(Fault::Mangled(word.to_owned())));
    }
    let length = word.chars().count();
    let cells = word.chars().filter(|&symbol| is_cell(symbol)).count();
    if let Some(side) = other_side(length)
        .filter(|&side| side > 9 && 2 * cells > length && word.contains(['.', '0']))
    {
        return Some(Err(Fault::Size(side, side)));
    }
    // A word of up to eleven may be a row, and one without a run of dots may be a date.
    let shortest = match is_whole_line {
        true if word.contains("..") => 12,
        true => 16,
        false => 45,
    };
    let mostly_cells = length >= shortest && 10 * cells >= 9 * length;
    (mostly_cells && has_digit(word)).then(|| {
        word.parse::<Grid>().map(Position::from).map_err(|error| {
            match (error, other_side(length)) {
                (ParseGridError::Length(_), Some(side)) => Fault::Size(side, side),
                (error, _) => Fault::Cells(error),
            }
        })
    })
}

/// Nine places a cell, each with its own digit or a blank.
fn read_candidates(word: &str) -> Option<Position> {
    (word.len() == Digit::COUNT * Cell::COUNT).then_some(())?;
    let mut cells = [DigitSet::EMPTY; Cell::COUNT];
    for (index, symbol) in word.char_indices().filter(|&(_, symbol)| !Grid::is_blank(symbol)) {
        cells[index / 9]
            .insert(Digit::from_char(symbol).filter(|digit| digit.index() == index % 9)?);
    }
    // A cell without a candidate would pass for one that has not been noted.
    cells.iter().all(|digits| !digits.is_empty()).then(|| {
        field::position(|cell| {
            cells[cell.index()].only().map_or(Field::Noted(cells[cell.index()]), Field::Given)
        })
    })
}

/// Such as 5.3E+80.
fn is_mangled_number(word: &str) -> bool {
    let Some((mantissa, exponent)) = word.split_once(['E', 'e']) else { return false };
    let exponent = exponent.strip_prefix('+').and_then(|exponent| exponent.parse::<u8>().ok());
    mantissa.parse::<f64>().is_ok()
        && exponent.is_some_and(|exponent| (40..=80).contains(&exponent))
}

/// 81 cells with something between them: commas, spaces, or a stroke after each row.
fn read_spread(line: &str) -> Option<Result<Position, Fault>> {
    const NEARLY: std::ops::RangeInclusive<usize> = 70..=92;
    if !(*NEARLY.start()..1 << 12).contains(&line.len()) || !has_digit(line) {
        return None;
    }
    let bare = line.find(['[', '{']).map_or(line, |start| &line[start..]).replace(['"', '\''], "");
    let bare = bare.trim_end_matches([';', ')']);
    let is_bracket = |symbol: char| symbol.is_whitespace() || "[]{}".contains(symbol);
    let parts =
        Vec::from_iter(bare.split([',', ';', '\t']).map(|part| part.trim_matches(is_bracket)));
    let fields: Option<Vec<Field>> = parts.iter().map(|part| Field::of_value(part)).collect();
    match fields.filter(|fields| NEARLY.contains(&fields.len())) {
        Some(fields) if fields.len() == Cell::COUNT => {
            return Some(Ok(field::position(|cell| fields[cell.index()])));
        }
        Some(fields) if !bare.ends_with("],") => {
            return Some(Err(ParseGridError::Length(fields.len()).into()));
        }
        _ => {}
    }

    let separates = |symbol: char| is_bracket(symbol) || is_bar(symbol) || ",;/()".contains(symbol);
    let groups = Vec::from_iter(bare.split(separates).filter(|group| !group.is_empty()));
    let cells = groups.concat();
    // Nine long groups without a blank are a row of pencil marks, unless each is a full row.
    let is_pencilled = groups.len() == 9
        && !cells.contains(Grid::is_blank)
        && (cells.len() < Cell::COUNT || groups[0] == groups[1]);
    let is_numbers = groups.iter().filter(|group| group.len() == 2).count() > 5;
    let is_grid = !is_pencilled
        && !is_numbers
        && groups.len() > 1
        && NEARLY.contains(&cells.chars().count())
        && cells.chars().all(is_cell);
    (is_grid && has_digit(&cells)).then(|| Ok(cells.parse::<Grid>()?.into()))
}

//! One line of a drawn grid: a row of cells or of pencil marks, a rule, or prose.

use super::text::{field_cell, has_digit, is_bar, is_cell};
use crate::grid::{Digit, DigitSet};

pub(super) enum Drawn {
    Row(Row),
    /// An empty line, a rule or a comment, any of which may lie within a grid or between two.
    Gap,
    Prose,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Row {
    pub(super) line: usize,
    /// The digits written in each cell. There are nine cells for each grid across the page, unless
    /// the row is faulty.
    pub(super) cells: Vec<DigitSet>,
    /// What it writes for an empty cell.
    pub(super) blank: Option<char>,
    pub(super) has_bars: bool,
    /// Whether a letter or the like named it.
    pub(super) named: bool,
    pub(super) stray: Option<char>,
}

impl Row {
    pub(super) fn is_whole(&self) -> bool {
        self.stray.is_none() && self.cells.len().is_multiple_of(9)
    }

    /// Nine dashes are a rule, except in a grid whose blanks are dashes.
    pub(super) fn may_be_rule(&self) -> bool {
        matches!(self.blank, Some('-' | '*' | '_')) && self.cells.iter().all(|cell| cell.is_empty())
    }

    /// The digits 1 to 9 in order may be the numbers of the columns.
    pub(super) fn may_be_heading(&self) -> bool {
        self.cells.iter().copied().eq(Digit::all().map(DigitSet::of))
    }
}

/// Some cell characters, and whether a bar or a wide space comes after them.
struct Word<'a> {
    text: &'a str,
    closed: bool,
}

pub(super) fn read(line: usize, raw: &str) -> Drawn {
    let text = without_lead_in(raw.trim());
    if text.starts_with('#') {
        return Drawn::Gap;
    }
    let mut row = Row { line, has_bars: text.contains(is_bar), ..Row::default() };
    if let Some(cells) = spelt_out(text).or_else(|| with_spaces_for_blanks(raw)) {
        return Drawn::Row(Row { cells, blank: Some('0'), ..row });
    }
    let (words, rest) = words(text, &mut row);
    let symbols = || words.iter().flat_map(|word| word.text.chars());
    row.blank = symbols().find(|&symbol| Digit::from_char(symbol).is_none());
    let (count, digitless) = (symbols().count(), !has_digit(text));

    if let Some(cells) = by_position(text).filter(|_| count < 9 && rest.is_empty()) {
        row.cells = cells;
    } else if digitless && (count != 9 || !rest.is_empty()) {
        let is_stroke = |symbol: char| !symbol.is_alphanumeric() || symbol == '0';
        return if text.chars().all(is_stroke) { Drawn::Gap } else { Drawn::Prose };
    } else if is_pencilled(&words) {
        row.cells = words
            .iter()
            .map(|word| word.text.chars().filter_map(Digit::from_char).collect())
            .collect();
    } else if let Some((symbol, cells)) = typo(text) {
        (row.stray, row.cells) = (Some(symbol), cells);
    } else {
        // Numbers to the right of a finished row are remarks, unless they make another grid.
        let mut totals = words.iter().scan(0, |total, word| {
            Some((*total += word.text.chars().count(), *total, word.closed))
        });
        let remarked = count > 9
            && !count.is_multiple_of(9)
            && totals.any(|((), total, closed)| total == 9 && closed);
        row.cells = symbols().take(if remarked { 9 } else { count }).map(cell).collect();
        if count < 4 || !rest.is_empty() && row.cells.len() < 9 {
            return Drawn::Prose;
        }
    }
    Drawn::Row(row)
}

/// Without what may stand before a row: `board = [`, `Puzzle:`, a list's `1.` or a quotation's `>`.
fn without_lead_in(text: &str) -> &str {
    let text = text
        .split_once("= [")
        .or_else(|| text.split_once("([["))
        .map_or(text, |(_, rest)| rest)
        .trim_start_matches(['>', ' ']);
    let is_row = |rest: &&str| {
        rest.chars().filter(|&symbol| is_cell(symbol)).count() == 9
            && !rest.contains(char::is_alphabetic)
    };
    let after_title =
        text.split_once(": ").filter(|(title, _)| title.ends_with(char::is_alphabetic));
    let after_number =
        text.split_once(". ").filter(|(number, _)| number.len() == 1 && has_digit(number));
    after_title.or(after_number).map(|(_, rest)| rest).filter(is_row).unwrap_or(text)
}

fn separates(symbol: char) -> bool {
    symbol.is_whitespace() || is_bar(symbol) || ",;:[](){}\"'".contains(symbol)
}

/// Nine values as a program prints them, such as `5.`, `-1` or `None`.
fn spelt_out(text: &str) -> Option<Vec<DigitSet>> {
    let values = Vec::from_iter(text.split(separates).filter(|value| !value.is_empty()).take(10));
    (values.len() == 9 && values.iter().any(|value| value.chars().count() > 1)).then_some(())?;
    values.into_iter().map(|value| Some(field_cell(value)?.into_iter().collect())).collect()
}

fn with_spaces_for_blanks(raw: &str) -> Option<Vec<DigitSet>> {
    let fits = raw.len() == 9
        && raw.contains("  ")
        && raw.chars().all(|symbol| symbol == ' ' || Digit::from_char(symbol).is_some());
    (fits && has_digit(raw)).then(|| raw.chars().map(cell).collect())
}

/// In a row, some people write a letter for a blank.
fn is_row_cell(symbol: char) -> bool {
    is_cell(symbol) || matches!(symbol, 'e' | 'o' | 'O')
}

fn cell(symbol: char) -> DigitSet {
    Digit::from_char(symbol).into_iter().collect()
}

/// The words of cells at the start of a line, after the row's name if it has one, and what is left.
fn words<'a>(text: &'a str, row: &mut Row) -> (Vec<Word<'a>>, &'a str) {
    let (mut words, mut rest) = (Vec::new(), text.trim_start_matches(separates));
    while !rest.is_empty() {
        let (word, after) = rest.split_at(rest.find(separates).unwrap_or(rest.len()));
        let next = after.trim_start_matches(separates);
        let between = &after[..after.len() - next.len()];
        if word.chars().all(is_row_cell) {
            words.push(Word { text: word, closed: between.contains(is_bar) || between.len() > 2 });
        } else if words.is_empty() && !row.named && is_row_name(word) {
            row.named = true;
        } else {
            break;
        }
        rest = next;
    }
    (words, rest)
}

/// Such as `A`, `r1` or `Row 1`.
pub(super) fn is_row_name(word: &str) -> bool {
    let stem = word.trim_end_matches(|symbol: char| symbol.is_ascii_digit()).trim_end();
    stem.eq_ignore_ascii_case("r")
        || stem.eq_ignore_ascii_case("row")
        || word.len() == 1 && word.starts_with(char::is_alphabetic)
}

/// About nine words, some with several digits, are pencil marks. A number before them is one more cell.
fn is_pencilled(words: &[Word]) -> bool {
    let is_marks = |word: &Word| {
        word.text.len() == 1 || word.text.chars().all(|symbol| Digit::from_char(symbol).is_some())
    };
    (8..=10).contains(&words.len()) && words.iter().all(is_marks)
}

/// A row between bars whose blanks are spaces: nine cells of a digit or none, or three of three.
fn by_position(text: &str) -> Option<Vec<DigitSet>> {
    let inside = text.strip_prefix(is_bar)?.strip_suffix(is_bar)?;
    let parts = Vec::from_iter(
        inside
            .split(is_bar)
            .filter(|part| !part.is_empty())
            .map(|part| Vec::from_iter(part.chars())),
    );
    let across = [(9, 1), (3, 3)].into_iter().find(|&(count, _)| count == parts.len())?.1;
    let mut cells = vec![DigitSet::EMPTY; 9];
    for (index, part) in parts.iter().enumerate() {
        for (offset, &symbol) in
            part.iter().enumerate().filter(|(_, symbol)| !symbol.is_whitespace())
        {
            let slot = &mut cells[index * across + (2 * offset + 1) * across / (2 * part.len())];
            // A blank that is written out means that spaces are not blanks, and a cell is missing.
            *slot = Digit::from_char(symbol).filter(|_| slot.is_empty()).map(DigitSet::of)?;
        }
    }
    Some(cells)
}

/// Nine characters of which one is wrong.
fn typo(text: &str) -> Option<(char, Vec<DigitSet>)> {
    let symbols = Vec::from_iter(
        text.chars().filter(|&symbol| !symbol.is_whitespace() && !is_bar(symbol)).take(10),
    );
    let mut strays = symbols.iter().copied().filter(|&symbol| !is_row_cell(symbol));
    let stray = strays.next().filter(|_| symbols.len() == 9 && strays.next().is_none())?;
    Some((stray, symbols.into_iter().map(cell).collect()))
}

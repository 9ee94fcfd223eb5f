//! Puzzles that fit on one line: 81 cells among other text, links, and game IDs.

use super::text::{field_cell, has_digit, is_bar, is_cell, other_side};
use super::{Fault, hodoku, link, solo};
use crate::grid::{Cell, Grid, ParseGridError, Position};

/// The puzzles on a line, or nothing if it is not of this kind.
pub(super) fn read(line: &str) -> Vec<Result<Position, Fault>> {
    let coded = hodoku::read(line).or_else(|| {
        line.split_whitespace().find_map(|word| solo::read(word).or_else(|| link::read(word)))
    });
    if let Some(found) = coded {
        return vec![found];
    }
    let mut found =
        Vec::from_iter(words(line).filter_map(|word| read_word(word, word.len() == line.len())));
    if found.is_empty() {
        found.extend(read_spread(line));
    }
    // Beside a puzzle, a full grid is its solution, and so is whatever became of one.
    let is_puzzle = |grid: &Result<Grid, Fault>| grid.as_ref().is_ok_and(|grid| !grid.is_full());
    let is_full = |grid: &Result<Grid, Fault>| grid.as_ref().is_ok_and(Grid::is_full);
    match found.iter().position(|grid| !is_full(grid)) {
        Some(first) if is_puzzle(&found[first]) => found.retain(is_puzzle),
        Some(first) => found = vec![found.swap_remove(first)],
        None => found.truncate(1),
    }
    found.into_iter().map(|grid| grid.map(Position::from)).collect()
}

/// What comes before a comment, cut wherever a field could end.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let is_link = line.contains("://");
    let ends_word = move |symbol: char| {
        symbol.is_whitespace()
            || ",;:|=/&#\"'`()[]{}<>".contains(symbol)
            || is_link && symbol == '?'
    };
    line.split(" #").next().unwrap_or(line).split(ends_word).filter(|word| !word.is_empty())
}

/// A word that is nearly a puzzle is an error, and never passed over.
fn read_word(word: &str, is_whole_line: bool) -> Option<Result<Grid, Fault>> {
    // A full stop can be told from a blank only where the blanks are something else.
    let word = word
        .strip_suffix('.')
        .filter(|rest| rest.len() == Cell::COUNT && !rest.contains('.'))
        .unwrap_or(word);
    if let Some(grid) = Grid::from_plain_line(word.as_bytes()) {
        return Some(Ok(grid));
    }
    if is_mangled_number(word) {
        return Some(Err(Fault::Mangled(word.to_owned())));
    }
    let (length, cells) =
        (word.chars().count(), word.chars().filter(|&symbol| is_cell(symbol)).count());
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
        word.parse().map_err(|error| match (error, other_side(length)) {
            (ParseGridError::Length(_), Some(side)) => Fault::Size(side, side),
            (error, _) => Fault::Cells(error),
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
fn read_spread(line: &str) -> Option<Result<Grid, Fault>> {
    const NEARLY: std::ops::RangeInclusive<usize> = 70..=92;
    if line.len() < *NEARLY.start() || !has_digit(line) {
        return None;
    }
    let bare = line.find('[').map_or(line, |start| &line[start..]).replace('"', "");
    let fields: Option<Vec<_>> = bare.split([',', ';', '\t']).map(field_cell).collect();
    match fields.filter(|fields| NEARLY.contains(&fields.len())) {
        Some(fields) if fields.len() == Cell::COUNT => {
            return Some(Ok(Grid::from_fn(|cell| fields[cell.index()])));
        }
        Some(fields) => return Some(Err(ParseGridError::Length(fields.len()).into())),
        None => {}
    }
    let separates =
        |symbol: char| symbol.is_whitespace() || is_bar(symbol) || ",;/[]()'".contains(symbol);
    let groups = Vec::from_iter(bare.split(separates).filter(|group| !group.is_empty()));
    let cells = groups.concat();
    // Nine long groups without a blank are a row of pencil marks.
    let is_pencilled =
        groups.len() == 9 && cells.len() < Cell::COUNT && !cells.contains(Grid::is_blank);
    (!is_pencilled && NEARLY.contains(&cells.chars().count()) && cells.chars().all(is_cell))
        .then(|| Ok(cells.parse()?))
}

//! Reads the data of an OpenSudoku game: 81 cells, or `version: N` and some fields for each cell.

use super::Fault;
use super::field::{self, Field};
use crate::engine::grid::{Cell, CellSet, Digit, DigitSet, Grid, Position};

pub(super) fn read(data: &str) -> Result<Position, Fault> {
    let Some(saved) = data.trim().strip_prefix("version:") else {
        return Ok(data.trim().parse::<Grid>()?.into());
    };
    let (version, cells) =
        saved.trim_start().split_once(char::is_whitespace).unwrap_or((saved, ""));
    // A cell's fields are its value, its marks, second marks (from version 4), a colour (from
    // version 5), and whether it is editable.
    let width = match version {
        "1" | "2" | "3" => 3,
        "4" => 4,
        "5" => 5,
        _ => return Err(Fault::Version("OpenSudoku's data", version.into())),
    };
    let fields = Vec::from_iter(cells.split('|').map(str::trim).filter(|field| !field.is_empty()));
    let cells = fields.chunks(width).map(|fields| read_cell(fields, version == "1"));
    let Some(cells) =
        cells.collect::<Option<Vec<_>>>().filter(|_| fields.len() == width * Cell::COUNT)
    else {
        return Err(Fault::Unreadable("this game's data is cut short or damaged".into()));
    };
    let corner_marks = field::notes(|cell| cells[cell.index()].1);
    Ok(field::position(|cell| cells[cell.index()].0).with_hand_marks(CellSet::EMPTY, corner_marks))
}

/// Reads one cell's fields, and returns its content and its second marks. If `lists_digits` is set,
/// marks are lists of digits and not masks.
fn read_cell(fields: &[&str], lists_digits: bool) -> Option<(Field, DigitSet)> {
    let marks = |field: &str| match field {
        _ if lists_digits || field == "-" => {
            Some(field.chars().filter_map(Digit::from_char).collect())
        }
        mask => mask.parse().ok().map(field::digits_of_mask),
    };
    let [value, notes, between @ .., editable] = fields else { return None };
    let field = match (Field::of_value(value)?.given(), *editable) {
        (None, "0" | "1") => Field::Noted(marks(notes)?),
        (Some(digit), "0") => Field::Given(digit),
        (Some(digit), "1") => Field::Placed(digit),
        _ => return None,
    };
    Some((field, between.first().map_or(Some(DigitSet::EMPTY), |second| marks(second))?))
}

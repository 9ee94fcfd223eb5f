//! Reads and writes sudoku.coach's code: `SCv7_32_`, and then zlib-compressed JSON in base 32.

use std::collections::BTreeMap;

use data_encoding::BASE32_DNSSEC;
use miniz_oxide::inflate::{self, TINFLStatus};
use serde_json::{Value, json};

use super::text::UNPACKED_LIMIT_MB;
use super::{Fault, field};
use crate::engine::grid::{Cell, CellSet, Grid, Notes, Position};

/// Reads what follows `SCv` in a code. Returns `None` unless it starts with a version and `_`.
pub(super) fn read(code: &str) -> Option<Result<Position, Fault>> {
    let (version, rest) =
        code.split_once('_').filter(|(version, _)| version.parse::<u16>().is_ok())?;
    Some(match (version, rest.split_once('_')) {
        ("7", Some(("32", packed))) => unpack(packed).and_then(|json| read_json(&json)),
        (_, Some((base, _))) => {
            Err(Fault::Version("sudoku.coach's codes", format!("{version}_{base}")))
        }
        (_, None) => Err(Fault::DamagedLink),
    })
}

fn unpack(packed: &str) -> Result<String, Fault> {
    let bytes = BASE32_DNSSEC.decode(packed.as_bytes()).map_err(|_| Fault::DamagedLink)?;
    match inflate::decompress_to_vec_zlib_with_limit(&bytes, UNPACKED_LIMIT_MB << 20) {
        Ok(json) => String::from_utf8(json).map_err(|_| Fault::DamagedLink),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => {
            Err(Fault::TooLarge("what this code unpacks to", UNPACKED_LIMIT_MB))
        }
        Err(_) => Err(Fault::DamagedLink),
    }
}

pub(super) fn read_json(json: &str) -> Result<Position, Fault> {
    let members: BTreeMap<String, Value> =
        serde_json::from_str(json).map_err(|_| Fault::DamagedLink)?;
    if let Some(size) = members.get("gridSize").and_then(Value::as_u64).filter(|&size| size != 9) {
        return Err(Fault::Size(size as usize, size as usize));
    }
    if members.get("regions").and_then(Value::as_array).is_some_and(|it| !are_boxes(it)) {
        return Err(Fault::Variant("Jigsaw Sudoku".into()));
    }
    let is_rule =
        |name: &str| name.starts_with("given") && !matches!(name, "givenDigits" | "givenColours");
    for (name, value) in members.iter().filter(|(name, _)| is_rule(name)) {
        if !(value.is_null() || *value == json!([]) || *value == json!("")) {
            return Err(Fault::rule(value[0]["type"].as_str().unwrap_or(name)));
        }
    }
    let text = |name: &str| {
        let value = members.get(name).filter(|&value| value != "");
        value.map(|value| value.as_str().ok_or(Fault::DamagedLink)).transpose()
    };
    let givens: Grid = text("givenDigits")?.ok_or(Fault::DamagedLink)?.parse()?;
    let digits: Grid = text("userDigits")?.map_or(Ok(Grid::EMPTY), str::parse)?;
    let notes = text("userCellCandidates")?.map_or(Ok(Notes::EMPTY), read_masks)?;
    let corner_marks = text("userBoxCandidates")?.map_or(Ok(Notes::EMPTY), read_masks)?;
    Ok(Position::in_progress(givens, digits, notes).with_hand_marks(CellSet::EMPTY, corner_marks))
}

/// Whether `regions`, which has an entry for each cell, is the ordinary boxes or is empty.
fn are_boxes(regions: &[Value]) -> bool {
    let region = |cell: Cell| regions.get(cell.index());
    let agree = |a: Cell, b: Cell| (region(a) == region(b)) == (a.box_index() == b.box_index());
    regions.is_empty() || Cell::all().all(|a| Cell::all().all(|b| agree(a, b)))
}

/// Reads notes from 81 masks joined by `-`. Bit n of a mask is the digit n.
fn read_masks(text: &str) -> Result<Notes, Fault> {
    let masks: Option<Vec<u16>> = text.split('-').map(|mask| mask.parse::<u16>().ok()).collect();
    let masks = masks.filter(|masks| masks.len() == Cell::COUNT).ok_or(Fault::DamagedLink)?;
    Ok(field::notes(|cell| field::digits_of_mask(masks[cell.index()] >> 1)))
}

pub(super) fn write(position: &Position) -> String {
    let givens = position.givens();
    let of_digits = |grid: Grid| grid.to_string().replace('.', "0");
    let placed = position.digits().restricted_to(!givens.filled());
    let mut object =
        json!({ "gridSize": 9, "givenDigits": of_digits(givens), "userDigits": of_digits(placed) });
    for (name, marks) in
        [("userCellCandidates", position.notes()), ("userBoxCandidates", position.corner_marks())]
    {
        let masks =
            Cell::all().map(|cell| (field::mask_of_digits(marks.digits_at(cell)) << 1).to_string());
        if !marks.is_empty() {
            object[name] = Vec::from_iter(masks).join("-").into();
        }
    }
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(object.to_string().as_bytes(), 9);
    format!("SCv7_32_{}", BASE32_DNSSEC.encode(&packed))
}

//! Small pieces of English.

use std::fmt::Display;

use crate::grid::{CandidateSet, CellSet, Digit, HouseKind, HouseSet};

fn joined<T: Display>(items: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

/// "a, b and c"
pub(crate) fn and<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    joined(items, "and")
}

/// "a, b or c"
pub(crate) fn or<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    joined(items, "or")
}

/// "1 hint", "2 hints"
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// "two"
pub(super) fn number(count: usize) -> String {
    const NAMES: [&str; 10] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    NAMES.get(count).map_or_else(|| count.to_string(), ToString::to_string)
}

/// "both", "all three"
pub(super) fn all(count: usize) -> String {
    if count == 2 { "both".to_owned() } else { format!("all {}", number(count)) }
}

/// The label of a cell or group in a diagram.
pub(super) fn letter(index: usize) -> char {
    ('A'..='Z').chain('a'..='z').nth(index).unwrap_or('+')
}

/// "a 7", "an 8"
pub(super) fn a(digit: Digit) -> String {
    format!("{} {digit}", if digit.get() == 8 { "an" } else { "a" })
}

/// "row 2", "rows 2 and 7", "box 1 and column 4"
pub(super) fn houses(set: HouseSet) -> String {
    match set.first().map(|house| house.kind()) {
        Some(kind) if set.len() > 1 && set.iter().all(|house| house.kind() == kind) => {
            let ending = if kind == HouseKind::Box { "es" } else { "s" };
            format!("{kind}{ending} {}", and(set.iter().map(|house| house.number())))
        }
        _ => and(set),
    }
}

/// "r1c2 and r1c3 cannot be 7, and r4c4 cannot be 1 or 2"
pub(crate) fn cannot_be(victims: CandidateSet) -> String {
    let mut clauses = Vec::new();
    let mut rest = victims.cells();
    while let Some(first) = rest.first() {
        let digits = victims.digits_at(first);
        let alike: CellSet =
            rest.iter().filter(|&cell| victims.digits_at(cell) == digits).collect();
        clauses.push(format!("{} cannot be {}", and(alike), or(digits)));
        rest = rest - alike;
    }
    clauses.join(if clauses.len() == 2 { ", and " } else { "; " })
}

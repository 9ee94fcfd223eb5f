//! Digits three lines high, drawn with box lines.

use crate::engine::grid::Digit;

const GLYPHS: [[&str; 3]; Digit::COUNT] = [
    ["╶┐ ", " │ ", "╶┴╴"],
    ["╶─╮", "╭─╯", "└─╴"],
    ["╶─╮", " ─┤", "╶─╯"],
    ["╷ ╷", "╰─┤", "  ╵"],
    ["┌─╴", "└─╮", "╶─╯"],
    ["╭─╴", "├─╮", "╰─╯"],
    ["╶─┐", "  │", "  ╵"],
    ["╭─╮", "├─┤", "╰─╯"],
    ["╭─╮", "╰─┤", "╶─╯"],
];

/// Bold and italic do nothing to box lines, so the line itself tells who wrote the digit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stroke {
    Heavy,
    Light,
    Dashed,
}

/// Each symbol of the digit, with its column and line from 0 to 2.
pub(super) fn symbols(digit: Digit, stroke: Stroke) -> impl Iterator<Item = (u16, u16, char)> {
    let lines = (0..).zip(GLYPHS[digit.index()]);
    lines.flat_map(move |(down, line)| {
        (0..)
            .zip(line.chars())
            .map(move |(across, symbol)| (across, down, restyled(symbol, stroke)))
    })
}

fn restyled(symbol: char, stroke: Stroke) -> char {
    let (light, other) = match stroke {
        Stroke::Light => return symbol,
        Stroke::Heavy => ("─│╭╮╰╯┌┐└├┤┴╶╴╷╵", "━┃┏┓┗┛┏┓┗┣┫┻╺╸╻╹"),
        Stroke::Dashed => ("─│", "╌╎"),
    };
    light
        .chars()
        .zip(other.chars())
        .find(|&(plain, _)| plain == symbol)
        .map_or(symbol, |pair| pair.1)
}

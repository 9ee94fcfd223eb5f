//! Lines to puzzles.

use super::{Fault, Found, Item};
use crate::grid::Grid;

#[derive(Default)]
pub(super) struct Parser {
    line: usize,
    any: bool,
    items: Vec<Item>,
}

impl Parser {
    pub(super) fn line(&mut self, text: &str) {
        self.line += 1;
        let (line, text) = (self.line, text.trim());
        if text.is_empty() || text.starts_with('#') {
            return;
        }
        self.any = true;
        let plain =
            || Ok(Grid::from_plain_line(text.as_bytes()).map_or_else(|| text.parse(), Ok)?.into());
        let position = super::hodoku::read(text).unwrap_or_else(plain);
        self.items.push(
            position.map(|position| Found { line, position }).map_err(|fault| fault.at(line)),
        );
    }

    pub(super) fn finish(&mut self) {
        if !self.any {
            self.items.push(Err(Fault::NoPuzzle.anywhere()));
        }
    }

    pub(super) fn give_up(&mut self, fault: Fault) {
        self.items.push(Err(fault.at(self.line + 1)));
    }

    pub(super) fn take_items(&mut self) -> Vec<Item> {
        std::mem::take(&mut self.items)
    }
}

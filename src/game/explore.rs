//! An expert's marks: colours for following chains, and a bookmark for trying a line.

use super::{Game, MoveKind, PlayerGrid};
use crate::grid::{CellSet, Digit};

/// One of four colours. Each has a shape too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Colour {
    Circle,
    Triangle,
    Square,
    Diamond,
}

impl Colour {
    const ALL: [Self; 4] = [Self::Circle, Self::Triangle, Self::Square, Self::Diamond];

    pub(crate) fn numbered(number: Digit) -> Option<Self> {
        Self::ALL.get(number.index()).copied()
    }

    pub(crate) fn number(self) -> Digit {
        Digit::from_index(self as usize)
    }

    /// Pressing again and again goes through the colours, and then back to none.
    fn after(current: Option<Self>) -> Option<Self> {
        Self::ALL.get(current.map_or(0, |colour| colour as usize + 1)).copied()
    }
}

impl Game {
    /// Gives these cells the colour after that of the first.
    pub(crate) fn colour_cells(&mut self, cells: CellSet) {
        let next = Colour::after(cells.first().and_then(|cell| self.grid[cell].colour));
        self.commit(MoveKind::Colour, |grid| {
            cells.iter().for_each(|cell| grid[cell].colour = next)
        });
    }

    /// The same for one candidate, which is noted if it was not. Tells whether any cell is empty.
    pub(crate) fn colour_notes(&mut self, cells: CellSet, digit: Digit) -> bool {
        let cells = cells & self.grid.empty_cells();
        let next = Colour::after(
            cells.first().and_then(|cell| self.grid[cell].note_colours[digit.index()]),
        );
        self.commit(MoveKind::Colour, |grid| {
            for cell in cells {
                grid[cell].notes.insert(digit);
                grid[cell].note_colours[digit.index()] = next;
            }
        })
    }

    pub(crate) fn clear_colours(&mut self) -> bool {
        self.commit(MoveKind::Colour, |grid| {
            for cell in CellSet::ALL {
                (grid[cell].colour, grid[cell].note_colours) = Default::default();
            }
        })
    }

    /// A bookmark is a move that changes nothing, so it is saved and undone like any other.
    pub(crate) fn set_bookmark(&mut self) {
        self.history.push(super::Move { kind: MoveKind::Bookmark, changes: Vec::new() });
    }

    pub(crate) fn return_to_bookmark(&mut self) -> bool {
        let mut marked: PlayerGrid = self.grid;
        let since =
            self.history.made().iter().rev().take(self.history.since_bookmark().unwrap_or(0));
        since.for_each(|made| made.revert(&mut marked));
        self.commit(MoveKind::Return, |grid| *grid = marked)
    }
}

//! Typing in the givens of a puzzle.

use super::Screen;
use crate::app::table::neighbour;
use crate::app::{App, KeyHint};
use crate::grid::{Cell, Digit, Grid, Position};
use crate::keys::{Action, Key};

#[derive(Clone)]
pub(crate) struct Editor {
    pub(crate) grid: Grid,
    pub(crate) cursor: Cell,
    /// Whether the player has just asked to play something that is not a puzzle yet.
    pub(crate) refused: bool,
    undone: Vec<(Grid, Cell)>,
    earlier: Vec<(Grid, Cell)>,
}

impl Editor {
    pub(crate) fn on(grid: Grid) -> Self {
        Self { grid, cursor: Cell::FIRST, refused: false, undone: Vec::new(), earlier: Vec::new() }
    }

    /// Closing the editor keeps what was typed, for the next time that it is opened.
    pub(super) fn open(app: &mut App) -> Screen {
        Screen::Editor(Box::new(app.draft.take().unwrap_or_else(|| Self::on(Grid::EMPTY))))
    }

    pub(crate) fn position(&self) -> Position {
        self.grid.into()
    }

    /// Here a space or a dot is a blank, and Backspace goes back, as in any line of text.
    pub(super) fn type_key(&mut self, key: Key) -> bool {
        let is = |name: &str| name.parse() == Ok(key);
        if is("Backspace") {
            // Typing stops at the last cell, so that is the one to rub out if it is filled.
            let at_filled_end =
                self.cursor.index() == Cell::COUNT - 1 && self.grid[self.cursor].is_some();
            let cell =
                Cell::from_index(self.cursor.index().saturating_sub(usize::from(!at_filled_end)));
            self.change(|editor| (editor.grid[cell], editor.cursor) = (None, cell));
        } else if is("Delete") {
            self.change(|editor| editor.grid[editor.cursor] = None);
        } else if key.character().is_some_and(|symbol| " .0-_".contains(symbol)) {
            self.enter(None);
        } else {
            return false;
        }
        true
    }

    pub(super) fn act(mut self: Box<Self>, app: &mut App, action: Action) -> Screen {
        self.refused = false;
        match action {
            Action::Digit(digit) => self.enter(Some(digit)),
            Action::Erase => self.enter(None),
            Action::Move(direction) => self.cursor = neighbour(self.cursor, direction),
            Action::NextBox => self.shift(|rest| rest.rotate_right(1), true),
            Action::PreviousBox => self.shift(|rest| rest.rotate_left(1), false),
            Action::Restart => {
                self.change(|editor| (editor.grid, editor.cursor) = (Grid::EMPTY, Cell::FIRST))
            }
            Action::Undo => {
                self.undone.extend(swap_in(&mut self.earlier, &mut self.grid, &mut self.cursor))
            }
            Action::Redo => {
                self.earlier.extend(swap_in(&mut self.undone, &mut self.grid, &mut self.cursor))
            }
            Action::Confirm if app.import(&self.position()) => return Screen::Play,
            Action::Confirm => self.refused = true,
            Action::Close | Action::Edit => {
                app.draft = Some(*self);
                return Screen::Play;
            }
            _ => {}
        }
        Screen::Editor(self)
    }

    pub(super) fn key_hints(&self) -> Vec<KeyHint> {
        vec![
            (Action::Confirm, "play it"),
            (Action::Erase, "blank"),
            (Action::Close, "back"),
            (Action::Undo, "undo"),
            (Action::Restart, "clear"),
        ]
    }

    fn enter(&mut self, digit: Option<Digit>) {
        self.change(|editor| {
            editor.grid[editor.cursor] = digit;
            editor.cursor = Cell::from_index((editor.cursor.index() + 1).min(Cell::COUNT - 1));
        });
    }

    /// Moves the cells from the cursor on, for when one was skipped or typed twice.
    fn shift(&mut self, rotate: fn(&mut [Option<Digit>]), opens_gap: bool) {
        let (mut cells, from) =
            (Vec::from_iter(Cell::all().map(|cell| self.grid[cell])), self.cursor.index());
        rotate(&mut cells[from..]);
        cells[if opens_gap { from } else { Cell::COUNT - 1 }] = None;
        self.change(|editor| editor.grid = Grid::from_fn(|cell| cells[cell.index()]));
    }

    fn change(&mut self, edit: impl FnOnce(&mut Self)) {
        self.earlier.push((self.grid, self.cursor));
        self.undone.clear();
        self.refused = false;
        edit(self);
    }
}

/// Goes to the last of these states, and gives the one that it leaves.
fn swap_in(
    states: &mut Vec<(Grid, Cell)>,
    grid: &mut Grid,
    cursor: &mut Cell,
) -> Option<(Grid, Cell)> {
    let left = (*grid, *cursor);
    (*grid, *cursor) = states.pop()?;
    Some(left)
}

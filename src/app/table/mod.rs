//! A game as it lies before the player: the cursor, the pen, the open hint and the last message.

mod assist;
mod cursor;
mod explore;
mod finish;
mod hint;
mod notice;
mod offers;
mod write;

use std::time::Duration;

pub(crate) use cursor::{Cursor, neighbour};
pub(crate) use finish::Review;
pub(crate) use hint::HintState;
pub(crate) use notice::{Notice, Tone};

use super::{Gesture, Job};
use crate::game::Game;
use crate::grid::{Cell, CellSet, Digit, Grid};
use crate::keys::Action;
use crate::settings::{Settings, Switch};
use crate::store::{Saved, Slot};

/// What a digit key writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum InputMode {
    Digits,
    Notes,
    Colours,
}

pub(crate) struct PlayScreen {
    pub(crate) slot: Slot,
    pub(crate) game: Game,
    pub(crate) cursor: Cursor,
    pub(crate) pen: InputMode,
    /// In digit-first input, the digit that is written in cell after cell.
    pub(crate) chosen_digit: Option<Digit>,
    pub(crate) hint: HintState,
    pub(crate) notice: Option<Notice>,
    pub(crate) review: Review,
    /// Whether the win just made is the quickest at its level.
    pub(crate) best_time: bool,
    /// Wrong digits that have been pointed out. Each stays marked until it is changed.
    exposed: Grid,
    /// An action that was held back, and goes through if it is repeated at once.
    armed: Option<Action>,
    celebration_left: Duration,
}

impl PlayScreen {
    pub(crate) fn new(Saved { slot, game }: Saved, settings: &Settings) -> Self {
        let mut table = Self {
            slot,
            game,
            cursor: Cursor::default(),
            pen: InputMode::Digits,
            chosen_digit: None,
            hint: HintState::Closed,
            notice: None,
            review: Review::NotAsked,
            best_time: false,
            exposed: Grid::EMPTY,
            armed: None,
            celebration_left: Duration::ZERO,
        };
        // Filling in notes is a move, which a resumed game must not gain.
        table.game.auto_notes =
            settings.is_on(Switch::AutoNotes) && !table.game.history().is_blank();
        table.adopt(settings);
        table
    }

    /// Brings the game into line with the settings.
    pub(super) fn adopt(&mut self, settings: &Settings) {
        let auto_notes = settings.is_on(Switch::AutoNotes);
        if auto_notes && !self.game.auto_notes {
            self.game.fill_notes(!self.game.grid().notes().cells());
        }
        self.game.auto_notes = auto_notes;
        self.check_as_set(settings);
    }

    /// The cells to mark as wrong.
    pub(crate) fn marked_wrong(&self) -> CellSet {
        self.exposed.filled() - self.exposed.departures_from(&self.game.digits())
    }

    pub(super) fn act(&mut self, action: Action, settings: &Settings) -> Option<Job> {
        let (before, was_solved) = (*self.game.grid(), self.game.is_solved());
        let repeated = self.armed.take() == Some(action);
        self.notice = None;
        let mut job = None;
        match action {
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::Restart => self.restart(settings),
            _ if was_solved => self.review.steer(action),
            Action::Digit(digit) if self.chosen_digit.is_some() => self.chosen_digit = Some(digit),
            Action::Digit(digit) => self.write(digit, self.pen, settings),
            Action::Note(digit) => self.write(digit, InputMode::Notes, settings),
            Action::Confirm => self.write_chosen_digit(self.pen, settings),
            Action::Erase => self.erase(),
            Action::NotesMode => self.take_pen(InputMode::Notes),
            Action::ColourNote => self.take_pen(InputMode::Colours),
            Action::DigitFirst => self.toggle_digit_first(),
            Action::FillNotes => self.fill_notes(repeated, settings),
            Action::ColourCell => self.game.colour_cells(self.cursor.cells()),
            Action::ClearColours => self.clear_colours(),
            Action::Bookmark => self.set_bookmark(settings),
            Action::Return => self.return_to_bookmark(settings),
            Action::Hint => job = self.press_hint(settings),
            Action::Reveal => self.reveal(),
            Action::Check => self.check(settings),
            Action::Rewind => self.rewind(settings),
            Action::Solve => self.solve(repeated, settings),
            Action::Close => self.close(),
            _ => self.cursor.steer(action, self.game.grid().empty_cells()),
        }
        if action != Action::Hint && *self.game.grid() != before {
            self.hint = HintState::Closed;
        }
        self.check_as_set(settings);
        if self.game.is_solved() != was_solved {
            self.begin_or_end_finish();
        }
        job
    }

    /// A right click writes a note where a left one would write the chosen digit.
    pub(super) fn point_at(&mut self, cell: Cell, gesture: Gesture, settings: &Settings) {
        match gesture {
            Gesture::Drag if self.chosen_digit.is_none() => self.cursor.extend_to(cell),
            Gesture::Click | Gesture::RightClick => {
                self.cursor.go_to(cell);
                let note = self.chosen_digit.filter(|_| gesture == Gesture::RightClick);
                self.act(note.map_or(Action::Confirm, Action::Note), settings);
            }
            _ => {}
        }
    }

    /// Closes one thing at a time, the most recent kind first.
    fn close(&mut self) {
        if !matches!(self.hint, HintState::Closed) {
            self.hint = HintState::Closed;
        } else if self.cursor.has_selection() {
            self.cursor.drop_selection();
        } else if self.pen == InputMode::Colours {
            self.pen = InputMode::Digits;
        } else {
            self.chosen_digit = None;
        }
    }

    pub(super) fn say(&mut self, tone: Tone, text: impl Into<String>) {
        self.notice = Some(Notice { tone, text: text.into(), cells: CellSet::EMPTY });
    }

    /// Says something about cells that the cursor may not be on, and lights them up.
    fn point(&mut self, cells: CellSet, text: String) {
        self.notice = Some(Notice { tone: Tone::Plain, text, cells });
    }
}

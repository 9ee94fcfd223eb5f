//! A game as it lies before the player: the cursor, the input mode and the last message.

mod cursor;
mod finish;
mod offers;

use std::time::Duration;

pub(crate) use cursor::{Cursor, neighbour};
pub(crate) use finish::Review;

use super::{Gesture, Job};
use crate::game::{Command, Feedback, Game, Milestone};
use crate::grid::{Candidate, Cell, Digit};
use crate::keys::Action;
use crate::settings::Settings;
use crate::store::{Saved, Slot};
use crate::text::Notice;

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
    pub(crate) notice: Option<Notice>,
    pub(crate) review: Review,
    /// Whether the win just made is the quickest at its level.
    pub(crate) best_time: bool,
    pub(super) milestone: Option<Milestone>,
    feedback: Option<Feedback>,
    celebration_left: Duration,
}

impl PlayScreen {
    pub(crate) fn new(Saved { slot, mut game }: Saved, settings: &Settings) -> Self {
        game.apply(Command::SetAids(settings.aids()));
        Self {
            slot,
            game,
            cursor: Cursor::default(),
            pen: InputMode::Digits,
            chosen_digit: None,
            notice: None,
            review: Review::NotAsked,
            best_time: false,
            milestone: None,
            feedback: None,
            celebration_left: Duration::ZERO,
        }
    }

    pub(super) fn act(&mut self, action: Action, settings: &Settings) -> Option<Job> {
        let command = self.command(action);
        self.notice = None;
        self.feedback = None;
        self.apply(command?, settings)
    }

    pub(super) fn apply(&mut self, command: Command, settings: &Settings) -> Option<Job> {
        let was_solved = self.game.is_solved();
        let outcome = self.game.apply(command);
        self.feedback = outcome.feedback;
        self.notice = outcome.feedback.map(|feedback| Notice::of(feedback, &settings.keymap));
        self.milestone = outcome.milestone;
        if self.game.is_solved() != was_solved {
            self.begin_or_end_finish();
        }
        outcome.search.map(Job::Hint)
    }

    fn command(&mut self, action: Action) -> Option<Command> {
        let cells = self.cursor.cells();
        match (action, self.feedback) {
            (Action::Undo, _) => return Some(Command::Undo),
            (Action::Redo, _) => return Some(Command::Redo),
            (Action::Restart, _) => return Some(Command::Restart),
            _ if self.game.is_solved() => self.review.steer(action),
            (Action::Digit(digit), _) if self.chosen_digit.is_some() => {
                self.chosen_digit = Some(digit)
            }
            (Action::Digit(digit), _) => return Some(self.write(digit, self.pen)),
            (Action::Note(digit), _) => return Some(self.write(digit, InputMode::Notes)),
            (Action::Confirm, _) => return self.write_chosen_digit(),
            (Action::Erase, _) => {
                self.cursor.stop_selecting();
                return Some(Command::Erase(cells));
            }
            (Action::NotesMode, _) => self.toggle_mode(InputMode::Notes),
            (Action::ColourNote, _) => self.toggle_mode(InputMode::Colours),
            (Action::DigitFirst, _) => self.toggle_digit_first(),
            (Action::FillNotes, Some(Feedback::KeptOwnNotes(_))) => {
                return Some(Command::RefillNotes);
            }
            (Action::FillNotes, _) => return Some(Command::FillNotes),
            (Action::ColourCell, _) => return Some(Command::ColourCells(cells)),
            (Action::ClearColours, _) => return Some(Command::ClearColours),
            (Action::Bookmark, _) => return Some(Command::SetBookmark),
            (Action::Return, _) => return Some(Command::ReturnToBookmark),
            (Action::Hint, _) => return Some(Command::Hint),
            (Action::Reveal, _) => return Some(Command::Reveal(self.cursor.cell)),
            (Action::Check, _) => return Some(Command::Check),
            (Action::Rewind, _) => return Some(Command::Rewind),
            (Action::Solve, Some(Feedback::NoSolution(_))) => {
                return Some(Command::SolveOverMistakes);
            }
            (Action::Solve, _) => return Some(Command::Solve),
            (Action::Close, _) if self.game.hint().is_some() => return Some(Command::CloseHint),
            (Action::Close, _) => self.close(),
            _ => self.cursor.steer(action, self.game.grid().empty_cells()),
        }
        None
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

    /// In several cells at once, a digit can only be a note.
    fn write(&mut self, digit: Digit, mode: InputMode) -> Command {
        let cells = self.cursor.cells();
        self.cursor.stop_selecting();
        match (mode, cells.only()) {
            (InputMode::Colours, _) => Command::ColourNotes(cells, digit),
            (InputMode::Digits, Some(cell)) => Command::Place(Candidate { cell, digit }),
            (InputMode::Digits | InputMode::Notes, _) => Command::ToggleNote(cells, digit),
        }
    }

    /// Writing a digit over itself takes it out again.
    fn write_chosen_digit(&mut self) -> Option<Command> {
        let digit = self.chosen_digit?;
        if self.pen == InputMode::Digits && self.game.digits()[self.cursor.cell] == Some(digit) {
            return Some(Command::Erase(self.cursor.cells()));
        }
        Some(self.write(digit, self.pen))
    }

    fn toggle_mode(&mut self, mode: InputMode) {
        self.pen = if self.pen == mode { InputMode::Digits } else { mode };
    }

    /// It starts with the digit under the cursor, or else the first that is not finished.
    fn toggle_digit_first(&mut self) {
        let digits = self.game.digits();
        let first = digits[self.cursor.cell]
            .or_else(|| Digit::all().find(|&digit| digits.cells_with(digit).len() < 9));
        self.chosen_digit = first.filter(|_| self.chosen_digit.is_none());
    }

    /// Closes one thing at a time, the most recent kind first.
    fn close(&mut self) {
        if self.cursor.has_selection() {
            self.cursor.drop_selection();
        } else if self.pen == InputMode::Colours {
            self.pen = InputMode::Digits;
        } else {
            self.chosen_digit = None;
        }
    }
}

//! A game as it lies before the player: the cursor, the mode, the open hint and the last message.

mod assist;
mod cursor;
mod hint;
mod notice;
mod write;

use std::time::Duration;

pub(crate) use cursor::neighbour;
pub(crate) use hint::HintState;
pub(crate) use notice::{Notice, Tone};

use super::{Job, Offer};
use crate::game::Game;
use crate::grid::{Cell, CellSet, Grid};
use crate::keys::Action;
use crate::store::Settings;

const CELEBRATION: Duration = Duration::from_millis(1200);
const FRAME: Duration = Duration::from_millis(40);

pub(crate) struct Table {
    pub(crate) game: Game,
    pub(crate) cursor: Cell,
    pub(crate) notes_mode: bool,
    pub(crate) hint: HintState,
    pub(crate) notice: Option<Notice>,
    /// Wrong digits that have been pointed out. Each stays marked until it is changed.
    exposed: Grid,
    /// An action that was held back, and goes through if it is repeated at once.
    armed: Option<Action>,
    celebration_left: Duration,
}

impl Table {
    pub(crate) fn new(game: Game) -> Self {
        Self {
            game,
            cursor: Cell::FIRST,
            notes_mode: false,
            hint: HintState::Closed,
            notice: None,
            exposed: Grid::EMPTY,
            armed: None,
            celebration_left: Duration::ZERO,
        }
    }

    /// The cells to mark as wrong.
    pub(crate) fn marked_wrong(&self) -> CellSet {
        self.exposed.filled() - self.exposed.departures_from(&self.game.digits())
    }

    /// How far the celebration of a win has got, from 0 to 1, while it lasts.
    pub(crate) fn celebration(&self) -> Option<f32> {
        let left = Some(self.celebration_left).filter(|left| !left.is_zero())?;
        Some(1.0 - left.div_duration_f32(CELEBRATION))
    }

    pub(super) fn act(&mut self, action: Action, settings: &Settings) -> Option<Job> {
        let (before, was_solved) = (*self.game.sheet(), self.game.is_solved());
        let repeated = self.armed.take() == Some(action);
        self.notice = None;
        let mut job = None;
        match action {
            Action::Move(direction) => self.cursor = neighbour(self.cursor, direction),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::Restart => self.restart(settings),
            _ if was_solved => {}
            Action::Digit(digit) if !self.notes_mode => self.place(digit),
            Action::Digit(digit) | Action::Note(digit) => self.note(digit),
            Action::Erase => self.erase(),
            Action::NotesMode => self.notes_mode = !self.notes_mode,
            Action::FillNotes => self.fill_notes(repeated, settings),
            Action::Hint => job = self.press_hint(settings),
            Action::Reveal => self.reveal(),
            Action::Check => self.check(settings),
            Action::Rewind => self.rewind(settings),
            Action::Solve => self.solve(repeated, settings),
            Action::Close => self.hint = HintState::Closed,
            _ => {}
        }
        if action != Action::Hint && *self.game.sheet() != before {
            self.hint = HintState::Closed;
        }
        if self.game.is_solved() != was_solved {
            self.celebration_left = if was_solved { Duration::ZERO } else { CELEBRATION };
        }
        job
    }

    pub(super) fn offers(&self) -> Vec<Offer> {
        if self.game.is_solved() {
            return vec![(Action::NewGame, "new game"), (Action::Undo, "undo")];
        }
        if let Some(next) = self.hint.next_press() {
            return vec![(Action::Hint, next), (Action::Close, "close hint")];
        }
        let notes = if self.notes_mode { "notes off" } else { "notes" };
        vec![
            (Action::NotesMode, notes),
            (Action::Hint, "hint"),
            (Action::Undo, "undo"),
            (Action::Solve, "solve"),
            (Action::NewGame, "new"),
            (Action::FillNotes, "all notes"),
            (Action::Check, "check"),
            (Action::Pause, "pause"),
        ]
    }

    pub(super) fn advance(&mut self, time: Duration) -> bool {
        if self.game.is_solved() {
            let celebrating = !self.celebration_left.is_zero();
            self.celebration_left = self.celebration_left.saturating_sub(time);
            return celebrating;
        }
        let shown = self.game.elapsed.as_secs();
        self.game.elapsed = self.game.elapsed.saturating_add(time);
        self.game.elapsed.as_secs() != shown
    }

    pub(super) fn next_change(&self) -> Option<Duration> {
        if self.game.is_solved() {
            return self.celebration().map(|_| FRAME);
        }
        Some(Duration::from_secs(1) - Duration::new(0, self.game.elapsed.subsec_nanos()))
    }

    pub(super) fn say(&mut self, tone: Tone, text: impl Into<String>) {
        self.notice = Some(Notice { tone, text: text.into(), cells: CellSet::EMPTY });
    }

    /// Says something about cells that the cursor may not be on, and lights them up.
    fn point(&mut self, cells: CellSet, text: String) {
        self.notice = Some(Notice { tone: Tone::Plain, text, cells });
    }
}

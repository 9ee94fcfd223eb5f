//! What can be read of a [`Game`], and the one way in which a move is made.

use std::time::Duration;

use jiff::civil::Date;

use crate::engine::grid::{CellSet, Grid, Position};
use crate::engine::logic::Level;
use crate::engine::puzzle::Puzzle;
use crate::play::game::command::Aids;
use crate::play::game::covered_notes;
use crate::play::game::data::{GameData, GameSummary, HelpUsed};
use crate::play::game::drill::{Drill, Question};
use crate::play::game::hint::Hint;
use crate::play::game::history::History;
use crate::play::game::id::GameId;
use crate::play::game::lead::Lead;
use crate::play::game::log::LogEvent;
use crate::play::game::moves::MoveKind;
use crate::play::game::player_grid::PlayerGrid;

/// Grows whenever there is something new to save, other than the time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Revision(u64);

#[derive(Clone, Debug)]
pub(crate) struct Game {
    pub(super) data: GameData,
    revision: Revision,
    pub(super) aids: Aids,
    pub(super) hint: Option<Hint>,
    /// How many moves had been made when the open hint last made one.
    pub(super) hint_move: Option<usize>,
    /// Wrong digits that have been pointed out. Each stays marked until it is changed.
    pub(super) exposed: Grid,
    /// What practice has asked about a move, which is not made until it is answered.
    pub(super) question: Option<Box<Question>>,
    lead: Option<Lead>,
}

impl Game {
    pub(crate) fn new(data: GameData) -> Self {
        let open_drill = data.drill.filter(|drill| !drill.is_over);
        Self {
            lead: open_drill
                .and_then(|drill| Lead::of(&drill, &data.starting_grid().players_board())),
            data,
            revision: Revision::default(),
            aids: Aids::default(),
            hint: None,
            hint_move: None,
            exposed: Grid::EMPTY,
            question: None,
        }
    }

    pub(crate) fn data(&self) -> &GameData {
        &self.data
    }

    pub(crate) fn revision(&self) -> Revision {
        self.revision
    }

    pub(crate) fn id(&self) -> GameId {
        self.data.id
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.data.puzzle
    }

    pub(crate) fn level(&self) -> Level {
        self.data.level
    }

    pub(crate) fn daily(&self) -> Option<Date> {
        self.data.daily
    }

    pub(crate) fn drill(&self) -> Option<Drill> {
        self.data.drill
    }

    pub(crate) fn open_drill(&self) -> Option<Drill> {
        self.data.drill.filter(|drill| !drill.is_over)
    }

    /// The start that an open practice position gives the player, if it gives one.
    pub(crate) fn lead(&self) -> Option<&Lead> {
        self.open_drill().and(self.lead.as_ref())
    }

    pub(crate) fn question(&self) -> Option<&Question> {
        self.question.as_deref()
    }

    pub(crate) fn history(&self) -> &History {
        &self.data.history
    }

    pub(crate) fn elapsed(&self) -> Duration {
        self.data.elapsed
    }

    pub(crate) fn help(&self) -> &HelpUsed {
        &self.data.help
    }

    pub(crate) fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    pub(crate) fn grid(&self) -> &PlayerGrid {
        self.data.history.grid()
    }

    pub(crate) fn digits(&self) -> Grid {
        self.grid().digits()
    }

    /// The grid that the player began with: the givens, and whatever an imported position came with.
    pub(crate) fn opening_grid(&self) -> PlayerGrid {
        let mut grid = PlayerGrid::of_givens(&self.puzzle().givens());
        if let Some(LogEvent::Made(first)) = self.history().log().first().map(|entry| &entry.event)
            && first.kind == MoveKind::Setup
        {
            first.apply(&mut grid);
        }
        grid
    }

    /// Whether the game began so far along that its time cannot be compared with others: with digits
    /// already placed, or with most of its cells given.
    pub(crate) fn has_head_start(&self) -> bool {
        /// Easy puzzles in newspapers have up to about 45 givens.
        const MOST_GIVENS: usize = 45;
        let givens = self.puzzle().givens();
        self.opening_grid().digits() != givens || givens.filled().len() > MOST_GIVENS
    }

    pub(crate) fn position(&self) -> Position {
        let grid = self.grid();
        Position::in_progress(self.puzzle().givens(), self.digits(), grid.notes())
            .with_hand_marks(!grid.full_lists(), grid.corner_marks())
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.digits() == self.puzzle().solution()
    }

    /// Whether there is nothing left to come back for.
    pub(crate) fn is_over(&self) -> bool {
        self.is_solved() || self.drill().is_some_and(|drill| drill.is_over)
    }

    /// A win stops it for good, so that it always shows the time that was recorded.
    pub(crate) fn is_clock_running(&self) -> bool {
        !self.data.won && !self.is_solved()
    }

    /// Whether it is an unfinished game of this puzzle.
    pub(crate) fn is_under_way(&self, givens: &Grid) -> bool {
        self.puzzle().givens() == *givens && self.drill().is_none() && !self.is_solved()
    }

    pub(crate) fn summary(&self) -> GameSummary {
        let to_fill = (!self.puzzle().givens().filled()).len();
        GameSummary {
            givens: self.puzzle().givens(),
            level: self.level(),
            daily: self.daily(),
            is_drill: self.drill().is_some(),
            is_over: self.is_over(),
            filled: to_fill - self.grid().empty_cells().len(),
            to_fill,
            elapsed: self.elapsed(),
        }
    }

    /// The wrong digits that the player has been shown.
    pub(crate) fn marked_wrong(&self) -> CellSet {
        self.exposed.filled() - self.exposed.departures_from(&self.digits())
    }

    /// The data, for a change that must be saved.
    pub(super) fn revise(&mut self) -> &mut GameData {
        self.revision.0 += 1;
        &mut self.data
    }

    /// The playing time, as finely as it is saved.
    pub(super) fn now(&self) -> Duration {
        Duration::new(self.elapsed().as_secs(), 1_000_000 * self.elapsed().subsec_millis())
    }

    pub(super) fn apply_and_log(&mut self, event: LogEvent) {
        let now = self.now();
        self.revise().history.record(event, Some(now));
    }

    /// Makes one move of whatever `edit` does, and tells whether that was anything.
    pub(super) fn commit(&mut self, kind: MoveKind, edit: impl FnOnce(&mut PlayerGrid)) -> bool {
        let mut grid = *self.grid();
        edit(&mut grid);
        let may_free_candidates =
            matches!(kind, MoveKind::Digit | MoveKind::Erase | MoveKind::Reveal | MoveKind::Hint);
        if may_free_candidates && !self.digits().departures_from(&grid.digits()).is_empty() {
            covered_notes::give_back(self.history(), &mut grid);
            if self.aids.auto_notes {
                grid.fill_notes(self.digits().filled() - grid.full_lists());
            }
        }
        grid.drop_orphaned_colours();
        if grid == *self.grid() {
            return false;
        }
        self.hint = None;
        self.question = None;
        let now = self.now();
        self.revise().history.commit(kind, grid, now)
    }
}

/// A counter comes from a file, and so may be anything.
pub(super) fn count(counter: &mut usize) {
    *counter = counter.saturating_add(1);
}

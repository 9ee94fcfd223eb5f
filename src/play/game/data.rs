//! All of a game that outlasts a run.

use std::time::Duration;

use jiff::civil::Date;

use super::drill::Drill;
use super::history::History;
use super::id::GameId;
use super::moves::MoveKind;
use super::player_grid::PlayerGrid;
use crate::engine::grid::{Cell, Grid};
use crate::engine::logic::{Level, Technique};
use crate::engine::puzzle::Puzzle;

/// What a [`Game`](super::Game) is made from, and saved as.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GameData {
    pub(crate) id: GameId,
    pub(crate) puzzle: Puzzle,
    pub(crate) level: Level,
    /// The day whose puzzle it is.
    pub(crate) daily: Option<Date>,
    pub(crate) drill: Option<Drill>,
    /// The technique that the course chose this puzzle for.
    pub(crate) aim: Option<Technique>,
    pub(crate) history: History,
    pub(crate) elapsed: Duration,
    /// Undo does not take help back: what was seen stays seen.
    pub(crate) help: HelpUsed,
    /// Whether it has been counted as a win, which happens once.
    pub(crate) won: bool,
}

impl GameData {
    pub(crate) fn new(id: GameId, puzzle: Puzzle, level: Level) -> Self {
        Self {
            id,
            puzzle,
            level,
            daily: None,
            drill: None,
            aim: None,
            history: History::new(PlayerGrid::of_givens(&puzzle.givens())),
            elapsed: Duration::ZERO,
            help: HelpUsed::default(),
            won: false,
        }
    }

    /// The grid that a restart goes back to: the givens, or the position dealt for practice.
    pub(super) fn starting_grid(&self) -> PlayerGrid {
        let mut grid = PlayerGrid::of_givens(&self.puzzle.givens());
        if self.drill.is_some()
            && let Some(first) = self.history.made().first()
            && first.kind == MoveKind::Setup
        {
            first.apply(&mut grid);
        }
        grid
    }
}

/// How a game stands, without its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GameSummary {
    pub(crate) givens: Grid,
    pub(crate) level: Level,
    pub(crate) daily: Option<Date>,
    pub(crate) is_drill: bool,
    pub(crate) is_over: bool,
    /// How many cells the player has filled, of how many there were to fill.
    pub(crate) filled: usize,
    pub(crate) to_fill: usize,
    pub(crate) elapsed: Duration,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct HelpUsed {
    pub(crate) hints: usize,
    pub(crate) reveals: usize,
    /// Looks at which digits are wrong.
    pub(crate) checks: usize,
    pub(crate) solved: bool,
    /// Each step that a hint has shown, and the cell that the hint led to.
    pub(crate) taught: Vec<(Technique, Cell)>,
}

impl HelpUsed {
    pub(crate) fn is_none(&self) -> bool {
        self.hints == 0 && self.reveals == 0 && self.checks == 0 && !self.solved
    }
}

/// Where a puzzle stands in a file of the library.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PlaceInFile {
    pub(crate) file: String,
    /// From 1.
    pub(crate) number: usize,
}

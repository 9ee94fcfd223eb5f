//! The hint's state machine: what it says first, and what each further press does.

use super::data::GameData;
use crate::grid::{Cell, CellSet};
use crate::logic::{self, Board, Explanation, Step};

#[derive(Clone, Debug)]
pub(crate) enum Hint {
    WrongDigits(CellSet),
    /// The player has taken the true digit out of these cells' full lists.
    LostNotes(CellSet),
    /// Another thread is working on this board. Presses made meanwhile are not lost.
    Thinking {
        board: Box<Board>,
        presses: usize,
    },
    Route(Box<Route>),
}

/// What a press asks the game to do to the grid.
pub(super) enum HintMove {
    RemoveWrongDigits(CellSet),
    RestoreNotes(CellSet),
    TakeStep(Box<Step>),
}

impl Hint {
    pub(super) fn open(data: &GameData) -> Self {
        if let Some(mistake) = Self::of_mistake(data) {
            return mistake;
        }
        // A single that can be seen without the player's eliminations needs no faith in them.
        let grid = data.history.grid();
        let ready = drill_step(data).or_else(|| logic::singles(&grid.board()).next());
        Self::along(Vec::from_iter(ready))
            .unwrap_or_else(|| Self::Thinking { board: Box::new(grid.players_board()), presses: 0 })
    }

    /// Mistakes come first, so that nothing is reasoned from them.
    pub(super) fn of_mistake(data: &GameData) -> Option<Self> {
        let grid = data.history.grid();
        let solution = data.puzzle.solution();
        let wrong = grid.digits().departures_from(&solution);
        if !wrong.is_empty() {
            return Some(Self::WrongDigits(wrong));
        }
        let lost = (grid.eliminations() & solution.entries().collect()).cells();
        (!lost.is_empty()).then_some(Self::LostNotes(lost))
    }

    pub(super) fn along(steps: Vec<Step>) -> Option<Self> {
        Self::at_step(steps, 0)
    }

    /// Gives the next state, which is none when the hint is over, and what to do to the grid.
    pub(super) fn press(self) -> (Option<Self>, Option<HintMove>) {
        match self {
            Self::WrongDigits(cells) => (None, Some(HintMove::RemoveWrongDigits(cells))),
            Self::LostNotes(cells) => (None, Some(HintMove::RestoreNotes(cells))),
            Self::Thinking { board, presses } => {
                (Some(Self::Thinking { board, presses: presses + 1 }), None)
            }
            Self::Route(mut route) => {
                if let Some(stage) = route.stage.next() {
                    route.stage = stage;
                    return (Some(Self::Route(route)), None);
                }
                let step = Box::new(route.step().clone());
                (Self::at_step(route.steps, route.index + 1), Some(HintMove::TakeStep(step)))
            }
        }
    }

    pub(crate) fn route(&self) -> Option<&Route> {
        match self {
            Self::Route(route) => Some(route),
            _ => None,
        }
    }

    fn at_step(steps: Vec<Step>, index: usize) -> Option<Self> {
        let explanation = steps.get(index)?.explain();
        Some(Self::Route(Box::new(Route { steps, index, stage: Stage::Where, explanation })))
    }
}

/// An instance of the technique being practised, while the digits are as they were dealt.
fn drill_step(data: &GameData) -> Option<Step> {
    let drill = data.drill.filter(|drill| !drill.passed)?;
    let grid = data.history.grid();
    let start = data.starting_grid();
    if grid.digits() != start.digits() {
        return None;
    }
    let still_open = |step: &Step| {
        step.placement().is_some() || !(step.victims() & grid.remaining_candidates()).is_empty()
    };
    logic::every_instance(&start.board(), drill.technique).into_iter().find(still_open)
}

/// How much of a step has been given away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stage {
    Where,
    What,
    Why,
}

impl Stage {
    fn next(self) -> Option<Self> {
        match self {
            Self::Where => Some(Self::What),
            Self::What => Some(Self::Why),
            Self::Why => None,
        }
    }
}

/// The steps to one cell, shown a stage at a time.
#[derive(Clone, Debug)]
pub(crate) struct Route {
    steps: Vec<Step>,
    index: usize,
    stage: Stage,
    explanation: Explanation,
}

impl Route {
    pub(crate) fn step(&self) -> &Step {
        &self.steps[self.index]
    }

    pub(crate) fn stage(&self) -> Stage {
        self.stage
    }

    pub(crate) fn explanation(&self) -> &Explanation {
        &self.explanation
    }

    /// Which step of how many, counting from one.
    pub(crate) fn progress(&self) -> (usize, usize) {
        (self.index + 1, self.steps.len())
    }

    /// The cell that it leads to.
    pub(super) fn goal(&self) -> Option<Cell> {
        Some(self.steps.last()?.placement()?.cell)
    }
}

//! The hint's state machine: what a hint says first, and what each further press does.
//!
//! A hint points out any mistake first. Otherwise it follows a [`Route`] to the next digit, and
//! shows each step in [`Stage`]s. The state machine never changes the grid: it returns a
//! [`HintMove`] for the game to make.

use super::data::GameData;
use super::drill::{Answer, Drill};
use super::round::RoundKind;
use super::why_not::WhyNotWalk;
use crate::engine::coach::{self, Focus, WhyNot};
use crate::engine::grid::{Candidate, Cell, CellSet};
use crate::engine::logic::{self, Board, Explanation, Step};

/// The most steps that a hint shows one by one. A longer route is outlined, and only its first step
/// is explained.
const MOST_STEPS_SHOWN: usize = 4;

/// The state of the open hint.
#[derive(Clone, Debug)]
pub(crate) enum Hint {
    /// The digits in these cells are wrong.
    WrongDigits(CellSet),
    /// The player has taken the true digit out of these cells' full lists.
    LostNotes(CellSet),
    /// A search for routes on `board` is under way. `presses` counts the presses made meanwhile,
    /// which are applied when the result arrives.
    Thinking {
        board: Box<Board>,
        request: HintRequest,
        presses: usize,
    },
    Route(Box<Route>),
    /// A search for the reason why this candidate is false on this board is under way.
    ThinkingWhyNot(Box<Board>, Candidate),
    /// The answer to "why not?". After a miss that ends a practice position, `then` holds the
    /// pattern to show once the walk is over.
    WhyNot {
        walk: Box<WhyNotWalk>,
        then: Option<Box<Answer>>,
    },
    /// The judgement and pattern that are shown at the end of a practice position.
    Answer(Box<Answer>),
}

/// Which hint is wanted.
#[derive(Clone, Copy, Debug)]
pub(crate) struct HintRequest {
    pub(super) focus: Focus,
    /// How many of the best routes the player has passed over.
    pub(super) passed: usize,
}

/// What a press asks the game to do to the grid.
pub(super) enum HintMove {
    RemoveWrongDigits(CellSet),
    RestoreNotes(CellSet),
    TakeSteps(Vec<Step>),
    /// Takes the digit out of its cell if it stands there, and out of the cell's candidates.
    RuleOut(Candidate),
}

impl Hint {
    /// Opens a hint on a mistake if there is one, or else on the technique being practised, or else
    /// on a single. Returns `Thinking` if none of those applies, so that a search is needed.
    pub(super) fn open(data: &GameData, request: HintRequest) -> Self {
        if let Some(mistake) = Self::of_mistake(data) {
            return mistake;
        }
        let board = data.history.grid().players_board();
        let mut ready = drill_routes(data);
        if ready.is_empty() {
            ready = coach::single_routes(&board, request.focus);
        }
        Self::along(ready, request).unwrap_or(Self::Thinking {
            board: Box::new(board),
            request,
            presses: 0,
        })
    }

    /// Returns the hint that points out wrong digits or, failing those, wrongly removed notes.
    /// Mistakes are shown before any step, so that nothing is reasoned from them.
    pub(super) fn of_mistake(data: &GameData) -> Option<Self> {
        let grid = data.history.grid();
        let solution = data.puzzle.solution();
        let wrong = grid.wrong_digits(&solution);
        if !wrong.is_empty() {
            return Some(Self::WrongDigits(wrong));
        }
        let lost = grid.wrong_notes(&solution);
        (!lost.is_empty()).then_some(Self::LostNotes(lost))
    }

    /// Opens a hint on the route that `request` asks for, wrapping round to the best after the
    /// last. Returns `None` if there are no routes.
    pub(super) fn along(mut routes: Vec<Vec<Step>>, request: HintRequest) -> Option<Self> {
        let has_others = routes.len() > 1;
        let steps = routes.swap_remove(request.passed.checked_rem(routes.len())?);
        let stage = if steps.len() > MOST_STEPS_SHOWN { Stage::Outline } else { Stage::Clue };
        let explanation = steps.first()?.explain();
        Some(Self::Route(Box::new(Route {
            steps,
            index: 0,
            stage,
            explanation,
            request,
            has_others,
        })))
    }

    /// Advances the hint by one press. Returns its next state, which is `None` when the hint is
    /// over, and any move to make on the grid.
    pub(super) fn press(self) -> (Option<Self>, Option<HintMove>) {
        match self {
            Self::WrongDigits(cells) => (None, Some(HintMove::RemoveWrongDigits(cells))),
            Self::LostNotes(cells) => (None, Some(HintMove::RestoreNotes(cells))),
            Self::Answer(_) => (None, None),
            Self::ThinkingWhyNot(..) => (Some(self), None),
            Self::WhyNot { mut walk, then } if !walk.steps.is_concluded() => {
                walk.steps.advance();
                (Some(Self::WhyNot { walk, then }), None)
            }
            Self::WhyNot { then: Some(answer), .. } => (Some(Self::Answer(answer)), None),
            Self::WhyNot { walk, .. } => {
                let is_false = !matches!(walk.answer, WhyNot::Right);
                (None, is_false.then_some(HintMove::RuleOut(walk.candidate)))
            }
            Self::Thinking { board, request, presses } => {
                (Some(Self::Thinking { board, request, presses: presses + 1 }), None)
            }
            Self::Route(mut route) => {
                if let Some(stage) = route.next_stage() {
                    route.stage = stage;
                    return (Some(Self::Route(route)), None);
                }
                let taken = HintMove::TakeSteps(vec![route.step().clone()]);
                (route.on_to_next_step().map(Self::Route), Some(taken))
            }
        }
    }

    /// Goes to the end of a walk, or takes every step of an outline.
    pub(super) fn skip(self) -> (Option<Self>, Option<HintMove>) {
        match self {
            Self::Route(route) if route.stage == Stage::Outline => {
                (None, Some(HintMove::TakeSteps(route.steps)))
            }
            Self::Route(mut route) if route.is_walking() => {
                route.stage = Stage::Why { stop: route.last_stop() };
                (Some(Self::Route(route)), None)
            }
            Self::WhyNot { mut walk, then } => {
                walk.steps.skip_to_end();
                (Some(Self::WhyNot { walk, then }), None)
            }
            other => (Some(other), None),
        }
    }

    pub(crate) fn route(&self) -> Option<&Route> {
        match self {
            Self::Route(route) => Some(route),
            _ => None,
        }
    }
}

/// Returns a one-step route for each instance of the technique being practised that still changes
/// something. There are none in a retry, or once the position is over or its digits have changed.
fn drill_routes(data: &GameData) -> Vec<Vec<Step>> {
    let grid = data.history.grid();
    let start = data.starting_grid();
    let is_open = |drill: &Drill| !drill.is_over && drill.round.kind != RoundKind::Retry;
    let Some(drill) = data.drill.filter(is_open).filter(|_| grid.digits() == start.digits()) else {
        return Vec::new();
    };
    let remaining = grid.remaining_candidates();
    let mut steps = logic::every_instance(&start.board(), drill.technique);
    steps.retain(|step| step.placement().is_some() || !(step.victims() & remaining).is_empty());
    steps.into_iter().map(|step| vec![step]).collect()
}

/// How much of a route's current step the hint has shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stage {
    /// The list of a long route's techniques, shown before its first step.
    Outline,
    Clue,
    Where,
    /// The step's reasoning, up to this stop of its diagram's walk if it has one.
    Why {
        stop: usize,
    },
}

impl Stage {
    /// The stage that shows all of a step's reasoning, however long its walk.
    pub(crate) const WHOLE: Self = Self::Why { stop: usize::MAX };
}

/// The steps to one cell, shown a stage at a time.
#[derive(Clone, Debug)]
pub(crate) struct Route {
    steps: Vec<Step>,
    index: usize,
    stage: Stage,
    explanation: Explanation,
    pub(super) request: HintRequest,
    /// Whether there are other routes for the player to ask for.
    pub(super) has_others: bool,
}

impl Route {
    pub(crate) fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub(crate) fn step(&self) -> &Step {
        &self.steps[self.index]
    }

    pub(crate) fn stage(&self) -> Stage {
        self.stage
    }

    pub(crate) fn explanation(&self) -> &Explanation {
        &self.explanation
    }

    /// Returns the number of the current step, counting from 1, and the number of steps.
    pub(crate) fn progress(&self) -> (usize, usize) {
        (self.index + 1, self.steps.len())
    }

    /// Returns whether the route is too long to show in full, so that only its first step is
    /// explained.
    pub(crate) fn is_long(&self) -> bool {
        self.steps.len() > MOST_STEPS_SHOWN
    }

    /// Returns whether the step's reasoning has begun and still has links to show.
    pub(crate) fn is_walking(&self) -> bool {
        matches!(self.stage, Stage::Why { stop } if stop < self.last_stop())
    }

    /// Returns whether the step is fully explained, so that the next press takes it.
    pub(crate) fn is_concluded(&self) -> bool {
        self.next_stage().is_none()
    }

    /// Returns the cell that the route's last step fills, if it fills one.
    pub(super) fn goal(&self) -> Option<Cell> {
        Some(self.steps.last()?.placement()?.cell)
    }

    fn last_stop(&self) -> usize {
        self.explanation.diagram.walk.len().saturating_sub(1)
    }

    fn next_stage(&self) -> Option<Stage> {
        match self.stage {
            Stage::Outline => Some(Stage::Clue),
            Stage::Clue => Some(Stage::Where),
            Stage::Where => Some(Stage::Why { stop: 0 }),
            Stage::Why { stop } => self.is_walking().then_some(Stage::Why { stop: stop + 1 }),
        }
    }

    /// Moves to the clue of the next step. Returns `None` after the last step, or after the first
    /// step of a long route.
    fn on_to_next_step(mut self: Box<Self>) -> Option<Box<Self>> {
        self.index += 1;
        self.explanation = self.steps.get(self.index).filter(|_| !self.is_long())?.explain();
        self.stage = Stage::Clue;
        Some(self)
    }
}

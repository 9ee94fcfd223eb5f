//! The hint's state machine: what it says first, and what each further press does.

use super::data::GameData;
use super::drill::{Answer, Drill};
use super::round::RoundKind;
use super::why_not::WhyNotWalk;
use crate::engine::coach::{self, Focus, WhyNot};
use crate::engine::grid::{Candidate, Cell, CellSet};
use crate::engine::logic::{self, Board, Explanation, Step};

/// A route with more steps than this is outlined, not marched through.
const LONGEST_MARCH: usize = 4;

#[derive(Clone, Debug)]
pub(crate) enum Hint {
    WrongDigits(CellSet),
    /// The player has taken the true digit out of these cells' full lists.
    LostNotes(CellSet),
    /// Another thread is working on this board. Presses made meanwhile are not lost.
    Thinking {
        board: Box<Board>,
        request: HintRequest,
        presses: usize,
    },
    Route(Box<Route>),
    /// Another thread is working out why this candidate is false on this board.
    ThinkingWhyNot(Box<Board>, Candidate),
    /// After a miss in practice, the pattern that was there follows the walk.
    WhyNot {
        walk: Box<WhyNotWalk>,
        then: Option<Box<Answer>>,
    },
    /// The end of a practice position.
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

    /// Mistakes come first, so that nothing is reasoned from them.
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

    /// Takes the route that was asked for, going round to the best after the last.
    pub(super) fn along(mut routes: Vec<Vec<Step>>, request: HintRequest) -> Option<Self> {
        let has_others = routes.len() > 1;
        let steps = routes.swap_remove(request.passed.checked_rem(routes.len())?);
        let stage = if steps.len() > LONGEST_MARCH { Stage::Outline } else { Stage::Clue };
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

    /// Gives the next state, which is none when the hint is over, and what to do to the grid.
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

/// The instances of the technique being practised, while the digits are as they were dealt.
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

/// How much has been given away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stage {
    /// The techniques of a long route.
    Outline,
    Clue,
    Where,
    /// The reasoning, up to this stop of its walk if it has one.
    Why {
        stop: usize,
    },
}

impl Stage {
    /// The whole of any reasoning.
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
    /// Whether another route was as easy.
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

    /// Which step of how many, counting from one.
    pub(crate) fn progress(&self) -> (usize, usize) {
        (self.index + 1, self.steps.len())
    }

    /// Of such a route, only the first step is shown.
    pub(crate) fn is_long(&self) -> bool {
        self.steps.len() > LONGEST_MARCH
    }

    /// Whether the reasoning has begun, and has links still to show.
    pub(crate) fn is_walking(&self) -> bool {
        matches!(self.stage, Stage::Why { stop } if stop < self.last_stop())
    }

    /// Whether all has been said, so that the next press takes the step.
    pub(crate) fn is_concluded(&self) -> bool {
        self.next_stage().is_none()
    }

    /// The cell that it leads to.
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

    fn on_to_next_step(mut self: Box<Self>) -> Option<Box<Self>> {
        self.index += 1;
        self.explanation = self.steps.get(self.index).filter(|_| !self.is_long())?.explain();
        self.stage = Stage::Clue;
        Some(self)
    }
}

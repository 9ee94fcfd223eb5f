//! Practice: is the player's move one that the technique gives?

use super::player_grid::PlayerGrid;
use super::round::{Guidance, Round, RoundKind};
use crate::engine::coach::{self, Coach};
use crate::engine::grid::{Candidate, CandidateSet, Cell, CellSet};
use crate::engine::logic::{self, Board, Step, Technique, Tier};
use crate::engine::puzzle::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Drill {
    pub(crate) technique: Technique,
    pub(crate) misses: usize,
    /// Whether the pattern has been found or shown.
    pub(crate) is_over: bool,
    pub(crate) round: Round,
}

/// What a move says. Adding a note or erasing a digit says nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Claim {
    Placed(Candidate),
    Struck(CandidateSet),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Judgement {
    /// The technique gives it.
    Right,
    /// It agrees with the solution, but not for that reason.
    TrueOtherwise,
    /// The solution has this instead.
    False(Candidate),
    /// It follows, but from no chain that ends in these cells.
    WrongEnds(CellSet),
}

/// A judgement, and the pattern that was there.
#[derive(Clone, Debug)]
pub(crate) struct Answer {
    pub(crate) claim: Claim,
    pub(crate) judgement: Judgement,
    pub(crate) step: Step,
}

/// What comes of a claim, or of a cell picked to back it.
pub(super) enum Verdict {
    Answer(Box<Answer>),
    Question(Box<Question>),
}

impl Verdict {
    fn answer(answer: Answer) -> Self {
        Self::Answer(Box::new(answer))
    }
}

/// Some chain rules out most false candidates, so the player is asked for its ends as well.
#[derive(Clone, Debug)]
pub(crate) struct Question {
    pub(crate) claim: Claim,
    pub(crate) picked: CellSet,
    /// The chains that give the claim, each after the cells that would pass for its ends.
    chains: Vec<(CellSet, Step)>,
}

impl Claim {
    pub(super) fn between(before: &PlayerGrid, after: &PlayerGrid) -> Option<Self> {
        if let Some(cell) = after.digits().departures_from(&before.digits()).first() {
            return Some(Self::Placed(Candidate::new(cell, after[cell].digit()?)));
        }
        let struck = after.eliminations() - before.eliminations();
        (!struck.is_empty()).then_some(Self::Struck(struck))
    }

    pub(crate) fn cells(&self) -> CellSet {
        match self {
            Self::Placed(placed) => CellSet::of(placed.cell),
            Self::Struck(struck) => struck.cells(),
        }
    }

    /// The digit of the solution that it goes against, if any.
    fn contradicted_by(&self, puzzle: &Puzzle) -> Option<Candidate> {
        let mut answers = self.cells().iter().map(|cell| puzzle.answer(cell));
        match *self {
            Self::Placed(placed) => answers.find(|&answer| answer != placed),
            Self::Struck(struck) => answers.find(|&answer| struck.contains(answer)),
        }
    }

    /// A step gives a digit by placing it, or by uncovering it as a single.
    fn follows_from(&self, step: &Step) -> bool {
        match (*self, step.placement()) {
            (Self::Struck(struck), _) => (struck & *step.result().candidates()).is_empty(),
            (Self::Placed(digit), Some(placed)) => placed == digit,
            (Self::Placed(digit), None) => {
                let is_single = |board: &Board| {
                    logic::singles(board).any(|single| single.placement() == Some(digit))
                };
                is_single(&step.result()) && !is_single(step.board())
            }
        }
    }
}

impl Drill {
    pub(super) fn new(technique: Technique, round: Round) -> Self {
        Self { technique, misses: 0, is_over: false, round }
    }

    /// The technique, if the player is told it.
    pub(crate) fn named(&self) -> Option<Technique> {
        (self.is_over || self.round.kind == RoundKind::Named).then_some(self.technique)
    }

    /// Which position of the round it is, from 1.
    pub(crate) fn number(&self) -> usize {
        self.round.results().count() + usize::from(!self.is_over)
    }

    pub(crate) fn guidance(&self) -> Guidance {
        self.round.guidance(self.number())
    }

    /// Gives nothing for a claim that is only a step on the way.
    pub(super) fn judge(&self, claim: Claim, board: &Board, puzzle: Puzzle) -> Option<Verdict> {
        let miss = |judgement: Judgement| {
            let step = self.pattern(board, puzzle)?;
            Some(Verdict::answer(Answer { claim, judgement, step }))
        };
        if let Some(answer) = claim.contradicted_by(&puzzle) {
            return miss(Judgement::False(answer));
        }
        let steps = match (self.round.kind, claim) {
            (RoundKind::Named, _) => giving(claim, board, [self.technique]),
            (RoundKind::Mixed, _) => giving(claim, board, Tier::of(self.technique).and_below()),
            (RoundKind::Retry, Claim::Struck(_)) => return None,
            (RoundKind::Retry, Claim::Placed(digit)) => {
                let route =
                    coach::short_way_to(board, digit, Tier::of(self.technique).min(Tier::Chains))
                        .unwrap_or_default();
                let is_as_easy =
                    |step: &&Step| Tier::of(step.technique()) <= Tier::of(self.technique);
                let Some(step) = coach::hardest(&route).filter(is_as_easy).cloned() else {
                    return miss(Judgement::TrueOtherwise);
                };
                return Some(Verdict::answer(Answer { claim, judgement: Judgement::Right, step }));
            }
        };
        match steps.first() {
            None => miss(Judgement::TrueOtherwise),
            Some(step) if is_chain(step.technique()) => {
                let chains = steps.into_iter().map(|step| (ends(&step, claim), step)).collect();
                Some(Verdict::Question(Box::new(Question {
                    claim,
                    picked: CellSet::EMPTY,
                    chains,
                })))
            }
            Some(step) => {
                let step = step.clone();
                Some(Verdict::answer(Answer { claim, judgement: Judgement::Right, step }))
            }
        }
    }

    /// The pattern to show after a miss.
    fn pattern(&self, board: &Board, puzzle: Puzzle) -> Option<Step> {
        let instance = logic::every_instance(board, self.technique).into_iter().next();
        instance.or_else(|| coach::hardest(&Coach::at(puzzle, *board).hint()).cloned())
    }
}

impl Question {
    /// Picking a cell again takes it back.
    pub(super) fn pick(mut self: Box<Self>, cell: Cell) -> Verdict {
        let is_picked = self.picked.contains(cell);
        self.picked = if is_picked { self.picked - cell } else { self.picked | CellSet::of(cell) };
        let Self { claim, picked, .. } = *self;
        let is_met = |ends: CellSet| picked.is_subset(ends) && picked.len() == ends.len().min(2);
        let (judgement, chain) = match self.chains.iter().position(|&(ends, _)| is_met(ends)) {
            Some(chain) => (Judgement::Right, chain),
            None if picked.len() < 2 => return Verdict::Question(self),
            None => (Judgement::WrongEnds(picked), 0),
        };
        Verdict::answer(Answer { claim, judgement, step: self.chains.swap_remove(chain).1 })
    }
}

/// Every instance that gives the claim, of the first of these techniques that has one.
fn giving(
    claim: Claim,
    board: &Board,
    techniques: impl IntoIterator<Item = Technique>,
) -> Vec<Step> {
    for technique in techniques {
        let mut steps = logic::every_variant(board, technique);
        steps.retain(|step| claim.follows_from(step));
        if !steps.is_empty() {
            return steps;
        }
    }
    Vec::new()
}

fn is_chain(technique: Technique) -> bool {
    Tier::of(technique) >= Tier::Chains
        || matches!(technique, Technique::XChain | Technique::XyChain | Technique::Medusa)
}

/// The cells of the pattern that bear directly on what it rules out or places.
fn ends(step: &Step, claim: Claim) -> CellSet {
    let concerned = match claim {
        Claim::Struck(struck) => struck,
        Claim::Placed(_) => step.placement().map_or(step.victims(), CandidateSet::from),
    };
    let mut pattern = step.explain().diagram.marked();
    // A supposition can be followed in many ways, and the player's may not be ours.
    if Tier::of(step.technique()) > Tier::Chains {
        let mut supposed = *step.board();
        concerned.iter().take(1).for_each(|candidate| supposed.place(candidate));
        let forced = logic::singles(&supposed).filter_map(|single| single.placement());
        pattern |= CandidateSet::product(forced.map(|it| it.cell).collect(), concerned.digits());
    }
    let ends = (pattern & concerned.any_foes()).cells();
    if ends.is_empty() { pattern.cells() } else { ends }
}

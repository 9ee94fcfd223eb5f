//! The lists of steps that the analysis shows: the steps open in a position, with one proof for
//! each result, and a solving path in which each run of singles is one entry.

use std::collections::HashMap;

use crate::engine::grid::{Candidate, CandidateSet, Cell, Digit};
use crate::engine::logic::{Step, Tier};

/// One item of a list of steps.
#[derive(Clone, Debug)]
pub(crate) enum Entry {
    Step(Box<Step>),
    /// Two or more singles that follow one another on a path.
    Singles(Vec<Step>),
}

impl Entry {
    pub(crate) fn of(step: &Step) -> Self {
        Self::Step(Box::new(step.clone()))
    }

    /// Turns a solving path into entries, folding each run of singles into one.
    pub(crate) fn of_path(path: &[Step]) -> Vec<Self> {
        let is_single = |step: &Step| Tier::of(step.technique()) == Tier::Singles;
        let mut entries = Vec::new();
        for run in path.chunk_by(|one, next| is_single(one) && is_single(next)) {
            entries.push(match run {
                [step] => Self::of(step),
                singles => Self::Singles(singles.to_vec()),
            });
        }
        entries
    }

    /// Returns the entry's step, or `None` for a run of singles.
    pub(crate) fn step(&self) -> Option<&Step> {
        match self {
            Self::Step(step) => Some(step),
            Self::Singles(_) => None,
        }
    }

    pub(crate) fn steps(&self) -> &[Step] {
        match self {
            Self::Step(step) => std::slice::from_ref(step),
            Self::Singles(steps) => steps,
        }
    }
}

/// The filter that the player has set on a list of steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    All,
    Cell(Cell),
    Digit(Digit),
}

impl Scope {
    /// Returns whether the step places or removes something within this scope.
    pub(crate) fn includes(self, step: &Step) -> bool {
        let changed = step.placement().map_or(step.victims(), CandidateSet::from);
        match self {
            Self::All => true,
            Self::Cell(cell) => changed.cells().contains(cell),
            Self::Digit(digit) => changed.digits().contains(digit),
        }
    }
}

/// The digit that a step places and the candidates that it removes, without its proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct StepResult {
    placement: Option<Candidate>,
    victims: CandidateSet,
}

impl StepResult {
    pub(crate) fn of(step: &Step) -> Self {
        Self { placement: step.placement(), victims: step.victims() }
    }
}

/// Keeps one step for each result, in the steps' original order. Of several with the same result,
/// it keeps the one with the shortest text.
pub(crate) fn simplest_proofs(steps: Vec<Step>) -> Vec<Step> {
    let mut proofs: HashMap<StepResult, Vec<usize>> = HashMap::new();
    for (index, step) in steps.iter().enumerate() {
        proofs.entry(StepResult::of(step)).or_default().push(index);
    }
    let mut shortest = Vec::new();
    for mut indices in proofs.into_values() {
        // Writing a text is slow, and this sort writes none for a result with only one proof.
        indices.sort_by_cached_key(|&index| steps[index].text().len());
        shortest.push(indices[0]);
    }
    shortest.sort_unstable();
    shortest.into_iter().map(|index| steps[index].clone()).collect()
}

/// Returns whether the step's removals leave a single.
pub(crate) fn leaves_single(step: &Step) -> bool {
    step.result().has_single_after(step.victims())
}

/// Returns whether the step places a digit or leaves a single.
pub(crate) fn gives_digit(step: &Step) -> bool {
    step.placement().is_some() || leaves_single(step)
}

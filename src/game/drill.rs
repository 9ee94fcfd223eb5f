//! Practice: is the player's move one that the technique gives?

use super::player_grid::PlayerGrid;
use crate::grid::Candidate;
use crate::logic::{self, Board, Step, Technique};
use crate::puzzle::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Drill {
    pub(crate) technique: Technique,
    pub(crate) misses: usize,
    pub(crate) passed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Judgement {
    /// The technique gives it.
    Right,
    /// It agrees with the solution, but not for that reason.
    TrueOtherwise,
    False,
}

/// Judges a move against the instances of a technique. Adding a note or erasing a digit claims nothing.
pub(super) fn judge(
    instances: &[Step],
    puzzle: &Puzzle,
    before: &PlayerGrid,
    after: &PlayerGrid,
) -> Option<Judgement> {
    let is_true = |candidate: Candidate| puzzle.answer(candidate.cell) == candidate;
    if let Some(cell) = after.digits().departures_from(&before.digits()).first() {
        let placed = Candidate::new(cell, after[cell].digit()?);
        let follows = instances.iter().any(|step| leads_to(step, placed));
        return Some(judgement(is_true(placed), follows));
    }

    let struck = after.eliminations() - before.eliminations();
    if struck.is_empty() {
        return None;
    }
    let follows =
        |note: Candidate| instances.iter().any(|step| !step.result().candidates().contains(note));
    Some(judgement(!struck.iter().any(is_true), struck.iter().all(follows)))
}

fn judgement(sound: bool, follows: bool) -> Judgement {
    match (sound, follows) {
        (true, true) => Judgement::Right,
        (true, false) => Judgement::TrueOtherwise,
        (false, _) => Judgement::False,
    }
}

/// Whether the step places the digit, or uncovers it as a single.
fn leads_to(step: &Step, digit: Candidate) -> bool {
    let is_single =
        |board: &Board| logic::singles(board).any(|single| single.placement() == Some(digit));
    match step.placement() {
        Some(placed) => placed == digit,
        None => is_single(&step.result()) && !is_single(step.board()),
    }
}

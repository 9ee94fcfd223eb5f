//! Practice: is the player's move one that the technique gives?

use super::{Game, PlayerGrid};
use crate::grid::{Candidate, CandidateSet, Position};
use crate::logic::{self, Board, Step, Technique};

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

impl Game {
    /// The technique being practised, until the player has found it.
    pub(crate) fn open_drill(&self) -> Option<Technique> {
        self.drill.filter(|drill| !drill.passed).map(|drill| drill.technique)
    }

    /// Judges what has changed since `before`. Adding a note or erasing a digit claims nothing.
    pub(crate) fn judge(&mut self, before: &PlayerGrid) -> Option<Judgement> {
        let instances = self.drill_instances()?;
        let (digits, solution) = (self.digits(), self.puzzle.solution());
        let is_true = |candidate: Candidate| solution[candidate.cell] == Some(candidate.digit);
        let placed = digits.entries().find(|entry| before[entry.cell].digit() != Some(entry.digit));
        let struck: CandidateSet = before.notes() - self.grid.notes();
        let (sound, given) = match placed {
            Some(placed) => (is_true(placed), instances.iter().any(|step| leads_to(step, placed))),
            None if struck.is_empty() => return None,
            None => {
                let gives = |note: Candidate| {
                    instances.iter().any(|step| !step.result().candidates().contains(note))
                };
                (!struck.iter().any(is_true), struck.iter().all(gives))
            }
        };
        let drill = self.drill.as_mut()?;
        drill.passed = sound && given;
        drill.misses += usize::from(!drill.passed);
        Some(match (sound, given) {
            (true, true) => Judgement::Right,
            (true, false) => Judgement::TrueOtherwise,
            (false, _) => Judgement::False,
        })
    }

    /// Every instance of the technique in the position that was dealt.
    pub(super) fn drill_instances(&self) -> Option<Vec<Step>> {
        let (technique, start) = (self.open_drill()?, self.starting_grid());
        let board = Board::new(&Position::in_progress(
            self.puzzle.givens(),
            start.digits(),
            start.candidates(),
        ));
        Some(logic::every_instance(&board, technique))
    }
}

/// Whether the step places the digit, or uncovers it as a single.
fn leads_to(step: &Step, digit: Candidate) -> bool {
    let is_single =
        |board: &Board| logic::singles(board).any(|single| single.placement() == Some(digit));
    step.placement().map_or_else(
        || is_single(&step.result()) && !is_single(step.board()),
        |placed| placed == digit,
    )
}

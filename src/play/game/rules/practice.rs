//! Judging the moves of a practice position.

use super::state::{Game, count};
use crate::engine::coach::Coach;
use crate::engine::grid::CellSet;
use crate::play::game::drill::{Answer, Claim, Drill, Judgement, Verdict};
use crate::play::game::hint::Hint;
use crate::play::game::moves::MoveKind;
use crate::play::game::player_grid::{Author, PlayerGrid};
use crate::play::game::why_not::WhyNotWalk;

impl Game {
    /// Judges a move that claims something, and makes any other as it is.
    pub(super) fn attempt(
        &mut self,
        drill: Drill,
        kind: MoveKind,
        edit: impl FnOnce(&mut PlayerGrid),
    ) {
        let mut after = *self.grid();
        edit(&mut after);
        let verdict = Claim::between(self.grid(), &after)
            .and_then(|claim| drill.judge(claim, &self.grid().players_board(), self.data.puzzle));
        match verdict {
            Some(verdict) => self.receive_verdict(verdict),
            None => drop(self.commit(kind, |grid| *grid = after)),
        }
    }

    pub(super) fn receive_verdict(&mut self, verdict: Verdict) {
        self.hint = None;
        self.question = None;
        match verdict {
            Verdict::Question(question) => self.question = Some(question),
            Verdict::Answer(answer) => self.show_answer(answer),
        }
    }

    /// A miss leaves the grid as it was.
    fn show_answer(&mut self, answer: Box<Answer>) {
        match (answer.judgement, answer.claim) {
            (Judgement::Right, Claim::Placed(placed)) => {
                self.commit(MoveKind::Digit, |grid| grid.write(placed, Author::Player));
            }
            (Judgement::Right, Claim::Struck(struck)) => {
                self.commit(MoveKind::Note, |grid| grid.remove_notes(struck));
            }
            _ => {}
        }
        if let Some(drill) = &mut self.revise().drill {
            drill.technique = answer.step.technique();
            if answer.judgement != Judgement::Right {
                count(&mut drill.misses);
            }
        }
        self.end_drill();
        self.hint = Some(match (answer.judgement, answer.claim) {
            (Judgement::False(_), Claim::Placed(wrong)) => {
                let board =
                    self.grid().sound_board(&self.puzzle().solution(), CellSet::of(wrong.cell));
                let why_not = Coach::at(self.data.puzzle, board).why_not(wrong);
                Hint::WhyNot {
                    walk: Box::new(WhyNotWalk::new(wrong, board, why_not)),
                    then: Some(answer),
                }
            }
            _ => Hint::Answer(answer),
        });
    }

    pub(super) fn end_drill(&mut self) {
        let is_unaided = self.help().is_none();
        if let Some(drill) = self.revise().drill.as_mut().filter(|drill| !drill.is_over) {
            drill.is_over = true;
            drill.round.add(is_unaided && drill.misses == 0);
        }
    }
}

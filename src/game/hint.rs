//! What a hint says about the player's own position, and how far it has got.

use super::{Author, Game, MoveKind, PlayerGrid};
use crate::coach::Coach;
use crate::grid::{CellSet, Position};
use crate::logic::{self, Board, Explanation, Step};

/// The first thing that the player should hear.
#[derive(Clone, Debug)]
pub(crate) enum Advice {
    WrongDigits(CellSet),
    /// These cells have notes, and the true digit is not among them.
    LostNotes(CellSet),
    Ready(Vec<Step>),
    /// The steps take some finding, which is a job for another thread.
    Think(Box<Coach>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stage {
    Where,
    What,
    Why,
}

/// The steps to one cell, shown a stage at a time.
#[derive(Clone, Debug)]
pub(crate) struct Hint {
    steps: Vec<Step>,
    index: usize,
    stage: Stage,
    explanation: Explanation,
}

impl Hint {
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

    fn at(steps: Vec<Step>, index: usize) -> Option<Self> {
        let explanation = steps.get(index)?.explain();
        Some(Self { steps, index, stage: Stage::Where, explanation })
    }
}

impl Game {
    /// Mistakes come first, so that nothing is reasoned from them.
    pub(crate) fn ask_for_hint(&mut self) -> Advice {
        self.help.hints += 1;
        let wrong = self.wrong_cells();
        if !wrong.is_empty() {
            return Advice::WrongDigits(wrong);
        }
        let notes = self.grid.notes();
        let lost: CellSet = notes
            .cells()
            .iter()
            .filter(|&cell| !notes.contains(self.puzzle.answer(cell)))
            .collect();
        if !lost.is_empty() {
            return Advice::LostNotes(lost);
        }

        let still_open = |step: &Step| {
            step.victims().iter().any(|victim| notes.contains(victim)) || step.placement().is_some()
        };
        let as_dealt = self.digits() == self.starting_grid().digits();
        if let Some(step) = self
            .drill_instances()
            .filter(|_| as_dealt)
            .and_then(|steps| steps.into_iter().find(still_open))
        {
            return Advice::Ready(vec![step]);
        }

        // A single that can be seen without the player's notes needs no faith in them.
        let (givens, digits, proven) =
            (self.puzzle.givens(), self.digits(), self.grid.candidates());
        let unaided = Board::new(&Position::in_progress(givens, digits, proven));
        if let Some(single) = logic::singles(&unaided).next() {
            return Advice::Ready(vec![single]);
        }
        let noted = (notes & proven) | unaided.within(!notes.cells());
        let board = Board::new(&Position::in_progress(givens, digits, noted));
        Advice::Think(Box::new(Coach::at(self.puzzle, board)))
    }

    pub(crate) fn begin_hint(&mut self, steps: Vec<Step>) -> Option<Hint> {
        Hint::at(steps, 0).inspect(|hint| self.record_taught(hint))
    }

    /// Says more or, when all is said, carries out the step. The hint ends with its last step.
    pub(crate) fn advance_hint(&mut self, hint: Hint) -> Option<Hint> {
        match hint.stage {
            Stage::Where => Some(Hint { stage: Stage::What, ..hint }),
            Stage::What => Some(Hint { stage: Stage::Why, ..hint }),
            Stage::Why => {
                // The whole hint is one step of undo, so its move so far is made again, larger.
                let so_far = self.grid;
                if hint.index > 0 {
                    self.undo();
                }
                self.commit(MoveKind::Hint, |grid| {
                    *grid = so_far;
                    carry_out(hint.step(), grid);
                });
                if let Some(drill) =
                    self.drill.as_mut().filter(|drill| drill.technique == hint.step().technique())
                {
                    drill.passed = true;
                }
                Hint::at(hint.steps, hint.index + 1).inspect(|next| self.record_taught(next))
            }
        }
    }

    /// Takes out wrong digits, and gives their peers' notes back what those digits took.
    pub(crate) fn remove_wrong_digits(&mut self) {
        let wrong = self.digits().restricted_to(self.wrong_cells());
        self.commit(MoveKind::Hint, |grid| grid.rub_out(&wrong));
    }

    /// Mends notes without giving away which digit they had lost.
    pub(crate) fn restore_notes(&mut self, cells: CellSet) {
        self.commit(MoveKind::Hint, |grid| grid.note_candidates(cells));
    }

    fn record_taught(&mut self, hint: &Hint) {
        if let Some(goal) = hint.steps.last().and_then(Step::placement) {
            let taught = (hint.step().technique(), goal.cell);
            if !self.help.taught.contains(&taught) {
                self.help.taught.push(taught);
            }
        }
    }
}

fn carry_out(step: &Step, grid: &mut PlayerGrid) {
    if let Some(placement) = step.placement() {
        grid.write(placement, Author::Helper);
    }
    for victim in step.removals() {
        grid[victim.cell].ruled_out.insert(victim.digit);
        grid[victim.cell].notes.remove(victim.digit);
    }
}

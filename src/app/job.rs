//! Work that may take longer than a frame. Each outcome says what it answers, so that one which
//! comes too late can be dropped.

use crate::coach::Coach;
use crate::generate;
use crate::logic::{Board, Step};
use crate::puzzle::Puzzle;

#[derive(Debug)]
pub(crate) enum Job {
    Hint(Box<Coach>),
    Puzzle { seed: u64 },
}

#[derive(Debug)]
pub(crate) enum Outcome {
    Hint { board: Box<Board>, steps: Vec<Step> },
    Puzzle(Puzzle),
}

impl Job {
    pub(crate) fn run(self) -> Outcome {
        match self {
            Self::Hint(coach) => {
                Outcome::Hint { board: Box::new(*coach.board()), steps: coach.hint() }
            }
            Self::Puzzle { seed } => {
                Outcome::Puzzle(generate::Recipe::default().generate(seed).expect("any level"))
            }
        }
    }
}

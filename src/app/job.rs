//! Work that may take longer than a frame. Each outcome says what it answers, so that one which
//! comes too late can be dropped.

use crate::coach::Coach;
use crate::diagnosis::Diagnosis;
use crate::game::{Game, GameId, GameKind};
use crate::generate::RecipeError;
use crate::grid::Position;
use crate::logic::{Board, Step, Technique};
use crate::puzzle::Puzzle;

#[derive(Debug)]
pub(crate) enum Job {
    Hint(Box<Coach>),
    Deal { order: GameKind, seed: u64 },
    Review(Puzzle),
    Diagnose(Position),
}

#[derive(Debug)]
pub(crate) enum JobResult {
    Hint {
        board: Box<Board>,
        steps: Vec<Step>,
    },
    Dealt {
        order: GameKind,
        game: Result<Box<Game>, RecipeError>,
    },
    Diagnosed {
        position: Position,
        diagnosis: Diagnosis,
    },
    /// The technique of each step of the puzzle's path.
    Review {
        puzzle: Puzzle,
        techniques: Vec<Technique>,
    },
}

impl Job {
    pub(crate) fn run(self) -> JobResult {
        match self {
            Self::Hint(coach) => {
                JobResult::Hint { board: Box::new(*coach.board()), steps: coach.hint() }
            }
            Self::Deal { order, seed } => JobResult::Dealt {
                order,
                game: crate::game::deal(order, seed, GameId(seed)).map(Box::new),
            },
            Self::Diagnose(position) => {
                JobResult::Diagnosed { diagnosis: Diagnosis::of(&position), position }
            }
            Self::Review(puzzle) => {
                let techniques =
                    Coach::from_start(puzzle).steps().map(|step| step.technique()).collect();
                JobResult::Review { puzzle, techniques }
            }
        }
    }
}

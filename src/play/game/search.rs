//! The work behind a hint that may take longer than a frame.

use super::command::Command;
use super::why_not::WhyNotWalk;
use crate::engine::coach::{Coach, Focus};
use crate::engine::grid::Candidate;

#[derive(Debug)]
pub(crate) enum Search {
    Hint(Box<Coach>, Focus),
    WhyNot(Box<Coach>, Candidate),
}

impl Search {
    /// Gives the command that brings the result to the game.
    pub(crate) fn run(self) -> Command {
        match self {
            Self::Hint(coach, focus) => {
                Command::HintFound { board: Box::new(*coach.board()), routes: coach.hints(focus) }
            }
            Self::WhyNot(coach, candidate) => {
                let answer = coach.why_not(candidate);
                Command::WhyNotFound(Box::new(WhyNotWalk::new(candidate, *coach.board(), answer)))
            }
        }
    }
}

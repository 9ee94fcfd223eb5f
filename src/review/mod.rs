//! A look back at a game: what each digit took, and the few moments that matter.

mod moment;
mod replay;
#[cfg(test)]
mod tests;
mod written;

use std::collections::BTreeSet;
use std::time::Duration;

pub(crate) use moment::{Moment, MomentKind};
pub(crate) use written::{Credit, Written};

use crate::coach::{self, Coach};
use crate::game::{Game, GameId};
use crate::logic::Technique;
use crate::puzzle::Puzzle;
use replay::Replay;

#[derive(Debug)]
pub(crate) struct Review {
    pub(crate) id: GameId,
    pub(crate) puzzle: Puzzle,
    /// Every digit that was written, in order, whether or not it stayed.
    pub(crate) digits: Vec<Written>,
    /// In the order in which they happened.
    pub(crate) moments: Vec<Moment>,
    pub(crate) par: Duration,
    pub(crate) hints: usize,
}

impl Review {
    pub(crate) fn of(game: &Game) -> Self {
        let puzzle = *game.puzzle();
        let (digits, moments) = Replay::run(game);
        let path = Vec::from_iter(Coach::from_start(puzzle).steps());
        let hints = game.help().hints.saturating_add(game.help().reveals);
        Self { id: game.id(), puzzle, digits, moments, par: coach::par(&path), hints }
    }

    pub(crate) fn count(&self, is_counted: impl Fn(Credit) -> bool) -> usize {
        self.digits.iter().filter(|written| is_counted(written.credit)).count()
    }

    /// The techniques by which the player found a digit.
    pub(crate) fn found(&self) -> BTreeSet<Technique> {
        self.digits.iter().filter_map(|written| written.credit.technique()).collect()
    }

    /// The techniques that were there when the player was stuck or went wrong.
    pub(crate) fn missed(&self) -> BTreeSet<Technique> {
        self.moments.iter().filter(|moment| moment.is_miss()).filter_map(Moment::lesson).collect()
    }
}

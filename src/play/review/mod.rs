//! A look back at a game: what each digit took, and the few moments that matter.

mod moment;
mod replay;
#[cfg(test)]
mod tests;
mod written;

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

pub(crate) use moment::{Moment, MomentKind};
pub(crate) use written::{Credit, Written};

use crate::engine::coach::{self, Coach};
use crate::engine::logic::{self, Technique, Tier};
use crate::engine::puzzle::Puzzle;
use crate::play::game::{Game, GameId};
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

    /// The techniques by which the player found a digit. Where a single was open, anything harder
    /// is only a way in which they might have.
    pub(crate) fn found(&self) -> BTreeSet<Technique> {
        let mut found = BTreeSet::new();
        for written in &self.digits {
            let is_sure = |&technique: &Technique| {
                Tier::of(technique) == Tier::Singles
                    || logic::singles(&written.before).next().is_none()
            };
            found.extend(written.credit.technique().filter(is_sure));
        }
        found
    }

    /// The techniques that were there when the player was stuck or went wrong, unless that was a
    /// rare lapse with one that they found again and again.
    pub(crate) fn missed(&self) -> BTreeSet<Technique> {
        const FINDS_A_LAPSE: usize = 5;
        let mut misses: BTreeMap<Technique, usize> = BTreeMap::new();
        for technique in self.moments.iter().filter(|it| it.is_miss()).filter_map(Moment::lesson) {
            *misses.entry(technique).or_default() += 1;
        }
        misses.retain(|&technique, misses| {
            self.count(|credit| credit == Credit::Found(technique)) < FINDS_A_LAPSE * *misses
        });
        misses.into_keys().collect()
    }
}

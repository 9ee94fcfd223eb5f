//! New games, made ahead of time so that there is one ready at every level.

use std::collections::{HashMap, HashSet};

use super::job::Job;
use crate::engine::generate;
use crate::engine::logic::Level;
use crate::play::game::{Game, GameId, GameKind};

pub(super) struct PuzzleCache {
    ready: HashMap<GameKind, Box<Game>>,
    /// The kinds of game that a job is making now.
    under_way: HashSet<GameKind>,
    seed: u64,
    /// Whether a game of each level is made before it is asked for.
    pub(super) refills: bool,
}

impl PuzzleCache {
    pub(super) fn new(seed: u64) -> Self {
        Self { ready: HashMap::new(), under_way: HashSet::new(), seed, refills: false }
    }

    pub(super) fn next_id(&mut self) -> GameId {
        GameId(self.next_seed())
    }

    pub(super) fn take(&mut self, kind: GameKind) -> Option<Box<Game>> {
        self.ready.remove(&kind)
    }

    /// Returns the job that makes a game of this kind, unless one is ready or being made.
    pub(super) fn prepare(&mut self, kind: GameKind) -> Option<Job> {
        if self.ready.contains_key(&kind) || !self.under_way.insert(kind) {
            return None;
        }
        Some(Job::Deal { kind, seed: self.next_seed() })
    }

    /// Returns the job for one level that has no game ready, if `refills` is on. Returns `None`
    /// while any game is being made, so as to leave a core for the player.
    pub(super) fn refill(&mut self) -> Option<Job> {
        if !self.refills || !self.under_way.is_empty() {
            return None;
        }
        Level::ALL.into_iter().find_map(|level| self.prepare(GameKind::Level(level)))
    }

    /// Notes that the job for `kind` has ended, and keeps its game if it made one.
    pub(super) fn receive(&mut self, kind: GameKind, game: Option<Box<Game>>) {
        self.under_way.remove(&kind);
        if let Some(game) = game {
            self.ready.insert(kind, game);
        }
    }

    fn next_seed(&mut self) -> u64 {
        self.seed = generate::nth_seed(self.seed, 1);
        self.seed
    }
}

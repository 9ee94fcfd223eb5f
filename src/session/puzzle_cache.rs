//! New games, made ahead of time so that there is one ready at every level.

use std::collections::{HashMap, HashSet};

use super::job::Job;
use crate::engine::generate;
use crate::engine::logic::Level;
use crate::play::game::{Game, GameId, GameKind};

pub(super) struct PuzzleCache {
    ready: HashMap<GameKind, Box<Game>>,
    under_way: HashSet<GameKind>,
    seed: u64,
    /// Whether games are made before they are asked for.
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

    /// The job that makes such a game, unless one is ready or under way.
    pub(super) fn prepare(&mut self, kind: GameKind) -> Option<Job> {
        if self.ready.contains_key(&kind) || !self.under_way.insert(kind) {
            return None;
        }
        Some(Job::Deal { kind, seed: self.next_seed() })
    }

    /// Prepares one missing level at a time, so as to leave a core for the player.
    pub(super) fn refill(&mut self) -> Option<Job> {
        if !self.refills || !self.under_way.is_empty() {
            return None;
        }
        Level::ALL.into_iter().find_map(|level| self.prepare(GameKind::Level(level)))
    }

    /// Ends a job, which may have made no game.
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

//! New games, made ahead of time so that there is one ready at every level.

use std::collections::{HashMap, HashSet};

use super::{App, Job, Screen};
use crate::game::{Game, GameId, GameKind};
use crate::generate::{self, RecipeError};
use crate::logic::Level;
use crate::store::Request;

pub(super) struct PuzzleCache {
    shelf: HashMap<GameKind, Box<Game>>,
    under_way: HashSet<GameKind>,
    seed: u64,
}

impl PuzzleCache {
    pub(super) fn new(seed: u64) -> Self {
        Self { shelf: HashMap::new(), under_way: HashSet::new(), seed }
    }

    fn next_seed(&mut self) -> u64 {
        self.seed = generate::nth_seed(self.seed, 1);
        self.seed
    }

    pub(super) fn next_id(&mut self) -> GameId {
        GameId(self.next_seed())
    }
}

impl App {
    /// Starts such a game, or waits for one.
    pub(super) fn order(&mut self, order: GameKind) -> Screen {
        let Some(game) = self.puzzles.shelf.remove(&order) else {
            self.prepare(order);
            return Screen::Waiting(order);
        };
        if game.daily().is_some() {
            // The player may have begun this very game already.
            if game.id() != self.table.game.id() {
                self.request(Request::OpenOr(Box::new((*game).into())));
            }
        } else {
            self.switch_to((*game).into());
        }
        if matches!(order, GameKind::Practice(_)) {
            self.prepare(order);
        }
        self.restock();
        Screen::Play
    }

    /// Prepares one missing level at a time, so as to leave a core for the player.
    pub(super) fn restock(&mut self) {
        let missing = Level::ALL
            .map(GameKind::Level)
            .into_iter()
            .find(|order| !self.puzzles.shelf.contains_key(order));
        if let Some(order) = missing.filter(|_| self.puzzles.under_way.is_empty()) {
            self.prepare(order);
        }
    }

    pub(super) fn prepare(&mut self, order: GameKind) {
        if !self.puzzles.shelf.contains_key(&order) && self.puzzles.under_way.insert(order) {
            let seed = self.puzzles.next_seed();
            self.start(Job::Deal { order, seed });
        }
    }

    pub(super) fn take_delivery(&mut self, order: GameKind, game: Result<Box<Game>, RecipeError>) {
        self.puzzles.under_way.remove(&order);
        let awaited = matches!(self.screen, Screen::Waiting(awaited) if awaited == order);
        match game {
            Ok(game) => {
                self.puzzles.shelf.insert(order, game);
                if awaited {
                    self.screen = self.order(order);
                }
                self.restock();
            }
            Err(error) if awaited => {
                self.screen = Screen::Play;
                self.alerts.push(format!("No puzzle was made: {error}."));
            }
            Err(_) => {}
        }
    }
}

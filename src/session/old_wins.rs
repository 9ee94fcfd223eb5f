//! Reviewing the wins that have no trustworthy review: those from an earlier release, and any whose
//! review was cut short by a crash.
//!
//! The session asks the store for a few games, has a job judge them, records the results, and asks
//! for the next few. Small batches keep the store free for other requests.

use super::job::Job;
use super::state::Session;
use super::task::Task;
use crate::play::game::Game;
use crate::play::records::{Record, Reviewed};
use crate::store::Request;

const GAMES_AT_A_TIME: usize = 10;

impl Session {
    /// Starts reviewing the old wins, unless this session has started already. The latest wins come
    /// first, because the statistics show those.
    pub(super) fn review_old_wins(&mut self) {
        if self.old_wins.is_none() {
            let ids = self.records.wins().iter().map(|win| win.id);
            self.old_wins = Some(ids.filter(|&id| !self.records.is_judged(id)).collect());
            self.ask_for_old_wins();
        }
    }

    /// Queues the job that judges a batch of games, each dated by its win.
    pub(super) fn receive_old_wins(&mut self, games: Vec<Game>) {
        let dated =
            games.into_iter().filter_map(|game| Some((self.records.win(game.id())?.date, game)));
        let job = Job::Judge(dated.collect());
        self.add_task(Task::Work(job));
    }

    /// Records the reviews of a batch, and asks for the next batch.
    pub(super) fn receive_judgements(&mut self, reviews: Vec<Reviewed>) {
        for reviewed in reviews {
            if !self.records.is_judged(reviewed.id) {
                self.record(Record::Review(reviewed));
            }
        }
        self.ask_for_old_wins();
    }

    fn ask_for_old_wins(&mut self) {
        let Some(ids) = self.old_wins.as_mut().filter(|ids| !ids.is_empty()) else { return };
        let latest = ids.split_off(ids.len().saturating_sub(GAMES_AT_A_TIME));
        self.add_task(Task::Store(Request::ReadWon(latest)));
    }
}

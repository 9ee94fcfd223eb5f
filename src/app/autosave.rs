//! Telling the store what to keep, and hearing what it says.

use std::sync::Arc;

use super::screens::games::SavedGames;
use super::{App, Effect, Job, PlayScreen, Screen};
use crate::game::{Drill, Move};
use crate::records::{Record, Win};
use crate::settings::SettingChange;
use crate::store::{Reply, Request, Saved};

/// How much playing time a crash can lose. Moves are sent to be saved at once.
const SECONDS_BETWEEN_SAVES: u64 = 10;

/// Differs whenever there is something new to save.
pub(super) struct Stamp {
    last_move: Option<Arc<Move>>,
    counts: (usize, usize, u64),
    drill: Option<Drill>,
}

impl Stamp {
    fn of(table: &PlayScreen) -> Self {
        let game = &table.game;
        let counts = (
            game.help.count(),
            game.help.taught.len(),
            game.elapsed.as_secs() / SECONDS_BETWEEN_SAVES,
        );
        Self { last_move: game.history().made().last().cloned(), counts, drill: game.drill }
    }

    fn matches(&self, other: &Self) -> bool {
        let identity = |stamp: &Self| stamp.last_move.as_ref().map(Arc::as_ptr);
        identity(self) == identity(other)
            && self.counts == other.counts
            && self.drill == other.drill
    }
}

impl App {
    /// The request that saves the game as it is this instant. One that the player has never had in
    /// view, because the program began on another screen, is not saved.
    pub(crate) fn save_request(&self) -> Option<Request> {
        let saved = || Saved { slot: self.table.slot, game: self.table.game.clone() };
        self.saved.is_some().then(|| Request::Save(Box::new(saved())))
    }

    pub(super) fn save(&mut self) {
        self.effects.extend(self.save_request().map(Effect::Store));
    }

    pub(super) fn request(&mut self, request: Request) {
        self.effects.push(Effect::Store(request));
    }

    /// Records and saves whatever the last event has brought about.
    pub(super) fn keep_up(&mut self) {
        if let Some(puzzle) = self.table.wants_review() {
            self.start(Job::Review(puzzle));
        }
        self.record_win();
        let stamp = Stamp::of(&self.table);
        if self
            .saved
            .as_ref()
            .map_or(!matches!(self.screen, Screen::Play), |saved| saved.matches(&stamp))
        {
            return;
        }
        let was_open =
            self.saved.as_ref().and_then(|saved| saved.drill).is_some_and(|drill| !drill.passed);
        if let Some(Drill { technique, misses, passed: true }) = stamp.drill.filter(|_| was_open) {
            self.record(Record::Practice {
                technique,
                first_try: misses == 0 && self.table.game.help.count() == 0,
            });
        }
        self.saved = Some(stamp);
        self.effects.push(Effect::Save);
    }

    fn record_win(&mut self) {
        let game = &mut self.table.game;
        if game.is_newly_won() {
            game.won = true;
            let (level, time, helped) = (game.level(), game.elapsed, game.help.count() > 0);
            let win =
                Win { id: game.id(), date: self.today, level, time, helped, daily: game.daily };
            self.table.best_time =
                !helped && self.records.times(level).first().is_none_or(|&best| time < best);
            self.record(Record::Win(win));
        }
    }

    fn record(&mut self, record: Record) {
        self.records.add(record);
        self.request(Request::Add(record));
    }

    /// Puts the present game away, where the list of saved games finds it, and takes up another.
    pub(super) fn switch_to(&mut self, next: Saved) {
        self.save();
        if next.slot != self.table.slot {
            self.request(Request::Release(self.table.slot));
            self.table = PlayScreen::new(next, &self.settings);
            self.saved = None;
        }
    }

    pub(super) fn change_setting(&mut self, change: SettingChange) -> Result<(), String> {
        self.settings.apply(&change)?;
        self.table.adopt(&self.settings);
        self.request(Request::Change(change));
        Ok(())
    }

    pub(super) fn hear(&mut self, reply: Reply) {
        match reply {
            Reply::Saved(result) => {
                if let (Err(reason), false) = (&result, self.unsaved) {
                    self.alerts
                        .push(format!("The game cannot be saved, but play goes on. {reason}"));
                }
                self.unsaved = result.is_err();
            }
            Reply::Opened(saved) => self.switch_to(*saved),
            Reply::Listed(listings) => {
                if let Screen::Games(screen) = &mut self.screen {
                    *screen = SavedGames::showing(listings, screen);
                }
            }
            Reply::Records(records) => self.records = records,
            Reply::Alert(alert) => self.alerts.push(alert),
        }
    }
}

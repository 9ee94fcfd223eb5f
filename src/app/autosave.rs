//! Telling the store what to keep, and hearing what it says.

use super::screens::games::SavedGames;
use super::{App, Effect, Job, PlayScreen, Screen};
use crate::game::{Command, Milestone, Revision};
use crate::records::{Record, Win};
use crate::settings::SettingChange;
use crate::store::{Reply, Request, Saved};

/// How much playing time a crash can lose. Moves are sent to be saved at once.
const SECONDS_BETWEEN_SAVES: u64 = 10;

/// Differs whenever there is something new to save.
pub(super) type Stamp = (Revision, u64);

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
        match self.table.milestone.take() {
            Some(Milestone::Won) => self.record_win(),
            Some(Milestone::PassedDrill { technique, first_try }) => {
                self.record(Record::Practice { technique, first_try })
            }
            None => {}
        }
        let game = &self.table.game;
        let stamp = (game.revision(), game.elapsed().as_secs() / SECONDS_BETWEEN_SAVES);
        if self.saved.map_or(matches!(self.screen, Screen::Play), |saved| saved != stamp) {
            self.saved = Some(stamp);
            self.effects.push(Effect::Save);
        }
    }

    fn record_win(&mut self) {
        let game = &self.table.game;
        let (level, time, helped) = (game.level(), game.elapsed(), !game.help().is_none());
        let win = Win { id: game.id(), date: self.today, level, time, helped, daily: game.daily() };
        self.table.best_time =
            !helped && self.records.times(level).first().is_none_or(|&best| time < best);
        self.record(Record::Win(win));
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
        self.table.game.apply(Command::SetAids(self.settings.aids()));
        if matches!(change, SettingChange::Switch(crate::settings::Switch::AutoNotes, true)) {
            self.table.game.apply(Command::FillNotes);
        }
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

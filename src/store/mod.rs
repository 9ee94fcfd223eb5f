//! What outlives a run: saved games, records and settings. docs/storage.md gives the formats.

mod collections;
mod draft_file;
mod files;
mod games;
mod lock;
mod move_code;
mod play_log;
mod printout;
mod records_file;
mod request;
mod save_file;
mod settings_file;
mod slot;
#[cfg(test)]
mod tests;
mod unwritten;
mod version_1;

use std::collections::HashMap;
use std::mem;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

pub(crate) use collections::{Collection, InFile};
pub(crate) use games::{Listing, Played};
pub(crate) use request::{Reply, Request};
pub(crate) use slot::{Saved, Slot};

use crate::engine::grid::{Grid, Position};
use crate::play::draft::Draft;
use crate::play::settings::Settings;
use crate::system::today;
use collections::Collections;
use files::about;
use games::{Folder, Games};
use printout::print_here;
use settings_file::SettingsError;
use unwritten::Unwritten;

pub(crate) struct Store {
    games: Games,
    collections: Collections,
    records: PathBuf,
    draft: PathBuf,
    settings: PathBuf,
    /// The game that was last sent to be saved. Any other is released once it is written.
    in_play: Option<Saved>,
    unwritten: Unwritten,
    failure: Option<String>,
    alerts: Vec<String>,
}

impl Store {
    /// In the user's own folders.
    pub(crate) fn of_user() -> Result<Self, etcetera::HomeDirError> {
        let base = etcetera::choose_base_strategy()?;
        Ok(Self::at(&base.data_dir().join("ninefold"), &base.config_dir().join("ninefold")))
    }

    pub(crate) fn at(data: &Path, config: &Path) -> Self {
        Self {
            games: Games::at(data),
            collections: Collections::at(data),
            records: data.join("records.jsonl"),
            draft: data.join("draft.json"),
            settings: config.join("settings.toml"),
            in_play: None,
            unwritten: Unwritten::default(),
            failure: None,
            alerts: Vec::new(),
        }
    }

    /// The defaults, with an alert, if the file has a mistake.
    pub(crate) fn settings(&mut self) -> Settings {
        settings_file::read(&self.settings).unwrap_or_else(|fault| {
            let fault = about(&self.settings, fault);
            self.alerts.push(format!("Using the default settings. {fault}"));
            Settings::default()
        })
    }

    /// A file that cannot be read is moved out of the way of the next draft.
    pub(crate) fn draft(&mut self) -> Draft {
        draft_file::read(&self.draft).unwrap_or_else(|fault| {
            let aside = self.draft.with_file_name("damaged").join("draft.json");
            let place =
                if files::move_to(&self.draft, &aside).is_ok() { &aside } else { &self.draft };
            let place = about(place, fault);
            self.alerts.push(format!("The editor's draft could not be opened, and is at {place}"));
            Draft::default()
        })
    }

    /// The unfinished game that was played last.
    pub(crate) fn resume(&mut self) -> Option<Saved> {
        self.games.resume(&mut self.alerts)
    }

    /// The practice position that was played last, if its round is not over.
    pub(crate) fn resume_round(&mut self) -> Option<Saved> {
        self.games.open(self.games.round_under_way()?, &mut self.alerts)
    }

    /// The saved game that this new one would only repeat: the same day's, or one of the same puzzle.
    pub(crate) fn open_instead_of(&mut self, fresh: &Saved) -> Option<Saved> {
        let givens = fresh.game.puzzle().givens();
        if fresh.game.daily().is_some() {
            let is_begun =
                self.games.exists(fresh.slot) || self.unwritten.game(fresh.slot).is_some();
            return if is_begun { self.open(fresh.slot) } else { None };
        }
        // A position with progress on it is not a repeat, but the very thing that was asked for.
        if !fresh.game.history().is_blank() {
            return None;
        }
        let unwritten = self.unwritten.games.iter().rfind(|saved| saved.game.is_under_way(&givens));
        let slot = unwritten.map(|saved| saved.slot).or_else(|| self.games.under_way(&givens))?;
        self.open(slot)
    }

    /// The game that was played last, finished or not. Reading it changes nothing.
    pub(crate) fn last_played(&self) -> Option<Result<Saved, String>> {
        self.games.last_played()
    }

    /// The same, leaving out practice.
    pub(crate) fn last_game(&self) -> Option<Result<Saved, String>> {
        self.games.last_game()
    }

    /// Keeps a copy of a file of puzzles for the library.
    pub(crate) fn remember(&mut self, name: &str, positions: &[Position]) {
        if let Err(reason) = self.collections.remember(name, positions) {
            self.alerts.push(format!("This file could not be added to the library. {reason}"));
        }
    }

    /// The file that has this puzzle, and the next one there that is not solved.
    pub(crate) fn find_in_file(&self, givens: &Grid) -> Option<InFile> {
        let played = std::cell::LazyCell::new(|| self.games.played());
        self.collections.find(givens, |next| !played.get(next).is_some_and(|game| game.is_solved))
    }

    pub(crate) fn played(&self) -> HashMap<Grid, Played> {
        self.games.played()
    }

    pub(crate) fn take_alerts(&mut self) -> Vec<String> {
        mem::take(&mut self.alerts)
    }

    pub(crate) fn has_unwritten(&self) -> bool {
        self.unwritten.has_work() || !self.unwritten.settings.is_empty()
    }

    /// What is still unwritten, and why.
    pub(crate) fn report_unwritten(&self) -> Vec<String> {
        self.failure.iter().cloned().chain(self.unwritten.report()).collect()
    }

    pub(crate) fn serve(&mut self, request: Request) -> Vec<Reply> {
        let failed_before = self.failure.is_some();
        let mut replies = self.answer(request);
        self.failure = self.write_work().err();
        if self.failure.is_some() != failed_before {
            replies.push(Reply::Failure(self.failure.clone()));
        }
        replies.extend(self.alerts.drain(..).map(Reply::Alert));
        replies
    }

    fn answer(&mut self, request: Request) -> Vec<Reply> {
        match request {
            Request::Save(saved) => self.queue(*saved),
            Request::SaveDraft(draft) => self.unwritten.draft = Some(draft),
            Request::Add(record) => self.unwritten.records.push(record),
            Request::Change(change) => {
                self.unwritten.settings.push(change);
                if let Err(fault) = self.write_settings() {
                    let fault = about(&self.settings, fault);
                    self.alerts.push(format!("This setting could not be saved. {fault}"));
                }
            }
            Request::Retry => drop(self.write_settings()),
            Request::Open(slot) => {
                return Vec::from_iter(self.open(slot).map(|saved| Reply::Opened(Box::new(saved))));
            }
            Request::OpenOr(fresh) => {
                let saved = self.open_instead_of(&fresh).map(Box::new);
                return vec![saved.map_or(Reply::Opened(fresh), Reply::Resumed)];
            }
            Request::OpenLastGame => {
                let unwritten = self.unwritten.games.iter().rfind(|it| it.game.drill().is_none());
                let slot =
                    unwritten.map(|it| it.slot).or_else(|| Some(self.last_game()?.ok()?.slot));
                let saved = slot.and_then(|slot| self.open(slot)).map(Box::new);
                return vec![saved.map_or(Reply::NoLastGame, Reply::Opened)];
            }
            Request::Read(slot) => {
                match self.unwritten.game(slot).cloned().map_or_else(|| self.games.read(slot), Ok) {
                    Ok(saved) => return vec![Reply::Read(Box::new(saved))],
                    Err(reason) => self.alerts.push(reason),
                }
            }
            Request::Delete(slot) => {
                self.alerts.extend(self.games.delete(slot).err());
                return vec![self.list()];
            }
            Request::Undelete => match self.games.undelete() {
                Ok(slot) => return vec![self.list(), Reply::Undeleted(slot)],
                Err(reason) => self.alerts.push(reason),
            },
            Request::List => return vec![self.list(), self.list_files()],
            Request::OpenFile(file) => match file.read() {
                Ok(positions) => return vec![Reply::File { name: file.name, positions }],
                Err(reason) => self.alerts.push(reason),
            },
            Request::DeleteFile(file) => {
                self.alerts.extend(self.collections.delete(&file).err());
                return vec![self.list_files()];
            }
            Request::UndeleteFile => match self.collections.undelete() {
                Ok(file) => return vec![self.list_files(), Reply::UndeletedFile(file)],
                Err(reason) => self.alerts.push(reason),
            },
            Request::FindPlayed => return vec![Reply::Played(self.played())],
            Request::FindInFile(givens) => {
                return vec![Reply::InFile {
                    givens,
                    found: self.find_in_file(&givens).map(Box::new),
                }];
            }
            Request::Print(puzzle, level) => match print_here(*puzzle, level) {
                Ok(path) => return vec![Reply::Printed(path)],
                Err(reason) => {
                    self.alerts.push(format!("The puzzle could not be printed. {reason}"))
                }
            },
            Request::Describe(slots) => return vec![Reply::Described(self.describe(&slots))],
            Request::ReadRecords => {
                let mut records = records_file::read(&self.records);
                for record in &self.unwritten.records {
                    records.add(record);
                }
                return vec![Reply::Records(Box::new(records))];
            }
        }
        Vec::new()
    }

    fn queue(&mut self, saved: Saved) {
        if let Some(left) = self.in_play.replace(saved.clone())
            && left.slot != saved.slot
            && self.unwritten.game(left.slot).is_none()
        {
            self.games.leave(left.slot);
        }
        self.unwritten.games.retain(|older| older.slot != saved.slot);
        self.unwritten.games.push(saved);
    }

    fn open(&mut self, slot: Slot) -> Option<Saved> {
        self.unwritten.game(slot).cloned().or_else(|| self.games.open(slot, &mut self.alerts))
    }

    fn list(&self) -> Reply {
        let unwritten = self.unwritten.games.iter().filter(|saved| saved.game.drill().is_none());
        let mut slots: Vec<Slot> = unwritten.rev().map(|saved| saved.slot).collect();
        for folder in [Folder::Unfinished, Folder::Finished] {
            let on_disk = self.games.list(folder).into_iter();
            slots.extend(on_disk.filter(|&slot| self.unwritten.game(slot).is_none()));
        }
        Reply::Listed { slots, has_deleted: !self.games.list(Folder::Deleted).is_empty() }
    }

    fn list_files(&self) -> Reply {
        Reply::Files { files: self.collections.list(), has_deleted: self.collections.has_deleted() }
    }

    fn describe(&self, slots: &[Slot]) -> Vec<Listing> {
        let mut listings = Vec::from_iter(slots.iter().map(|&slot| self.describe_game(slot)));
        let givens = |listing: &Listing| listing.game.as_ref().ok().map(|game| game.givens);
        let places = self.collections.places(listings.iter().filter_map(givens).collect());
        for listing in &mut listings {
            listing.place = givens(listing).and_then(|givens| places.get(&givens).cloned());
        }
        listings
    }

    fn describe_game(&self, slot: Slot) -> Listing {
        match self.unwritten.game(slot) {
            Some(saved) => {
                Listing { slot, played: today(), game: Ok(saved.game.summary()), place: None }
            }
            None => self.games.describe(slot),
        }
    }

    /// Writes all that it can, and gives the last failure.
    fn write_work(&mut self) -> Result<(), String> {
        let mut result = self.write_games();
        for record in mem::take(&mut self.unwritten.records) {
            if let Err(error) = records_file::append(&self.records, &record) {
                result = Err(about(&self.records, error));
                self.unwritten.records.push(record);
            }
        }
        if let Some(draft) = self.unwritten.draft.take()
            && let Err(error) = draft_file::write(&self.draft, &draft)
        {
            result = Err(about(&self.draft, error));
            self.unwritten.draft = Some(draft);
        }
        result
    }

    fn write_games(&mut self) -> Result<(), String> {
        let mut result = Ok(());
        let mut games = mem::take(&mut self.unwritten.games);
        // A game that is written late must not pass for the one that was played last.
        if let (Some(last), Some(in_play)) = (games.last(), &self.in_play)
            && last.slot != in_play.slot
        {
            games.push(in_play.clone());
        }
        for saved in games {
            let is_in_play = self.in_play.as_ref().is_some_and(|game| game.slot == saved.slot);
            match self.games.save(&saved) {
                Ok(()) if is_in_play => {}
                Ok(()) => self.games.leave(saved.slot),
                Err(reason) => {
                    result = Err(reason);
                    self.unwritten.games.push(saved);
                }
            }
        }
        result
    }

    fn write_settings(&mut self) -> Result<(), SettingsError> {
        while let Some(change) = self.unwritten.settings.first() {
            settings_file::change(&self.settings, change)?;
            self.unwritten.settings.remove(0);
        }
        Ok(())
    }
}

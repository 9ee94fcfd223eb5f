//! What outlives a run: saved games, records and settings. docs/storage.md gives the formats.

mod files;
mod games;
mod move_code;
mod records_file;
mod save_file;
mod settings_file;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

pub(crate) use games::{Listing, Saved, Slot};

use crate::records::{Record, Records};
use crate::settings::{SettingChange, Settings};
use files::about;
use games::Games;

/// Something for the store to do. It is done in order, on a thread of its own.
#[derive(Debug)]
pub(crate) enum Request {
    Save(Box<Saved>),
    /// The game is no longer being played here, so another instance may take it.
    Release(Slot),
    Open(Slot),
    /// Opens the saved game in this one's slot or, if there is none, gives this one back.
    OpenOr(Box<Saved>),
    Delete(Slot),
    List,
    Add(Record),
    ReadRecords,
    Change(SettingChange),
}

#[derive(Debug)]
pub(crate) enum Reply {
    /// With the reason, if it failed.
    Saved(Result<(), String>),
    Opened(Box<Saved>),
    Listed(Vec<Listing>),
    Records(Records),
    /// Something that the player must know about a file.
    Alert(String),
}

pub(crate) struct Store {
    games: Games,
    records: PathBuf,
    settings: PathBuf,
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
            records: data.join("records.jsonl"),
            settings: config.join("settings.toml"),
            alerts: Vec::new(),
        }
    }

    /// The defaults, with an alert, if the file has a mistake.
    pub(crate) fn settings(&mut self) -> Settings {
        settings_file::read(&self.settings).unwrap_or_else(|fault| {
            self.alerts
                .push(format!("Using the default settings. {}", about(&self.settings, fault)));
            Settings::default()
        })
    }

    /// The unfinished game that was played last.
    pub(crate) fn resume(&mut self) -> Option<Saved> {
        self.games.resume(&mut self.alerts)
    }

    /// The saved game in this one's slot or, if there is none, this one.
    pub(crate) fn open_or(&mut self, fresh: Saved) -> Saved {
        self.games.open_or(fresh, &mut self.alerts)
    }

    /// The game that was played last, finished or not. Reading it changes nothing.
    pub(crate) fn last_played(&self) -> Option<Result<Saved, String>> {
        self.games.last_played()
    }

    pub(crate) fn take_alerts(&mut self) -> Vec<String> {
        std::mem::take(&mut self.alerts)
    }

    pub(crate) fn serve(&mut self, request: Request) -> Vec<Reply> {
        let alerts = &mut self.alerts;
        let reply = match request {
            Request::Save(saved) => Some(Reply::Saved(self.games.save(&saved))),
            Request::Release(slot) => {
                self.games.release(slot);
                None
            }
            Request::Open(slot) => {
                self.games.open(slot, alerts).map(|saved| Reply::Opened(Box::new(saved)))
            }
            Request::OpenOr(fresh) => {
                Some(Reply::Opened(Box::new(self.games.open_or(*fresh, alerts))))
            }
            Request::Delete(slot) => {
                alerts.extend(self.games.delete(slot).err());
                Some(Reply::Listed(self.games.list()))
            }
            Request::List => Some(Reply::Listed(self.games.list())),
            Request::Add(record) => {
                let failure = records_file::append(&self.records, &record).err();
                alerts.extend(failure.map(|error| {
                    format!("The record was not kept. {}", about(&self.records, error))
                }));
                None
            }
            Request::ReadRecords => Some(Reply::Records(records_file::read(&self.records))),
            Request::Change(change) => {
                let failure = settings_file::change(&self.settings, &change).err();
                alerts.extend(failure.map(|fault| {
                    format!(
                        "This setting lasts only until you quit. {}",
                        about(&self.settings, fault)
                    )
                }));
                None
            }
        };
        reply.into_iter().chain(self.alerts.drain(..).map(Reply::Alert)).collect()
    }
}

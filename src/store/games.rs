//! The folders of saved games, and sharing them with other instances.
//!
//! An instance writes a game's file only while it holds that game's lock. One that opens a game which
//! is locked may look on, and saves a copy as soon as it makes a move of its own.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::files::{about, move_to, replace};
use super::move_code::Codes;
use super::save_file::{self, SaveError};
use crate::game::{Game, GameId, History};

/// How many finished games are kept for `export` and for going back to. Their records are all kept.
const FINISHED_KEPT: usize = 20;

/// Names a saved game's file. It is the game's own id, except for a copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Slot(pub(crate) GameId);

#[derive(Clone, Debug)]
#[cfg_attr(test, derive(PartialEq))]
pub(crate) struct Saved {
    pub(crate) slot: Slot,
    pub(crate) game: Game,
}

impl From<Game> for Saved {
    fn from(game: Game) -> Self {
        Self { slot: Slot(game.id()), game }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Listing {
    pub(crate) slot: Slot,
    pub(crate) played: jiff::civil::Date,
    /// Or why it cannot be opened.
    pub(crate) game: Result<Game, String>,
}

enum Access {
    /// Where it is written. The lock is missing on a file system that has none.
    Owner { file: Slot, _lock: Option<File> },
    /// Another instance has it. These are its moves as they were read.
    Guest(Box<History>),
}

pub(super) struct Games {
    unfinished: PathBuf,
    finished: PathBuf,
    damaged: PathBuf,
    locks: PathBuf,
    claims: HashMap<Slot, Access>,
    codes: Codes,
}

impl Games {
    pub(super) fn at(data: &Path) -> Self {
        let [unfinished, finished, damaged, locks] =
            ["games", "finished", "damaged", "locks"].map(|name| data.join(name));
        Self {
            unfinished,
            finished,
            damaged,
            locks,
            claims: HashMap::new(),
            codes: Codes::default(),
        }
    }

    pub(super) fn resume(&mut self, alerts: &mut Vec<String>) -> Option<Saved> {
        newest_first(&[&self.unfinished]).into_iter().find_map(|(_, slot)| self.open(slot, alerts))
    }

    pub(super) fn last_played(&self) -> Option<Result<Saved, String>> {
        let &(_, slot) = newest_first(&[&self.unfinished, &self.finished]).first()?;
        let path = self.locate(slot);
        Some(
            save_file::read(&path)
                .map(|game| Saved { slot, game })
                .map_err(|fault| about(&path, fault)),
        )
    }

    /// Unfinished games first, and then the newest first.
    pub(super) fn list(&self) -> Vec<Listing> {
        let describe = |(time, slot): (SystemTime, Slot)| {
            let path = self.locate(slot);
            let played =
                jiff::ZonedDateTime::try_from(time).map(|time| time.date()).unwrap_or_default();
            Listing {
                slot,
                played,
                game: save_file::read(&path).map_err(|fault| about(&path, fault)),
            }
        };
        [&self.unfinished, &self.finished]
            .into_iter()
            .flat_map(|folder| newest_first(&[folder]))
            .map(describe)
            .collect()
    }

    pub(super) fn open(&mut self, slot: Slot, alerts: &mut Vec<String>) -> Option<Saved> {
        // The lock comes first, so that what is read is the last word.
        let (lock, path) = (self.lock(slot), self.locate(slot));
        match (save_file::read(&path), lock) {
            (Ok(game), lock) => {
                let guest = || Access::Guest(Box::new(game.history().clone()));
                self.claims.insert(slot, lock.unwrap_or_else(guest));
                return Some(Saved { slot, game });
            }
            (Err(fault @ SaveError::Damaged(_)), Some(_)) => {
                let place = self.set_aside(&path).unwrap_or(path);
                alerts.push(format!(
                    "A saved game could not be opened, and is kept at {}",
                    about(&place, fault)
                ));
            }
            (Err(fault), _) => alerts.push(format!(
                "A saved game could not be opened, and is left at {}",
                about(&path, fault)
            )),
        }
        None
    }

    pub(super) fn open_or(&mut self, fresh: Saved, alerts: &mut Vec<String>) -> Saved {
        let exists = self.locate(fresh.slot).exists();
        exists.then(|| self.open(fresh.slot, alerts)).flatten().unwrap_or(fresh)
    }

    pub(super) fn save(&mut self, Saved { slot, game }: &Saved) -> Result<(), String> {
        let file = match self.claims.get(slot) {
            Some(Access::Owner { file, .. }) => *file,
            Some(Access::Guest(seen)) if **seen == *game.history() => return Ok(()),
            _ => self.claim_new_file(*slot),
        };
        self.write(file, game).map_err(|error| about(&self.unfinished, error))?;
        if game.is_over() {
            self.prune_finished();
        }
        Ok(())
    }

    pub(super) fn release(&mut self, slot: Slot) {
        self.claims.remove(&slot);
    }

    pub(super) fn delete(&mut self, slot: Slot) -> Result<(), String> {
        let _claim = self.lock(slot).ok_or("That game is being played, so it was not deleted.")?;
        let path = self.locate(slot);
        fs::remove_file(&path).map_err(|error| about(&path, error))?;
        let _ = fs::remove_file(self.lock_path(slot));
        Ok(())
    }

    /// A file that exists is never taken over without having been read.
    fn claim_new_file(&mut self, slot: Slot) -> Slot {
        let mut file = slot;
        loop {
            if let Some(claim) = self.lock(file).filter(|_| !self.locate(file).exists()) {
                self.claims.insert(slot, claim);
                return file;
            }
            file = Slot(GameId(rand::random()));
        }
    }

    /// Each step is atomic, and no crash between two of them leaves an unfinished game among the finished.
    fn write(&mut self, file: Slot, game: &Game) -> io::Result<()> {
        let (unfinished, finished) =
            (path_in(&self.unfinished, file), path_in(&self.finished, file));
        if finished.exists() {
            move_to(&finished, &unfinished)?;
        }
        replace(&unfinished, &save_file::encode(game, &mut self.codes))?;
        if game.is_over() {
            move_to(&unfinished, &finished)?;
        }
        Ok(())
    }

    fn prune_finished(&mut self) {
        for (_, slot) in newest_first(&[&self.finished]).into_iter().skip(FINISHED_KEPT) {
            // What cannot be read may be a newer release's, and is not ours to judge.
            if save_file::read(&self.locate(slot)).is_ok_and(|game| game.is_over()) {
                let _ = self.delete(slot);
            }
        }
    }

    /// Gives nothing if the game is in use. A save replaces the game's file, so another is locked.
    fn lock(&self, file: Slot) -> Option<Access> {
        let open = || File::options().create(true).append(true).open(self.lock_path(file));
        let lock = fs::create_dir_all(&self.locks).and_then(|()| open()).ok();
        let in_use = lock
            .as_ref()
            .is_some_and(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock)));
        (!in_use).then_some(Access::Owner { file, _lock: lock })
    }

    fn lock_path(&self, file: Slot) -> PathBuf {
        self.locks.join(file.0.to_string())
    }

    fn locate(&self, slot: Slot) -> PathBuf {
        let finished = path_in(&self.finished, slot);
        if finished.exists() { finished } else { path_in(&self.unfinished, slot) }
    }

    fn set_aside(&self, path: &Path) -> io::Result<PathBuf> {
        let place = self.damaged.join(path.file_name().unwrap_or_default());
        if place.exists() {
            return Err(ErrorKind::AlreadyExists.into());
        }
        move_to(path, &place).map(|()| place)
    }
}

fn path_in(folder: &Path, slot: Slot) -> PathBuf {
    folder.join(format!("{}.json", slot.0))
}

fn newest_first(folders: &[&Path]) -> Vec<(SystemTime, Slot)> {
    let entries = folders.iter().flat_map(fs::read_dir).flatten().flatten();
    let mut games = Vec::from_iter(entries.filter_map(|entry| {
        let id = entry.file_name().to_str()?.strip_suffix(".json")?.parse().ok()?;
        Some((entry.metadata().ok()?.modified().ok()?, Slot(id)))
    }));
    games.sort_by_key(|&(time, _)| Reverse(time));
    games
}

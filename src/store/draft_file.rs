//! The editor's draft as JSON, with the steps that undo goes back through.
//!
//! All instances share the one file. An instance that finds another's draft in it keeps that draft
//! as a step of undo, so that neither is lost.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::error::{Cause, Damage, FileError};
use super::files::{check_version, if_present, move_to, replace};
use crate::engine::grid::{Cell, Grid};
use crate::play::draft::{Draft, DraftState};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct DraftJson {
    version: u32,
    /// Each grid with its cursor, oldest first.
    states: Vec<(String, String)>,
}

pub(super) struct DraftFile {
    path: PathBuf,
    /// The states that the file held when this instance last read or wrote it.
    seen: Vec<DraftState>,
    /// The drafts of other instances that this one has written over since it last read the file.
    others: Vec<DraftState>,
}

impl DraftFile {
    pub(super) fn at(data: &Path) -> Self {
        Self { path: data.join("draft.json"), seen: Vec::new(), others: Vec::new() }
    }

    /// Returns the stored draft, or `None` if this instance has all of it already. A damaged file
    /// is moved aside, so that the next draft can be written.
    pub(super) fn read_if_changed(&mut self) -> Result<Option<Draft>, FileError> {
        let states = match read_states(&self.path) {
            Ok(states) => states,
            Err(cause @ Cause::Damaged(_)) => return Err(FileError::new(&self.set_aside(), cause)),
            Err(cause) => return Err(FileError::new(&self.path, cause)),
        };
        if states == self.seen && self.others.is_empty() {
            return Ok(None);
        }
        self.others.clear();
        self.seen = states.clone();
        Ok(Some(Draft::from_states(states)))
    }

    /// Writes the draft, with any other instance's draft as a step of undo just before the present
    /// state. A file that cannot be read, such as one from a newer release, is not written over.
    pub(super) fn write(&mut self, draft: &Draft) -> Result<(), FileError> {
        let stored = read_states(&self.path).map_err(|cause| FileError::new(&self.path, cause))?;
        if stored != self.seen {
            self.others.extend(stored.last().filter(|state| state.grid != Grid::EMPTY));
            self.seen = stored;
        }
        let mut states = Vec::from_iter(draft.states().copied());
        let present = states.pop();
        states.extend(self.others.iter().copied().chain(present));
        write_states(&self.path, &states).map_err(|error| FileError::new(&self.path, error))?;
        self.seen = states;
        Ok(())
    }

    /// Moves the file into `damaged/` under a free name. Returns its new path, or the old one if
    /// the move fails.
    fn set_aside(&self) -> PathBuf {
        let folder = self.path.with_file_name("damaged");
        let mut aside = folder.join("draft.json");
        let mut number = 1;
        while aside.exists() {
            number += 1;
            aside = folder.join(format!("draft-{number}.json"));
        }
        if move_to(&self.path, &aside).is_ok() { aside } else { self.path.clone() }
    }
}

fn write_states(path: &Path, states: &[DraftState]) -> std::io::Result<()> {
    let states = states.iter().map(|state| (state.grid.to_string(), state.cursor.to_string()));
    let json = DraftJson { version: VERSION, states: states.collect() };
    replace(path, &(serde_json::to_string(&json)? + "\n"))
}

fn read_states(path: &Path) -> Result<Vec<DraftState>, Cause> {
    let Some(bytes) = if_present(fs::read(path))? else { return Ok(Vec::new()) };
    check_version(&bytes, VERSION)?;
    decode(&bytes).map_err(Cause::Damaged)
}

fn decode(bytes: &[u8]) -> Result<Vec<DraftState>, Damage> {
    let mut states = Vec::new();
    for (grid, cursor) in serde_json::from_slice::<DraftJson>(bytes)?.states {
        let cursor = Cell::named(&cursor).ok_or("its cursor is not a cell")?;
        states.push(DraftState { grid: grid.parse()?, cursor });
    }
    Ok(states)
}

//! The editor's draft as JSON, with the steps that undo goes back through.

use std::error::Error;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::files::replace;
use super::move_code;
use crate::play::draft::{Draft, DraftState};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct DraftV1 {
    version: u32,
    /// Each grid with its cursor, oldest first.
    states: Vec<(String, String)>,
}

pub(super) fn write(path: &Path, draft: &Draft) -> io::Result<()> {
    let states = draft.states().map(|state| (state.grid.to_string(), state.cursor.to_string()));
    let file = DraftV1 { version: VERSION, states: states.collect() };
    replace(path, &(serde_json::to_string(&file)? + "\n"))
}

pub(super) fn read(path: &Path) -> Result<Draft, Box<dyn Error>> {
    let bytes = match fs::read(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(Draft::default());
        }
        read => read?,
    };
    let file: DraftV1 = serde_json::from_slice(&bytes)?;
    if file.version != VERSION {
        return Err(format!("this release reads version {VERSION}").into());
    }
    let mut states = Vec::new();
    for (grid, cursor) in file.states {
        let cursor = move_code::cell(&cursor).ok_or("its cursor is not a cell")?;
        states.push(DraftState { grid: grid.parse()?, cursor });
    }
    Ok(Draft::from_states(states))
}

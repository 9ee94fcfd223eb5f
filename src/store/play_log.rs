//! The order in which games were played: a line each time that the player turns to another.
//!
//! File times will not do, because the clock can be set back. The line has the puzzle too, so that
//! a game can be found by its puzzle without opening every save.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::PathBuf;

use super::files::append_line;
use super::slot::Slot;
use crate::engine::grid::Grid;

pub(super) struct PlayLog(pub(super) PathBuf);

impl PlayLog {
    /// Puts the game last, unless it is already.
    pub(super) fn note(&self, slot: Slot, givens: &Grid) -> io::Result<()> {
        let line = format!("{} {givens}", slot.0);
        if self.last_line().is_ok_and(|last| last == line) {
            Ok(())
        } else {
            append_line(&self.0, &line)
        }
    }

    /// Each game once, with its puzzle, the last played first. A damaged line is passed over.
    pub(super) fn read(&self) -> Vec<(Slot, Grid)> {
        let bytes = fs::read(&self.0).unwrap_or_default();
        let mut seen = HashSet::new();
        let mut games = Vec::new();
        for line in String::from_utf8_lossy(&bytes).lines().rev() {
            if let Some((id, givens)) = line.split_once(' ')
                && let Ok(slot) = id.parse().map(Slot)
                && let Some(givens) = Grid::from_plain_line(givens.as_bytes())
                && seen.insert(slot)
            {
                games.push((slot, givens));
            }
        }
        games
    }

    pub(super) fn last(&self) -> Option<Slot> {
        self.last_line().ok()?.split_once(' ')?.0.parse().ok().map(Slot)
    }

    fn last_line(&self) -> io::Result<String> {
        /// An id, a space, a puzzle and a newline.
        const LENGTH: i64 = 16 + 1 + 81 + 1;
        let mut file = File::open(&self.0)?;
        file.seek(SeekFrom::End(-LENGTH))?;
        let mut end = String::new();
        file.read_to_string(&mut end)?;
        Ok(end.trim_end().to_owned())
    }
}

//! The order in which games were played, as a file that gains a line each time that the player
//! turns to another game.
//!
//! File times will not do, because the clock can be set back. Each line has the puzzle too, so that
//! a game can be found by its puzzle without opening every save.

use std::collections::{HashSet, VecDeque};
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use super::error::FileError;
use super::files::append_line;
use super::slot::Slot;
use crate::engine::grid::Grid;

pub(super) struct PlayLog {
    path: PathBuf,
    /// The lines that have yet to be written, oldest first.
    unwritten: VecDeque<String>,
}

impl PlayLog {
    pub(super) fn at(data: &Path) -> Self {
        Self { path: data.join("played.log"), unwritten: VecDeque::new() }
    }

    /// Queues the line that makes this game the last played. It takes effect at the next
    /// [`Self::write`].
    pub(super) fn put_last(&mut self, slot: Slot, givens: Grid) {
        let line = format!("{} {givens}", slot.0);
        self.unwritten.retain(|earlier| *earlier != line);
        self.unwritten.push_back(line);
    }

    /// Appends the queued lines, skipping any that would repeat the file's last line.
    pub(super) fn write(&mut self) -> Result<(), FileError> {
        while let Some(line) = self.unwritten.front() {
            if !self.last_line().is_ok_and(|last| last == *line) {
                append_line(&self.path, line).map_err(|error| FileError::new(&self.path, error))?;
            }
            self.unwritten.pop_front();
        }
        Ok(())
    }

    /// Returns each logged game once with its givens, the last played first. A damaged line is
    /// passed over.
    pub(super) fn read(&self) -> Vec<(Slot, Grid)> {
        let bytes = fs::read(&self.path).unwrap_or_default();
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

    fn last_line(&self) -> io::Result<String> {
        /// The bytes in a line: an id, a space, a puzzle and a newline.
        const LENGTH: i64 = 16 + 1 + 81 + 1;
        let mut file = File::open(&self.path)?;
        file.seek(SeekFrom::End(-LENGTH))?;
        let mut end = String::new();
        file.read_to_string(&mut end)?;
        Ok(end.trim_end().to_owned())
    }
}

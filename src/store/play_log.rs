//! The order in which games were played, as a file that gains a line each time that the player
//! turns to another game.
//!
//! File times will not do, because the clock can be set back. Each line has the puzzle too, so that
//! a game can be found by its puzzle without opening every save.

use std::collections::{HashSet, VecDeque};
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::iter;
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

    /// Yields each logged game once with its givens, the last played first. Most callers want only
    /// the latest games, so a line is parsed only when it is reached. A damaged line is passed over.
    pub(super) fn read(&self) -> impl Iterator<Item = (Slot, Grid)> + use<> {
        let mut unread = fs::read(&self.path).unwrap_or_default();
        let lines = iter::from_fn(move || take_last_line(&mut unread));
        let mut seen = HashSet::new();
        lines.filter_map(|line| parse(&line)).filter(move |&(slot, _)| seen.insert(slot))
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

/// Removes the last line from `text`, and returns it with its line ending.
fn take_last_line(text: &mut Vec<u8>) -> Option<Vec<u8>> {
    let (_, earlier) = text.split_last()?;
    let start = earlier.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
    Some(text.drain(start..).collect())
}

fn parse(line: &[u8]) -> Option<(Slot, Grid)> {
    let (id, givens) = str::from_utf8(line).ok()?.trim_end().split_once(' ')?;
    Some((Slot(id.parse().ok()?), Grid::from_plain_line(givens.as_bytes())?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_game_is_read_once_from_the_end_whatever_the_line_endings_and_damage() {
        let folder = tempfile::tempdir().unwrap();
        let log = PlayLog::at(folder.path());
        let ids = || Vec::from_iter(log.read().map(|(slot, _)| slot.0.0));
        assert!(ids().is_empty());

        let line = |id: u64| format!("{id:016x} {}", Grid::EMPTY);
        let mut text = format!("{}\n{}\r\n\n{}\n", line(1), line(2), line(3)).into_bytes();
        text.extend(b"\xff\xfe cut short\n");
        text.extend(format!("{}\n{}", line(2), line(4)).bytes());
        fs::write(&log.path, text).unwrap();
        assert_eq!(ids(), [4, 2, 3, 1]);
    }
}

//! The library's copies of the files of puzzles that have been opened. A copy is a JSON header on
//! its first line, and then one puzzle on each line.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::error::{Cause, FileError, Trouble};
use super::files::{check_version, move_to, replace};
use super::puzzle_lines::PuzzleLines;
use crate::engine::format::{Format, printable};
use crate::engine::grid::{Grid, Position};
use crate::play::game::PlaceInFile;

const VERSION: u32 = 1;

/// A file in the library. Its puzzles stay on disk until [`Self::read`] is called.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Collection {
    pub(crate) name: String,
    pub(crate) count: usize,
    /// The path of the library's copy of the file.
    copy: PathBuf,
}

/// The place of a puzzle in a file of the library, and the puzzle to play after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct InFile {
    pub(crate) place: PlaceInFile,
    pub(crate) next: Option<(PlaceInFile, Position)>,
}

#[derive(Serialize, Deserialize)]
struct Header {
    version: u32,
    name: String,
    count: usize,
}

pub(super) struct Collections {
    kept: PathBuf,
    deleted: PathBuf,
}

impl Collections {
    pub(super) fn at(data: &Path) -> Self {
        Self { kept: data.join("files"), deleted: data.join("deleted").join("files") }
    }

    /// Stores a copy of a file's puzzles. The copy is named by a hash of them, so the same puzzles
    /// are kept once, wherever they came from.
    pub(super) fn remember(&self, name: &str, positions: &[Position]) -> Result<(), FileError> {
        let mut body = Vec::new();
        for position in positions {
            let is_plain = *position == position.givens().into();
            if is_plain { Format::Line } else { Format::Json }.write(position, &mut body);
        }
        let header = Header { version: VERSION, name: name.to_owned(), count: positions.len() };
        let header = serde_json::to_string(&header).expect("strings and numbers always serialise");
        let path = self.kept.join(format!("{:016x}.txt", fingerprint(&body)));
        refuse_newer(&path)?;
        let text = format!("{header}\n{}", String::from_utf8_lossy(&body));
        replace(&path, &text).map_err(|error| FileError::new(&path, error))
    }

    /// Lists the files of the library, the last opened first.
    pub(super) fn list(&self) -> Vec<Collection> {
        newest_first(&self.kept)
    }

    pub(super) fn has_deleted(&self) -> bool {
        !newest_first(&self.deleted).is_empty()
    }

    /// Moves the copy to where [`Self::undelete`] finds it.
    pub(super) fn delete(&self, file: &Collection) -> Result<(), Trouble> {
        file.move_into(&self.deleted).map_err(Trouble::Failed)?;
        Ok(())
    }

    /// Brings back the file that was deleted last.
    pub(super) fn undelete(&self) -> Result<Collection, Trouble> {
        let last = newest_first(&self.deleted).into_iter().next();
        last.ok_or(Trouble::NothingDeleted)?.move_into(&self.kept).map_err(Trouble::Failed)
    }

    /// Finds each puzzle in the last opened file that has it. Lines are read only until all the
    /// puzzles are found.
    pub(super) fn places(&self, puzzles: &[Grid]) -> HashMap<Grid, PlaceInFile> {
        // Comparing text is several times faster than reading each line into a grid.
        let mut wanted: BTreeMap<Vec<u8>, Grid> =
            puzzles.iter().map(|&givens| (givens.to_string().into_bytes(), givens)).collect();
        let mut places = HashMap::new();
        for file in self.list() {
            let Ok(mut lines) = PuzzleLines::open(&file.copy) else { continue };
            while !wanted.is_empty() && lines.advance().unwrap_or(false) {
                if let Some(givens) = wanted.remove(&*lines.givens_text()) {
                    places.insert(givens, file.place(lines.number));
                }
            }
        }
        places
    }

    /// Finds a puzzle in the last opened file that has it, and the next puzzle there for which
    /// `is_wanted` holds. The search for the next wraps round to the file's start.
    pub(super) fn find(&self, givens: &Grid, is_wanted: impl Fn(&Grid) -> bool) -> Option<InFile> {
        let text = givens.to_string();
        let is_next = |other: &Grid| other != givens && is_wanted(other);
        for file in self.list() {
            let Ok(mut lines) = PuzzleLines::open(&file.copy) else { continue };
            while lines.advance().unwrap_or(false) {
                if *lines.givens_text() == *text.as_bytes() {
                    let place = file.place(lines.number);
                    let from_the_start = || PuzzleLines::open(&file.copy).ok()?.find(is_next);
                    let next = lines.find(is_next).or_else(from_the_start);
                    let next = next.map(|(number, position)| (file.place(number), position));
                    return Some(InFile { place, next });
                }
            }
        }
        None
    }
}

impl Collection {
    pub(super) fn read(&self) -> Result<Vec<Position>, FileError> {
        let positions = PuzzleLines::open(&self.copy).and_then(PuzzleLines::read_all);
        positions.map_err(|cause| FileError::new(&self.copy, cause))
    }

    fn place(&self, number: usize) -> PlaceInFile {
        PlaceInFile { file: self.name.clone(), number }
    }

    /// Moves the copy to another folder, where it becomes the newest.
    fn move_into(&self, folder: &Path) -> Result<Self, FileError> {
        let copy = folder.join(self.copy.file_name().unwrap_or_default());
        refuse_newer(&copy)?;
        File::options()
            .write(true)
            .open(&self.copy)
            .and_then(|file| file.set_modified(SystemTime::now()))
            .and_then(|()| move_to(&self.copy, &copy))
            .map_err(|error| FileError::new(&self.copy, error))?;
        Ok(Self { copy, ..self.clone() })
    }
}

/// Fails if writing to this path would replace a copy from a newer release.
fn refuse_newer(path: &Path) -> Result<(), FileError> {
    match first_line(path).map(|header| check_version(header.as_bytes(), VERSION)) {
        Some(Err(newer @ Cause::Newer(_))) => Err(FileError::new(path, newer)),
        _ => Ok(()),
    }
}

/// Lists the copies in a folder, newest first. A copy that is from a newer release, or whose header
/// is damaged, is left out.
fn newest_first(folder: &Path) -> Vec<Collection> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths = Vec::from_iter(entries.map(|entry| entry.path()));
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "txt"));
    paths.sort_by_cached_key(|path| Reverse(path.metadata().and_then(|it| it.modified()).ok()));
    paths.iter().filter_map(|path| read_header(path)).collect()
}

fn first_line(path: &Path) -> Option<String> {
    BufReader::new(File::open(path).ok()?).lines().next()?.ok()
}

fn read_header(path: &Path) -> Option<Collection> {
    let line = first_line(path)?;
    let header = serde_json::from_str::<Header>(&line).ok().filter(|it| it.version == VERSION)?;
    Some(Collection { name: printable(&header.name), count: header.count, copy: path.to_owned() })
}

/// Hashes bytes with FNV-1a. The standard library's hash may change between releases, so it cannot
/// name files.
fn fingerprint(bytes: &[u8]) -> u64 {
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    for &byte in bytes {
        hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    }
    hash
}

//! Copies of the files of puzzles that have been opened: a header, and then a puzzle a line.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::iter;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::files::{about, move_to, replace};
use crate::engine::format::{self, Format, printable};
use crate::engine::grid::{Grid, Position};
use crate::play::game::PlaceInFile;

const VERSION: u32 = 1;

/// A file of puzzles, without them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Collection {
    pub(crate) name: String,
    pub(crate) count: usize,
    copy: PathBuf,
}

/// The place of a puzzle, and the puzzle to play after it.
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

    /// The copy is named for its puzzles, so the same ones are kept once, wherever they came from.
    pub(super) fn remember(&self, name: &str, positions: &[Position]) -> Result<(), String> {
        let mut body = Vec::new();
        for position in positions {
            let is_plain = *position == position.givens().into();
            if is_plain { Format::Line } else { Format::Json }.write(position, &mut body);
        }
        let header = Header { version: VERSION, name: name.to_owned(), count: positions.len() };
        let header = serde_json::to_string(&header).map_err(|error| error.to_string())?;
        let path = self.kept.join(format!("{:016x}.txt", fingerprint(&body)));
        let text = format!("{header}\n{}", String::from_utf8_lossy(&body));
        replace(&path, &text).map_err(|error| about(&path, error))
    }

    /// The last opened comes first.
    pub(super) fn list(&self) -> Vec<Collection> {
        newest_first(&self.kept)
    }

    pub(super) fn has_deleted(&self) -> bool {
        !newest_first(&self.deleted).is_empty()
    }

    /// Moves the copy to where [`Self::undelete`] finds it.
    pub(super) fn delete(&self, file: &Collection) -> Result<(), String> {
        file.move_into(&self.deleted).map(drop).map_err(|error| about(&file.copy, error))
    }

    /// Brings back the file that was deleted last.
    pub(super) fn undelete(&self) -> Result<Collection, String> {
        let last = newest_first(&self.deleted).into_iter().next();
        let file = last.ok_or("No file has been deleted.")?;
        file.move_into(&self.kept).map_err(|error| about(&file.copy, error))
    }

    /// Each in the last opened file that has it. Files are read only until all are found.
    pub(super) fn places(&self, mut wanted: HashSet<Grid>) -> HashMap<Grid, PlaceInFile> {
        let mut places = HashMap::new();
        for file in self.list() {
            for (index, position) in file.puzzles().map_while(Result::ok).enumerate() {
                if wanted.is_empty() {
                    return places;
                }
                places.extend(wanted.take(&position.givens()).map(|it| (it, file.place(index))));
            }
        }
        places
    }

    /// The next is the first after it that is wanted, going round to the start of the file.
    pub(super) fn find(&self, givens: &Grid, is_wanted: impl Fn(&Grid) -> bool) -> Option<InFile> {
        let is_next = |it: &Position| it.givens() != *givens && is_wanted(&it.givens());
        for file in self.list() {
            let numbered = || file.puzzles().map_while(Result::ok).enumerate();
            let mut rest = numbered();
            let Some((index, _)) = rest.find(|(_, it)| it.givens() == *givens) else { continue };
            let next = rest.chain(numbered().take(index)).find(|(_, it)| is_next(it));
            let next = next.map(|(index, position)| (file.place(index), position));
            return Some(InFile { place: file.place(index), next });
        }
        None
    }
}

impl Collection {
    pub(super) fn read(&self) -> Result<Vec<Position>, String> {
        self.puzzles().collect::<io::Result<_>>().map_err(|error| about(&self.copy, error))
    }

    /// A line at a time, so that a full grid is not taken for the solution of the one before.
    fn puzzles(&self) -> Box<dyn Iterator<Item = io::Result<Position>>> {
        match File::open(&self.copy) {
            Ok(file) => Box::new(BufReader::new(file).lines().skip(1).map(|it| read_puzzle(&it?))),
            Err(error) => Box::new(iter::once(Err(error))),
        }
    }

    fn place(&self, index: usize) -> PlaceInFile {
        PlaceInFile { file: self.name.clone(), number: index + 1 }
    }

    /// It becomes the newest there.
    fn move_into(&self, folder: &Path) -> io::Result<Self> {
        let copy = folder.join(self.copy.file_name().unwrap_or_default());
        File::options().write(true).open(&self.copy)?.set_modified(SystemTime::now())?;
        move_to(&self.copy, &copy)?;
        Ok(Self { copy, ..self.clone() })
    }
}

/// A copy from a newer release is left out.
fn newest_first(folder: &Path) -> Vec<Collection> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths = Vec::from_iter(entries.map(|entry| entry.path()));
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "txt"));
    paths.sort_by_cached_key(|path| Reverse(path.metadata().and_then(|it| it.modified()).ok()));
    paths.iter().filter_map(|path| read_header(path)).collect()
}

fn read_puzzle(line: &str) -> io::Result<Position> {
    match Grid::from_plain_line(line.as_bytes()) {
        Some(grid) => Ok(grid.into()),
        None => format::parse(line).swap_remove(0).map_err(|_| io::Error::other("it is damaged")),
    }
}

fn read_header(path: &Path) -> Option<Collection> {
    let line = BufReader::new(File::open(path).ok()?).lines().next()?.ok()?;
    let header = serde_json::from_str::<Header>(&line).ok().filter(|it| it.version == VERSION)?;
    Some(Collection { name: printable(&header.name), count: header.count, copy: path.to_owned() })
}

/// FNV-1a. The standard library's hash may change between releases.
fn fingerprint(bytes: &[u8]) -> u64 {
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    for &byte in bytes {
        hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    }
    hash
}

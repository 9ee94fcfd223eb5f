//! What can be asked of the store, and what it answers.

use std::collections::HashMap;
use std::path::PathBuf;

use super::collections::{Collection, InFile};
use super::games::{Listing, Played};
use super::slot::{Saved, Slot};
use crate::engine::grid::{Grid, Position};
use crate::engine::logic::Level;
use crate::engine::puzzle::Puzzle;
use crate::play::draft::Draft;
use crate::play::records::{Record, Records};
use crate::play::settings::SettingChange;

/// Something for the store to do. It is done in order, on a thread of its own.
#[derive(Debug)]
pub(crate) enum Request {
    Save(Box<Saved>),
    SaveDraft(Draft),
    Add(Record),
    Change(SettingChange),
    /// Tries again whatever could not be written.
    Retry,
    Open(Slot),
    /// Opens the saved game that this new one would only repeat or, if there is none, gives it back.
    OpenOr(Box<Saved>),
    /// Opens the game that was played before practice began.
    OpenLastGame,
    /// Reads a game without taking it up.
    Read(Slot),
    Delete(Slot),
    Undelete,
    List,
    Describe(Vec<Slot>),
    ReadRecords,
    OpenFile(Collection),
    /// Takes a file out of the library. Its games stay.
    DeleteFile(Collection),
    UndeleteFile,
    /// Asks which puzzles have been played.
    FindPlayed,
    /// Asks which file has this puzzle.
    FindInFile(Grid),
    /// Writes a PDF in the working folder.
    Print(Box<Puzzle>, Level),
}

#[derive(Debug)]
pub(crate) enum Reply {
    /// Writing has begun to fail, for this reason, or works again.
    Failure(Option<String>),
    Opened(Box<Saved>),
    /// A saved game is opened in place of the new one that was asked for.
    Resumed(Box<Saved>),
    NoLastGame,
    Read(Box<Saved>),
    /// Unfinished games come first, and then the last played.
    Listed {
        slots: Vec<Slot>,
        has_deleted: bool,
    },
    Described(Vec<Listing>),
    Undeleted(Slot),
    Records(Box<Records>),
    Files {
        files: Vec<Collection>,
        has_deleted: bool,
    },
    UndeletedFile(Collection),
    File {
        name: String,
        positions: Vec<Position>,
    },
    Played(HashMap<Grid, Played>),
    InFile {
        givens: Grid,
        found: Option<Box<InFile>>,
    },
    Printed(PathBuf),
    /// Something that the player must know about a file.
    Alert(String),
}

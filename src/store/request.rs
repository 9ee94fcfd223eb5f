//! What can be asked of the store, and what it answers.

use std::collections::HashMap;
use std::path::PathBuf;

use super::collections::{Collection, InFile};
use super::error::{FileError, Item, Trouble};
use super::games::{Listing, Played};
use super::slot::{Saved, Slot};
use crate::engine::grid::{Grid, Position};
use crate::engine::logic::Level;
use crate::engine::puzzle::Puzzle;
use crate::play::draft::Draft;
use crate::play::game::{Game, GameId};
use crate::play::records::{Record, Records};
use crate::play::settings::SettingChange;

/// Something for the store to do. Requests are served in order.
#[derive(Debug)]
pub(crate) enum Request {
    Save(Box<Saved>),
    SaveDraft(Draft),
    /// Asks for the draft, if another instance has changed it.
    ReadDraft,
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
    /// Reads the games in which these wins were won, where their saves can still be found.
    ReadWon(Vec<GameId>),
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
    Trouble(Trouble),
    /// Writing works again, after a [`Trouble::CannotWrite`].
    CanWrite(Item),
    Draft(Draft),
    Opened(Box<Saved>),
    /// A saved game is opened in place of the new one that was asked for.
    Resumed(Box<Saved>),
    NoLastGame,
    Read(Box<Saved>),
    Won(Vec<Game>),
    /// Unfinished games come first, and then the last played.
    Listed {
        slots: Vec<Slot>,
        has_deleted: bool,
    },
    Described(Vec<Listing>),
    Undeleted(Slot),
    /// The records that could be read, and the first fault if some could not.
    Records(Box<Records>, Option<FileError>),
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
}

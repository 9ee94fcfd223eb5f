//! What goes into [`App::update`](super::App::update), and what comes out.

use jiff::civil::Date;

use super::input::{Gesture, Target};
use crate::play::keys::Key;
use crate::session::{JobResult, Task};
use crate::store::Reply;

/// Something that has happened.
#[derive(Debug)]
pub(crate) enum Event {
    /// The first frame is on the screen, so slower things can begin.
    Started,
    /// Comes every second or so, whether or not the date has changed.
    Today(Date),
    Key(Key),
    Paste(String),
    Pointer(Gesture, Option<Target>),
    Focus(bool),
    /// The answer to [`Effect::Copy`]. Only the system's clipboard confirms a copy.
    Copied {
        is_confirmed: bool,
    },
    Done(JobResult),
    Stored(Reply),
}

/// Something that must be done in the world outside.
#[derive(Debug)]
pub(crate) enum Effect {
    Task(Task),
    /// Puts this text on the clipboard.
    Copy(String),
    Suspend,
    Quit,
}

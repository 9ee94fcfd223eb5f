use jiff::civil::Date;

use super::{Job, JobResult};
use crate::grid::Cell;
use crate::keys::{Action, Key};
use crate::store::{Reply, Request};

/// Something that has happened.
#[derive(Debug)]
pub(crate) enum Event {
    /// The first frame is on the screen, so slower things can begin.
    Started,
    /// Comes every second or so, whether or not the date has changed.
    Today(Date),
    Key(Key),
    Action(Action),
    Paste(String),
    Pointer(Gesture, Option<Target>),
    Focus(bool),
    Done(JobResult),
    Stored(Reply),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gesture {
    Click,
    RightClick,
    Drag,
    WheelUp,
    WheelDown,
}

/// What is under the pointer. Painting something records where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Cell(Cell),
    Action(Action),
    /// The item at this index of the screen's list.
    Item(usize),
}

/// Something that must be done in the world outside.
#[derive(Debug)]
pub(crate) enum Effect {
    Work(Job),
    Store(Request),
    /// The game has changed. Copying a long one takes time, so that waits until the frame is drawn.
    Save,
    /// Asks the terminal to put this on the clipboard.
    Copy(String),
    Suspend,
    Quit,
}

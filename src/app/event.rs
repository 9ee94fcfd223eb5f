use super::{Job, Outcome};
use crate::keys::{Action, Key};

/// Something that has happened.
#[derive(Debug)]
pub(crate) enum Event {
    Key(Key),
    Action(Action),
    Focus(bool),
    Done(Outcome),
}

/// Something that must be done in the world outside.
#[derive(Debug)]
pub(crate) enum Effect {
    Work(Job),
    Suspend,
    Quit,
}

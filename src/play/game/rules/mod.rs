//! [`Game`], and what each command does to it.

mod apply;
mod edits;
mod help;
mod hints;
mod practice;
mod singles;
mod state;
mod why_not;

pub(crate) use state::{Game, Revision};

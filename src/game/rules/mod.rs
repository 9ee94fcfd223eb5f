//! [`Game`], and what each command does to it.

mod state;

pub(crate) use state::{Game, Revision};

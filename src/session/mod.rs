//! One sitting at the game, for any front end.
//!
//! A [`Session`] owns the game in play, its clock, when it is saved, the question that awaits a second
//! press, the way from one game to another, and what is recorded. It does no I/O. A front end gives it
//! commands and the time, carries out its [`Task`]s, hands back their results, and shows its [`News`].

mod answers;
mod autosave;
mod job;
mod lessons;
mod old_wins;
mod playing;
mod puzzle_cache;
mod state;
mod switching;
mod task;
pub(crate) mod words;

pub(crate) use job::{Job, JobResult};
pub(crate) use state::Session;
pub(crate) use task::{News, Task};

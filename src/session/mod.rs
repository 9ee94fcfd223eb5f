//! One sitting at the game, for any front end.
//!
//! A [`Session`] owns the game in play and its clock. It decides when to save, remembers a command
//! that awaits confirmation, switches between games, and keeps the records. It does no I/O: a front
//! end gives it commands and the time, carries out its [`Task`]s, hands back their results, and
//! shows its [`News`].
//!
//! `state` defines the session, and its methods are spread by subject: `playing` for commands,
//! `switching` for changing games, `answers` for results and replies, `lessons`, and `old_wins`.
//! `task` and `job` define what is handed to the front end. `autosave` and `puzzle_cache` are parts
//! of the state, and [`words`] has the messages for trouble with the stored files.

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

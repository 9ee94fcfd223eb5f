//! What a session hands to its front end: tasks to carry out, and news to show.

use std::sync::Arc;

use super::job::{Job, JobResult};
use crate::engine::coach::Coach;
use crate::engine::generate::RecipeError;
use crate::play::game::Feedback;
use crate::play::review::Review;
use crate::store::{Reply, Request, Slot, Trouble};

#[derive(Debug)]
pub(crate) enum Task {
    Work(Job),
    Store(Request),
    /// A request whose replies must come before any more input, which is meant for what they bring.
    Ask(Request),
    /// The game has changed. Copying a long one takes time, so the front end picks the moment to
    /// call [`Session::save_request`](super::Session::save_request).
    Save,
}

#[derive(Debug)]
pub(crate) enum News {
    Feedback(Feedback),
    /// The player has asked for the analysis of this position.
    Analysis(Box<Coach>),
    /// A move has just solved the game.
    Finished {
        is_best_time: bool,
    },
    Reviewed(Slot, Arc<Review>),
    /// Another game is now in play.
    Switched {
        left_unfinished: bool,
    },
    /// The game that was asked for had been begun already, and goes on.
    Resumed,
    NoPuzzle(RecipeError),
    Trouble(Trouble),
    /// The result of a job that the front end asked for itself.
    Result(JobResult),
    /// The reply to a request that the front end made itself.
    Reply(Reply),
}

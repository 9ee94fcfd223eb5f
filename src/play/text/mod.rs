//! What the game says, as plain strings. Nothing here knows how they are shown.

pub(crate) mod alert;
pub(crate) mod analysis;
pub(crate) mod drill;
pub(crate) mod hint;
pub(crate) mod labels;
pub(crate) mod lesson;
mod notice;
mod numbers;
pub(crate) mod review;
pub(crate) mod statistics;
pub(crate) mod status;
pub(crate) mod why_not;

pub(crate) use notice::{Notice, Tone};
pub(crate) use numbers::{clock, grouped};

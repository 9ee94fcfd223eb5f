//! What a player does and hears: the rules of a game, its review, lessons, records, settings, and the
//! words for all of these. Nothing here does I/O or reads a clock.

pub(crate) mod analysis;
pub(crate) mod course;
pub(crate) mod diagnosis;
pub(crate) mod draft;
pub(crate) mod game;
pub(crate) mod keys;
pub(crate) mod records;
pub(crate) mod review;
pub(crate) mod school;
pub(crate) mod settings;
pub(crate) mod text;
pub(crate) mod trend;

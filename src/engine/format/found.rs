//! What reading gives.

use super::ReadError;
use crate::engine::grid::Position;

/// A position, and the line on which it starts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Found {
    pub(crate) line: usize,
    pub(crate) position: Position,
}

pub(crate) type Item = Result<Found, ReadError>;

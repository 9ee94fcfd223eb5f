//! The finders, a file to a family. Each file holds the search, the evidence and the words.
//!
//! The private files are the machinery that several families share.

mod alternating;
mod cases;
mod choices;
mod deadly;
mod link;
mod need;
mod refutation;
pub(super) mod set;

pub(super) mod almost_locked;
pub(super) mod als_chain;
pub(super) mod bug;
pub(super) mod chain;
pub(super) mod coloring;
pub(super) mod death_blossom;
pub(super) mod fish;
pub(super) mod forcing;
pub(super) mod intersection;
pub(super) mod medusa;
pub(super) mod rectangle;
pub(super) mod remote_pair;
pub(super) mod search;
pub(super) mod single;
pub(super) mod subset;
pub(super) mod sue_de_coq;
pub(super) mod supposition;
pub(super) mod turbot;
pub(super) mod unique_loop;
pub(super) mod wing;
pub(super) mod wxyz_wing;

/// What every family uses.
mod prelude {
    pub(super) use crate::engine::grid::{
        Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House, HouseKind, HouseSet,
    };
    pub(super) use crate::engine::logic::explanation::Stop;
    pub(super) use crate::engine::logic::finds::Finds;
    pub(super) use crate::engine::logic::step::Pattern;
    pub(super) use crate::engine::logic::words::{self, and, cannot_be, or};
    pub(super) use crate::engine::logic::{
        Board, Diagram, Explanation, Line, Rating, Step, Technique,
    };
}

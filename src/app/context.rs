//! What every screen may read.

use std::sync::Arc;

use jiff::civil::Date;

use super::diagnoses::Diagnoses;
use super::listings::Listings;
use crate::course::Suggestion;
use crate::draft::Draft;
use crate::game::{Feedback, Game, GameKind, PlaceInFile, Round, RoundKind};
use crate::grid::Position;
use crate::logic::Rating;
use crate::records::Records;
use crate::review::Review;
use crate::settings::Settings;
use crate::store::{InFile, Slot};
use crate::text::Notice;

/// Screens get it by shared reference, so only the app changes it.
pub(crate) struct Context {
    pub(crate) game: Game,
    /// Of its puzzle, once that has been worked out.
    pub(crate) rating: Option<Rating>,
    /// Of the game if it is solved, once that has been worked out.
    pub(crate) review: Option<Arc<Review>>,
    /// Where its puzzle stands, if that is from a file in the library.
    pub(crate) in_file: Option<InFile>,
    /// Where the game is saved.
    pub(crate) slot: Slot,
    pub(crate) draft: Draft,
    pub(crate) settings: Settings,
    pub(crate) records: Records,
    pub(crate) today: Date,
    pub(crate) diagnoses: Diagnoses,
    pub(crate) listings: Listings,
    /// What came of the last action, if that was a command.
    pub(crate) feedback: Option<Feedback>,
    pub(crate) notice: Option<Notice>,
    /// News about files, shown until the next key.
    pub(crate) alerts: Vec<String>,
    pub(crate) save_failed: bool,
    /// Whether frames must be small, to keep up with the keys.
    pub(crate) is_hurried: bool,
    /// Lines by which the text in view is scrolled.
    pub(crate) scroll: usize,
}

impl Context {
    pub(crate) fn suggestion(&self) -> Suggestion {
        self.records.course().next(self.today)
    }

    pub(crate) fn next_in_file(&self) -> Option<&(PlaceInFile, Position)> {
        self.in_file.as_ref()?.next.as_ref()
    }

    /// The position that follows this one, if it is over and its round is not.
    pub(super) fn next_in_round(&self) -> Option<GameKind> {
        let drill = self.game.drill().filter(|drill| drill.is_over && !drill.round.is_over())?;
        Some(match drill.round.kind {
            RoundKind::Mixed => self.mixed_position(drill.round),
            _ => GameKind::Practice(drill.technique, drill.round),
        })
    }

    pub(super) fn mixed_position(&self, round: Round) -> GameKind {
        GameKind::Practice(self.records.course().draw(self.game.id().0), round)
    }
}

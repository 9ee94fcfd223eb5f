//! What every screen may read.

use std::sync::Arc;

use jiff::civil::Date;

use super::diagnoses::Diagnoses;
use super::listings::Listings;
use crate::engine::grid::Position;
use crate::engine::logic::Rating;
use crate::play::course::Suggestion;
use crate::play::draft::Draft;
use crate::play::game::{Feedback, Game, GameKind, PlaceInFile, Round, RoundKind};
use crate::play::records::Records;
use crate::play::review::Review;
use crate::play::settings::Settings;
use crate::play::text::Notice;
use crate::store::{InFile, Slot};

/// What the last frame found out about the terminal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Viewport {
    /// Too small to show the board.
    pub(crate) cramped: bool,
    /// Lines of text that did not fit, and so the furthest that it can scroll.
    pub(crate) overflow: usize,
    /// Lines of that text that are in view.
    pub(crate) page: usize,
}

impl Viewport {
    /// Lines by which a page turns. One stays in view.
    pub(super) fn turn(self) -> usize {
        self.page.saturating_sub(1).max(1)
    }
}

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
    pub(crate) records_fault: Option<crate::store::FileError>,
    pub(crate) today: Date,
    pub(crate) diagnoses: Diagnoses,
    pub(crate) listings: Listings,
    /// What came of the last action, if that was a command.
    pub(crate) feedback: Option<Feedback>,
    pub(crate) notice: Option<Notice>,
    /// News about files, shown until the next key.
    pub(crate) alerts: Vec<String>,
    pub(crate) save_failed: bool,
    pub(super) viewport: Viewport,
    /// Lines by which the text in view is scrolled.
    pub(crate) scroll: usize,
}

impl Context {
    pub(crate) fn suggestion(&self) -> Suggestion {
        self.records.course().next(self.today)
    }

    /// Whether the text in view goes on below.
    pub(super) fn has_more_text(&self) -> bool {
        self.scroll < self.viewport.overflow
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

//! What every screen may read.

use super::diagnoses::Diagnoses;
use super::listings::Listings;
use crate::engine::grid::Position;
use crate::engine::logic::Rating;
use crate::play::course::Suggestion;
use crate::play::draft::Draft;
use crate::play::game::{Game, PlaceInFile};
use crate::play::records::Records;
use crate::play::settings::Settings;
use crate::play::text::Notice;
use crate::session::Session;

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
    pub(crate) session: Session,
    /// The rating of the puzzle in play, once it has been worked out.
    pub(crate) rating: Option<Rating>,
    pub(crate) draft: Draft,
    pub(crate) settings: Settings,
    pub(crate) diagnoses: Diagnoses,
    pub(crate) listings: Listings,
    pub(crate) notice: Option<Notice>,
    /// News about files, shown until the next key.
    pub(crate) alerts: Vec<String>,
    pub(super) viewport: Viewport,
    /// Lines by which the text in view is scrolled.
    pub(crate) scroll: usize,
    /// Whether the last text that the player copied is known to be on the clipboard.
    pub(crate) is_copy_confirmed: bool,
}

impl Context {
    pub(crate) fn game(&self) -> &Game {
        self.session.game()
    }

    pub(crate) fn records(&self) -> &Records {
        self.session.records()
    }

    pub(crate) fn suggestion(&self) -> Suggestion {
        self.records().course().next(self.session.today())
    }

    /// Whether the player has yet to win a game, or to take any part in the course.
    pub(crate) fn is_newcomer(&self) -> bool {
        self.records().wins().is_empty() && !self.records().course().is_begun()
    }

    pub(crate) fn next_in_file(&self) -> Option<&(PlaceInFile, Position)> {
        self.session.in_file()?.next.as_ref()
    }
}

//! What every screen may read.

use jiff::civil::Date;

use super::diagnoses::Diagnoses;
use crate::draft::Draft;
use crate::game::{Feedback, Game};
use crate::logic::Rating;
use crate::records::Records;
use crate::settings::Settings;
use crate::store::Slot;
use crate::text::Notice;

/// Screens get it by shared reference, so only the app changes it.
pub(crate) struct Context {
    pub(crate) game: Game,
    /// Of its puzzle, once that has been worked out.
    pub(crate) rating: Option<Rating>,
    /// Where the game is saved.
    pub(crate) slot: Slot,
    pub(crate) draft: Draft,
    pub(crate) settings: Settings,
    pub(crate) records: Records,
    pub(crate) today: Date,
    pub(crate) diagnoses: Diagnoses,
    /// What came of the last action, if that was a command.
    pub(crate) feedback: Option<Feedback>,
    pub(crate) notice: Option<Notice>,
    /// News about files, shown until the next key.
    pub(crate) alerts: Vec<String>,
    pub(crate) save_failed: bool,
    /// Lines by which the text in view is scrolled.
    pub(crate) scroll: usize,
}

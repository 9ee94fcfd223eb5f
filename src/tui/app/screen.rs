//! The trait that every screen implements.

use super::context::Context;
use super::input::{Input, KeyHint};
use super::transition::Transition;

/// A screen's handling of input, in two steps: `intent` says what an input means, and `update` acts
/// on that.
pub(super) trait Screen {
    /// The things that the player can ask for on this screen.
    type Intent;

    /// Returns what `input` means on this screen, or `None` if it means nothing.
    fn intent(&self, input: Input, context: &Context) -> Option<Self::Intent>;

    /// Changes the screen's own state, and returns what the app is to do.
    fn update(&mut self, intent: Self::Intent, context: &Context) -> Transition;

    /// Returns the entries that the key bar should offer, most useful first.
    fn key_hints(&self, context: &Context) -> Vec<KeyHint>;

    /// Acts on `input`, or returns `None` if it means nothing on this screen.
    fn respond(&mut self, input: Input, context: &Context) -> Option<Transition> {
        let intent = self.intent(input, context)?;
        Some(self.update(intent, context))
    }
}

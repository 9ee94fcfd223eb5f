//! What makes a screen.

use super::context::Context;
use super::input::{Input, KeyHint};
use super::transition::Transition;

pub(super) trait Screen {
    /// What the player can mean here.
    type Intent;

    fn intent(&self, input: Input, context: &Context) -> Option<Self::Intent>;

    fn update(&mut self, intent: Self::Intent, context: &Context) -> Transition;

    /// What the key bar should offer, most useful first.
    fn key_hints(&self, context: &Context) -> Vec<KeyHint>;

    /// Gives nothing if the input means nothing here.
    fn respond(&mut self, input: Input, context: &Context) -> Option<Transition> {
        let intent = self.intent(input, context)?;
        Some(self.update(intent, context))
    }
}

//! [`App`]: the screens, and the effects that it has yet to hand over.

use std::mem;

use super::context::{Context, Viewport};
use super::event::Effect;
use super::input::KeyHint;
use super::overlay::Overlay;
use super::screen::Screen;
use super::screens::finish::FinishScreen;
use super::screens::play::PlayScreen;
use super::transition::{Destination, Transition};
use crate::play::keys::Key;
use crate::play::text;
use crate::store::Request;

pub(crate) struct App {
    pub(super) context: Context,
    pub(super) play: PlayScreen,
    /// Takes the place of `play` while the board is solved.
    pub(super) finish: Option<FinishScreen>,
    /// The last is the one in view.
    pub(super) overlays: Vec<Overlay>,
    /// The review that the player has left to try one of its positions.
    pub(super) review_left: Option<Overlay>,
    /// The keys without a meaning that the player has pressed. Each is remarked on once.
    pub(super) idle_keys: Vec<Key>,
    pub(super) focused: bool,
    pub(super) effects: Vec<Effect>,
}

impl App {
    pub(crate) fn context(&self) -> &Context {
        &self.context
    }

    pub(crate) fn play(&self) -> &PlayScreen {
        &self.play
    }

    pub(crate) fn finish(&self) -> Option<&FinishScreen> {
        self.finish.as_ref()
    }

    pub(crate) fn overlay(&self) -> Option<&Overlay> {
        self.overlays.last()
    }

    pub(crate) fn key_hints(&self) -> Vec<KeyHint> {
        match (self.overlay(), self.finish()) {
            (Some(overlay), _) => overlay.key_hints(&self.context),
            (None, Some(finish)) => finish.key_hints(&self.context),
            (None, None) => self.play.key_hints(&self.context),
        }
    }

    /// The requests that must be served before the program ends, besides a save.
    pub(crate) fn last_requests(&mut self) -> Vec<Request> {
        self.context.session.last_requests()
    }

    pub(crate) fn alert(&mut self, alert: String) {
        self.context.alerts.push(alert);
    }

    pub(crate) fn say_resumed(&mut self) {
        self.context.notice = Some(text::status::resumed(&self.context.settings.keymap));
    }

    pub(crate) fn fit(&mut self, viewport: Viewport) {
        self.context.viewport = viewport;
        self.context.scroll = self.context.scroll.min(viewport.overflow);
    }

    /// A screen is open once at most, so opening it again goes back to where it was.
    pub(super) fn open(&mut self, destination: Destination) -> Transition {
        let (overlay, next) = Overlay::open(destination, &self.context);
        self.context.session.stop_waiting();
        let is_replaced = |open: &Overlay| mem::discriminant(open) == mem::discriminant(&overlay);
        if let Some(depth) = self.overlays.iter().position(is_replaced) {
            self.overlays.truncate(depth);
        }
        self.overlays.push(overlay);
        self.context.scroll = 0;
        next
    }

    pub(super) fn close_overlays(&mut self) {
        self.overlays.clear();
        self.context.scroll = 0;
    }
}

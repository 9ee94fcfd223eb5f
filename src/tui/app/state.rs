//! [`App`], which holds the open screens and the effects that it has yet to hand to the event loop.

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
    /// The screen that takes the place of `play` while the game is finished.
    pub(super) finish: Option<FinishScreen>,
    /// The screens that are open over the game. The last is the one in view.
    pub(super) overlays: Vec<Overlay>,
    /// The review that the player has left to retry one of its positions. It reopens afterwards.
    pub(super) review_left: Option<Overlay>,
    /// The keys without a meaning that the player has pressed, so that each gets a notice only
    /// once.
    pub(super) idle_keys: Vec<Key>,
    /// Whether the terminal has the focus.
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

    /// Returns the overlay in view, or `None` if the game itself is in view.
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

    /// Returns the requests that the store must serve before the program ends, besides a save.
    pub(crate) fn last_requests(&mut self) -> Vec<Request> {
        self.context.session.last_requests()
    }

    pub(crate) fn alert(&mut self, alert: String) {
        self.context.alerts.push(alert);
    }

    pub(crate) fn say_resumed(&mut self) {
        self.context.notice = Some(text::status::resumed(&self.context.settings.keymap));
    }

    /// Records what the last frame measured, and limits the scroll to the text that there is.
    pub(crate) fn fit(&mut self, viewport: Viewport) {
        self.context.viewport = viewport;
        self.context.scroll = self.context.scroll.min(viewport.overflow);
    }

    /// Opens a screen, and returns the transition to apply next. A screen of the same kind that is
    /// already open is closed first, with all those over it.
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

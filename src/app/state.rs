//! [`App`]: the game, its screens, and the effects that it has yet to hand over.

use std::mem;
use std::time::Duration;

use jiff::civil::Date;

use super::context::{Context, Viewport};
use super::event::{Effect, Event};
use super::input::KeyHint;
use super::overlay::Overlay;
use super::transition::Destination;

use super::autosave::Autosave;
use super::diagnoses::Diagnoses;
use super::listings::Listings;
use super::paste;
use super::puzzle_cache::PuzzleCache;
use super::screen::Screen;
use super::screens::finish::FinishScreen;
use super::screens::play::PlayScreen;
use super::transition::Transition;
use crate::draft::Draft;
use crate::game::Command;
use crate::records::Records;
use crate::settings::{Settings, Switch};
use crate::store::{Request, Saved};
use crate::text::{self};

pub(crate) struct App {
    pub(super) context: Context,
    pub(super) play: PlayScreen,
    /// Takes the place of `play` while the board is solved.
    pub(super) finish: Option<FinishScreen>,
    /// The last is the one in view.
    pub(super) overlays: Vec<Overlay>,
    /// The review that the player has left to try one of its positions.
    pub(super) review_left: Option<Overlay>,
    pub(super) focused: bool,
    pub(super) puzzles: PuzzleCache,
    pub(super) autosave: Autosave,
    pub(super) effects: Vec<Effect>,
}

impl App {
    /// New puzzles are made from `seed`.
    pub(crate) fn new(
        Saved { slot, game, cursor }: Saved,
        draft: Draft,
        settings: Settings,
        seed: u64,
    ) -> Self {
        let context = Context {
            game,
            rating: None,
            review: None,
            in_file: None,
            listings: Listings::default(),
            slot,
            draft,
            settings,
            records: Records::default(),
            today: Date::default(),
            diagnoses: Diagnoses::default(),
            feedback: None,
            notice: None,
            alerts: Vec::new(),
            save_failed: false,
            is_hurried: false,
            viewport: Viewport::default(),
            scroll: 0,
        };
        let mut app = Self {
            play: PlayScreen::new(cursor, &context.game),
            context,
            review_left: None,
            finish: None,
            overlays: Vec::new(),
            focused: true,
            puzzles: PuzzleCache::new(seed),
            autosave: Autosave::default(),
            effects: Vec::new(),
        };
        app.take_up_game();
        app
    }

    /// Makes this the first screen that the player sees.
    pub(crate) fn starting_on(mut self, destination: Destination) -> Self {
        self.apply(Transition::Open(destination));
        self
    }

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

    /// The request that saves the game as it is this instant.
    pub(crate) fn save_request(&self) -> Option<Request> {
        let saved = || Saved {
            slot: self.context.slot,
            game: self.context.game.clone(),
            cursor: self.play.cursor().cell,
        };
        self.autosave.has_begun().then(|| Request::Save(Box::new(saved())))
    }

    pub(crate) fn update(&mut self, event: Event) -> Vec<Effect> {
        if matches!(event, Event::Key(_) | Event::Pointer(..) | Event::Paste(_)) {
            // Some terminals report the loss of focus and not its return.
            self.focused = true;
            self.context.alerts.clear();
        }
        match event {
            Event::Started => {
                self.request(Request::ReadRecords);
                self.refill_puzzles();
            }
            Event::Today(today) => self.context.today = today,
            Event::Key(key) => self.press(key),
            Event::Paste(text) => self.apply(paste::read(&text)),
            Event::Pointer(gesture, target) => self.point(gesture, target),
            Event::Focus(focused) => self.focused = focused,
            Event::Hurry(is_hurried) => self.context.is_hurried = is_hurried,
            Event::Done(result) => self.receive_result(result),
            Event::Stored(reply) => self.receive_reply(reply),
        }
        if self.autosave.take_due(&self.context.game, self.overlays.is_empty()) {
            self.effects.push(Effect::Save);
        }
        self.fetch_what_is_in_view();
        mem::take(&mut self.effects)
    }

    /// Lets time pass, and tells whether the screen would now look different.
    pub(crate) fn advance(&mut self, time: Duration) -> bool {
        if let Some(Overlay::Watch(watch)) = self.overlays.last_mut() {
            return watch.advance(time);
        }
        if !self.is_board_in_view() {
            return false;
        }
        if let Some(finish) = &mut self.finish {
            return finish.advance(time);
        }
        let shown = self.context.game.elapsed().as_secs();
        self.context.game.apply(Command::PassTime(time));
        self.context.settings.is_on(Switch::Timer) && self.context.game.elapsed().as_secs() != shown
    }

    /// How long until the screen changes by itself.
    pub(crate) fn next_change(&self) -> Option<Duration> {
        match (self.overlay(), self.finish()) {
            (Some(Overlay::Watch(watch)), _) => watch.next_change(),
            _ if !self.is_board_in_view() => None,
            (_, Some(finish)) => finish.next_change(),
            (_, None) => {
                let into_second = Duration::new(0, self.context.game.elapsed().subsec_nanos());
                Some(Duration::from_secs(1) - into_second)
            }
        }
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

    /// The timer runs only while the player is looking at the board.
    fn is_board_in_view(&self) -> bool {
        self.overlays.is_empty() && self.focused && !self.context.viewport.cramped
    }

    /// A screen is open once at most, so opening it again goes back to where it was.
    pub(super) fn open(&mut self, destination: Destination) -> Transition {
        let (overlay, next) = Overlay::open(destination, &self.context);
        let is_replaced = |open: &Overlay| {
            mem::discriminant(open) == mem::discriminant(&overlay)
                || matches!(open, Overlay::Waiting(_))
        };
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

    pub(super) fn save(&mut self) {
        self.effects.extend(self.save_request().map(Effect::Store));
    }

    pub(super) fn request(&mut self, request: Request) {
        self.effects.push(Effect::Store(request));
    }
}

//! What the event loop calls: the start, each event, and the passing of time.

use std::mem;
use std::time::Duration;

use jiff::civil::Date;

use super::autosave::Autosave;
use super::context::{Context, Viewport};
use super::diagnoses::Diagnoses;
use super::event::{Effect, Event};
use super::listings::Listings;
use super::overlay::Overlay;
use super::paste;
use super::puzzle_cache::PuzzleCache;
use super::screens::play::PlayScreen;
use super::state::App;
use super::transition::{Destination, Transition};
use crate::play::draft::Draft;
use crate::play::game::Command;
use crate::play::records::Records;
use crate::play::settings::{Settings, Switch};
use crate::store::{Request, Saved};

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
            records_fault: None,
            today: Date::default(),
            diagnoses: Diagnoses::default(),
            feedback: None,
            notice: None,
            alerts: Vec::new(),
            save_failed: false,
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
            Event::Done(result) => self.receive_result(result),
            Event::Stored(reply) => self.receive_reply(reply),
        }
        // The screens close before another game opens, but no frame shows the one behind them.
        let is_leaving = self.effects.iter().any(|effect| matches!(effect, Effect::Open(_)));
        if self.autosave.take_due(&self.context.game, self.overlays.is_empty() && !is_leaving) {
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

    /// The timer runs only while the player is looking at the board.
    fn is_board_in_view(&self) -> bool {
        self.overlays.is_empty() && self.focused && !self.context.viewport.cramped
    }
}

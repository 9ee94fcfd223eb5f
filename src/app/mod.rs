//! What the game does about each event. There is no I/O and no clock here: [`App::update`] returns
//! [`Effect`]s for `term` to carry out, and is told how much time has passed.

mod autosave;
mod event;
mod importing;
mod job;
mod puzzle_cache;
pub(crate) mod screens;
pub(crate) mod table;
#[cfg(test)]
pub(crate) mod tests;

use std::mem;
use std::time::Duration;

use jiff::civil::Date;

pub(crate) use event::{Effect, Event, Gesture, Target};
pub(crate) use job::{Job, JobResult};
pub(crate) use screens::Screen;
pub(crate) use table::PlayScreen;

use crate::keys::{Action, Direction, Key};
use crate::records::Records;
use crate::settings::{Settings, Switch};
use crate::store::Saved;
use autosave::Stamp;
use importing::Diagnoses;
use puzzle_cache::PuzzleCache;
use screens::editor::Editor;

/// An action for the key bar, and its label.
pub(crate) type KeyHint = (Action, &'static str);

/// What the last frame found out about the terminal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Viewport {
    /// Too small to show the board.
    pub(crate) cramped: bool,
    /// Lines of text that did not fit, and so the furthest that it can scroll.
    pub(crate) overflow: usize,
}

pub(crate) struct App {
    pub(crate) table: PlayScreen,
    pub(crate) screen: Screen,
    pub(crate) settings: Settings,
    pub(crate) records: Records,
    pub(crate) today: Date,
    pub(crate) diagnoses: Diagnoses,
    /// News about files, shown until the next key.
    pub(crate) alerts: Vec<String>,
    /// Whether the last attempt to save failed.
    pub(crate) unsaved: bool,
    /// Lines by which the text in view is scrolled.
    pub(crate) scroll: usize,
    viewport: Viewport,
    focused: bool,
    puzzles: PuzzleCache,
    /// What was in the editor when it was last closed.
    draft: Option<Editor>,
    /// The state of the game when it was last sent to be saved.
    saved: Option<Stamp>,
    effects: Vec<Effect>,
}

impl App {
    /// New puzzles are made from `seed`.
    pub(crate) fn new(saved: Saved, settings: Settings, seed: u64) -> Self {
        Self {
            table: PlayScreen::new(saved, &settings),
            screen: Screen::Play,
            settings,
            records: Records::default(),
            today: Date::default(),
            diagnoses: Diagnoses::default(),
            draft: None,
            alerts: Vec::new(),
            unsaved: false,
            scroll: 0,
            viewport: Viewport::default(),
            focused: true,
            puzzles: PuzzleCache::new(seed),
            saved: None,
            effects: Vec::new(),
        }
    }

    pub(crate) fn update(&mut self, event: Event) -> Vec<Effect> {
        let was_showing = mem::discriminant(&self.screen);
        if matches!(event, Event::Key(_) | Event::Pointer(..) | Event::Paste(_)) {
            // Some terminals report the loss of focus and not its return.
            self.focused = true;
            self.alerts.clear();
        }
        match event {
            Event::Started => {
                self.request(crate::store::Request::ReadRecords);
                self.restock();
            }
            Event::Today(today) => self.today = today,
            Event::Key(key) => self.press(key),
            Event::Action(action) => self.act(action),
            Event::Paste(text) => self.paste(&text),
            Event::Pointer(gesture, target) => self.point(gesture, target),
            Event::Focus(focused) => self.focused = focused,
            Event::Done(outcome) => self.receive(outcome),
            Event::Stored(reply) => self.hear(reply),
        }
        if was_showing != mem::discriminant(&self.screen) {
            self.scroll = 0;
        }
        self.keep_up();
        self.diagnose_what_is_in_view();
        mem::take(&mut self.effects)
    }

    /// Lets time pass, and tells whether the screen would now look different.
    pub(crate) fn advance(&mut self, time: Duration) -> bool {
        if let Screen::Watch(watch) = &mut self.screen {
            return watch.advance(time);
        }
        self.is_playing() && self.table.advance(time, self.settings.is_on(Switch::Timer))
    }

    /// How long until the screen changes by itself.
    pub(crate) fn next_change(&self) -> Option<Duration> {
        match &self.screen {
            Screen::Watch(watch) => watch.next_change(),
            _ => self.table.next_change().filter(|_| self.is_playing()),
        }
    }

    pub(crate) fn fit(&mut self, viewport: Viewport) {
        self.viewport = viewport;
        self.scroll = self.scroll.min(viewport.overflow);
    }

    /// What the key bar should offer, most useful first.
    pub(crate) fn key_hints(&self) -> Vec<KeyHint> {
        self.screen.key_hints(self)
    }

    /// Whether the player is looking at the board, which is when the timer runs.
    fn is_playing(&self) -> bool {
        matches!(self.screen, Screen::Play) && self.focused && !self.viewport.cramped
    }

    fn press(&mut self, key: Key) {
        let mut taken = false;
        if !key.is_interrupt() && !self.viewport.cramped {
            self.on_screen(|mut screen, app| {
                taken = screen.takes_key(app, key);
                screen
            });
        }
        if taken {
            return;
        }
        if let Some(action) = self.settings.keymap.action(key) {
            self.act(action);
        } else if let Some(plain) = key.without_alt() {
            // Esc and a key, typed quickly, arrive as Alt and that key.
            self.act(Action::Close);
            self.press(plain);
        }
    }

    fn act(&mut self, action: Action) {
        const SCROLL_LINES: usize = 2;
        match action {
            Action::Quit => self.effects.push(Effect::Quit),
            Action::Suspend => self.effects.push(Effect::Suspend),
            _ if self.viewport.cramped => {}
            Action::ScrollDown if self.viewport.overflow > 0 => self.scroll += SCROLL_LINES,
            Action::ScrollUp if self.viewport.overflow > 0 => {
                self.scroll = self.scroll.saturating_sub(SCROLL_LINES)
            }
            _ => self.on_screen(|screen, app| screen.act(app, action)),
        }
    }

    fn point(&mut self, gesture: Gesture, target: Option<Target>) {
        let scrolls = self.viewport.overflow > 0;
        match (gesture, target) {
            (Gesture::WheelDown, _) if scrolls => self.act(Action::ScrollDown),
            (Gesture::WheelUp, _) if scrolls => self.act(Action::ScrollUp),
            (Gesture::WheelDown, _) if self.screen.list().is_some() => {
                self.act(Action::Move(Direction::Down))
            }
            (Gesture::WheelUp, _) if self.screen.list().is_some() => {
                self.act(Action::Move(Direction::Up))
            }
            (Gesture::Click, Some(Target::Action(action))) => self.act(action),
            (Gesture::RightClick, Some(Target::Action(Action::Digit(digit)))) => {
                self.act(Action::Note(digit))
            }
            (_, Some(target)) => self.on_screen(|screen, app| screen.point(app, gesture, target)),
            (_, None) => {}
        }
    }

    /// Hands the screen to `handle`, which gives back the next one.
    fn on_screen(&mut self, handle: impl FnOnce(Screen, &mut Self) -> Screen) {
        let screen = mem::replace(&mut self.screen, Screen::Play);
        self.screen = handle(screen, self);
    }

    fn receive(&mut self, outcome: JobResult) {
        match outcome {
            JobResult::Hint { board, steps } => {
                self.table.apply(crate::game::Command::HintFound { board, steps }, &self.settings);
            }
            JobResult::Diagnosed { position, diagnosis } => {
                self.diagnoses.receive(&position, diagnosis)
            }
            JobResult::Dealt { order, game } => self.take_delivery(order, game),
            JobResult::Review { puzzle, techniques } => {
                self.table.receive_review(&puzzle, &techniques)
            }
        }
    }

    fn start(&mut self, job: Job) {
        self.effects.push(Effect::Work(job));
    }
}

//! What the game does about each event. There is no I/O and no clock here: [`App::update`] returns
//! [`Effect`]s for `term` to carry out, and is told how much time has passed.

mod event;
mod job;
pub(crate) mod screens;
pub(crate) mod table;
#[cfg(test)]
pub(crate) mod tests;

use std::mem;
use std::time::Duration;

pub(crate) use event::{Effect, Event};
pub(crate) use job::{Job, Outcome};
pub(crate) use screens::Screen;
pub(crate) use table::Table;

use crate::game::Game;
use crate::keys::{Action, Key};
use crate::store::Settings;

/// An action for the key bar, and its label.
pub(crate) type Offer = (Action, &'static str);

/// What the last frame found out about the terminal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Viewport {
    /// Too small to show the board.
    pub(crate) cramped: bool,
    /// Lines of text that did not fit, and so the furthest that it can scroll.
    pub(crate) overflow: usize,
}

pub(crate) struct App {
    pub(crate) table: Table,
    pub(crate) screen: Screen,
    pub(crate) settings: Settings,
    /// Lines by which the text in view is scrolled.
    pub(crate) scroll: usize,
    viewport: Viewport,
    focused: bool,
    /// Source of the seeds of new puzzles.
    seed: u64,
    effects: Vec<Effect>,
}

impl App {
    pub(crate) fn new(game: Game, settings: Settings, seed: u64) -> Self {
        Self {
            table: Table::new(game),
            screen: Screen::Play,
            settings,
            scroll: 0,
            viewport: Viewport::default(),
            focused: true,
            seed,
            effects: Vec::new(),
        }
    }

    pub(crate) fn update(&mut self, event: Event) -> Vec<Effect> {
        match event {
            Event::Key(key) => {
                // Some terminals report the loss of focus and not its return.
                self.focused = true;
                self.press(key);
            }
            Event::Action(action) => self.act(action),
            Event::Focus(focused) => self.focused = focused,
            Event::Done(outcome) => self.receive(outcome),
        }
        mem::take(&mut self.effects)
    }

    /// Lets time pass, and tells whether the screen would now look different.
    pub(crate) fn advance(&mut self, time: Duration) -> bool {
        self.is_watched() && self.table.advance(time)
    }

    /// How long until the screen changes by itself.
    pub(crate) fn next_change(&self) -> Option<Duration> {
        self.table.next_change().filter(|_| self.is_watched())
    }

    pub(crate) fn fit(&mut self, viewport: Viewport) {
        self.viewport = viewport;
        self.scroll = self.scroll.min(viewport.overflow);
    }

    /// What the key bar should offer, most useful first.
    pub(crate) fn offers(&self) -> Vec<Offer> {
        self.screen.offers(self)
    }

    /// Whether the player is looking at the board, which is when the timer runs.
    fn is_watched(&self) -> bool {
        matches!(self.screen, Screen::Play) && self.focused && !self.viewport.cramped
    }

    fn press(&mut self, key: Key) {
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
                self.scroll = self.scroll.saturating_sub(SCROLL_LINES);
            }
            _ => {
                let screen = mem::replace(&mut self.screen, Screen::Play);
                let kind = mem::discriminant(&screen);
                self.screen = screen.act(self, action);
                if kind != mem::discriminant(&self.screen) || action == Action::Hint {
                    self.scroll = 0;
                }
            }
        }
    }

    fn receive(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Hint { board, steps } => {
                self.table.receive_hint(&board, steps, &self.settings)
            }
            Outcome::Puzzle(puzzle) => self.table = Table::new(Game::new(puzzle)),
        }
    }

    fn start(&mut self, job: Job) {
        self.effects.push(Effect::Work(job));
    }

    fn next_seed(&mut self) -> u64 {
        self.seed = self.seed.wrapping_add(1);
        self.seed
    }
}

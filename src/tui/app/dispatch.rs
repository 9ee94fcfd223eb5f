//! Offering an input to the screen in view, and applying the transition that it gives.

use super::event::Effect;
use super::input::{Gesture, Input, Target};
use super::listings::Listings;
use super::screen::Screen;
use super::state::App;
use super::transition::{Scroll, Transition};
use crate::engine::grid::Grid;
use crate::play::draft::DraftEdit;
use crate::play::game;
use crate::play::keys::{Action, Key};
use crate::play::text;
use crate::store::Request;

impl App {
    pub(super) fn press(&mut self, key: Key) {
        if self.offer_key(key) {
            return;
        }
        // Esc and a key, typed quickly, arrive as Alt and that key.
        if let Some(plain) = key.without_alt() {
            self.offer(Input::Action(Action::Close));
            self.offer_key(plain);
        }
    }

    /// Offers the key itself, and then its action. Tells whether it has a meaning.
    fn offer_key(&mut self, key: Key) -> bool {
        if !key.is_interrupt() && self.offer(Input::Key(key)) {
            return true;
        }
        let Some(action) = self.context.settings.keymap.action(key) else { return false };
        self.offer(Input::Action(action));
        true
    }

    pub(super) fn point(&mut self, gesture: Gesture, target: Option<Target>) {
        let input = match gesture {
            Gesture::Wheel(direction) => Some(Input::Wheel(direction)),
            _ => target.and_then(|target| target.input(gesture)),
        };
        if let Some(input) = input {
            self.offer(input);
        }
    }

    /// Tells whether the screen had a use for it.
    fn offer(&mut self, input: Input) -> bool {
        let Some(transition) = self.respond(input) else { return false };
        self.apply(transition);
        true
    }

    /// Asks the screen in view, unless the input means the same everywhere.
    pub(super) fn respond(&mut self, input: Input) -> Option<Transition> {
        let scroll = Scroll::of(input, self.context.viewport).map(Transition::Scroll);
        match input {
            Input::Action(Action::Quit) => Some(Transition::Quit),
            Input::Action(Action::Suspend) => Some(Transition::Suspend),
            _ if self.context.viewport.cramped => None,
            _ if self.context.viewport.overflow > 0 && scroll.is_some() => scroll,
            // A text that has not been drawn yet may turn out to scroll.
            _ => self.ask_screen(input).or(scroll),
        }
    }

    fn ask_screen(&mut self, input: Input) -> Option<Transition> {
        if let Some(overlay) = self.overlays.last_mut() {
            return overlay.respond(input, &self.context);
        }
        let transition = match &mut self.finish {
            Some(finish) => finish.respond(input, &self.context),
            None => self.play.respond(input, &self.context),
        }?;
        self.context.feedback = None;
        self.context.notice = None;
        Some(transition)
    }

    pub(super) fn apply(&mut self, mut transition: Transition) {
        while !matches!(transition, Transition::Stay) {
            transition = self.apply_one(transition);
        }
    }

    /// Gives the transition that follows from this one.
    fn apply_one(&mut self, transition: Transition) -> Transition {
        match transition {
            Transition::Stay => {}
            Transition::Back => {
                self.overlays.pop();
                return Transition::Scroll(Scroll::Top);
            }
            Transition::Open(destination) => return self.open(destination),
            Transition::Replace(destination) => {
                self.overlays.pop();
                return Transition::Open(destination);
            }
            Transition::InGame(action) => {
                self.close_overlays();
                return self.respond(Input::Action(action)).unwrap_or(Transition::Stay);
            }
            Transition::Apply(command) => self.command(command),
            Transition::BackAndApply(command) => {
                self.close_overlays();
                return Transition::Apply(command);
            }
            Transition::EditDraft(edit) => {
                self.context.draft.apply(edit);
                self.request(Request::SaveDraft(self.context.draft.clone()));
            }
            Transition::PlayDraft => {
                self.import(&self.context.draft.grid().into());
                return Transition::EditDraft(DraftEdit::Replace(Grid::EMPTY));
            }
            Transition::ChangeSetting(change) => self.change_setting(change),
            Transition::StartGame(kind) => self.start_game(kind),
            Transition::PrepareGame(kind) => self.prepare_game(kind),
            Transition::Retry(position) => {
                let (puzzle, board, technique) = *position;
                let game = game::retry(puzzle, &board, technique, self.puzzles.next_id());
                let review = self.overlays.pop();
                self.close_overlays();
                self.switch_to(game.into());
                self.review_left = review;
            }
            Transition::LeavePractice => {
                self.open_game(Request::OpenLastGame);
                self.overlays.extend(self.review_left.take());
            }
            Transition::Record(record) => self.record(record),
            Transition::Import(position) => self.import(&position),
            Transition::OpenSaved(slot) => {
                self.open_game(Request::Open(slot));
            }
            Transition::Store(request) => {
                let changes_files =
                    matches!(request, Request::DeleteFile(_) | Request::UndeleteFile);
                self.save();
                self.request(request);
                if changes_files {
                    self.context.listings = Listings::default();
                    self.find_in_file();
                }
            }
            Transition::Ask(request) => {
                self.save();
                self.context.listings = Listings::default();
                self.effects.push(Effect::Open(request));
            }
            Transition::Copy(text) => self.effects.push(Effect::Copy(text)),
            Transition::Scroll(Scroll::Top) => self.context.scroll = 0,
            Transition::Scroll(Scroll::Down(lines)) => self.context.scroll += lines,
            Transition::Scroll(Scroll::Up(lines)) => {
                self.context.scroll = self.context.scroll.saturating_sub(lines);
            }
            Transition::Alert(alert) => self.alert(alert),
            Transition::Suspend => {
                self.context.notice = Some(text::status::suspended(&self.context.settings.keymap));
                self.effects.push(Effect::Suspend);
            }
            Transition::Quit => self.effects.push(Effect::Quit),
        }
        Transition::Stay
    }
}

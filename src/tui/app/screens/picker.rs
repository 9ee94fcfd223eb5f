//! The picker screen, which offers to open one of the puzzles from a paste or a file.

use std::collections::HashMap;
use std::mem;

use crate::engine::grid::{Grid, Position};
use crate::engine::puzzle::Puzzle;
use crate::play::keys::{Action, Key};
use crate::store::{Played, Slot};
use crate::tui::app::choices::{Choices, ListMove};
use crate::tui::app::context::Context;
use crate::tui::app::input::{Input, KeyHint};
use crate::tui::app::screen::Screen;
use crate::tui::app::transition::{Destination, Transition};

pub(crate) struct Picker {
    name: Option<String>,
    puzzles: Choices<Position>,
    /// The saved game of each puzzle that has been played, keyed by its givens.
    played: HashMap<Grid, Played>,
    /// The number of the listed puzzles that the player has solved.
    solved: usize,
    trouble: Option<String>,
    /// The puzzle number that the player is typing to jump to, or 0 if there is none.
    typed: usize,
}

pub(in crate::tui::app) enum Intent {
    Select(ListMove),
    TypeFigure(usize),
    EraseFigure,
    Open,
    Edit,
    Close,
}

impl Picker {
    pub(in crate::tui::app) fn new(
        name: Option<String>,
        positions: Vec<Position>,
        trouble: Option<String>,
    ) -> Self {
        Self {
            name,
            played: HashMap::new(),
            solved: 0,
            puzzles: Choices::new(positions),
            trouble,
            typed: 0,
        }
    }

    pub(crate) fn puzzles(&self) -> &Choices<Position> {
        &self.puzzles
    }

    /// Returns the first fault in the text, if parts of it could not be read.
    pub(crate) fn trouble(&self) -> Option<&str> {
        self.trouble.as_deref()
    }

    /// Returns the name of the file, if the puzzles came from one.
    pub(crate) fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    pub(crate) fn solved(&self) -> usize {
        self.solved
    }

    pub(crate) fn played(&self, position: &Position) -> Option<Played> {
        self.played.get(&position.givens()).copied()
    }

    /// Returns the slots of the saved games of the puzzles near the selection.
    pub(in crate::tui::app) fn games_in_view(&self) -> Vec<Slot> {
        self.puzzles
            .nearby()
            .into_iter()
            .filter_map(|position| Some(self.played(position)?.slot))
            .collect()
    }

    /// Records which puzzles have been played, and selects the one where the player left off.
    pub(in crate::tui::app) fn show_played(&mut self, played: HashMap<Grid, Played>) {
        self.played = played;
        let games = self.puzzles.items().iter().filter_map(|position| self.played(position));
        self.solved = games.filter(|game| game.is_solved).count();
        self.puzzles.select(ListMove::To(Played::left_off(self.puzzles.items(), &self.played)));
    }

    /// Selects the puzzle with this number, counted from 1. A 0 leaves the selection where it is.
    fn jump_to(&mut self, number: usize) {
        self.typed = number;
        if let Some(index) = number.checked_sub(1) {
            self.puzzles.select(ListMove::To(index));
        }
    }
}

impl Screen for Picker {
    type Intent = Intent;

    fn intent(&self, input: Input, _: &Context) -> Option<Intent> {
        match input {
            Input::Key(Key::BACKSPACE) => Some(Intent::EraseFigure),
            Input::Key(key) => Some(Intent::TypeFigure(key.character()?.to_digit(10)? as usize)),
            // A first click only selects, which shows the puzzle.
            Input::Item(index) if index == self.puzzles.index() => Some(Intent::Open),
            Input::Action(Action::Confirm) => Some(Intent::Open),
            Input::Action(Action::Edit) => Some(Intent::Edit),
            Input::Action(Action::Close) => Some(Intent::Close),
            _ => ListMove::of(input).map(Intent::Select),
        }
    }

    fn update(&mut self, intent: Intent, _: &Context) -> Transition {
        let typed = mem::take(&mut self.typed);
        let Some(position) = self.puzzles.selected() else { return Transition::Back };
        match intent {
            // A position that only its candidates make unique cannot be played. It is passed on
            // anyway, so that the import's error says why.
            Intent::Open
                if Puzzle::of_position(position).is_ok()
                    || Puzzle::of_candidates(position).is_some() =>
            {
                return Transition::Import(position.clone());
            }
            Intent::Open | Intent::Edit => {
                return Transition::Replace(Destination::Editor(Some(position.givens())));
            }
            Intent::Close => return Transition::Back,
            Intent::Select(list_move) => self.puzzles.select(list_move),
            Intent::EraseFigure => self.jump_to(typed / 10),
            // A figure that would pass the end of the list starts a new number.
            Intent::TypeFigure(figure) => match 10 * typed + figure {
                longer if longer <= self.puzzles.items().len() => self.jump_to(longer),
                _ => self.jump_to(figure),
            },
        }
        Transition::Stay
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        vec![
            KeyHint::new(Action::Confirm, "open"),
            KeyHint::new(Action::Close, "cancel"),
            KeyHint::new(Action::Edit, "edit"),
        ]
    }
}

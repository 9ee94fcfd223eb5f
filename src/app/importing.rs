//! Puzzles from elsewhere: pasting them, judging them in the background, and opening them.

use std::collections::HashMap;

use super::screens::picker::Picker;
use super::{App, Job, Screen};
use crate::diagnosis::Diagnosis;
use crate::format::{self, LINE_LIMIT_MB, ReadError};
use crate::grid::{Grid, Position};

/// What is known of the grids that have been in view. One job runs at a time, so typing or scrolling
/// quickly builds no queue.
#[derive(Default)]
pub(crate) struct Diagnoses {
    known: HashMap<(Grid, Grid), Diagnosis>,
    busy: bool,
}

impl Diagnoses {
    pub(crate) fn of(&self, position: &Position) -> Option<&Diagnosis> {
        self.known.get(&(position.givens(), position.digits()))
    }

    pub(super) fn receive(&mut self, position: &Position, diagnosis: Diagnosis) {
        const MOST_KEPT: usize = 2000;
        if self.known.len() == MOST_KEPT {
            self.known.clear();
        }
        self.known.insert((position.givens(), position.digits()), diagnosis);
        self.busy = false;
    }
}

impl App {
    pub(super) fn paste(&mut self, text: &str) {
        if text.len() > LINE_LIMIT_MB << 20 {
            return self.alerts.push(format!(
                "That paste is over the limit of {LINE_LIMIT_MB} MB. Open it as a file instead."
            ));
        }
        let (mut positions, mut faults) = (Vec::new(), Vec::new());
        format::parse(text).into_iter().for_each(|read| match read {
            Ok(position) => positions.push(position),
            Err(fault) => faults.push(fault),
        });
        let trouble = faults.first().map(ReadError::to_string);
        if positions.is_empty() {
            self.alerts
                .push(format!("Nothing to open in that paste: {}.", trouble.unwrap_or_default()));
        } else {
            self.on_screen(|behind, _| Picker::over(behind, positions, trouble));
        }
    }

    /// Starts a game from the position, and tells whether it was a puzzle.
    pub(super) fn import(&mut self, position: &Position) -> bool {
        crate::game::import(position, self.puzzles.next_id())
            .map(|game| self.switch_to(game.into()))
            .is_ok()
    }

    pub(super) fn diagnose_what_is_in_view(&mut self) {
        let unknown = |position: &Position| self.diagnoses.of(position).is_none();
        let next = match &self.screen {
            _ if self.diagnoses.busy => None,
            Screen::Editor(editor) => Some(editor.position()).filter(unknown),
            Screen::Picker(picker) => picker.in_view().find(|position| unknown(position)).cloned(),
            _ => None,
        };
        if let Some(position) = next {
            self.diagnoses.busy = true;
            self.start(Job::Diagnose(position));
        }
    }
}

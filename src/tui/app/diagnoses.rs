//! A cache of the diagnoses of the grids that have been in view in the editor or the picker.

use std::collections::HashMap;

use crate::engine::grid::{Grid, Position};
use crate::play::diagnosis::Diagnosis;
use crate::session::Job;

/// The diagnoses found so far. One job runs at a time, so typing or scrolling quickly builds no
/// queue.
#[derive(Default)]
pub(crate) struct Diagnoses {
    /// Each diagnosis, keyed by the givens and the digits of its position.
    known: HashMap<(Grid, Grid), Diagnosis>,
    busy: bool,
}

impl Diagnoses {
    pub(crate) fn of(&self, position: &Position) -> Option<&Diagnosis> {
        self.known.get(&(position.givens(), position.digits()))
    }

    /// Returns a job for the first position of `in_view` that has no diagnosis yet, unless a job is
    /// already running.
    pub(super) fn next_job(&mut self, in_view: &[&Position]) -> Option<Job> {
        if self.busy {
            return None;
        }
        let unknown = in_view.iter().find(|position| self.of(position).is_none())?;
        self.busy = true;
        Some(Job::Diagnose((*unknown).clone()))
    }

    /// Stores the result of the running job. A full cache is emptied first.
    pub(super) fn receive(&mut self, position: &Position, diagnosis: Diagnosis) {
        const MOST_KEPT: usize = 2000;
        if self.known.len() == MOST_KEPT {
            self.known.clear();
        }
        self.known.insert((position.givens(), position.digits()), diagnosis);
        self.busy = false;
    }
}

//! The player's place in a series of steps, which are shown one after another, and each chain a
//! link at a time.

use crate::engine::logic::{Explanation, Step};

#[derive(Clone, Debug)]
pub(crate) struct Walk {
    steps: Vec<Step>,
    /// The index of the step in view.
    index: usize,
    /// The index of the stop that has been reached in the walk of that step's diagram.
    stop: usize,
    /// The words and picture of the step in view.
    explanation: Explanation,
}

impl Walk {
    pub(crate) fn new(steps: Vec<Step>) -> Self {
        let mut walk = Self { steps, index: 0, stop: 0, explanation: Explanation::default() };
        walk.go_to_step(0);
        walk
    }

    /// Returns the step in view with its explanation and stop, or `None` if there are no steps.
    pub(crate) fn in_view(&self) -> Option<(&Step, &Explanation, usize)> {
        Some((self.steps.get(self.index)?, &self.explanation, self.stop))
    }

    /// Returns the number of the step in view, counting from 1, and the number of steps.
    pub(crate) fn progress(&self) -> (usize, usize) {
        (self.index + 1, self.steps.len())
    }

    pub(crate) fn is_concluded(&self) -> bool {
        self.stop == self.last_stop() && self.index + 1 >= self.steps.len()
    }

    /// Goes to the next link or step, if there is one.
    pub(crate) fn advance(&mut self) {
        if self.stop < self.last_stop() {
            self.stop += 1;
        } else if !self.is_concluded() {
            self.go_to_step(self.index + 1);
        }
    }

    pub(crate) fn skip_to_end(&mut self) {
        self.go_to_step(self.steps.len().saturating_sub(1));
        self.stop = self.last_stop();
    }

    fn last_stop(&self) -> usize {
        self.explanation.diagram.walk.len().saturating_sub(1)
    }

    fn go_to_step(&mut self, index: usize) {
        self.explanation = self.steps.get(index).map(Step::explain).unwrap_or_default();
        (self.index, self.stop) = (index, 0);
    }
}

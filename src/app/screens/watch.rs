//! The backtracker at work, on a copy of the board.

use std::time::Duration;

use super::Screen;
use crate::app::KeyHint;
use crate::grid::Grid;
use crate::keys::{Action, Direction};
use crate::solver::{CellOrder, Stepper};

/// In steps a second.
const SPEEDS: [u32; 10] = [2, 6, 20, 60, 200, 1_000, 10_000, 100_000, 1_000_000, 5_000_000];
const FRAME: Duration = Duration::from_millis(33);
/// A machine that cannot keep up goes slower, instead of answering keys later.
const MOST_STEPS_A_FRAME: f64 = 200_000.0;

pub(crate) struct Watch {
    pub(crate) stepper: Stepper,
    pub(crate) paused: bool,
    /// The placements that each order needed, once it has run to the end.
    pub(crate) totals: [Option<u64>; 2],
    pub(crate) start: Grid,
    gear: usize,
    /// The part of a step that time has paid for.
    owed: f64,
}

impl Watch {
    pub(super) fn open(start: Grid) -> Screen {
        let stepper = Stepper::new(start, CellOrder::Textbook);
        Screen::Watch(Box::new(Self {
            stepper,
            paused: false,
            totals: [None; 2],
            start,
            gear: 1,
            owed: 0.0,
        }))
    }

    pub(crate) fn speed(&self) -> u32 {
        SPEEDS[self.gear]
    }

    pub(super) fn act(mut self: Box<Self>, action: Action) -> Screen {
        match action {
            Action::Close | Action::Watch => return Screen::Play,
            Action::Restart | Action::Redo => self.restart(self.stepper.order),
            Action::Confirm if self.stepper.is_finished() => self.restart(self.stepper.order),
            Action::Pause | Action::Confirm => self.paused = !self.paused,
            Action::Move(Direction::Right) => {
                self.paused = true;
                self.run(1);
            }
            Action::Move(Direction::Up) => self.gear = (self.gear + 1).min(SPEEDS.len() - 1),
            Action::Move(Direction::Down) => self.gear = self.gear.saturating_sub(1),
            Action::NextEmpty => self.restart(match self.stepper.order {
                CellOrder::Textbook => CellOrder::MostConstrained,
                CellOrder::MostConstrained => CellOrder::Textbook,
            }),
            _ => {}
        }
        Screen::Watch(self)
    }

    pub(super) fn key_hints(&self) -> Vec<KeyHint> {
        let (close, order) = ((Action::Close, "back"), (Action::NextEmpty, "order"));
        if self.stepper.is_finished() {
            return vec![close, order, (Action::Confirm, "again")];
        }
        let pause = (Action::Pause, if self.paused { "run" } else { "pause" });
        let [faster, slower, step] =
            [(Direction::Up, "faster"), (Direction::Down, "slower"), (Direction::Right, "step")]
                .map(|(direction, label)| (Action::Move(direction), label));
        vec![close, faster, order, pause, slower, step]
    }

    /// Tells whether any step was taken.
    pub(in crate::app) fn advance(&mut self, time: Duration) -> bool {
        if self.next_change().is_none() {
            return false;
        }
        self.owed =
            (self.owed + time.as_secs_f64() * f64::from(self.speed())).min(MOST_STEPS_A_FRAME);
        let steps = self.owed as u32;
        self.owed = self.owed.fract();
        self.run(steps);
        steps > 0
    }

    pub(in crate::app) fn next_change(&self) -> Option<Duration> {
        (!self.paused && !self.stepper.is_finished()).then_some(FRAME)
    }

    fn run(&mut self, steps: u32) {
        for _ in 0..steps {
            self.stepper.step();
            if self.stepper.is_finished() {
                self.totals[self.stepper.order as usize] = Some(self.stepper.placements);
                return;
            }
        }
    }

    fn restart(&mut self, order: CellOrder) {
        (self.stepper, self.owed) = (Stepper::new(self.start, order), 0.0);
    }
}

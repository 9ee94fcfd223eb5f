//! The presses of the hint key.

use std::mem;

use super::{PlayScreen, Tone};
use crate::app::Job;
use crate::game::{Advice, Hint, Stage};
use crate::grid::CellSet;
use crate::keys::Action;
use crate::logic::{Board, Step, words};
use crate::settings::Settings;

#[derive(Debug)]
pub(crate) enum HintState {
    Closed,
    WrongDigits(CellSet),
    LostNotes(CellSet),
    /// Another thread is working on this board. Presses made meanwhile are not lost.
    Thinking {
        board: Box<Board>,
        presses: usize,
    },
    Open(Box<Hint>),
}

impl HintState {
    /// What the hint key will do, if a hint is open.
    pub(super) fn next_press(&self) -> Option<&'static str> {
        Some(match self {
            Self::Closed => return None,
            Self::WrongDigits(_) => "take out",
            Self::LostNotes(_) => "refill notes",
            Self::Open(hint) if hint.stage() == Stage::Why => match hint.step().placement() {
                Some(_) => "place it",
                None => "remove, go on",
            },
            Self::Open(_) | Self::Thinking { .. } => "say more",
        })
    }

    fn showing(hint: Option<Hint>) -> Self {
        hint.map_or(Self::Closed, |hint| Self::Open(Box::new(hint)))
    }
}

impl PlayScreen {
    pub(super) fn press_hint(&mut self, settings: &Settings) -> Option<Job> {
        let again = || format!("{} gives the next hint.", settings.keymap.symbol(Action::Hint));
        match mem::replace(&mut self.hint, HintState::Closed) {
            HintState::Closed => return self.open_hint(),
            HintState::WrongDigits(cells) => {
                self.game.remove_wrong_digits();
                self.point(
                    cells,
                    format!("Took out {}. {}", words::counted(cells.len(), "wrong digit"), again()),
                );
            }
            HintState::LostNotes(cells) => {
                self.game.restore_notes(cells);
                self.point(
                    cells,
                    format!(
                        "Refilled the notes of {}. {}",
                        words::counted(cells.len(), "cell"),
                        again()
                    ),
                );
            }
            HintState::Thinking { board, presses } => {
                self.hint = HintState::Thinking { board, presses: presses + 1 };
            }
            HintState::Open(hint) => {
                let (step, carried_out) = (hint.step().clone(), hint.stage() == Stage::Why);
                self.hint = HintState::showing(self.game.advance_hint(*hint));
                match step.placement() {
                    _ if !carried_out => {}
                    Some(placed) => {
                        self.point(
                            CellSet::of(placed.cell),
                            format!("{} is {}.", placed.cell, placed.digit),
                        );
                    }
                    None => {
                        let count = words::counted(step.removals().len(), "candidate");
                        self.say(Tone::Plain, format!("Removed {count}."));
                    }
                }
            }
        }
        None
    }

    fn open_hint(&mut self) -> Option<Job> {
        self.hint = match self.game.ask_for_hint() {
            Advice::WrongDigits(cells) => {
                self.expose(cells);
                HintState::WrongDigits(cells)
            }
            Advice::LostNotes(cells) => HintState::LostNotes(cells),
            Advice::Ready(steps) => HintState::showing(self.game.begin_hint(steps)),
            Advice::Think(coach) => {
                self.hint = HintState::Thinking { board: Box::new(*coach.board()), presses: 0 };
                return Some(Job::Hint(coach));
            }
        };
        None
    }

    pub(in crate::app) fn receive_hint(
        &mut self,
        answered: &Board,
        steps: Vec<Step>,
        settings: &Settings,
    ) {
        let HintState::Thinking { board, presses } = &self.hint else { return };
        if **board != *answered {
            return;
        }
        let presses = *presses;
        self.hint = HintState::showing(self.game.begin_hint(steps));
        for _ in 0..presses {
            if matches!(self.hint, HintState::Open(_)) {
                self.act(Action::Hint, settings);
            }
        }
    }
}

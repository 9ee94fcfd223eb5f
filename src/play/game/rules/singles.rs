//! Filling in singles, which is help before the puzzle's last real step and mere writing after it.

use std::time::Duration;

use super::state::{Game, count};
use crate::engine::grid::{Cell, CellSet, DeadEnd, Grid};
use crate::engine::logic::{self, Board};
use crate::play::game::log::LogEvent;
use crate::play::game::moves::MoveKind;
use crate::play::game::outcome::Feedback;
use crate::play::game::player_grid::Author;

/// The bounds on the time that is added to the clock for each closing single. The upper one is also the time
/// for a player who has written no digit.
const QUICKEST_SINGLE: Duration = Duration::from_secs(1);
const SLOWEST_SINGLE: Duration = Duration::from_secs(6);

/// The singles with which a game was finished as the player's own win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ClosingSingles {
    pub(crate) count: usize,
    /// What the clock was put on by, as the time that writing them would have taken.
    pub(crate) added: Duration,
}

impl Game {
    /// Fills in singles until there are none. Unless `is_confirmed`, it only asks if they would fill most
    /// of the board, or finish it as help.
    pub(super) fn fill_singles(&mut self, is_confirmed: bool) -> Option<Feedback> {
        let (end, dead_end) = follow_singles(self.grid().players_board());
        let singles = end.restricted_to(self.grid().empty_cells());
        let cells = singles.filled();
        let is_own_win = end == self.puzzle().solution() && self.needs_more_than_singles();
        if !is_confirmed && let Some(count) = self.singles_to_confirm(is_own_win) {
            return Some(Feedback::ManySingles { count, is_own_win });
        }
        if is_own_win {
            self.finish_with(&singles);
            return None;
        }

        // Like any hint, this points out a mistake instead of building on it. After a bookmark a digit may
        // be wrong on purpose, so there the singles follow it.
        if self.history().since_bookmark().is_some() {
            count(&mut self.revise().help.hints);
            if !self.digits().conflicts().is_empty() {
                return Some(Feedback::TrialClashes);
            }
        } else if self.stops_at_mistake() {
            return None;
        }
        self.write_all(MoveKind::Singles, &singles, Author::Helper);
        Some(match dead_end {
            Some(dead_end) => Feedback::TrialFailed(cells, dead_end),
            None => Feedback::FilledSingles(cells),
        })
    }

    /// How many cells the singles would fill, if that is worth a question. Outside a trial, mistakes are left out
    /// of the count, so that a stray key does not cost a hint just because a slip is on the board.
    fn singles_to_confirm(&self, is_own_win: bool) -> Option<usize> {
        let board = match self.history().since_bookmark() {
            Some(_) => self.grid().players_board(),
            None => self.grid().sound_board(&self.puzzle().solution(), CellSet::EMPTY),
        };
        let (end, dead_end) = follow_singles(board);
        let count = (end.filled() & self.grid().empty_cells()).len();
        let is_many = if is_own_win {
            2 * count > Cell::COUNT
        } else {
            end.is_full() || self.is_most_of_puzzle(count)
        };
        (is_many && count > 0 && dead_end.is_none()).then_some(count)
    }

    /// The closing singles, if they are the last thing that happened in the game.
    pub(crate) fn closing_singles(&self) -> Option<ClosingSingles> {
        let last = self.history().log().last()?;
        let LogEvent::Made(made) = &last.event else { return None };
        let added = self.elapsed().saturating_sub(last.at?);
        (made.kind == MoveKind::Finish).then(|| ClosingSingles { count: made.cells().len(), added })
    }

    /// Whether so many cells are more than half of those that the puzzle left to fill.
    pub(super) fn is_most_of_puzzle(&self, cells: usize) -> bool {
        2 * cells > (!self.puzzle().givens().filled()).len()
    }

    /// Whether the game began with a real step to find. In any other, the singles are the whole puzzle.
    fn needs_more_than_singles(&self) -> bool {
        self.drill().is_none() && !follow_singles(self.opening_grid().players_board()).0.is_full()
    }

    /// Writes the closing singles as the player's own. The clock is put on by the time that they would have
    /// taken, so that the win can be compared with par and with wins that were written out.
    fn finish_with(&mut self, singles: &Grid) {
        let was_running = self.is_clock_running();
        let added = self.writing_pace() * singles.filled().len() as u32;
        self.write_all(MoveKind::Finish, singles, Author::Player);
        if was_running {
            self.data.elapsed = self.data.elapsed.saturating_add(added);
        }
    }

    /// The time that the player takes over a digit which they see at once, as most closing singles are. It
    /// is the lower quartile of their times from one digit to the next in this game.
    fn writing_pace(&self) -> Duration {
        let mut gaps = Vec::new();
        let mut last = Duration::ZERO;
        for entry in self.history().log() {
            if let (LogEvent::Made(made), Some(at)) = (&entry.event, entry.at)
                && made.kind == MoveKind::Digit
            {
                gaps.push(at.saturating_sub(last));
                last = at;
            }
        }
        gaps.sort_unstable();
        let quartile = gaps.get(gaps.len() / 4).copied();
        quartile.unwrap_or(SLOWEST_SINGLE).clamp(QUICKEST_SINGLE, SLOWEST_SINGLE)
    }

    fn write_all(&mut self, kind: MoveKind, digits: &Grid, author: Author) {
        self.commit(kind, |grid| {
            for entry in digits.entries() {
                grid.write(entry, author);
            }
        });
    }
}

/// The digits after every single has been placed, or as they stand at the first dead end.
fn follow_singles(mut board: Board) -> (Grid, Option<DeadEnd>) {
    loop {
        let dead_end = board.digits().dead_end(board.candidates());
        let single = logic::singles(&board).next();
        match single {
            Some(single) if dead_end.is_none() => board = single.result(),
            _ => return (*board.digits(), dead_end),
        }
    }
}

//! The rules for filling in every single at once.
//!
//! Filling in singles usually counts as a hint. But if the puzzle needed a harder step and only
//! singles are left, these *closing singles* count as the player's own, and the time that writing
//! them would have taken is added to the clock.

use std::time::Duration;

use super::state::{Game, count};
use crate::engine::grid::{Cell, CellSet, DeadEnd, Grid};
use crate::engine::logic::{self, Board};
use crate::play::game::log::LogEvent;
use crate::play::game::moves::MoveKind;
use crate::play::game::outcome::Feedback;
use crate::play::game::player_grid::Author;

/// The least time that is added to the clock for each closing single.
const QUICKEST_SINGLE: Duration = Duration::from_secs(1);
/// The most time that is added to the clock for each closing single, and the time for a player who
/// has written no digit.
const SLOWEST_SINGLE: Duration = Duration::from_secs(6);

/// The singles with which a game was finished as the player's own win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ClosingSingles {
    pub(crate) count: usize,
    /// The time that was added to the clock, as an estimate of how long writing them would take.
    pub(crate) added: Duration,
}

impl Game {
    /// Fills in singles until there are none. If they would fill most of the board or finish it as
    /// help, and `is_confirmed` is false, changes nothing and asks for confirmation instead.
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

        // Like any hint, filling in singles points out a mistake instead of building on it. After a
        // bookmark a digit may be wrong on purpose, so there the singles follow it.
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

    /// Returns how many cells the singles would fill, if that calls for confirmation. Outside a
    /// trial the count ignores mistakes, so that a stray key does not cost a hint just because a
    /// slip is on the board.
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

    /// Returns the closing singles, if they are the last event in the log.
    pub(crate) fn closing_singles(&self) -> Option<ClosingSingles> {
        let last = self.history().log().last()?;
        let LogEvent::Made(made) = &last.event else { return None };
        let added = self.elapsed().saturating_sub(last.at?);
        (made.kind == MoveKind::Finish).then(|| ClosingSingles { count: made.cells().len(), added })
    }

    /// Returns whether `cells` is more than half the number that the puzzle left to fill.
    pub(super) fn is_most_of_puzzle(&self, cells: usize) -> bool {
        2 * cells > (!self.puzzle().givens().filled()).len()
    }

    /// Returns whether singles alone could not solve the position that the game began with. Always
    /// returns `false` in practice.
    fn needs_more_than_singles(&self) -> bool {
        self.drill().is_none() && !follow_singles(self.opening_grid().players_board()).0.is_full()
    }

    /// Writes the closing singles as the player's own, and adds the time that they would have taken
    /// to the clock, so that the win can be compared with par and with wins that were written out.
    fn finish_with(&mut self, singles: &Grid) {
        let was_running = self.is_clock_running();
        let added = self.writing_pace() * singles.filled().len() as u32;
        self.write_all(MoveKind::Finish, singles, Author::Player);
        if was_running {
            self.data.elapsed = self.data.elapsed.saturating_add(added);
        }
    }

    /// Estimates the time that the player takes over a digit which they see at once, as most
    /// closing singles are. The estimate is the lower quartile of their times from one digit to the
    /// next in this game, kept between `QUICKEST_SINGLE` and `SLOWEST_SINGLE`.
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

/// Places singles until there are none or the board reaches a dead end. Returns the digits at that
/// point, and the dead end if there was one.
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

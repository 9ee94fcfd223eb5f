//! Goes through a game's log, and judges each digit by what was on the board at the time.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use super::moment::{self, Mended, Moment, MomentKind};
use super::written::{Credit, Written};
use crate::engine::coach::{self, Coach, Focus};
use crate::engine::grid::{Candidate, CandidateSet, Cell, CellSet, Position};
use crate::engine::logic::{Board, Step};
use crate::engine::puzzle::Puzzle;
use crate::play::game::{Game, History, LogEvent, Move, MoveKind, PlayerGrid};

type Route = Arc<[Step]>;

pub(super) struct Replay {
    puzzle: Puzzle,
    history: History,
    /// Of the entry being replayed.
    at: Option<Duration>,
    last_digit_at: Duration,
    digits: Vec<Written>,
    moments: Vec<Moment>,
    /// The indices of the mistakes that still stand, among `moments`.
    standing: Vec<usize>,
    /// What the digits found so far must have ruled out. It need not be found again for the next.
    earned: CandidateSet,
    /// The cells that help has led to or filled, even if that was undone.
    shown: CellSet,
    has_analysed: bool,
    /// A player may try the same digit many times.
    ways: HashMap<(CandidateSet, Candidate), Option<Route>>,
    hints: HashMap<(CandidateSet, Cell), Route>,
}

impl Replay {
    pub(super) fn run(game: &Game) -> (Vec<Written>, Vec<Moment>) {
        let puzzle = *game.puzzle();
        let mut replay = Self {
            puzzle,
            history: History::new(PlayerGrid::of_givens(&puzzle.givens())),
            at: None,
            last_digit_at: Duration::ZERO,
            digits: Vec::new(),
            moments: Vec::new(),
            standing: Vec::new(),
            earned: CandidateSet::EMPTY,
            shown: CellSet::EMPTY,
            has_analysed: false,
            ways: HashMap::new(),
            hints: HashMap::new(),
        };
        for entry in game.history().log() {
            replay.at = entry.at;
            replay.follow(&entry.event);
        }
        replay.add_pauses();
        replay.moments.sort_by_key(|moment| (moment.digits_before, moment.at));
        (replay.digits, replay.moments)
    }

    fn follow(&mut self, event: &LogEvent) {
        let digits_before = self.digits.len();
        match event {
            LogEvent::Made(made) => self.judge_move(made),
            LogEvent::Hinted(_, cell) => self.note_hint(*cell),
            LogEvent::Analysed if !self.has_analysed => {
                self.has_analysed = true;
                self.add_help(MomentKind::Analysis, Cell::FIRST);
            }
            _ => {}
        }
        let right_before = self.right_cells();
        self.history.record(event.clone(), self.at);
        if !right_before.is_subset(self.right_cells()) {
            self.earned = CandidateSet::EMPTY;
        }
        self.note_mended(digits_before);
    }

    fn judge_move(&mut self, made: &Move) {
        let written = made.digits_written();
        let Some(&first) = written.first() else { return };
        match made.kind {
            MoveKind::Digit | MoveKind::Singles => {}
            MoveKind::Hint if self.has_analysed => {}
            // A game from version 1 has no other trace of its hints.
            MoveKind::Hint => self.note_hint(first.cell),
            MoveKind::Reveal => self.add_help(MomentKind::Reveal(first), first.cell),
            MoveKind::Solve => self.add_help(MomentKind::Solve, Cell::FIRST),
            // The rest only bring back digits that were written before, or came with the puzzle.
            _ => return,
        }
        let before = self.board(self.earned);
        let mut after = self.history.grid().digits();
        for candidate in written {
            if made.kind != MoveKind::Digit {
                self.shown.insert(candidate.cell);
            }
            after[candidate.cell] = Some(candidate.digit);
            let credit = self.credit(candidate, &before);
            let took = self.at.map(|at| at.saturating_sub(self.last_digit_at));
            self.last_digit_at = self.at.unwrap_or_default();
            self.digits.push(Written { candidate, credit, at: self.at, took, before, after });
        }
        self.has_analysed = false;
    }

    fn credit(&mut self, candidate: Candidate, board: &Board) -> Credit {
        let answer = self.puzzle.answer(candidate.cell);
        if candidate != answer {
            self.add_mistake(candidate, board);
            return Credit::Wrong;
        }
        if self.has_analysed || self.shown.contains(candidate.cell) {
            return Credit::Helped;
        }
        let Some(route) = self.way_to(board, answer).or_else(|| self.way_by_notes(answer)) else {
            return Credit::Leap;
        };
        for step in route.iter() {
            self.earned |= step.victims();
        }
        coach::hardest(&route).map_or(Credit::Leap, |step| Credit::Found(step.technique()))
    }

    fn way_to(&mut self, board: &Board, goal: Candidate) -> Option<Route> {
        let known = self.ways.entry((*board.candidates(), goal));
        known.or_insert_with(|| coach::short_way_to(board, goal).map(Route::from)).clone()
    }

    /// The player may have made the eliminations long before, one at a time.
    fn way_by_notes(&mut self, goal: Candidate) -> Option<Route> {
        let board = self.players_board();
        self.way_to(&board, goal)
    }

    fn add_mistake(&mut self, wrong: Candidate, board: &Board) {
        let route = self.easiest_way(board, wrong.cell);
        self.standing.push(self.moments.len());
        self.add_moment(MomentKind::Mistake { wrong, mended: None }, *board, route);
    }

    /// The digits from `mended_by` on are those of the move that has just been made.
    fn note_mended(&mut self, mended_by: usize) {
        self.standing.retain(|&index| {
            let moment = &mut self.moments[index];
            let MomentKind::Mistake { wrong, mended } = &mut moment.kind else { return false };
            if self.history.grid()[wrong.cell].digit() != Some(wrong.digit) {
                let time = self.at.zip(moment.at).map(|(now, then)| now.saturating_sub(then));
                let digits = mended_by.saturating_sub(moment.digits_before + 1);
                *mended = Some(Mended { time, digits });
            }
            mended.is_none()
        });
    }

    fn note_hint(&mut self, goal: Cell) {
        if !self.shown.contains(goal) {
            self.shown.insert(goal);
            self.add_help(MomentKind::Hint, goal);
        }
    }

    fn add_help(&mut self, kind: MomentKind, near: Cell) {
        let board = self.players_board();
        let route = self.easiest_way(&board, near);
        self.add_moment(kind, board, route);
    }

    fn add_moment(&mut self, kind: MomentKind, board: Board, route: Route) {
        let digits_before = self.digits.len();
        self.moments.push(Moment { kind, digits_before, at: self.at, board, route });
    }

    fn add_pauses(&mut self) {
        for (index, length) in moment::longest_pauses(&self.digits) {
            let Written { candidate, credit, at, before, .. } = self.digits[index];
            let route = self.easiest_way(&before, candidate.cell);
            self.moments.push(Moment {
                kind: MomentKind::Pause { length, then: candidate, credit },
                digits_before: index,
                at: at.map(|at| at.saturating_sub(length)),
                board: before,
                route,
            });
        }
    }

    fn easiest_way(&mut self, board: &Board, cell: Cell) -> Route {
        let known = self.hints.entry((*board.candidates(), cell));
        known.or_insert_with(|| hint_near(self.puzzle, board, cell)).clone()
    }

    fn right_cells(&self) -> CellSet {
        let digits = self.history.grid().digits();
        digits.filled() - digits.departures_from(&self.puzzle.solution())
    }

    /// The right digits, without these candidates or those that hints have disproved.
    fn board(&self, gone: CandidateSet) -> Board {
        let digits = self.puzzle.solution().restricted_to(self.right_cells());
        let candidates = digits.candidates() - self.history.grid().ruled_out() - gone;
        Board::new(&Position::in_progress(self.puzzle.givens(), digits, candidates))
    }

    /// The same, without what the player has rightly taken out of their notes.
    fn players_board(&self) -> Board {
        let solution: CandidateSet = self.puzzle.solution().entries().collect();
        self.board(self.history.grid().eliminations() - solution)
    }
}

/// One that leads to this cell, if any is as easy as the best.
fn hint_near(puzzle: Puzzle, board: &Board, cell: Cell) -> Route {
    let routes = Coach::at(puzzle, *board).hints(Focus { cell, digit: None });
    let goal = |route: &[Step]| Some(route.last()?.placement()?.cell);
    let route = routes.iter().find(|route| goal(route) == Some(cell)).or(routes.first());
    route.map_or_else(Route::default, |route| route[..].into())
}

//! Steps put together: the path through a puzzle, its rating, and the way to the next cell.
//!
//! This is where logic meets the solution, which it needs only to check a position and to search.

mod par;
mod route;
mod why_not;

use std::collections::HashSet;

pub(crate) use par::par;
pub(crate) use route::{
    Focus, hardest, has_plain_route, index_of_hardest, short_way_to, single_routes,
};
pub(crate) use why_not::WhyNot;

use crate::engine::grid::{Candidate, Cell, Position};
use crate::engine::logic::{self, Board, Level, Rating, Step, Technique, Tier};
use crate::engine::puzzle::{Puzzle, PuzzleError};

/// How hard a puzzle is: its hardest step, when the easiest available is always taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Difficulty {
    /// The rating of that step.
    pub rating: Rating,
    /// Its technique.
    pub technique: Technique,
}

impl Difficulty {
    /// That of a full grid, which needs no step.
    pub(crate) const LEAST: Self =
        Self { rating: Rating::EASIEST, technique: Technique::FullHouse };

    pub(crate) fn of(step: &Step) -> Self {
        Self { rating: step.rating(), technique: step.technique() }
    }

    pub(crate) fn of_path<'a>(steps: impl IntoIterator<Item = &'a Step>) -> Self {
        steps.into_iter().map(Self::of).max().unwrap_or(Self::LEAST)
    }
}

/// Explains a position that has been checked to lead to exactly one solution.
///
/// ```
/// use ninefold::{Coach, Grid, Level};
///
/// let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let coach = Coach::new(&line.parse::<Grid>()?.into())?;
/// assert_eq!(coach.rate().rating.level(), Level::Easy);
/// assert_eq!(coach.steps().count(), 51);
/// for step in coach.hint() {
///     println!("{}: {}", step.technique(), step.text());
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Coach {
    puzzle: Puzzle,
    board: Board,
}

impl Coach {
    /// Checks the position.
    ///
    /// # Errors
    ///
    /// When it has no solution or several, or its notes leave out a digit of the solution.
    pub fn new(position: &Position) -> Result<Self, PuzzleError> {
        let puzzle = match Puzzle::of_position(position) {
            Ok(puzzle) => puzzle,
            Err(error) => {
                let puzzle = Puzzle::of_candidates(position).ok_or(error)?;
                return Ok(Self { puzzle, board: Board::new(position).without_uniqueness() });
            }
        };
        let digits = position.digits();
        // Uniqueness patterns may swap only those digits that the puzzle is unique without.
        let board = Board::new(&position.with_givens(puzzle.givens()));
        if let Some(cell) = digits.departures_from(&puzzle.solution()).first() {
            return Err(PuzzleError::spoilt(format!("the digit placed in {cell} is wrong")));
        }
        match board.open().iter().find(|&cell| !board.candidates().contains(puzzle.answer(cell))) {
            Some(cell) => Err(PuzzleError::spoilt(format!("{cell} has lost its true candidate"))),
            None => Ok(Self { puzzle, board }),
        }
    }

    /// `board` must hold only true digits, and every true candidate.
    pub(crate) fn at(puzzle: Puzzle, board: Board) -> Self {
        Self { puzzle, board }
    }

    pub(crate) fn from_start(puzzle: Puzzle) -> Self {
        Self::at(puzzle, Board::new(&puzzle.givens().into()))
    }

    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    /// The steps to the solution, always taking the easiest. Each is found as it is asked for.
    pub fn steps(&self) -> impl Iterator<Item = Step> + use<> {
        let Self { puzzle, mut board } = *self;
        std::iter::from_fn(move || {
            let step = next_step(&puzzle, &board)?;
            board = step.result();
            Some(step)
        })
    }

    /// The hardest of [`steps`](Self::steps).
    pub fn rate(&self) -> Difficulty {
        let mut hardest = Difficulty::LEAST;
        let mut steps = self.steps();
        while let Some(step) = (hardest.rating < Rating::SEARCH).then(|| steps.next()).flatten() {
            hardest = hardest.max(Difficulty::of(&step));
        }
        hardest
    }

    /// The level alone, which for the hardest puzzles is known long before the rating.
    pub(crate) fn level(&self) -> Level {
        let (mut board, mut hardest) = (self.board, Rating::EASIEST);
        while !board.open().is_empty() {
            let Some(step) = logic::easiest_step(&board, *Level::Master.ratings().end(), |_| true)
            else {
                return Level::Extreme;
            };
            (board, hardest) = (step.result(), hardest.max(step.rating()));
        }
        hardest.level()
    }

    /// The way to one more digit that a person would most easily find: the eliminations that it
    /// needs, if any, and then its placement. It is empty for a full grid.
    pub fn hint(&self) -> Vec<Step> {
        self.hints(Focus::default()).into_iter().next().unwrap_or_default()
    }

    /// Several such ways, the best first.
    pub(crate) fn hints(&self, focus: Focus) -> Vec<Vec<Step>> {
        let mut routes =
            route::shortest(&self.board, focus, || Self::from_start(self.puzzle).level());
        if routes.is_empty() {
            routes.extend(search(&self.puzzle, &self.board).map(|step| vec![step]));
        }
        routes
    }

    /// Why the candidate's cell, which must be empty, cannot hold its digit.
    pub(crate) fn why_not(&self, candidate: Candidate) -> WhyNot {
        why_not::answer(&self.puzzle, self.board, candidate)
    }

    /// The steps of one hint after another, up to the first that needs more than a single.
    pub(crate) fn hints_past_singles(&self) -> Vec<Step> {
        let mut steps = self.hint();
        while let Some(last) = steps.last()
            && steps.iter().all(|step| Tier::of(step.technique()) == Tier::Singles)
            && !last.result().open().is_empty()
        {
            steps.extend(self.after(last).hint());
        }
        steps
    }

    /// The steps of a tier, by technique. Of those that do the same with one technique, the smallest.
    pub(crate) fn distinct_steps(&self, tier: Tier) -> Vec<Step> {
        let mut distinct = Vec::new();
        for &technique in tier.techniques() {
            let mut steps = self.find(technique);
            steps.sort_by_key(|step| (step.rating(), step.size()));
            let mut seen = HashSet::new();
            steps.retain(|step| seen.insert((step.placement(), step.removals())));
            distinct.extend(steps);
        }
        distinct
    }

    /// The coach for the position that this step leads to.
    pub(crate) fn after(&self, step: &Step) -> Self {
        Self::at(self.puzzle, step.result())
    }

    /// Every instance of a technique in the position as it stands, easiest first. For chains, it is
    /// the shortest one for each deduction.
    pub fn find(&self, technique: Technique) -> Vec<Step> {
        match technique {
            Technique::Search => {
                self.steps().take(1).filter(|step| step.technique() == technique).collect()
            }
            _ => logic::every_instance(&self.board, technique),
        }
    }

    /// Whether singles and forcing nets alone finish it, in which case no hint will ever need search.
    /// Knowing which candidates are false makes this far cheaper than finding the steps.
    pub(crate) fn yields_to_nets(&self) -> bool {
        let mut board = self.board;
        loop {
            board.place_singles();
            let refuted = |cell: Cell| {
                let mut wrong = (board.options(cell) - self.puzzle.answer(cell).digit)
                    .iter()
                    .map(|digit| Candidate { cell, digit });
                wrong.find(|&candidate| logic::is_refutable(&board, candidate))
            };
            // A cell with two candidates is solved by losing one.
            match board.cells_with_options(2).iter().chain(board.open()).find_map(refuted) {
                Some(candidate) => board.remove(candidate),
                None => return board.open().is_empty(),
            }
        }
    }
}

fn next_step(puzzle: &Puzzle, board: &Board) -> Option<Step> {
    board.open().first()?;
    logic::easiest_step(board, Rating::HARDEST_LOGIC, |_| true).or_else(|| search(puzzle, board))
}

fn search(puzzle: &Puzzle, board: &Board) -> Option<Step> {
    logic::search_step(board, |cell| puzzle.answer(cell))
}

// The tests use the positions of the lessons.
#[cfg(all(test, feature = "game"))]
mod tests;

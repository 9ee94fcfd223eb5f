//! Steps put together: the path through a puzzle, its rating, and the way to the next cell.
//!
//! This is where logic meets the solution, which it needs only to check a position and to search.

use crate::grid::{Candidate, CandidateSet, Cell, Position};
use crate::logic::{self, Board, Level, Rating, Step, Technique};
use crate::puzzle::{Puzzle, PuzzleError};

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
        let puzzle = Puzzle::of_position(position)?;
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

    /// The way to one more digit: the eliminations that it needs, if any, and then its placement.
    /// It is empty for a full grid.
    pub fn hint(&self) -> Vec<Step> {
        let mut eliminations = Vec::new();
        let mut board = self.board;
        loop {
            let routes = logic::singles(&board).map(|single| self.route_to(&single, &eliminations));
            if let Some(shortest) = routes.min_by_key(Vec::len) {
                return shortest;
            }
            // The scale ranks a short forcing net below a large pattern, but the pattern is the one to learn.
            let by_pattern = logic::easiest_step(&board, Rating::HARDEST_LOGIC, |technique| {
                !technique.is_forcing()
            });
            let by_force =
                || logic::easiest_step(&board, Rating::HARDEST_LOGIC, Technique::is_forcing);
            let Some(step) = by_pattern.or_else(by_force).or_else(|| search(&self.puzzle, &board))
            else {
                return Vec::new();
            };
            if step.placement().is_some() {
                return self.route_to(&step, &eliminations);
            }
            board = step.result();
            eliminations.push(step);
        }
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

    /// The placement, after only those eliminations that it rests on.
    fn route_to(&self, placement: &Step, eliminations: &[Step]) -> Vec<Step> {
        // At first a step is credited with all that it forbids, which lets it stand in for an earlier
        // one. Then it keeps its place only by what it removes in the route as it has become.
        let mut route = self.prune(eliminations.iter().chain([placement]), Step::forbidden);
        loop {
            let shorter = self.prune(route.iter(), Step::victims);
            if shorter.len() == route.len() {
                return route;
            }
            route = shorter;
        }
    }

    /// Works back from the last step, keeping those that supply something needed, and replays them.
    fn prune<'a>(
        &self,
        steps: impl DoubleEndedIterator<Item = &'a Step>,
        supplies: fn(&Step) -> CandidateSet,
    ) -> Vec<Step> {
        let (mut needed, mut kept) = (CandidateSet::EMPTY, Vec::new());
        for step in steps.rev() {
            if kept.is_empty() || !(supplies(step) & needed).is_empty() {
                needed = (needed - supplies(step)) | (step.needs_gone() & *self.board.candidates());
                kept.push(step);
            }
        }
        let mut board = self.board;
        let replay = |step: &Step| {
            let step = step.on(board);
            board = step.result();
            step
        };
        kept.into_iter().rev().map(replay).collect()
    }
}

fn next_step(puzzle: &Puzzle, board: &Board) -> Option<Step> {
    board.open().first()?;
    logic::easiest_step(board, Rating::HARDEST_LOGIC, |_| true).or_else(|| search(puzzle, board))
}

fn search(puzzle: &Puzzle, board: &Board) -> Option<Step> {
    logic::search_step(board, |cell| puzzle.answer(cell))
}

#[cfg(test)]
mod tests;

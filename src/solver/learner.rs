//! The search for grids on which plain backtracking stalls. It learns from each dead end.
//!
//! A sparse grid can hide a contradiction among a few cells, which backtracking then rediscovers under
//! every arrangement of all the others. This search works out which claims a dead end really rests
//! on, remembers that they cannot all hold, and jumps back past the guesses that had no part in it.
//! SAT solvers know it as conflict-driven clause learning.

use std::ops::Not;

use crate::grid::{Candidate, CandidateSet, Cell, Digit, Grid, House};

const CANDIDATES: usize = Cell::COUNT * Digit::COUNT;
/// Early guesses were made knowing nothing, so they are made again after this many dead ends.
const DEAD_ENDS_BETWEEN_RESTARTS: u64 = 24;

/// That a candidate is true, or that it is false.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Claim(u16);

impl Claim {
    fn that(Candidate { cell, digit }: Candidate) -> Self {
        Self(2 * (cell.index() * Digit::COUNT + digit.index()) as u16)
    }

    fn index(self) -> usize {
        self.0.into()
    }

    /// The same for a claim and its opposite.
    fn subject(self) -> usize {
        self.index() / 2
    }

    /// The candidate, if this says that it is true.
    fn placement(self) -> Option<Candidate> {
        let (cell, digit) = (self.subject() / Digit::COUNT, self.subject() % Digit::COUNT);
        self.0
            .is_multiple_of(2)
            .then(|| Candidate::new(Cell::from_index(cell), Digit::from_index(digit)))
    }
}

impl Not for Claim {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

#[derive(Clone, Copy)]
enum Reason {
    Guess,
    /// It is false because this one is placed.
    Foe(Claim),
    /// It is all that is left of the clause at this index.
    Clause(usize),
}

pub(super) struct Learner {
    /// Lists of claims of which at least one holds. Only the first two of each are watched.
    clauses: Vec<Vec<Claim>>,
    watching: Vec<Vec<usize>>,
    holds: [bool; 2 * CANDIDATES],
    /// The claims that hold, in order, and how many of them have had their consequences drawn.
    trail: Vec<Claim>,
    drawn: usize,
    /// Where each guess stands in `trail`.
    guesses: Vec<usize>,
    /// For each candidate that is decided: after how many guesses, and why.
    origin: [(usize, Reason); CANDIDATES],
    /// How much each candidate has figured in recent dead ends.
    activity: [f64; CANDIDATES],
    bump: f64,
    exhausted: bool,
    pub(super) dead_ends: u64,
}

impl Learner {
    pub(super) fn new(candidates: &CandidateSet) -> Self {
        let mut learner = Self {
            clauses: Vec::new(),
            watching: vec![Vec::new(); 2 * CANDIDATES],
            holds: [false; 2 * CANDIDATES],
            trail: Vec::new(),
            drawn: 0,
            guesses: Vec::new(),
            origin: [(0, Reason::Guess); CANDIDATES],
            activity: [0.0; CANDIDATES],
            bump: 1.0,
            exhausted: false,
            dead_ends: 0,
        };
        (Grid::EMPTY.candidates() - *candidates)
            .iter()
            .for_each(|gone| learner.assert(!Claim::that(gone), Reason::Guess));
        for cell in Cell::all() {
            learner.add(
                candidates
                    .digits_at(cell)
                    .iter()
                    .map(|digit| Claim::that(Candidate { cell, digit }))
                    .collect(),
            );
        }
        for (house, digit) in
            House::all().flat_map(|house| Digit::all().map(move |digit| (house, digit)))
        {
            learner.add(
                (candidates[digit] & house.cells())
                    .iter()
                    .map(|cell| Claim::that(Candidate { cell, digit }))
                    .collect(),
            );
        }
        learner
    }

    /// Keeps a clause. One with a single claim makes that claim.
    fn add(&mut self, clause: Vec<Claim>) -> Reason {
        match clause[..] {
            [] => self.exhausted = true,
            [only] if self.holds[only.index()] => {}
            [only] => self.assert(only, Reason::Guess),
            [first, second, ..] => [first, second]
                .iter()
                .for_each(|claim| self.watching[claim.index()].push(self.clauses.len())),
        }
        self.clauses.push(clause);
        Reason::Clause(self.clauses.len() - 1)
    }

    fn assert(&mut self, claim: Claim, reason: Reason) {
        self.holds[claim.index()] = true;
        self.origin[claim.subject()] = (self.guesses.len(), reason);
        self.trail.push(claim);
    }

    fn fails(&self, claim: Claim) -> bool {
        self.holds[(!claim).index()]
    }

    /// Draws every consequence. A dead end comes back as a clause whose claims all fail.
    fn propagate(&mut self) -> Result<(), Vec<Claim>> {
        while let Some(&claim) = self.trail.get(self.drawn) {
            self.drawn += 1;
            if let Some(Candidate { cell, digit }) = claim.placement() {
                let in_cell = Digit::all()
                    .filter(|&other| other != digit)
                    .map(|digit| Candidate { cell, digit });
                for foe in in_cell
                    .chain(cell.peers().iter().map(|cell| Candidate { cell, digit }))
                    .map(Claim::that)
                {
                    if self.holds[foe.index()] {
                        return Err(vec![!claim, !foe]);
                    } else if !self.fails(foe) {
                        self.assert(!foe, Reason::Foe(claim));
                    }
                }
            }
            self.rewatch(!claim)?;
        }
        Ok(())
    }

    /// Finds each clause that watched a failed claim another to watch, or draws its conclusion.
    fn rewatch(&mut self, failed: Claim) -> Result<(), Vec<Claim>> {
        let mut position = 0;
        while let Some(&index) = self.watching[failed.index()].get(position) {
            let (clause, holds) = (&mut self.clauses[index], &self.holds);
            if clause[0] == failed {
                clause.swap(0, 1);
            }
            let other = clause[0];
            let satisfied = holds[other.index()];
            if !satisfied
                && let Some(spare) = (2..clause.len()).find(|&at| !holds[(!clause[at]).index()])
            {
                clause.swap(1, spare);
                self.watching[clause[1].index()].push(index);
                self.watching[failed.index()].swap_remove(position);
                continue;
            }
            if self.fails(other) {
                return Err(self.clauses[index].clone());
            } else if !satisfied {
                self.assert(other, Reason::Clause(index));
            }
            position += 1;
        }
        Ok(())
    }

    /// Replaces the claims of a failed clause by their reasons, until just one dates from the last guess.
    fn explain(&mut self, mut failed: Vec<Claim>) -> Vec<Claim> {
        let (mut seen, mut earlier, mut recent) = ([false; CANDIDATES], Vec::new(), 0);
        let mut back = self.trail.iter().rev();
        loop {
            for claim in failed.drain(..) {
                let depth = self.origin[claim.subject()].0;
                if depth > 0 && !std::mem::replace(&mut seen[claim.subject()], true) {
                    self.activity[claim.subject()] += self.bump;
                    if depth == self.guesses.len() { recent += 1 } else { earlier.push(claim) }
                }
            }
            let Some(&latest) = back.find(|claim| seen[claim.subject()]) else { return earlier };
            recent -= 1;
            match self.origin[latest.subject()].1 {
                Reason::Foe(placed) if recent > 0 => failed.push(!placed),
                Reason::Clause(index) if recent > 0 => failed.extend(&self.clauses[index]),
                _ => return earlier.into_iter().chain([!latest]).collect(),
            }
        }
    }

    /// Goes back to where only the latest claim of a failed clause is open, and makes that claim.
    fn learn(&mut self, mut clause: Vec<Claim>) {
        clause.sort_by_key(|claim| std::cmp::Reverse(self.origin[claim.subject()].0));
        self.retreat(clause.get(1).map_or(0, |second| self.origin[second.subject()].0));
        let latest = clause.first().copied().filter(|_| clause.len() > 1);
        let reason = self.add(clause);
        latest.into_iter().for_each(|claim| self.assert(claim, reason));
    }

    fn retreat(&mut self, guesses: usize) {
        if let Some(&kept) = self.guesses.get(guesses) {
            self.trail.drain(kept..).for_each(|claim| self.holds[claim.index()] = false);
            self.guesses.truncate(guesses);
            self.drawn = kept;
        }
    }

    fn recover(&mut self, failed: Vec<Claim>) {
        let lesson = self.explain(failed);
        self.learn(lesson);
        self.dead_ends += 1;
        if self.dead_ends.is_multiple_of(DEAD_ENDS_BETWEEN_RESTARTS) {
            self.retreat(0);
        }
        // Raising the bump is the cheap way to let older activity fade.
        self.bump *= 1.02;
        if self.bump > 1e100 {
            self.activity.iter_mut().for_each(|activity| *activity /= self.bump);
            self.bump = 1.0;
        }
    }

    fn most_active_open_candidate(&self) -> Option<Claim> {
        let all = (0..CANDIDATES as u16).map(|subject| Claim(2 * subject));
        let open = all.filter(|&claim| !self.holds[claim.index()] && !self.fails(claim));
        open.max_by_key(|claim| self.activity[claim.subject()].to_bits())
    }
}

/// The solutions, each of them once.
impl Iterator for Learner {
    type Item = Grid;

    fn next(&mut self) -> Option<Grid> {
        while !self.exhausted {
            if let Err(failed) = self.propagate() {
                self.recover(failed);
            } else if let Some(guess) = self.most_active_open_candidate() {
                self.guesses.push(self.trail.len());
                self.assert(guess, Reason::Guess);
            } else {
                let mut solution = Grid::EMPTY;
                self.trail
                    .iter()
                    .filter_map(|claim| claim.placement())
                    .for_each(|placed| solution[placed.cell] = Some(placed.digit));
                // Any other solution differs in one of the guesses.
                self.learn(self.guesses.iter().map(|&position| !self.trail[position]).collect());
                return Some(solution);
            }
        }
        None
    }
}

//! The last resort: suppose a candidate, and follow the singles that it forces until something has
//! nowhere to go. Only the consequences that the contradiction rests on are kept.

use super::prelude::*;

/// Something that must have a true candidate.
#[derive(Clone, Copy, Debug)]
enum Need {
    Cell(Cell),
    House(House, Digit),
}

impl Need {
    fn scope(self) -> CandidateSet {
        match self {
            Self::Cell(cell) => CandidateSet::product(CellSet::of(cell), DigitSet::ALL),
            Self::House(house, digit) => CandidateSet::of_digit(digit, house.cells()),
        }
    }

    /// Its candidates on this board.
    fn ways(self, board: &Board) -> impl Iterator<Item = Candidate> + use<> {
        let (cells, digits) = match self {
            Self::Cell(cell) => (CellSet::of(cell), board.options(cell)),
            Self::House(house, digit) => (board.places_in(house, digit), DigitSet::of(digit)),
        };
        cells.iter().flat_map(move |cell| digits.iter().map(move |digit| Candidate { cell, digit }))
    }
}

/// Which singles may be followed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reach {
    /// Those of a need that had two ways to begin with, so that each has a single cause.
    Chains,
    /// Those of the digit supposed.
    OneDigit,
    Everything,
}

pub(in crate::logic) fn chain(finds: &mut Finds) {
    find(finds, Reach::Chains, finds.floor());
}

pub(in crate::logic) fn net(finds: &mut Finds) {
    find(finds, Reach::OneDigit, finds.floor());
    find(finds, Reach::Everything, Rating(85));
}

/// Whether a net refutes the candidate, without the cost of saying how.
pub(crate) fn is_refutable(board: &Board, supposed: Candidate) -> bool {
    Trial::new(board, Reach::Everything, supposed).run().is_err()
}

fn find(finds: &mut Finds, reach: Reach, base: Rating) {
    if !finds.wants(base) {
        return;
    }
    let board = finds.board;
    let digits = if reach == Reach::OneDigit { finds.loose_digits() } else { DigitSet::ALL };
    let suppositions = *board.candidates() & CandidateSet::product(CellSet::ALL, digits);
    let refute = |supposed| Trial::new(board, reach, supposed).refute();
    let mut proofs: Vec<Refutation> = suppositions.iter().filter_map(refute).collect();
    proofs.sort_by_cached_key(Refutation::length);
    for proof in proofs {
        let forbidden = CandidateSet::from_iter([proof.supposed]);
        if finds.is_news(None, forbidden) {
            finds.forbid(base.for_length(proof.length()), forbidden, proof);
        }
    }
}

struct Trial<'a> {
    start: &'a Board,
    board: Board,
    reach: Reach,
    /// What follows, in order, and the need that forced each. The supposition comes first.
    truths: Vec<(Candidate, Option<Need>)>,
    known: CandidateSet,
    /// For each candidate that is gone, the index of the truth that removed it.
    removed_by: [[u8; Digit::COUNT]; Cell::COUNT],
}

impl<'a> Trial<'a> {
    fn new(start: &'a Board, reach: Reach, supposed: Candidate) -> Self {
        let (mut truths, known) = (Vec::with_capacity(64), CandidateSet::from_iter([supposed]));
        truths.push((supposed, None));
        Self {
            start,
            board: *start,
            reach,
            truths,
            known,
            removed_by: [[0; Digit::COUNT]; Cell::COUNT],
        }
    }

    fn refute(mut self) -> Option<Refutation> {
        self.run().err().map(|unmet| self.trace(unmet))
    }

    /// Goes breadth first, which keeps the proof short.
    fn run(&mut self) -> Result<(), Need> {
        let mut next = 0;
        while let Some(&(Candidate { cell, digit }, _)) = self.truths.get(next) {
            let in_cell = if self.reach == Reach::OneDigit {
                DigitSet::EMPTY
            } else {
                self.board.options(cell) - digit
            };
            let in_cell = in_cell.iter().map(|other| Candidate::new(cell, other));
            let in_peers = (self.board.places(digit) & cell.peers())
                .iter()
                .map(|peer| Candidate::new(peer, digit));
            for foe in in_cell.chain(in_peers) {
                self.board.remove(foe);
                self.removed_by[foe.cell.index()][foe.digit.index()] = next as u8;
                self.follow_up(foe)?;
            }
            next += 1;
        }
        Ok(())
    }

    /// Looks at the four needs that have just lost a way.
    fn follow_up(&mut self, Candidate { cell, digit }: Candidate) -> Result<(), Need> {
        if self.reach != Reach::OneDigit {
            let left = self.board.options(cell);
            self.settle(
                Need::Cell(cell),
                left.is_empty(),
                left.only().map(|digit| Candidate { cell, digit }),
            )?;
        }
        cell.houses().into_iter().try_for_each(|house| {
            let left = self.board.places_in(house, digit);
            self.settle(
                Need::House(house, digit),
                left.is_empty(),
                left.only().map(|cell| Candidate { cell, digit }),
            )
        })
    }

    fn settle(&mut self, need: Need, unmet: bool, last_way: Option<Candidate>) -> Result<(), Need> {
        if let Some(truth) = last_way.filter(|&truth| !self.known.contains(truth))
            && (self.reach != Reach::Chains || need.ways(self.start).count() == 2)
        {
            self.known.insert(truth);
            self.truths.push((truth, Some(need)));
        }
        if unmet { Err(need) } else { Ok(()) }
    }

    /// Works back from the contradiction to the truths that it rests on.
    fn trace(&self, unmet: Need) -> Refutation {
        let deduce = |need: Need, truth: Option<Candidate>| {
            let cause = |way: Candidate| {
                self.truths[usize::from(self.removed_by[way.cell.index()][way.digit.index()])].0
            };
            let lost = need.ways(self.start).filter(|&way| Some(way) != truth);
            Deduction { need, lost: lost.map(|way| (way, cause(way))).collect(), truth }
        };
        let mut deductions = vec![deduce(unmet, None)];
        let mut wanted: CandidateSet = deductions[0].causes().collect();
        for &(truth, need) in self.truths.iter().rev() {
            if let Some(need) = need.filter(|_| wanted.contains(truth)) {
                let deduction = deduce(need, Some(truth));
                deduction.causes().for_each(|cause| wanted.insert(cause));
                deductions.push(deduction);
            }
        }
        deductions.reverse();
        Refutation { supposed: self.truths[0].0, deductions }
    }
}

#[derive(Debug)]
struct Deduction {
    need: Need,
    /// Each way that the need has lost, and the truth that took it.
    lost: Vec<(Candidate, Candidate)>,
    /// The way that is left. The last deduction has none.
    truth: Option<Candidate>,
}

impl Deduction {
    fn causes(&self) -> impl Iterator<Item = Candidate> + '_ {
        self.lost.iter().map(|&(_, cause)| cause)
    }
}

#[derive(Debug)]
struct Refutation {
    supposed: Candidate,
    deductions: Vec<Deduction>,
}

impl Refutation {
    /// The number of candidates that it calls true or false.
    fn length(&self) -> usize {
        self.deductions.iter().map(|deduction| 1 + deduction.lost.len()).sum()
    }

    fn truths(&self) -> impl Iterator<Item = Candidate> + '_ {
        [self.supposed]
            .into_iter()
            .chain(self.deductions.iter().filter_map(|deduction| deduction.truth))
    }

    fn letter(&self, truth: Candidate) -> char {
        words::letter(self.truths().position(|other| other == truth).unwrap_or(0))
    }

    fn sentence(&self, Deduction { need, lost, truth }: &Deduction) -> String {
        let because = |way: Candidate, cause: Candidate| {
            let letter = self.letter(cause);
            match words::shared(CellSet::from_iter([way.cell, cause.cell])) {
                _ if way.cell == cause.cell => format!("it is {letter}, {}", words::a(cause.digit)),
                house => format!("{letter} is in its {house}"),
            }
        };
        let ruled_out = |name: fn(Candidate) -> String| {
            or(lost.iter().map(|&(way, cause)| format!("{} ({})", name(way), because(way, cause))))
        };
        let premise = match need {
            Need::Cell(cell) => {
                format!("{cell} cannot be {}", ruled_out(|way| way.digit.to_string()))
            }
            Need::House(house, digit) => {
                format!(
                    "The {digit} of {house} cannot go in {}",
                    ruled_out(|way| way.cell.to_string())
                )
            }
        };
        match (truth, need) {
            (Some(truth), _) => format!(
                "{premise}. So {} is {} ({}).",
                truth.cell,
                truth.digit,
                self.letter(*truth)
            ),
            (None, Need::Cell(_)) => format!("{premise}. It has no digit left."),
            (None, Need::House(..)) => format!("{premise}. It has no place left."),
        }
    }
}

impl Deduction {
    fn stop(&self) -> Stop {
        let mut stop = Stop { trues: self.truth.into_iter().collect(), ..Stop::default() };
        for &(way, cause) in &self.lost {
            stop.falses.insert(way);
            stop.lines.push(Line { from: cause, to: way, is_strong: false });
            stop.lines.extend(self.truth.map(|to| Line { from: way, to, is_strong: true }));
        }
        stop
    }
}

impl Pattern for Refutation {
    fn premise(&self) -> CandidateSet {
        self.deductions
            .iter()
            .fold(CandidateSet::EMPTY, |all, deduction| all | deduction.need.scope())
    }

    fn size(&self) -> usize {
        self.length()
    }

    fn explain(&self, step: &Step) -> Explanation {
        let Candidate { cell, digit } = self.supposed;
        let mut why = vec![format!("Suppose that {cell} is {digit} (A).")];
        let mut walk = vec![Stop { trues: self.supposed.into(), ..Stop::default() }];
        for deduction in &self.deductions {
            why.push(self.sentence(deduction));
            walk.push(deduction.stop());
        }
        why.push(format!("That cannot be, so {cell} cannot be {digit}."));
        walk.push(Stop::default());
        Explanation {
            clue: format!(
                "There is {} from {}: suppose it, and something is left with nowhere to go.",
                words::a_pattern(step.technique().title()),
                words::a(digit)
            ),
            whereabouts: format!(
                "Suppose that {cell} is {digit}, and follow the singles that it forces."
            ),
            why,
            diagram: Diagram {
                region: CellSet::of(cell),
                cover: self
                    .deductions
                    .last()
                    .map_or(CellSet::EMPTY, |last| last.need.scope().cells()),
                digits: DigitSet::ALL,
                walk,
                labels: Diagram::lettering(self.truths().map(|truth| CellSet::of(truth.cell))),
                ..Diagram::default()
            },
            ..Explanation::default()
        }
    }
}

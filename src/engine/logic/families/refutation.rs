//! The evidence and the words for a forcing chain or net.

use super::cases::{Case, CaseLink, Cases};
use super::need::Need;
use super::prelude::*;

/// One inference in a proof by contradiction. A [`Need`] (a cell that must get a digit, or a digit
/// that must get a place in a house) has either one candidate left, which is therefore true, or
/// none, which is the contradiction.
#[derive(Debug)]
pub(super) struct Deduction {
    pub(super) need: Need,
    /// Each candidate that the need has lost, paired with the true candidate that ruled it out.
    pub(super) lost: Vec<(Candidate, Candidate)>,
    /// The one candidate that is left, or `None` in the last deduction, which is the contradiction.
    pub(super) truth: Option<Candidate>,
}

impl Deduction {
    pub(super) fn causes(&self) -> impl Iterator<Item = Candidate> + '_ {
        self.lost.iter().map(|&(_, cause)| cause)
    }
}

/// A proof that `supposed` is false: the deductions that follow from it, ending in a contradiction.
#[derive(Debug)]
pub(super) struct Refutation {
    pub(super) supposed: Candidate,
    pub(super) deductions: Vec<Deduction>,
}

impl Refutation {
    /// Counts the candidates that the proof calls true or false.
    pub(super) fn length(&self) -> usize {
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
            // A need that has lost nothing does not rest on the supposition, which is always A.
            Need::Cell(cell) if lost.is_empty() => {
                format!("Even without A, {cell} has only one candidate")
            }
            Need::House(house, digit) if lost.is_empty() => {
                format!("Even without A, the {digit} of {house} has only one place")
            }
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
        let (trues, subject) = (self.truth.into_iter().collect(), self.need.scope().cells());
        let mut stop = Stop { trues, subject, ..Stop::default() };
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
        match self.cases() {
            Some(cases) => cases.explain(),
            None => self.explain_as_contradiction(step),
        }
    }
}

impl Refutation {
    /// Reads the proof backwards, as cases: each way to meet the unmet need rules out the supposed
    /// candidate. That saves the supposition, so it is the shorter form.
    ///
    /// Returns `None` if two cases would repeat a deduction, or if a deduction before the last has
    /// not lost exactly one way.
    fn cases(&self) -> Option<Cases> {
        let (unmet, earlier) = self.deductions.split_last()?;
        let mut cases = Vec::new();
        for &(start, mut cause) in &unmet.lost {
            let mut links = Vec::new();
            while cause != self.supposed {
                let deduction = earlier.iter().find(|deduction| deduction.truth == Some(cause))?;
                let [(lost, earlier_cause)] = deduction.lost[..] else { return None };
                links.push(CaseLink { denied: cause, forced: lost, need: deduction.need });
                cause = earlier_cause;
            }
            cases.push(Case { start, links });
        }
        let links: usize = cases.iter().map(|case| case.links.len()).sum();
        (links == earlier.len()).then_some(Cases { need: unmet.need, cases, victim: self.supposed })
    }

    /// Explains the proof forwards, from the supposition to the contradiction.
    pub(super) fn explain_as_contradiction(&self, step: &Step) -> Explanation {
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

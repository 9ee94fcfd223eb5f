//! Explains a forcing chain as players write it: every candidate of a cell, or every place for a
//! digit in a house, leads to the same result.

use super::need::Need;
use super::prelude::*;
use crate::engine::logic::walk;

/// A proof that each way to meet `need` rules out `victim`.
pub(super) struct Cases {
    pub(super) need: Need,
    pub(super) cases: Vec<Case>,
    pub(super) victim: Candidate,
}

/// The consequences of one way to meet the need. The last of them rules out the victim.
pub(super) struct Case {
    pub(super) start: Candidate,
    pub(super) links: Vec<CaseLink>,
}

/// One link of a case: the previous truth rules out `denied`, which leaves `forced` as the only way
/// to meet `need`.
pub(super) struct CaseLink {
    pub(super) denied: Candidate,
    pub(super) forced: Candidate,
    pub(super) need: Need,
}

impl Cases {
    pub(super) fn explain(&self) -> Explanation {
        let starts: CandidateSet = self.cases.iter().map(|case| case.start).collect();
        let (title, start) = match self.need {
            Need::Cell(cell) => {
                ("Cell forcing chain", format!("{cell} must be {}.", or(starts.digits())))
            }
            Need::House(house, digit) => (
                "House forcing chain",
                format!("The {digit} of {house} must go in {}.", or(starts.cells())),
            ),
        };
        let mut stops =
            vec![(format!("{start} Try each."), Stop { supports: starts, ..Stop::default() })];
        let mut labels = Vec::new();
        let mut openings = Vec::new();
        for (index, case) in self.cases.iter().enumerate() {
            openings.push(stops.len());
            stops.extend(case.stops(words::letter(index), self.victim));
            labels.push(
                case.links.iter().map(|link| link.forced.cell).chain([case.start.cell]).collect(),
            );
        }
        let lines = self.cases.iter().map(|case| weak(case.end(), self.victim)).collect();
        let conclusion = format!("Whichever it is, {}.", cannot_be(self.victim.into()));
        stops.push((conclusion, Stop { lines, ..Stop::default() }));
        let (why, mut walk): (Vec<String>, Vec<Stop>) = stops.into_iter().unzip();
        walk::keep_cases_apart(&mut walk, &openings);
        walk::set_aside_clashes(&mut walk);
        Explanation {
            title: title.into(),
            clue: format!(
                "There is {} on {}: every choice there leads to the same result.",
                words::a_pattern(title),
                and(starts.digits())
            ),
            whereabouts: format!("{start} Follow the singles that each choice forces."),
            why,
            notation: None,
            diagram: Diagram {
                region: starts.cells(),
                digits: DigitSet::ALL,
                walk,
                labels: Diagram::lettering(labels),
                ..Diagram::default()
            },
        }
    }
}

impl Case {
    /// Returns the case's last truth.
    fn end(&self) -> Candidate {
        self.links.last().map_or(self.start, |link| link.forced)
    }

    /// Returns a paragraph and a stop for each link, or just one if there are no links. The first
    /// also opens the case, and the last also rules out the victim.
    fn stops(&self, letter: char, victim: Candidate) -> Vec<(String, Stop)> {
        let mut stops = Vec::new();
        let mut text = format!("Case {letter}: {} is {}. ", self.start.cell, self.start.digit);
        let mut stop = Stop { trues: self.start.into(), ..Stop::default() };
        let mut truth = self.start;
        for (index, &CaseLink { denied, forced, need }) in self.links.iter().enumerate() {
            if index > 0 {
                stops.push((text.trim_end().to_owned(), std::mem::take(&mut stop)));
                text.clear();
            }
            let Candidate { cell, digit } = forced;
            let result = match need {
                Need::Cell(_) => format!("So it is {digit}, its only other candidate."),
                Need::House(house, _) => {
                    format!("So {cell} is {digit}, the only other place in {house}.")
                }
            };
            text += &format!("{} {result} ", denial(truth, denied));
            stop.falses.insert(denied);
            stop.trues.insert(forced);
            stop.lines
                .extend([weak(truth, denied), Line { from: denied, to: forced, is_strong: true }]);
            truth = forced;
        }
        stop.falses.insert(victim);
        stop.lines.push(weak(truth, victim));
        stops.push((text + &denial(truth, victim), stop));
        stops
    }
}

fn weak(from: Candidate, to: Candidate) -> Line {
    Line { from, to, is_strong: false }
}

/// Writes the sentence that says why `truth` rules out the other candidate.
fn denial(truth: Candidate, Candidate { cell, digit }: Candidate) -> String {
    if truth.cell == cell {
        return format!("Being {}, {cell} is not {digit}.", truth.digit);
    }
    let house = words::shared(CellSet::from_iter([truth.cell, cell]));
    format!("Then {cell}, in the same {house}, is not {digit}.")
}

//! The evidence and the words for every technique that is a chain of strong links.

use super::link::{Link, Node};
use super::prelude::*;

/// Strong links, each starting at a foe of the end of the one before. So if the first node is false,
/// the last is true.
#[derive(Debug)]
pub(super) struct Chain {
    links: Vec<Link>,
    /// What to look for, in the words of the technique.
    seek: &'static str,
}

impl Chain {
    /// `links` must not be empty.
    pub(super) fn new(links: Vec<Link>, seek: &'static str) -> Self {
        Self { links, seek }
    }

    fn ends(&self) -> (Node, Node) {
        (self.links[0].from, self.links[self.links.len() - 1].to)
    }

    fn nodes(&self) -> impl Iterator<Item = Node> + '_ {
        self.links.iter().flat_map(|link| [link.from, link.to])
    }

    /// The candidate that the chain proves, if it ends where it began.
    pub(super) fn proven(&self) -> Option<Candidate> {
        let (first, last) = self.ends();
        first.single().filter(|_| first == last)
    }

    /// What the ends forbid. If they are foes the chain is a loop, and could be cut at any joint.
    pub(super) fn forbidden(&self) -> CandidateSet {
        let (first, last) = self.ends();
        let joints = self.links.windows(2).filter(|_| last.is_foe_of(&first));
        joints.fold(first.common_foes(&last), |all, joint| {
            all | joint[0].to.common_foes(&joint[1].from)
        })
    }

    pub(super) fn offer(self, rating: Rating, finds: &mut Finds) {
        match self.proven() {
            Some(candidate) => finds.place(rating, candidate, self),
            None => finds.forbid(rating, self.forbidden(), self),
        }
    }
}

/// The cells of a chain, lettered in the order in which it first reaches them.
struct Letters(Vec<CellSet>);

impl Letters {
    fn of(chain: &Chain) -> Self {
        let mut stops = Vec::new();
        for node in chain.nodes() {
            if !stops.contains(&node.cells) {
                stops.push(node.cells);
            }
        }
        Self(stops)
    }

    fn letter(&self, node: Node) -> char {
        words::letter(self.0.iter().position(|&cells| cells == node.cells).unwrap_or(0))
    }

    fn name(&self, node: Node) -> String {
        format!("{} ({})", or(node.cells), self.letter(node))
    }

    fn is(&self, node: Node) -> String {
        format!("{} is {}", self.name(node), node.digit)
    }

    fn is_not(&self, node: Node) -> String {
        match node.single() {
            Some(_) => format!("{} is not {}", self.name(node), node.digit),
            None => format!("{} ({}) are not {}", and(node.cells), self.letter(node), node.digit),
        }
    }
}

impl Pattern for Chain {
    fn premise(&self) -> CandidateSet {
        self.links.iter().fold(CandidateSet::EMPTY, |all, link| all | link.premise())
    }

    fn explain(&self, step: &Step) -> Explanation {
        let (letters, (first, last)) = (Letters::of(self), self.ends());
        let mut why = Vec::new();
        for Link { from, to, house } in self.links.iter().copied() {
            let result = match house {
                Some(house) => format!("{}, its only other place in {house}", letters.is(to)),
                None if why.is_empty() => format!("it is {}, its only other candidate", to.digit),
                None => format!("it is {}", to.digit),
            };
            let opening = if why.is_empty() { "If" } else { "Then" };
            let joint = if why.is_empty() { "then" } else { "so" };
            why.push(format!("{opening} {}, {joint} {result}.", letters.is_not(from)));
        }
        let by_ends = step.victims() & first.common_foes(&last);
        if let Some(Candidate { cell, digit }) = step.placement() {
            why.push(format!(
                "So {cell} is {digit} even if we suppose that it is not. It must be {digit}."
            ));
        } else if by_ends == step.victims() {
            let ends = if first.digit == last.digit {
                format!("{} or {} is {}", letters.letter(first), letters.letter(last), first.digit)
            } else {
                format!(
                    "{} is {}, or {} is {}",
                    letters.letter(first),
                    first.digit,
                    letters.letter(last),
                    last.digit
                )
            };
            why.push(format!("So {ends}. Either way, {}.", cannot_be(by_ends)));
        } else {
            why.push("That rules out the start, so the chain is a loop: either all of its \"is\" claims hold, or all of their opposites.".into());
            why.push(format!("Either way, {}.", cannot_be(step.victims())));
        }

        let digits: DigitSet = self.nodes().map(|node| node.digit).collect();
        let houses: HouseSet = self.links.iter().filter_map(|link| link.house).collect();
        let cells: CellSet = self.nodes().flat_map(|node| node.cells).collect();
        let gather = |end: fn(&Link) -> Node| {
            self.links.iter().flat_map(|link| end(link).candidates().iter()).collect()
        };
        let (look, region, digits) = match digits.only() {
            Some(digit) => (
                format!("Look at the {digit}s in {}.", words::houses(houses)),
                houses.cells(),
                digits,
            ),
            None => (
                format!("Look at {}, starting from {}.", and(cells), or(first.cells)),
                cells,
                DigitSet::ALL,
            ),
        };
        Explanation {
            look,
            seek: self.seek.into(),
            why,
            diagram: Diagram {
                region,
                cells,
                digits,
                keys: gather(|link| link.to),
                counters: gather(|link| link.from),
                labels: self
                    .nodes()
                    .flat_map(|node| node.cells.iter().zip(std::iter::repeat(letters.letter(node))))
                    .collect(),
                ..Diagram::default()
            },
        }
    }
}

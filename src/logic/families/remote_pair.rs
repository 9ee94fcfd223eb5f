//! A path of cells with the same two candidates, along which the digits must alternate.

use super::prelude::*;

#[derive(Debug)]
struct RemotePair {
    digits: DigitSet,
    path: Vec<Cell>,
}

pub(in crate::logic) fn find(finds: &mut Finds) {
    let board = finds.board;
    let pairs = board.cells_with_options(2);
    for start in pairs {
        let digits = board.options(start);
        let alike: CellSet = pairs.iter().filter(|&cell| board.options(cell) == digits).collect();
        if alike.len() >= 4 {
            extend(finds, &mut vec![start], alike - start, digits);
        }
    }
}

fn extend(finds: &mut Finds, path: &mut Vec<Cell>, unused: CellSet, digits: DigitSet) {
    const LONGEST: usize = 10;
    let (start, end) = (path[0], path[path.len() - 1]);
    if path.len() >= 4 && path.len().is_multiple_of(2) && start < end {
        let forbidden = CandidateSet::product(start.peers() & end.peers(), digits);
        let rating =
            if path.len() == 4 { finds.floor() } else { Rating(54).plus(2 * (path.len() - 6)) };
        finds.forbid(rating, forbidden, RemotePair { digits, path: path.clone() });
    }
    for next in unused & end.peers() {
        if path.len() < LONGEST {
            path.push(next);
            extend(finds, path, unused - next, digits);
            path.pop();
        }
    }
}

impl Pattern for RemotePair {
    fn premise(&self) -> CandidateSet {
        CandidateSet::product(self.path.iter().copied().collect(), DigitSet::ALL)
    }

    fn explain(&self, step: &Step) -> Explanation {
        let alternate = |skip: usize| {
            step.board().within(self.path.iter().copied().skip(skip).step_by(2).collect())
        };
        let cells: CellSet = self.path.iter().copied().collect();
        let stops = self
            .path
            .iter()
            .enumerate()
            .map(|(index, cell)| format!("{cell} ({})", words::letter(index)));
        let (either, last) = (or(self.digits), words::letter(self.path.len() - 1));
        Explanation {
            look: format!("Look at the cells that can only be {either}."),
            seek: "They form a path on which each sees the next. What does that say about its two ends?".into(),
            why: vec![
                format!("{} can each only be {either}.", and(stops)),
                format!("Each sees the next, so the digits alternate, and A and {last} have one each."),
                format!("A cell that sees both can have neither. So {}.", cannot_be(step.victims())),
            ],
            diagram: Diagram {
                region: cells,
                cells,
                digits: DigitSet::ALL,
                counters: alternate(1),
                labels: Diagram::lettering(self.path.iter().copied().map(CellSet::of)),
                ..Diagram::of(alternate(0))
            },
        }
    }
}

//! Remote pairs: a path of cells with the same two candidates, each of which sees the next. The
//! digits alternate along the path, so with an even number of cells its ends have one each, and a
//! cell that sees both ends can have neither.

use super::prelude::*;

#[derive(Debug)]
struct RemotePair {
    digits: DigitSet,
    path: Vec<Cell>,
}

pub(in crate::engine::logic) fn find(finds: &mut Finds) {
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

/// Offers `path` if it is a remote pair, and then tries each way to lengthen it by an `unused`
/// cell.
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

    fn size(&self) -> usize {
        self.path.len()
    }

    fn explain(&self, step: &Step) -> Explanation {
        let team =
            |skip: usize| self.path.iter().copied().skip(skip).step_by(2).collect::<CellSet>();
        let cells = team(0) | team(1);
        let ends = CellSet::from_iter([self.path[0], self.path[self.path.len() - 1]]);
        let either = or(self.digits);
        let mut lines = Vec::new();
        for pair in self.path.windows(2) {
            let [from, to] = [pair[0], pair[1]].map(|cell| step.board().within(CellSet::of(cell)));
            lines.extend(Line::between(from, to, true));
        }
        Explanation {
            clue: words::there_is(step.technique().title(), self.digits),
            whereabouts: format!("Look at the cells that can only be {either}. Each sees the next."),
            why: vec![
                format!("{} can each only be {either}.", and(&self.path)),
                "Each sees the next, so they alternate: every A has one digit, and every B the other.".into(),
                format!("So the ends, {}, have one each.", and(ends)),
                format!("{} both, so {}.", words::sees(step.victims().cells()), cannot_be(step.victims())),
            ],
            diagram: Diagram {
                region: cells,
                cells,
                digits: DigitSet::ALL,
                lines,
                ..Diagram::of(step.board().within(cells))
            }
            .with_groups(vec![team(0), team(1)]),
            ..Explanation::default()
        }
    }
}

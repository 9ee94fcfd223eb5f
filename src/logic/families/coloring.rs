//! Simple colouring: the strong links of a digit split its places into two teams, of which one is true.

use super::link::Link;
use super::prelude::*;

#[derive(Clone, Copy, Debug)]
struct Colouring {
    digit: Digit,
    teams: [CellSet; 2],
    houses: HouseSet,
}

pub(in crate::logic) fn simple(finds: &mut Finds) {
    for digit in finds.loose_digits() {
        let links = Link::in_houses(finds.board, digit, false);
        let mut coloured = CellSet::EMPTY;
        for link in &links {
            if link.from.cells.intersects(coloured) {
                continue;
            }
            let colouring = Colouring::spread(link, &links);
            let [first, second] = colouring.teams;
            coloured |= first | second;
            let trapped = (first.any_peers() & second.any_peers()) - first - second;
            let losers = colouring.clashing_team().map_or(trapped, |team| colouring.teams[team]);
            if (first | second).len() > 2 {
                let rating =
                    finds.floor().plus((first | second).len().saturating_sub(6).div_ceil(2) * 4);
                finds.forbid(rating, CandidateSet::of_digit(digit, losers), colouring);
            }
        }
    }
}

impl Colouring {
    fn spread(start: &Link, links: &[Link]) -> Self {
        let (mut teams, mut houses) = ([start.from.cells, CellSet::EMPTY], HouseSet::EMPTY);
        let team_of = |teams: &[CellSet; 2], cells: CellSet| {
            teams.iter().position(|team| team.intersects(cells))
        };
        while let Some((link, team)) = links.iter().find_map(|link| {
            team_of(&teams, link.to.cells)
                .is_none()
                .then_some(link)
                .zip(team_of(&teams, link.from.cells))
        }) {
            teams[1 - team] |= link.to.cells;
            houses |= link.house.into_iter().collect();
        }
        Self { digit: start.from.digit, teams, houses }
    }

    fn clashing_team(&self) -> Option<usize> {
        self.teams.iter().position(|team| team.intersects(team.any_peers()))
    }
}

impl Pattern for Colouring {
    fn premise(&self) -> CandidateSet {
        CandidateSet::of_digit(self.digit, self.houses.cells())
    }

    fn explain(&self, step: &Step) -> Explanation {
        let Self { digit, teams: [first, second], houses } = *self;
        let victims = cannot_be(step.victims());
        let verdict = match self.clashing_team() {
            Some(team) => {
                let (clashing, letter) =
                    (self.teams[team] & self.teams[team].any_peers(), words::letter(team));
                format!(
                    "But {} are on team {letter} and share a house, so that team is the false one: {victims}.",
                    and(clashing)
                )
            }
            None => format!("A cell that sees both an A and a B loses either way. So {victims}."),
        };
        Explanation {
            look: format!("Look at the {digit}s in {}.", words::houses(houses)),
            seek: format!(
                "{digit} has just two places in each of those houses. Give the two places of each opposite colours."
            ),
            why: vec![
                format!(
                    "Where {digit} has two places in a house, exactly one is true. That makes two teams."
                ),
                format!("A is {}. B is {}.", and(first), and(second)),
                format!("Either every A is {digit}, or every B is."),
                verdict,
            ],
            diagram: Diagram {
                region: first | second,
                cells: first | second,
                counters: CandidateSet::of_digit(digit, second),
                labels: Diagram::lettering([first, second]),
                ..Diagram::of(CandidateSet::of_digit(digit, first))
            },
        }
    }
}

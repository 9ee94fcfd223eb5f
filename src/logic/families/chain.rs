//! Chains of any length, found shortest first. The techniques differ in the links that they may use.

use super::alternating::Chain;
use super::link::Link;
use super::prelude::*;

pub(in crate::logic) fn x_chain(finds: &mut Finds) {
    let seek = "In each of those houses the digit has just two ways to go. Follow them from one to the next.";
    for (with_groups, surcharge) in [(false, 0), (true, 2)] {
        let rating = |links: usize| match links {
            ..=3 => Rating(54 + surcharge),
            4 => Rating(58 + surcharge),
            _ => Rating(66 + 2 * surcharge).for_length(2 * links),
        };
        for digit in Digit::all() {
            let links = Link::in_houses(finds.board, digit, with_groups);
            Search { links, rating, needs_group: with_groups, seek }.run(finds);
        }
    }
}

pub(in crate::logic) fn xy_chain(finds: &mut Finds) {
    let seek = "Each of those cells has two candidates, and shares one with the next. Both ends have the same digit to spare.";
    let floor = finds.floor();
    let rating = |links: usize| floor.for_length(2 * links);
    Search { links: Link::in_cells(finds.board), rating, needs_group: false, seek }.run(finds);
}

pub(in crate::logic) fn alternating(finds: &mut Finds, with_groups: bool) {
    let seek = "Suppose that a candidate of the first cell is false. Follow what that forces, through cells with two candidates and digits with two ways to go.";
    let (board, floor) = (finds.board, finds.floor());
    let mut links = Link::in_cells(board);
    links.extend(Digit::all().flat_map(|digit| Link::in_houses(board, digit, with_groups)));
    let rating = |links: usize| floor.for_length(2 * links);
    Search { links, rating, needs_group: with_groups, seek }.run(finds);
}

struct Search<Rate> {
    links: Vec<Link>,
    /// Rates a chain by the number of its links.
    rating: Rate,
    needs_group: bool,
    seek: &'static str,
}

/// A breadth-first walk from one link. Links are named by their place in [`Search::links`].
struct Walk {
    start: usize,
    /// For each link that has been reached, the one before it.
    came_from: Vec<Option<u16>>,
    frontier: Vec<usize>,
}

impl Walk {
    fn new(start: usize, links: usize) -> Self {
        Self { start, came_from: vec![None; links], frontier: vec![start] }
    }

    fn advance(&mut self, followers: &[Vec<usize>]) {
        for link in std::mem::take(&mut self.frontier) {
            for &next in &followers[link] {
                if next != self.start && self.came_from[next].is_none() {
                    self.came_from[next] = Some(link as u16);
                    self.frontier.push(next);
                }
            }
        }
    }

    fn path_to(&self, end: usize, links: &[Link]) -> Vec<Link> {
        let back = std::iter::successors(Some(end), |&link| self.came_from[link].map(usize::from));
        let mut path: Vec<Link> = back.map(|link| links[link]).collect();
        path.reverse();
        path
    }
}

impl<Rate: Fn(usize) -> Rating> Search<Rate> {
    /// All walks advance together, so the first chain to make a deduction is a shortest one.
    fn run(&self, finds: &mut Finds) {
        let (board, links) = (finds.board, &self.links);
        if !finds.wants((self.rating)(2)) {
            return;
        }
        let following = |link: &Link| {
            (0..links.len()).filter(|&next| link.to.is_foe_of(&links[next].from)).collect()
        };
        let followers: Vec<Vec<usize>> = links.iter().map(following).collect();
        let mut walks: Vec<Walk> =
            (0..links.len()).map(|start| Walk::new(start, links.len())).collect();
        for rating in (2..).map(&self.rating) {
            walks.retain(|walk| !walk.frontier.is_empty());
            if walks.is_empty() {
                return;
            }
            for walk in &mut walks {
                if !finds.wants(rating) {
                    return;
                }
                walk.advance(&followers);
                let first = links[walk.start].from;
                for &end in
                    walk.frontier.iter().filter(|&&end| first.may_share_foes(&links[end].to, board))
                {
                    let path = walk.path_to(end, links);
                    if !self.needs_group || path.iter().any(Link::is_grouped) {
                        let chain = Chain::new(path, self.seek);
                        if finds.is_news(chain.proven(), chain.forbidden()) {
                            chain.offer(rating, finds);
                        }
                    }
                }
            }
        }
    }
}

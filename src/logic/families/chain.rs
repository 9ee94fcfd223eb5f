//! Chains of any length, found shortest first. The techniques differ in the links that they may use.

use super::alternating::Chain;
use super::link::Link;
use super::prelude::*;

pub(in crate::logic) fn x_chain(finds: &mut Finds) {
    let rating = |links: usize| match links {
        ..=3 => Rating(54),
        4 => Rating(58),
        _ => Rating(66).for_length(2 * links),
    };
    for digit in finds.loose_digits() {
        let links = Link::in_houses(finds.board, digit, true);
        ChainSearch { links, rating, groups: Groups::Surcharged }.run(finds);
    }
}

pub(in crate::logic) fn xy_chain(finds: &mut Finds) {
    let floor = finds.floor();
    let rating = |links: usize| floor.for_length(2 * links);
    ChainSearch { links: Link::in_cells(finds.board), rating, groups: Groups::Surcharged }
        .run(finds);
}

pub(in crate::logic) fn alternating(finds: &mut Finds, with_groups: bool) {
    let (board, floor) = (finds.board, finds.floor());
    let mut links = Link::in_cells(board);
    links.extend(Digit::all().flat_map(|digit| Link::in_houses(board, digit, with_groups)));
    let rating = |links: usize| floor.for_length(2 * links);
    let groups = if with_groups { Groups::Required } else { Groups::Surcharged };
    ChainSearch { links, rating, groups }.run(finds);
}

/// What it means for a chain to pass through a group.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Groups {
    Surcharged,
    Required,
}

struct ChainSearch<Rate> {
    links: Vec<Link>,
    /// Rates a chain by the number of its links.
    rating: Rate,
    groups: Groups,
}

/// A chain that has been reached: its first and last links, and the visit that it extends.
#[derive(Clone, Copy)]
struct Visit {
    first: usize,
    last: usize,
    shorter: Option<usize>,
}

impl<Rate: Fn(usize) -> Rating> ChainSearch<Rate> {
    /// Goes breadth first from every link at once, so the first chain to make a deduction is a
    /// shortest one.
    fn run(mut self, finds: &mut Finds) {
        if !finds.wants((self.rating)(2)) {
            return;
        }
        self.drop_twins();
        let (links, count) = (&self.links, self.links.len());
        let mut followers = Vec::with_capacity(8 * count);
        let mut follower_ranges = Vec::with_capacity(count);
        for link in links {
            let start = followers.len();
            followers.extend((0..count).filter(|&next| link.to.is_foe_of(&links[next].from)));
            follower_ranges.push(start..followers.len());
        }

        let mut visits = Vec::with_capacity(count * count);
        visits.extend((0..count).map(|link| Visit { first: link, last: link, shorter: None }));
        let mut reached = vec![false; count * count];
        let mut level = 0..count;
        for rating in (2..).map(&self.rating) {
            if level.is_empty() {
                return;
            }
            for index in level.clone() {
                if !finds.wants(rating) {
                    return;
                }
                let Visit { first, last, .. } = visits[index];
                for &next in &followers[follower_ranges[last].clone()] {
                    if next != first && !std::mem::replace(&mut reached[first * count + next], true)
                    {
                        visits.push(Visit { first, last: next, shorter: Some(index) });
                        if links[first].from.may_share_foes(&links[next].to, finds.board) {
                            self.offer_latest(&visits, rating, finds);
                        }
                    }
                }
            }
            level = level.end..visits.len();
        }
    }

    /// Two cells that share a box and a line may be linked by both. One link is enough.
    fn drop_twins(&mut self) {
        let ends = |link: &Link| (link.from.digit, link.from.cells, link.to.cells);
        let boxed = |link: &Link| link.house().is_some_and(|house| house.kind() == HouseKind::Box);
        let in_one_line = |link: &Link| (link.from.cells | link.to.cells).shared_houses().len() > 1;
        let in_boxes = Vec::from_iter(
            self.links.iter().filter(|link| boxed(link) && in_one_line(link)).map(ends),
        );
        self.links.retain(|link| boxed(link) || !in_boxes.contains(&ends(link)));
    }

    fn offer_latest(&self, visits: &[Visit], rating: Rating, finds: &mut Finds) {
        let back =
            std::iter::successors(visits.last(), |visit| visit.shorter.map(|index| &visits[index]));
        let mut path: Vec<Link> = back.map(|visit| self.links[visit.last]).collect();
        path.reverse();
        let rating = match (path.iter().any(Link::is_grouped), self.groups) {
            (false, Groups::Required) => return,
            (true, Groups::Surcharged) => rating.plus(2),
            _ => rating,
        };
        let chain = Chain::new(path);
        if finds.is_news(chain.proven(), chain.forbidden()) {
            chain.offer(rating, finds);
        }
    }
}

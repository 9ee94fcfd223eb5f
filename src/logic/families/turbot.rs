//! Two strong links on one digit, named by the houses that they lie in.

use super::alternating::Chain;
use super::link::Link;
use super::prelude::*;

const GROUPED: Rating = Rating(43);

pub(in crate::logic) fn skyscraper(finds: &mut Finds) {
    let seek =
        "The digit has just two places in each of those lines, and one end of each lines up.";
    find(finds, Technique::Skyscraper, seek);
}

pub(in crate::logic) fn two_string_kite(finds: &mut Finds) {
    let seek = "The digit has two ways to go in the row and two in the column. One of each is in the same box.";
    find(finds, Technique::TwoStringKite, seek);
}

pub(in crate::logic) fn turbot_fish(finds: &mut Finds) {
    let seek =
        "The digit has just two places in each of those houses, and one of each see each other.";
    find(finds, Technique::TurbotFish, seek);
}

pub(in crate::logic) fn empty_rectangle(finds: &mut Finds) {
    let seek = "In the box, the digit keeps to two lines. The other house has two ways for it to go, and one is on such a line.";
    find(finds, Technique::EmptyRectangle, seek);
}

fn find(finds: &mut Finds, shape: Technique, seek: &'static str) {
    let board = finds.board;
    let with_groups = matches!(shape, Technique::TwoStringKite | Technique::EmptyRectangle);
    for digit in finds.loose_digits() {
        let links = Link::in_houses(board, digit, with_groups);
        for (index, first) in links.iter().enumerate() {
            // Links are in the order of their houses, and each is there in both directions.
            for second in &links[index + 1..] {
                let ends = |link: &Link| link.from.cells | link.to.cells;
                if first.to.is_foe_of(&second.from) & first.from.may_share_foes(&second.to, board)
                    && !ends(first).intersects(ends(second))
                    && shape_of(first, second) == Some(shape)
                {
                    let rating = if first.is_grouped() || second.is_grouped() {
                        GROUPED
                    } else {
                        finds.floor()
                    };
                    Chain::new(vec![*first, *second], seek).offer(rating, finds);
                }
            }
        }
    }
}

/// Grouped skyscrapers have no name here, because they are finned X-wings.
fn shape_of(first: &Link, second: &Link) -> Option<Technique> {
    let grouped = first.is_grouped() || second.is_grouped();
    let joint = (first.to.cells | second.from.cells).shared_houses();
    let joined_by_line = joint.iter().any(|house| house.kind() != HouseKind::Box);
    match (first.house?.kind(), second.house?.kind()) {
        (HouseKind::Row, HouseKind::Column) => Some(Technique::TwoStringKite),
        (HouseKind::Box, _) if grouped => first.is_grouped().then_some(Technique::EmptyRectangle),
        _ if grouped => None,
        (HouseKind::Box, _) => Some(Technique::TurbotFish),
        _ if joined_by_line => Some(Technique::Skyscraper),
        _ => Some(Technique::TurbotFish),
    }
}

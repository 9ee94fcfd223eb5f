//! The search for a few items that have few options between them, such as the cells of a naked
//! subset or the lines of a fish.

use std::ops::BitOr;

use super::prelude::*;

/// Visits each way to choose `count` of the items whose options together still `fit`. An item is a
/// set of one member, paired with its options. `visit` gets the union of the chosen members and the
/// union of their options.
///
/// A partial choice that does not fit is abandoned, so adding options must never make `fit` true.
pub(super) fn each_choice<Members, Options>(
    items: &[(Members, Options)],
    count: usize,
    fit: impl Fn(Options) -> bool,
    mut visit: impl FnMut(Members, Options),
) where
    Members: Copy + Default + BitOr<Output = Members>,
    Options: Copy + Default + BitOr<Output = Options>,
{
    extend(items, count, Default::default(), &fit, &mut visit);
}

/// Completes a partial choice with `count` more of the items, in every way that fits.
fn extend<Members, Options>(
    items: &[(Members, Options)],
    count: usize,
    (members, options): (Members, Options),
    fit: &impl Fn(Options) -> bool,
    visit: &mut impl FnMut(Members, Options),
) where
    Members: Copy + BitOr<Output = Members>,
    Options: Copy + BitOr<Output = Options>,
{
    if count == 0 {
        return visit(members, options);
    }
    for (index, &(member, more)) in
        items.iter().enumerate().take((items.len() + 1).saturating_sub(count))
    {
        if fit(options | more) {
            extend(&items[index + 1..], count - 1, (members | member, options | more), fit, visit);
        }
    }
}

/// Returns the empty cells among `cells` as items for [`each_choice`], with their candidates as the
/// options.
pub(super) fn cell_items(board: &Board, cells: CellSet) -> Vec<(CellSet, DigitSet)> {
    (cells & board.open()).iter().map(|cell| (CellSet::of(cell), board.options(cell))).collect()
}

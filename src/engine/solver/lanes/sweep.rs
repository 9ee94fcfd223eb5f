//! The inferences that need no guess, made for sixteen puzzles at once and without a branch.
//!
//! The rules are those of [`Bands`](crate::engine::solver::bands::Bands), with arithmetic in place
//! of tables. They are applied to stacks (three columns that share their boxes) as well as to
//! bands. A word here is one row, with a bit for each of its nine cells.

use super::vector::Vector;

pub(super) const WHOLE_ROW: u16 = 0o777;
const FIRST_OF_EACH_BOX: u16 = 0o111;

/// The states of sixteen searches, each in its own lane.
pub(super) struct Boards {
    /// The cells that can still hold each digit, by digit and then by row. A placed digit keeps the
    /// bit of its own cell.
    pub(super) places: [[Vector; 9]; 9],
    /// The cells of each row that have no digit yet.
    pub(super) open: [Vector; 9],
    /// The open cells of each row that had just one candidate after the last sweep.
    pub(super) singles: [Vector; 9],
    /// The open cells of each row that had at most two candidates after the last sweep.
    pub(super) pairs: [Vector; 9],
}

/// The outcome of a sweep, as masks with two bits for each lane.
pub(super) struct Swept {
    /// The lanes whose state has no solution.
    pub(super) dead: u32,
    /// The lanes in which another sweep will probably place more digits.
    pub(super) busy: u32,
}

impl Boards {
    pub(super) const EMPTY: Self = Self {
        places: [[Vector::ZERO; 9]; 9],
        open: [Vector::ZERO; 9],
        singles: [Vector::ZERO; 9],
        pairs: [Vector::ZERO; 9],
    };

    /// Applies every rule once to all lanes. The digits are narrowed in turn, so that each sees
    /// what the digits before it have just placed.
    #[inline(always)]
    pub(super) fn sweep(&mut self) -> Swept {
        let open_before = self.open;
        let mut dead = Vector::ZERO;
        for rows in &mut self.places {
            for (row, word) in rows.iter_mut().enumerate() {
                *word = narrow_row(*word, self.open[row], self.singles[row]);
            }
            let usable = usable_columns([columns(rows, 0), columns(rows, 1), columns(rows, 2)]);
            let mut covered = Vector::ZERO;
            for (band, &usable) in usable.iter().enumerate() {
                let top = 3 * band;
                let narrowed = usable_crossings([
                    rows[top] & usable,
                    rows[top + 1] & usable,
                    rows[top + 2] & usable,
                ]);
                // If one row of a band has no place left, all three are empty, so testing one is
                // enough.
                dead |= narrowed[0].is_zero();
                for (row, word) in (top..).zip(narrowed) {
                    rows[row] = word;
                    covered |= word;
                    self.open[row] &= !(word & word.is_lone());
                }
            }
            dead |= !covered & WHOLE_ROW;
        }

        let (mut progress, mut open) = (Vector::ZERO, Vector::ZERO);
        for row in 0..9 {
            let [mut one, mut two, mut three] = [Vector::ZERO; 3];
            for rows in &self.places {
                three |= two & rows[row];
                two |= one & rows[row];
                one |= rows[row];
            }
            // A single from the last sweep that is still open was competing with another single for
            // the same digit, which is a contradiction.
            dead |= !one & WHOLE_ROW | self.singles[row] & self.open[row];
            self.singles[row] = self.open[row] & !two;
            self.pairs[row] = self.open[row] & !three;
            progress |= self.singles[row] | (open_before[row] & !self.open[row]);
            open |= self.open[row];
        }
        Swept { dead: dead.lanes_set(), busy: (progress & !open.is_zero()).lanes_set() }
    }
}

/// Narrows a digit's places in one row by removing the cells that other digits have filled. If any
/// remaining place is among `singles`, where nothing else fits, only those places are kept.
#[inline(always)]
fn narrow_row(word: Vector, open: Vector, singles: Vector) -> Vector {
    let word = word & (open | word.is_lone());
    word & (singles | (word & singles).is_zero())
}

/// Returns the columns in which a digit still has a place within one band.
#[inline(always)]
fn columns(rows: &[Vector; 9], band: usize) -> Vector {
    rows[3 * band] | rows[3 * band + 1] | rows[3 * band + 2]
}

/// Returns the slots that each of three lines can take, when each must take a different one of
/// three slots. A line can take a slot only if the other two lines can take the other two slots,
/// one way round or the other.
///
/// Each line's slots are passed in twice, rotated by one slot and by two, which brings the bits of
/// the other slots to the position of the slot being tested.
#[inline(always)]
fn pairable([a, b, c]: [[Vector; 2]; 3]) -> [Vector; 3] {
    [b[0] & c[1] | b[1] & c[0], a[0] & c[1] | a[1] & c[0], a[0] & b[1] | a[1] & b[0]]
}

/// Narrows a digit's places in the three rows of a band to those that are part of some pairing of
/// the rows with the band's three boxes.
#[inline(always)]
fn usable_crossings([a, b, c]: [Vector; 3]) -> [Vector; 3] {
    #[inline(always)]
    fn turned(row: Vector) -> [Vector; 2] {
        // Multiplying puts a second copy of the bits above the first, so that a shift acts as a
        // rotation.
        let boxes = ((row | row >> 1 | row >> 2) & FIRST_OF_EACH_BOX) * 0o1001;
        [boxes >> 3, boxes >> 6]
    }
    let [keep_a, keep_b, keep_c] = pairable([turned(a), turned(b), turned(c)]);
    [
        a & ((keep_a & FIRST_OF_EACH_BOX) * 7),
        b & ((keep_b & FIRST_OF_EACH_BOX) * 7),
        c & ((keep_c & FIRST_OF_EACH_BOX) * 7),
    ]
}

/// Returns the columns that a digit can use in each band: those that are part of some pairing of
/// the three bands with the three columns of a stack. All three stacks are done at once.
#[inline(always)]
fn usable_columns([a, b, c]: [Vector; 3]) -> [Vector; 3] {
    #[inline(always)]
    fn turned(columns: Vector) -> [Vector; 2] {
        [
            (columns >> 1) & 0o333 | (columns << 2) & 0o444,
            (columns >> 2) & 0o111 | (columns << 1) & 0o666,
        ]
    }
    pairable([turned(a), turned(b), turned(c)])
}

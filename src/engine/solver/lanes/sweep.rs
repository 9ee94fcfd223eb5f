//! What follows without guessing, for sixteen puzzles at once and without a branch.
//!
//! The rules are those of [`Bands`](crate::engine::solver::bands::Bands), with arithmetic in place of tables,
//! and applied to stacks as well. A word here is one row: a bit for each of its nine cells.

use super::vector::Vector;

pub(super) const WHOLE_ROW: u16 = 0o777;
const FIRST_OF_EACH_BOX: u16 = 0o111;

/// The states of sixteen searches, each in its own lane.
pub(super) struct Boards {
    /// For each digit and row, the cells that can still hold it. A placed digit keeps its own bit.
    pub(super) places: [[Vector; 9]; 9],
    /// For each row, the cells that have no digit yet.
    pub(super) open: [Vector; 9],
    /// For each row, the open cells that had one candidate, and two, after the last sweep.
    pub(super) singles: [Vector; 9],
    pub(super) pairs: [Vector; 9],
}

/// Masks with two bits for each lane.
pub(super) struct Swept {
    /// There is no solution from here.
    pub(super) dead: u32,
    /// Another sweep will probably place more digits.
    pub(super) busy: u32,
}

impl Boards {
    pub(super) const EMPTY: Self = Self {
        places: [[Vector::ZERO; 9]; 9],
        open: [Vector::ZERO; 9],
        singles: [Vector::ZERO; 9],
        pairs: [Vector::ZERO; 9],
    };

    /// Narrows each digit in turn, so that it sees what the digits before it have just placed.
    #[inline(always)]
    pub(super) fn sweep(&mut self) -> Swept {
        let open_before = self.open;
        let mut dead = Vector::ZERO;
        for rows in &mut self.places {
            for (row, word) in rows.iter_mut().enumerate() {
                *word = in_own_cells(*word, self.open[row], self.singles[row]);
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
                // If one row of a band has no place left, none of them has.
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
            // A single that is still open was competing with another for the same digit.
            dead |= !one & WHOLE_ROW | self.singles[row] & self.open[row];
            self.singles[row] = self.open[row] & !two;
            self.pairs[row] = self.open[row] & !three;
            progress |= self.singles[row] | (open_before[row] & !self.open[row]);
            open |= self.open[row];
        }
        Swept { dead: dead.lanes_set(), busy: (progress & !open.is_zero()).lanes_set() }
    }
}

/// Takes away the cells that other digits have filled. If a cell can hold nothing else, the digit
/// goes there.
#[inline(always)]
fn in_own_cells(word: Vector, open: Vector, singles: Vector) -> Vector {
    let word = word & (open | word.is_lone());
    word & (singles | (word & singles).is_zero())
}

#[inline(always)]
fn columns(rows: &[Vector; 9], band: usize) -> Vector {
    rows[3 * band] | rows[3 * band + 1] | rows[3 * band + 2]
}

/// Three lines must each take a different one of three slots. A line can take a slot only if the
/// other two lines can take the other two slots, one way round or the other.
///
/// Each line comes turned by one slot and by two, which brings the other slots to this one's bit.
#[inline(always)]
fn pairable([a, b, c]: [[Vector; 2]; 3]) -> [Vector; 3] {
    [b[0] & c[1] | b[1] & c[0], a[0] & c[1] | a[1] & c[0], a[0] & b[1] | a[1] & b[0]]
}

/// Pairs the three rows of a band with its three boxes.
#[inline(always)]
fn usable_crossings([a, b, c]: [Vector; 3]) -> [Vector; 3] {
    #[inline(always)]
    fn turned(row: Vector) -> [Vector; 2] {
        // A second copy above the first makes a shift into a rotation.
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

/// Pairs the three bands with the three columns of a stack, in all three stacks at once.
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

//! Sixteen searches at once, one in each lane of a vector.
//!
//! A search spends most of its time on inference, and one search alone spends most of that on
//! branches that the processor guesses wrong. Here all lanes are swept together without branching.
//! Between sweeps, only a lane that is stuck, dead or done gets any attention of its own.

mod lane;
mod sweep;
mod vector;

use super::Verdict;
use crate::engine::grid::Grid;
use lane::Lane;
use sweep::Boards;
use vector::LANES;

/// Gives nothing on a processor without AVX2.
pub(super) fn solve_all(grids: &[Grid]) -> Option<Vec<Verdict>> {
    let supported = is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("popcnt");
    #[expect(unsafe_code, reason = "vector instructions that are chosen at run time")]
    // SAFETY: the features that `run` is compiled for have just been detected.
    supported.then(|| unsafe { run(grids) })
}

/// What it calls is marked `inline(always)`, in order to be compiled for these features too.
#[target_feature(enable = "avx2,bmi1,popcnt")]
fn run(grids: &[Grid]) -> Vec<Verdict> {
    let mut verdicts = vec![Verdict::Unsolvable; grids.len()];
    let mut waiting = grids.iter().enumerate();
    let mut boards = Boards::EMPTY;
    let mut lanes: [Lane; LANES] = std::array::from_fn(Lane::new);
    // Like those of a sweep, this mask gives each lane two bits. Only the lower is used.
    let mut working = 0u32;
    for (lane, (puzzle, grid)) in lanes.iter_mut().zip(waiting.by_ref()) {
        lane.begin(puzzle, grid, &mut boards);
        working = working << 2 | 1;
    }

    while working != 0 {
        let swept = boards.sweep();
        let mut stopped = working & (swept.dead | !swept.busy);
        while stopped != 0 {
            let bit = stopped.trailing_zeros() as usize;
            stopped &= stopped - 1;
            let lane = &mut lanes[bit / 2];
            if let Some(verdict) = lane.go_on(swept.dead >> bit & 1 == 1, &mut boards, grids) {
                verdicts[lane.puzzle()] = verdict;
                match waiting.next() {
                    Some((puzzle, grid)) => lane.begin(puzzle, grid, &mut boards),
                    None => working &= !(1 << bit),
                }
            }
        }
    }
    verdicts
}

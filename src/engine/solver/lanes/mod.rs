//! Solves a batch by running sixteen searches at once, one in each lane of a vector.
//!
//! A search spends most of its time on inference, and one search alone spends most of that on
//! branches that the processor predicts wrongly. So `sweep` applies the inference rules to all
//! lanes together, without branching, using the operations in `vector`. Between sweeps, `lane`
//! deals with each lane that has stopped: it guesses, goes back to an earlier guess, or gives its
//! verdict and takes the next grid.

mod lane;
mod sweep;
mod vector;

use super::Verdict;
use crate::engine::grid::Grid;
use lane::Lane;
use sweep::Boards;
use vector::LANES;

/// Returns the verdict for each grid, or `None` if the processor lacks AVX2, BMI1 or POPCNT.
pub(super) fn solve_all(grids: &[Grid]) -> Option<Vec<Verdict>> {
    let supported = is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("popcnt");
    #[expect(unsafe_code, reason = "vector instructions that are chosen at run time")]
    // SAFETY: the features that `run` is compiled for have just been detected.
    supported.then(|| unsafe { run(grids) })
}

/// Solves the grids, giving each lane the next one as soon as it is free. The functions that this
/// calls are marked `inline(always)`, so that they are compiled for the same processor features.
#[target_feature(enable = "avx2,bmi1,popcnt")]
fn run(grids: &[Grid]) -> Vec<Verdict> {
    let mut verdicts = vec![Verdict::Unsolvable; grids.len()];
    let mut waiting = grids.iter().enumerate();
    let mut boards = Boards::EMPTY;
    let mut lanes: [Lane; LANES] = std::array::from_fn(Lane::new);
    // This mask of the lanes that have a grid gives each lane two bits, to match the masks of a
    // sweep. Only the lower bit is used.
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
            if let Some(verdict) =
                lane.guess_or_backtrack(swept.dead >> bit & 1 == 1, &mut boards, grids)
            {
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

use proptest::prelude::*;
use rand::RngExt;

use super::*;
use crate::grid::{Cell, Digit};
use crate::testing::{classic, config, rng};

/// A plain backtracker that shares nothing with the solver, not even the peer tables.
fn reference_count(cells: &mut [u8; 81], limit: usize) -> usize {
    let fits = |cells: &[u8; 81], at: usize, digit: u8| {
        let (row, column) = (at / 9, at % 9);
        (0..9)
            .flat_map(|i| {
                [9 * row + i, 9 * i + column, 9 * (row / 3 * 3 + i / 3) + column / 3 * 3 + i % 3]
            })
            .all(|other| other == at || cells[other] != digit)
    };
    if (0..81).any(|at| cells[at] != 0 && !fits(cells, at, cells[at])) {
        return 0;
    }
    let options = |at| (at, (1..=9).filter(|&digit| fits(cells, at, digit)).collect::<Vec<_>>());
    let empty = (0..81).filter(|&at| cells[at] == 0);
    let Some((at, digits)) = empty.map(options).min_by_key(|(_, digits)| digits.len()) else {
        return 1;
    };
    let mut count = 0;
    for digit in digits {
        if count < limit {
            cells[at] = digit;
            count += reference_count(cells, limit - count);
        }
    }
    cells[at] = 0;
    count
}

fn expected_count(grid: &Grid, limit: usize) -> usize {
    reference_count(&mut grid.to_line().map(|byte| byte.saturating_sub(b'0')), limit)
}

/// Part of a complete grid, with a typo in one of three.
fn random_grid(seed: u64) -> Grid {
    let mut rng = rng(seed);
    let solution = random_solution(&mut rng);
    let density = rng.random_range(0.33..0.7);
    let mut grid = Grid::from_fn(|cell| solution[cell].filter(|_| rng.random_bool(density)));
    if rng.random_ratio(1, 3) {
        let cell = Cell::from_index(rng.random_range(0..81));
        let allowed = Vec::from_iter(grid.allowed(cell));
        let any = Digit::from_index(rng.random_range(0..9));
        grid[cell] = Some(*allowed.get(rng.random_range(0..3)).unwrap_or(&any));
    }
    grid
}

fn completes(solution: &Grid, grid: &Grid) -> bool {
    solution.is_full()
        && expected_count(solution, 2) == 1
        && grid.departures_from(solution).is_empty()
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn agrees_with_the_reference(seed: u64) {
        let grid = random_grid(seed);
        let expected = expected_count(&grid, 6);
        prop_assert_eq!(count_solutions(&grid, 6), expected);
        match solve(&grid) {
            Verdict::Unsolvable => prop_assert_eq!(expected, 0),
            Verdict::Unique(solution) => prop_assert!(expected == 1 && completes(&solution, &grid)),
            Verdict::Multiple => {
                let [first, second] = first_two_solutions(&grid).map(Option::unwrap);
                prop_assert!(first != second && completes(&first, &grid) && completes(&second, &grid));
            }
        }
    }

    #[test]
    fn random_solutions_are_complete_and_differ(seed: u64) {
        let solution = random_solution(&mut rng(seed));
        prop_assert!(completes(&solution, &Grid::EMPTY));
        prop_assert_ne!(solution, random_solution(&mut rng(seed ^ 1)));
    }
}

#[test]
fn the_random_grids_cover_every_verdict() {
    let mut seen = [0; 3];
    (0..200).for_each(|seed| seen[expected_count(&random_grid(seed), 2)] += 1);
    assert!(seen.iter().all(|&count| count >= 20), "{seen:?}");
}

#[test]
fn solves_the_classic() {
    let Verdict::Unique(solution) = solve(&classic()) else { panic!("not unique") };
    assert!(solution.to_string().starts_with("534678912"));
}

#[test]
fn any_two_equal_givens_in_a_house_mean_no_solution() {
    for cell in Cell::all() {
        for peer in cell.peers() {
            let grid = Grid::from_fn(|at| Digit::new(4).filter(|_| at == cell || at == peer));
            assert_eq!(solve(&grid), Verdict::Unsolvable, "{grid}");
        }
    }
}

#[test]
fn a_limit_of_zero_counts_nothing() {
    assert_eq!(count_solutions(&classic(), 0), 0);
}

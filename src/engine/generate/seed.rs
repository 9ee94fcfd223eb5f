//! Derives the seeds of the puzzles in a batch, and of the daily puzzles.

use jiff::civil::Date;

use crate::engine::logic::Level;

/// Returns the seed of the puzzle at `index` in a batch. The first puzzle has the batch's own seed.
pub(crate) fn nth_seed(seed: u64, index: u64) -> u64 {
    // A large odd stride keeps the batches of nearby seeds apart.
    seed.wrapping_add(index.wrapping_mul(0xd134_2543_de82_ef95))
}

/// Returns the seed of a daily puzzle, which is the same for everyone. Its decimal digits are the
/// year, month and day, followed by the level's index.
pub(crate) fn daily_seed(date: Date, level: Level) -> u64 {
    let day =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    day.unsigned_abs() * 10 + level as u64
}

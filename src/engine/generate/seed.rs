use jiff::civil::Date;

use crate::engine::logic::Level;

/// The seed of the puzzle at this index of a batch. The first has the batch's own seed.
pub(crate) fn nth_seed(seed: u64, index: u64) -> u64 {
    // A large odd stride keeps the batches of nearby seeds apart.
    seed.wrapping_add(index.wrapping_mul(0xd134_2543_de82_ef95))
}

/// The same for everyone: the date as a number, followed by the level's.
pub(crate) fn daily_seed(date: Date, level: Level) -> u64 {
    let day =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    day.unsigned_abs() * 10 + level as u64
}

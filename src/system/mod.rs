//! What both front ends need from the operating system: the date, the time, and signals.

mod clock;
mod signals;

pub(crate) use clock::{HEARTBEAT, Stopwatch, today};
pub(crate) use signals::on_quit;

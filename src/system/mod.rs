//! What both front ends need from the operating system.

mod clock;

pub(crate) use clock::today;

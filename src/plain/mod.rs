//! The whole game as short lines of plain ASCII, for screen readers and dumb terminals.

mod order;
mod readout;
mod session;

use std::io::{self, BufRead, Read, Write};
use std::time::Instant;

use crate::store::{Saved, Store, Trouble};
use order::Order;
use session::Session;

/// No command is nearly this long.
const LONGEST_LINE: u64 = 1000;

/// Plays until `quit` or the end of input. Gives whatever could not be saved.
pub(crate) fn run(
    saved: Saved,
    store: Store,
    mut input: impl BufRead,
    mut output: impl Write,
) -> io::Result<Vec<Trouble>> {
    let mut session = Session::open(saved, store);
    let mut clock = Instant::now();
    loop {
        for line in session.take_lines() {
            writeln!(output, "{}", in_ascii(&line))?;
        }
        output.flush()?;
        let order = read_line(&mut input)?.map_or(Ok(Order::Quit), |line| line.parse());
        session.pass_time(std::mem::replace(&mut clock, Instant::now()).elapsed());
        match order {
            Ok(Order::Quit) => break,
            Ok(order) => session.obey(order),
            Err(fault) => session.say(fault),
        }
    }
    let unwritten = session.close();
    if unwritten.is_empty() {
        writeln!(output, "Saved. Goodbye.")?;
    }
    Ok(unwritten)
}

fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    let length = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)?;
    if length as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok((length > 0).then(|| String::from_utf8_lossy(&line).into_owned()))
}

fn in_ascii(line: &str) -> String {
    let worded = line.replace(" → ", ", then ").replace('…', "...").replace('×', "x");
    worded.replace(|symbol: char| !symbol.is_ascii(), "?")
}

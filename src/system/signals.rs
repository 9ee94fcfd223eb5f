//! Handles the signals that end or resume the process. Outside Unix, the functions do nothing.

pub(super) use platform::flag_on_continue;
pub(crate) use platform::on_quit;

#[cfg(unix)]
mod platform {
    use std::sync::Arc;
    use std::sync::atomic::AtomicBool;
    use std::time::Duration;
    use std::{io, process, thread};

    use nix::sys::signal::{SigSet, Signal};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
    use signal_hook::iterator::Signals;

    /// How long the game has to save and leave, once a signal has told it to.
    const GRACE: Duration = Duration::from_secs(10);

    /// Calls `quit` when a signal asks the process to end, so that it can save first. A process
    /// that is still running after `GRACE` exits anyway. Call this function before starting the
    /// thread that reads the keyboard, so that the thread inherits the blocking of SIGTTIN.
    pub(crate) fn on_quit(quit: impl Fn() + Send + 'static) -> io::Result<()> {
        // Blocking SIGTTIN makes a read in the background fail instead of stopping the process,
        // which could then never act on a signal.
        SigSet::from(Signal::SIGTTIN).thread_block()?;
        let mut signals = Signals::new([SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGXFSZ])?;
        thread::spawn(move || {
            // SIGXFSZ is caught only so that a limit on file size fails a save instead of killing
            // the process.
            if let Some(signal) = signals.forever().find(|&signal| signal != SIGXFSZ) {
                quit();
                thread::sleep(GRACE);
                process::exit(128 + signal);
            }
        });
        Ok(())
    }

    /// Arranges for `flag` to be set each time that the process is resumed.
    pub(in crate::system) fn flag_on_continue(flag: &Arc<AtomicBool>) -> io::Result<()> {
        signal_hook::flag::register(SIGCONT, flag.clone())?;
        Ok(())
    }
}

#[cfg(not(unix))]
mod platform {
    use std::io;
    use std::sync::Arc;
    use std::sync::atomic::AtomicBool;

    pub(crate) fn on_quit(_: impl Fn() + Send + 'static) -> io::Result<()> {
        Ok(())
    }

    pub(in crate::system) fn flag_on_continue(_: &Arc<AtomicBool>) -> io::Result<()> {
        Ok(())
    }
}

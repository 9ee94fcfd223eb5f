//! Signals, on the systems that have them.

pub(super) use system::{forward, stop_until_continued};

#[cfg(unix)]
mod system {
    use std::io;
    use std::sync::mpsc::Sender;

    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};
    use signal_hook::iterator::Signals;

    use crate::term::{Message, spawn};

    /// Turns each signal into the message that a key would send.
    pub(in crate::term) fn forward(sender: &Sender<Message>) -> io::Result<()> {
        let mut signals =
            Signals::new([SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGXFSZ])?;
        spawn(sender, move |sender| {
            signals.forever().try_for_each(|signal| {
                let message = match signal {
                    SIGCONT => Message::Continued,
                    // Left alone, a quota on file size would kill the game instead of failing the save.
                    SIGXFSZ => return Some(()),
                    SIGTSTP => Message::Suspend,
                    _ => Message::Quit,
                };
                sender.send(message).ok()
            });
        });
        Ok(())
    }

    pub(in crate::term) fn stop_until_continued() -> io::Result<()> {
        signal_hook::low_level::emulate_default_handler(SIGTSTP)
    }
}

#[cfg(not(unix))]
mod system {
    use std::io;
    use std::sync::mpsc::Sender;

    use crate::term::Message;

    pub(in crate::term) fn forward(_: &Sender<Message>) -> io::Result<()> {
        Ok(())
    }

    pub(in crate::term) fn stop_until_continued() -> io::Result<()> {
        Ok(())
    }
}

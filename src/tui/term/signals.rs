//! Signals and job control, on the systems that have them.

pub(super) use system::{forward, is_in_foreground, request_stop};

#[cfg(unix)]
mod system {
    use std::sync::mpsc::{self, Sender};
    use std::time::Duration;
    use std::{io, process, thread};

    use nix::sys::signal::{self, SigSet, Signal};
    use nix::unistd::{self, Pid};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH, SIGXFSZ};
    use signal_hook::iterator::Signals;

    use crate::tui::term::message::{Message, spawn};

    /// How long the game has to save and leave, once a signal has told it to.
    const GRACE: Duration = Duration::from_secs(10);

    /// Turns signals into messages. It must come before any other thread, which inherits the mask.
    pub(in crate::tui::term) fn forward(sender: &Sender<Message>) -> io::Result<()> {
        // With SIGTTIN blocked, a read in the background fails instead of stopping the process.
        (Signal::SIGTSTP | Signal::SIGTTIN).thread_block()?;
        spawn(sender, |sender| while stop_when_asked(sender).is_ok() {});

        let mut signals =
            Signals::new([SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGCONT, SIGWINCH, SIGXFSZ])?;
        spawn(sender, move |sender| {
            for signal in signals.forever() {
                match signal {
                    SIGCONT => drop(sender.send(Message::Continued)),
                    SIGWINCH => drop(sender.send(Message::Resized)),
                    // Left alone, a quota on file size would kill the game instead of failing the save.
                    SIGXFSZ => {}
                    _ => {
                        let _ = sender.send(Message::Quit);
                        thread::sleep(GRACE);
                        process::exit(128 + signal);
                    }
                }
            }
        });
        Ok(())
    }

    /// SIGTSTP has no handler, so that it can be sent on as the real Ctrl+Z is: to the whole group,
    /// which stops a wrapper script too. The kernel discards it where no shell could resume us.
    fn stop_when_asked(sender: &Sender<Message>) -> nix::Result<()> {
        const OWN_GROUP: Pid = Pid::from_raw(0);
        let stop = SigSet::from(Signal::SIGTSTP);
        stop.wait()?;
        let (token, given_back) = mpsc::channel();
        let _ = sender.send(Message::Suspend(token));
        let _ = given_back.recv();
        stop.thread_unblock()?;
        let _ = signal::kill(OWN_GROUP, Signal::SIGTSTP);
        let _ = sender.send(Message::Continued);
        stop.thread_block()
    }

    pub(in crate::tui::term) fn request_stop() {
        let _ = signal::kill(Pid::this(), Signal::SIGTSTP);
    }

    /// A process in the background would be stopped again if it set the terminal's modes.
    pub(in crate::tui::term) fn is_in_foreground() -> bool {
        unistd::tcgetpgrp(io::stdout()).ok().is_none_or(|group| group == unistd::getpgrp())
    }
}

#[cfg(not(unix))]
mod system {
    use std::io;
    use std::sync::mpsc::Sender;

    use crate::tui::term::message::Message;

    pub(in crate::tui::term) fn forward(_: &Sender<Message>) -> io::Result<()> {
        Ok(())
    }

    pub(in crate::tui::term) fn request_stop() {}

    pub(in crate::tui::term) fn is_in_foreground() -> bool {
        true
    }
}

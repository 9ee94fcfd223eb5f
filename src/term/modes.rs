//! The one place that turns the terminal's modes on and off.

use std::io;
use std::panic;

use crossterm::cursor::{Hide, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, EnableBracketedPaste, EnableFocusChange,
};
use crossterm::execute;
use crossterm::style::ResetColor;
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};

/// Holds the terminal in the game's modes until it is dropped, or any thread panics.
pub(super) struct Modes(());

impl Modes {
    pub(super) fn enter() -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        let modes = Self(());
        modes.reenter()?;
        Ok(modes)
    }

    pub(super) fn reenter(&self) -> io::Result<()> {
        // After a stop that we did not make, crossterm still believes that raw mode is on.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, Hide, EnableFocusChange)?;
        // The old Windows console has no such mode, and does without.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        Ok(())
    }

    pub(super) fn leave(&self) {
        restore();
    }
}

impl Drop for Modes {
    fn drop(&mut self) {
        restore();
    }
}

/// Errors are ignored: they mean that there is no terminal left to restore, or to complain to.
fn restore() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), DisableFocusChange, ResetColor, LeaveAlternateScreen, Show);
        let _ = terminal::disable_raw_mode();
    }
}

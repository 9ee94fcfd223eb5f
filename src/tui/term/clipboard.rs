//! The system's clipboard.

use std::env;

/// A handle on the system's clipboard. It is opened at the first copy and then kept, because on X11
/// copied text lasts only as long as its owner.
#[derive(Default)]
pub(super) struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    /// Copies `text`, and returns whether that worked. Over SSH it returns false without trying,
    /// since this machine's clipboard is not the player's.
    pub(super) fn copy(&mut self, text: &str) -> bool {
        if env::var_os("SSH_CONNECTION").is_some() {
            return false;
        }
        if self.0.is_none() {
            self.0 = arboard::Clipboard::new().ok();
        }
        self.0.as_mut().is_some_and(|clipboard| clipboard.set_text(text).is_ok())
    }
}

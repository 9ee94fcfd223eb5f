//! The system's clipboard.

use std::env;

/// It is opened at the first copy and then kept, because on X11 the text stays there only while its owner does.
#[derive(Default)]
pub(super) struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    /// Tells whether the text is now on the clipboard of the machine at which the player sits.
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

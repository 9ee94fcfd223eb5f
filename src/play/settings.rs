//! What the player can set.

use crate::play::game::Aids;
use crate::play::keys::{Binding, DigitKeys, Key, KeyRow, Keymap, RebindError};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum ThemeName {
    /// Whichever suits the terminal.
    #[default]
    Auto,
    Dark,
    Light,
    HighContrast,
    ColourBlind,
    Colourless,
    /// The sixteen colours of the terminal's own palette.
    Terminal,
}

impl ThemeName {
    pub(crate) const ALL: [Self; 7] = [
        Self::Auto,
        Self::Dark,
        Self::Light,
        Self::HighContrast,
        Self::ColourBlind,
        Self::Colourless,
        Self::Terminal,
    ];

    pub(crate) fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    pub(crate) fn previous(self) -> Self {
        Self::ALL[(self as usize + Self::ALL.len() - 1) % Self::ALL.len()]
    }

    pub(crate) fn name(self) -> &'static str {
        ["auto", "dark", "light", "high-contrast", "colour-blind", "colourless", "terminal"]
            [self as usize]
    }
}

/// A setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Switch {
    CheckDigits,
    AutoNotes,
    HighlightHouses,
    HighlightDigit,
    Timer,
    Mouse,
    Ascii,
    LargeDigits,
    Missing,
    TerminalCursor,
}

/// Each switch, its name in the file, and whether it starts on.
const SWITCHES: [(Switch, &str, bool); 10] = [
    (Switch::CheckDigits, "check-digits", false),
    (Switch::AutoNotes, "auto-notes", false),
    (Switch::HighlightHouses, "highlight-houses", true),
    (Switch::HighlightDigit, "highlight-digit", true),
    (Switch::Timer, "timer", true),
    (Switch::Mouse, "mouse", true),
    (Switch::Ascii, "ascii", false),
    (Switch::LargeDigits, "large-digits", true),
    (Switch::Missing, "missing", false),
    (Switch::TerminalCursor, "terminal-cursor", false),
];

impl Switch {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        SWITCHES.iter().map(|row| row.0)
    }

    pub(crate) fn name(self) -> &'static str {
        SWITCHES[self as usize].1
    }
}

#[derive(Clone, Debug)]
pub(crate) enum SettingChange {
    Theme(ThemeName),
    Switch(Switch, bool),
    Row(KeyRow, DigitKeys),
    /// No keys at all means the default ones.
    Keys(&'static Binding, Option<Vec<Key>>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    pub(crate) theme: ThemeName,
    pub(crate) keymap: Keymap,
    switches: [bool; SWITCHES.len()],
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: ThemeName::default(),
            keymap: Keymap::default(),
            switches: SWITCHES.map(|row| row.2),
        }
    }
}

impl Settings {
    pub(crate) fn is_on(&self, switch: Switch) -> bool {
        self.switches[switch as usize]
    }

    pub(crate) fn aids(&self) -> Aids {
        Aids {
            auto_notes: self.is_on(Switch::AutoNotes),
            check_digits: self.is_on(Switch::CheckDigits),
        }
    }

    pub(crate) fn apply(&mut self, change: &SettingChange) -> Result<(), RebindError> {
        match change {
            SettingChange::Theme(theme) => self.theme = *theme,
            SettingChange::Switch(switch, on) => self.switches[*switch as usize] = *on,
            SettingChange::Row(row, keys) => self.keymap.set_row(*row, *keys),
            SettingChange::Keys(binding, keys) => self.keymap.rebind(binding, keys.as_deref())?,
        }
        Ok(())
    }
}

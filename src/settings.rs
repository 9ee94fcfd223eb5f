//! What the player can set.

use crate::keys::{Binding, Key, Keymap};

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
}

impl ThemeName {
    pub(crate) const ALL: [Self; 6] = [
        Self::Auto,
        Self::Dark,
        Self::Light,
        Self::HighContrast,
        Self::ColourBlind,
        Self::Colourless,
    ];

    pub(crate) fn name(self) -> &'static str {
        ["auto", "dark", "light", "high-contrast", "colour-blind", "colourless"][self as usize]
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
}

/// Each switch, its name in the file, its label, and whether it starts on.
const SWITCHES: [(Switch, &str, &str, bool); 7] = [
    (Switch::CheckDigits, "check-digits", "Mark wrong digits at once", false),
    (Switch::AutoNotes, "auto-notes", "Keep all notes filled in", false),
    (Switch::HighlightHouses, "highlight-houses", "Tint row, column and box", true),
    (Switch::HighlightDigit, "highlight-digit", "Light up the same digit", true),
    (Switch::Timer, "timer", "Show the timer", true),
    (Switch::Mouse, "mouse", "Use the mouse", true),
    (Switch::Ascii, "ascii", "Draw with ASCII only", false),
];

impl Switch {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        SWITCHES.iter().map(|row| row.0)
    }

    pub(crate) fn name(self) -> &'static str {
        SWITCHES[self as usize].1
    }

    pub(crate) fn label(self) -> &'static str {
        SWITCHES[self as usize].2
    }
}

#[derive(Clone, Debug)]
pub(crate) enum SettingChange {
    Theme(ThemeName),
    Switch(Switch, bool),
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
            switches: SWITCHES.map(|row| row.3),
        }
    }
}

impl Settings {
    pub(crate) fn is_on(&self, switch: Switch) -> bool {
        self.switches[switch as usize]
    }

    /// # Errors
    ///
    /// With the reason, when a key cannot be bound.
    pub(crate) fn apply(&mut self, change: &SettingChange) -> Result<(), String> {
        match change {
            SettingChange::Theme(theme) => self.theme = *theme,
            SettingChange::Switch(switch, on) => self.switches[*switch as usize] = *on,
            SettingChange::Keys(binding, keys) => self.keymap.rebind(binding, keys.as_deref())?,
        }
        Ok(())
    }
}

//! The keys in force, worked out from the defaults and the player's settings.
//!
//! The player's own choices come first, then the rows of digit keys, then the plain digits, and
//! last the defaults. Each key goes to the first action that wants it.

use super::{Action, BINDINGS, Binding, DigitKeys, Key, KeyRow};
use crate::engine::grid::Digit;

/// Keys that keep their meaning whatever is rebound, so that no setting can leave the player unable
/// to move, choose or quit.
const FIXED: &str = "Up Down Left Right Enter Esc Ctrl+C";

/// Why an action cannot have a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum RebindError {
    #[error("{0} always keeps its meaning")]
    Fixed(Key),
    #[error("{0} is already chosen for something else")]
    Taken(Key),
}

/// The mapping from keys to actions, and from an action to the key that messages name for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Keymap {
    /// The keys that the player has chosen for actions. They override the defaults.
    chosen: Vec<(Action, Vec<Key>)>,
    /// The keys of each [`KeyRow`]. They override the defaults, but `chosen` overrides them.
    rows: [DigitKeys; 2],
    /// Every key in force with its action, worked out from `chosen`, `rows` and the defaults.
    bound: Vec<(Key, Action)>,
    /// The typed commands that messages name in place of keys. Only the line mode has any.
    words: &'static [(Action, &'static str)],
}

impl Default for Keymap {
    fn default() -> Self {
        Self::with(Vec::new(), KeyRow::ALL.map(KeyRow::default_keys))
    }
}

impl Keymap {
    fn with(chosen: Vec<(Action, Vec<Key>)>, rows: [DigitKeys; 2]) -> Self {
        // Where several actions want a key, the first in this list gets it.
        let mut wanted = Vec::new();
        for (action, keys) in &chosen {
            wanted.extend(keys.iter().map(|&key| (key, *action)));
        }
        for (row, keys) in KeyRow::ALL.into_iter().zip(rows) {
            wanted.extend(keys.keys().map(|(key, digit)| (key, row.action(digit))));
        }
        wanted.extend(Digit::all().map(|digit| (Key::of(digit.to_char()), Action::Digit(digit))));
        let fixed = Vec::from_iter(parse_all(FIXED));
        for binding in BINDINGS {
            let is_chosen = chosen.iter().any(|(action, _)| *action == binding.action);
            let keys = parse_all(binding.keys).filter(|key| !is_chosen || fixed.contains(key));
            wanted.extend(keys.map(|key| (key, binding.action)));
        }

        let mut bound: Vec<(Key, Action)> = Vec::new();
        for (key, action) in wanted {
            if bound.iter().all(|(taken, _)| *taken != key) {
                bound.push((key, action));
            }
        }
        Self { chosen, rows, bound, words: &[] }
    }

    /// Makes a default keymap whose messages name these typed commands in place of keys.
    pub(crate) fn of_words(words: &'static [(Action, &'static str)]) -> Self {
        Self { words, ..Self::default() }
    }

    /// Returns the action of a key. Alt with the key of a digit or corner mark writes a note,
    /// unless that combination is bound itself.
    pub(crate) fn action(&self, key: Key) -> Option<Action> {
        if let Some(action) = self.bound_to(key) {
            return Some(action);
        }
        match self.bound_to(key.without_alt()?)? {
            // Alt with a digit's key writes a note, even where the plain digits are corner marks.
            Action::Digit(digit) | Action::CornerMark(digit) => Some(Action::Note(digit)),
            _ => None,
        }
    }

    fn bound_to(&self, key: Key) -> Option<Action> {
        self.bound.iter().find(|(bound, _)| *bound == key).map(|&(_, action)| action)
    }

    pub(crate) fn row(&self, row: KeyRow) -> DigitKeys {
        self.rows[row as usize]
    }

    pub(crate) fn set_row(&mut self, row: KeyRow, keys: DigitKeys) {
        self.rows[row as usize] = keys;
        *self = Self::with(self.chosen.clone(), self.rows);
    }

    pub(crate) fn keys(&self, action: Action) -> impl Iterator<Item = Key> + '_ {
        self.bound.iter().filter(move |(_, bound)| *bound == action).map(|&(key, _)| key)
    }

    /// Returns the key or typed command to name when telling the player how to do an action.
    pub(crate) fn symbol(&self, action: Action) -> String {
        match self.words.iter().find(|&&(named, _)| named == action) {
            Some((_, word)) => format!("\"{word}\""),
            None => self.keys(action).next().map_or_else(|| "(no key)".into(), Key::symbol),
        }
    }

    /// Returns an instruction for an action: `press H`, or `type "hint"` where commands are typed.
    pub(crate) fn doing(&self, action: Action) -> String {
        format!("{} {}", if self.words.is_empty() { "press" } else { "type" }, self.symbol(action))
    }

    /// Gives an action these keys, or its default ones if `keys` is `None`. Fails, changing
    /// nothing, if a key is fixed to another action or the player has already chosen it for one.
    pub(crate) fn rebind(
        &mut self,
        binding: &Binding,
        keys: Option<&[Key]>,
    ) -> Result<(), RebindError> {
        let mut chosen = self.chosen.clone();
        chosen.retain(|(action, _)| *action != binding.action);
        for &key in keys.unwrap_or_default() {
            let is_fixed = is_digit(key) || parse_all(FIXED).any(|fixed| fixed == key);
            if is_fixed && self.action(key) != Some(binding.action) {
                return Err(RebindError::Fixed(key));
            }
            if chosen.iter().any(|(_, taken)| taken.contains(&key)) {
                return Err(RebindError::Taken(key));
            }
        }
        chosen.extend(keys.map(|keys| (binding.action, keys.to_vec())));
        *self = Self::with(chosen, self.rows);
        Ok(())
    }
}

fn parse_all(names: &str) -> impl Iterator<Item = Key> {
    names.split(' ').filter_map(|name| name.parse().ok())
}

/// Returns whether the key is one of 1 to 9, with Alt or without.
fn is_digit(key: Key) -> bool {
    key.without_alt().unwrap_or(key).character().and_then(Digit::from_char).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rebind(keymap: &mut Keymap, name: &str, keys: &str) -> Result<(), RebindError> {
        let binding = BINDINGS.iter().find(|binding| binding.name == name).unwrap();
        keymap.rebind(binding, Some(&Vec::from_iter(parse_all(keys))))
    }

    #[test]
    fn every_default_key_does_what_the_table_says() {
        for binding in BINDINGS {
            for name in binding.keys.split(' ') {
                assert_eq!(Keymap::default().action(name.parse().unwrap()), Some(binding.action));
            }
        }
    }

    #[test]
    fn a_chosen_key_replaces_the_old_one_and_overrides_a_default() {
        let mut keymap = Keymap::default();
        rebind(&mut keymap, "hint", "h").unwrap();
        assert_eq!(keymap.action("h".parse().unwrap()), Some(Action::Hint));
        assert_eq!(keymap.action("H".parse().unwrap()), None);
        assert!(rebind(&mut keymap, "undo", "h").is_err());
    }

    #[test]
    fn digits_and_fixed_keys_keep_their_meaning_when_keys_are_rebound() {
        let mut keymap = Keymap::default();
        for key in ["5", "Alt+5", "Esc", "Ctrl+C", "Up"] {
            assert!(rebind(&mut keymap, "hint", key).is_err(), "{key}");
        }
        rebind(&mut keymap, "quit", "Q").unwrap();
        assert_eq!(Vec::from_iter(keymap.keys(Action::Quit).map(Key::symbol)), ["Q", "Ctrl+C"]);
    }
}

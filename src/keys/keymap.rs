use super::{Action, BINDINGS, Key};
use crate::grid::Digit;

/// Which key does what.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Keymap(Vec<(Key, Action)>);

impl Default for Keymap {
    fn default() -> Self {
        let pairs = BINDINGS.iter().flat_map(|binding| {
            binding.keys.split(' ').filter_map(|name| Some((name.parse().ok()?, binding.action)))
        });
        Self(pairs.collect())
    }
}

impl Keymap {
    pub(crate) fn action(&self, key: Key) -> Option<Action> {
        let bound = || self.0.iter().find(|(bound, _)| *bound == key).map(|&(_, action)| action);
        digit_action(key).or_else(bound)
    }

    pub(crate) fn keys(&self, action: Action) -> impl Iterator<Item = Key> + '_ {
        self.0.iter().filter(move |(_, bound)| *bound == action).map(|&(key, _)| key)
    }

    /// The key to name when telling the player what to press.
    pub(crate) fn symbol(&self, action: Action) -> String {
        self.keys(action).next().map_or_else(|| "(no key)".into(), Key::symbol)
    }
}

fn digit_action(key: Key) -> Option<Action> {
    let digit = |key: Key| key.character().and_then(Digit::from_char);
    digit(key).map(Action::Digit).or_else(|| key.without_alt().and_then(digit).map(Action::Note))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_default_key_does_what_the_table_says() {
        for binding in BINDINGS {
            for name in binding.keys.split(' ') {
                assert_eq!(Keymap::default().action(name.parse().unwrap()), Some(binding.action));
            }
        }
    }
}

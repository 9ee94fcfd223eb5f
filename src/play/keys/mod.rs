//! The vocabulary between keys and behaviour. One table drives dispatch, the help and the key bar.

mod action;
mod digit_keys;
mod key;
mod keymap;
mod table;

pub(crate) use action::{Action, Direction};
pub(crate) use digit_keys::{DigitKeys, KeyRow, NotNineKeys};
pub(crate) use key::{Key, UnknownKey};
pub(crate) use keymap::{Keymap, RebindError};
pub(crate) use table::{BINDINGS, Binding, Group};

//! One sitting at the game, for any front end.

pub(crate) mod words;

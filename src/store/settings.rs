use crate::keys::Keymap;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Settings {
    pub(crate) keymap: Keymap,
}

//! The full-screen game. `app` decides what each input means, `ui` paints the result, and `term`
//! connects both to a real terminal.

pub(crate) mod app;
pub(crate) mod term;
pub(crate) mod ui;

//! The screens, and what each input means on them. There is no I/O and no clock here: [`App::update`]
//! returns [`Effect`]s for `term` to carry out. The rules that are not about screens are the session's.
//!
//! The screen in view turns an input into a transition, and only the app applies one.

mod choices;
mod context;
mod cursor;
mod deletable_list;
mod diagnoses;
mod dispatch;
mod event;
mod input;
mod listings;
mod news;
mod overlay;
mod paste;
mod screen;
pub(crate) mod screens;
mod state;
#[cfg(test)]
pub(crate) mod tests;
mod transition;
mod update;

pub(crate) use context::{Context, Viewport};
pub(crate) use event::{Effect, Event};
pub(crate) use input::{Button, Gesture, HintedKeys, KeyHint, Target};
pub(crate) use overlay::Overlay;
pub(crate) use state::App;
pub(crate) use transition::Destination;

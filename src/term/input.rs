//! The thread that reads the terminal.

use std::sync::mpsc::Sender;
use std::thread;

use crossterm::event::{self, Event as Input};

use super::Message;
use crate::app::Event;
use crate::keys::Action;

pub(super) fn forward(sender: Sender<Message>) {
    thread::spawn(move || {
        while let Ok(input) = event::read() {
            if translate(input).is_some_and(|message| sender.send(message).is_err()) {
                return;
            }
        }
        let _ = sender.send(Message::Event(Event::Action(Action::Quit)));
    });
}

fn translate(input: Input) -> Option<Message> {
    Some(Message::Event(match input {
        // Windows reports releases too, which would cancel every toggle.
        Input::Key(key) if !key.is_release() => Event::Key(key.into()),
        Input::FocusGained => Event::Focus(true),
        Input::FocusLost => Event::Focus(false),
        Input::Resize(..) => return Some(Message::Repaint),
        _ => return None,
    }))
}

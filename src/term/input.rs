//! The thread that reads the terminal.

use std::sync::mpsc::Sender;

use crossterm::event::{self, Event as Input, MouseButton, MouseEvent, MouseEventKind};

use super::display::{AnswerFilter, Heard};
use super::{Message, spawn};
use crate::app::{Event, Gesture};
use crate::keys::Direction;

pub(super) fn forward(sender: &Sender<Message>) {
    spawn(sender, |sender| {
        let mut filter = AnswerFilter::default();
        while let Ok(input) = event::read() {
            if translate(input, &mut filter)
                .into_iter()
                .any(|message| sender.send(message).is_err())
            {
                return;
            }
        }
        let _ = sender.send(Message::Quit);
    });
}

fn translate(input: Input, filter: &mut AnswerFilter) -> Vec<Message> {
    match input {
        // Windows reports releases too, which would cancel every toggle.
        Input::Key(key) if key.is_release() => Vec::new(),
        Input::Key(key) => match filter.hear(key) {
            Heard::Keys(keys) => {
                keys.into_iter().map(|key| Message::Event(Event::Key(key.into()))).collect()
            }
            Heard::Background { light } => vec![Message::Background { light }],
        },
        // Mere motion must not wake the loop.
        Input::Mouse(mouse) => Vec::from_iter(gesture(mouse).map(|_| Message::Mouse(mouse))),
        Input::FocusGained => vec![Message::Event(Event::Focus(true))],
        Input::FocusLost => vec![Message::Event(Event::Focus(false))],
        Input::Resize(..) => vec![Message::Repaint],
        Input::Paste(text) => vec![Message::Event(Event::Paste(text))],
    }
}

pub(super) fn gesture(mouse: MouseEvent) -> Option<Gesture> {
    Some(match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => Gesture::Click,
        MouseEventKind::Down(MouseButton::Right) => Gesture::RightClick,
        MouseEventKind::Drag(MouseButton::Left) => Gesture::Drag,
        MouseEventKind::ScrollUp => Gesture::Wheel(Direction::Up),
        MouseEventKind::ScrollDown => Gesture::Wheel(Direction::Down),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

    use super::*;

    fn messages(inputs: impl IntoIterator<Item = Input>) -> usize {
        let mut filter = AnswerFilter::default();
        inputs.into_iter().flat_map(|input| translate(input, &mut filter)).count()
    }

    #[test]
    fn releases_and_motion_are_dropped() {
        let key = |kind| {
            Input::Key(KeyEvent::new_with_kind(KeyCode::Char('n'), KeyModifiers::NONE, kind))
        };
        assert_eq!(messages([key(KeyEventKind::Press), key(KeyEventKind::Release)]), 1);
        let motion = MouseEvent {
            kind: MouseEventKind::Moved,
            column: 1,
            row: 1,
            modifiers: KeyModifiers::NONE,
        };
        assert_eq!(messages([Input::Mouse(motion)]), 0);
    }

    #[test]
    fn keys_that_only_begin_like_the_answer_are_given_back() {
        let keys = [(']', KeyModifiers::ALT), ('1', KeyModifiers::NONE), ('q', KeyModifiers::NONE)];
        assert_eq!(
            messages(keys.map(|(key, held)| Input::Key(KeyEvent::new(KeyCode::Char(key), held)))),
            3
        );
    }
}

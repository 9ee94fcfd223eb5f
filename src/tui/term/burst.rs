//! Tells a paste from typing, where the terminal does not mark pastes.
//!
//! The Windows console delivers a paste as one key press after another. Taken as keys, a pasted
//! puzzle would be written over the player's game. Nobody types several characters at once, so such
//! a burst is a paste.

use std::time::Duration;

use crossterm::event::{Event, KeyCode};

/// The longest pause between the first keys of a burst. A held key is slower, since it repeats at
/// most every 30 ms.
const SHORT_WAIT: Duration = Duration::from_millis(5);
/// The longest pause within a burst that already counts as a paste. A long paste comes in pieces.
const LONG_WAIT: Duration = Duration::from_millis(100);
/// The fewest characters that count as a paste. A fast typist can send two or three together.
const FEWEST_PASTED: usize = 4;

/// Gathers `first` and the events that closely follow it, and returns them with the keys joined
/// into one paste if there are enough. `next_within` waits up to the given time for another event.
pub(super) fn gather(
    first: Event,
    mut next_within: impl FnMut(Duration) -> Option<Event>,
) -> Vec<Event> {
    let (mut events, mut text) = (Vec::new(), String::new());
    let mut next = Some(first);
    while let Some(event) = next {
        // Windows reports releases too, which would cancel every toggle.
        if !event.is_key_release() {
            text.extend(character(&event));
            events.push(event);
        }
        next = match text.len() {
            0 => None,
            ..FEWEST_PASTED => next_within(SHORT_WAIT),
            _ => next_within(LONG_WAIT),
        };
    }
    if text.chars().count() >= FEWEST_PASTED {
        events.retain(|event| !event.is_key());
        events.push(Event::Paste(text));
    }
    events
}

fn character(event: &Event) -> Option<char> {
    match event.as_key_event()?.code {
        KeyCode::Char(symbol) => Some(symbol),
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyEvent, KeyEventKind, KeyModifiers};

    use super::*;

    fn gathered(codes: &[KeyCode]) -> Vec<Event> {
        let mut events = codes.iter().flat_map(|&code| {
            [KeyEventKind::Press, KeyEventKind::Release]
                .map(|kind| Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind)))
        });
        gather(events.next().unwrap(), |_| events.next())
    }

    #[test]
    fn a_burst_of_characters_is_one_paste_and_two_keys_stay_keys() {
        let [five, dot] = ['5', '.'].map(KeyCode::Char);
        let burst = [five, dot, KeyCode::Enter, dot, five];
        assert_eq!(gathered(&burst), [Event::Paste("5.\n.5".into())]);
        assert_eq!(gathered(&[five, dot]), [five, dot].map(|code| Event::Key(code.into())));
    }
}

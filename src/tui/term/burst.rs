//! Tells a paste from typing, where the terminal does not mark pastes.
//!
//! The Windows console, GNU screen, Emacs and the Linux console deliver a paste as one key press after another.
//! Taken as keys, a pasted puzzle would be written over the player's game.

#[cfg(any(test, not(unix)))]
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyModifiers};

use super::sequence::Received;
use crate::engine::format;
use crate::engine::grid::Cell;

/// Replaces the keys of one read with a paste, if they spell a puzzle. On Unix nothing less counts as a paste,
/// because a slow link also delivers typed keys together.
pub(super) fn gather_puzzle(received: &mut Vec<Received>) {
    let typed = |item: &Received| match item {
        Received::Event(event) => character(event),
        _ => None,
    };
    let text = String::from_iter(received.iter().filter_map(typed));
    let has_puzzle = || format::parse(&text).iter().flatten().any(|it| !it.givens().is_full());
    if text.len() >= Cell::COUNT && has_puzzle() {
        received.retain(|item| typed(item).is_none());
        received.push(Received::Event(Event::Paste(text)));
    }
}

/// Gathers the events that follow `first` at once, and returns them as they were or, if they hold more characters
/// than anyone types at once, as one paste. `next_within` waits for another event for the time given.
#[cfg(any(test, not(unix)))]
pub(super) fn gather(
    first: Event,
    mut next_within: impl FnMut(Duration) -> Option<Event>,
) -> Vec<Event> {
    /// Keys that come this soon after each other are not typed. A held key repeats at most every 30 ms.
    const SHORT_WAIT: Duration = Duration::from_millis(5);
    /// A long paste arrives in pieces, with pauses of up to this between them.
    const LONG_WAIT: Duration = Duration::from_millis(100);
    /// Two or three keys can arrive together when a fast typist rolls over them.
    const FEWEST_PASTED: usize = 4;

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
            1..FEWEST_PASTED => next_within(SHORT_WAIT),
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
    let key = event.as_key_event()?;
    match key.code {
        // A line feed arrives as Ctrl+J.
        KeyCode::Char('j') if key.modifiers == KeyModifiers::CONTROL => Some('\n'),
        KeyCode::Char(symbol) => Some(symbol),
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyEvent, KeyEventKind};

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

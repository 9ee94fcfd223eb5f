//! Paints the key bar: the last line, which names as many of the current screen's keys as fit.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::painter::Painter;
use super::theme::Element;
use crate::play::keys::Action;
use crate::tui::app::{App, HintedKeys, KeyHint};

const SPACING: u16 = 2;
/// How many of the screen's own keys are kept in preference to help and quit when room is short.
const ALWAYS_KEPT: usize = 3;

pub(super) fn draw(app: &App, painter: &mut Painter) {
    let Some(mut area) = painter.key_bar else { return };
    let mut hints = app.key_hints();
    if painter.overflow() > 0 {
        let scroll = if painter.context.scroll >= painter.overflow() {
            KeyHint::new(Action::ScrollUp, "scroll up")
        } else {
            KeyHint::new(Action::ScrollDown, "scroll")
        };
        hints.insert(hints.len().min(1), scroll);
    }
    let mut own = hints.len();
    if app.overlay().is_none() {
        hints.push(KeyHint::new(Action::Help, "help"));
    }
    hints.push(KeyHint::new(Action::Quit, "quit"));

    let mut entries: Vec<(Line, HintedKeys)> =
        hints.iter().map(|hint| (entry(hint, painter), hint.keys)).collect();
    while width(&entries) > area.width + SPACING {
        // Hints for several keys cannot be clicked, so they are dropped first.
        if let Some(index) =
            entries.iter().position(|(_, keys)| matches!(keys, HintedKeys::Several(_)))
        {
            own -= 1;
            entries.remove(index);
        } else if own > ALWAYS_KEPT {
            own -= 1;
            entries.remove(own);
        } else {
            entries.pop();
        }
    }
    for (line, keys) in entries {
        area.width = line.width() as u16;
        painter.render(line, area);
        if let HintedKeys::One(button) = keys {
            painter.add_button(area, button);
        }
        area = Rect { x: area.right() + SPACING, ..area };
    }
}

fn entry(hint: &KeyHint, painter: &Painter) -> Line<'static> {
    let key = match hint.keys {
        HintedKeys::One(button) => button.symbol(&painter.context.settings.keymap),
        HintedKeys::Several(keys) => keys.to_owned(),
    };
    Line::from(vec![
        painter.theme.span(Element::Accent, key),
        painter.theme.span(Element::Muted, format!(" {}", hint.label)),
    ])
}

/// Returns the width of the entries, counting a gap after each one.
fn width(entries: &[(Line, HintedKeys)]) -> u16 {
    entries.iter().map(|(line, _)| line.width() as u16 + SPACING).sum()
}

//! The last line: the keys that matter now, as many as fit.

use textwrap::core::display_width;

use super::canvas::Canvas;
use super::geometry::Geometry;
use super::page::{Page, run};
use super::theme::Element;
use crate::app::{App, Button, KeyHint};
use crate::keys::Action;

pub(super) fn draw(app: &App, geometry: &Geometry, canvas: &mut Canvas) {
    let area = geometry.key_bar();
    let mut offers = app.key_hints();
    if canvas.overflow > 0 {
        let at_end = canvas.scroll >= canvas.overflow;
        let scroll = if at_end {
            KeyHint::new(Action::ScrollUp, "scroll up")
        } else {
            KeyHint::new(Action::ScrollDown, "scroll")
        };
        offers.insert(offers.len().min(1), scroll);
    }
    let always: &[_] = match app.overlay() {
        None => &[KeyHint::new(Action::Help, "help"), KeyHint::new(Action::Quit, "quit")],
        _ => &[KeyHint::new(Action::Quit, "quit")],
    };
    let entry = |hint: &KeyHint| {
        (hint.button.symbol(&app.context().settings.keymap), hint.label, hint.button)
    };
    let mut entries = Vec::from_iter(offers.iter().chain(always).map(entry));

    // The least useful offer goes first, but three of them outlast even help and quit.
    let width = |entries: &[(String, &str, Button)]| -> usize {
        entries.iter().map(|(key, label, _)| display_width(key) + label.len() + 3).sum()
    };
    let mut offered = offers.len();
    while width(&entries) > usize::from(area.width) + 2 {
        if offered > 3 {
            offered -= 1;
            entries.remove(offered);
        } else {
            entries.pop();
        }
    }

    let mut page = Page::new(area.width);
    let runs = |(key, label, action): (String, &str, Button)| {
        [
            run(Element::Accent, key).on(action),
            run(Element::Muted, format!(" {label}")).on(action),
            run(Element::Base, "  "),
        ]
    };
    page.line(entries.into_iter().flat_map(runs));
    page.paint(canvas, area);
}

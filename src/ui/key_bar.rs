//! The last line: the keys that matter now, as many as fit.

use textwrap::core::display_width;

use super::canvas::Canvas;
use super::geometry::Geometry;
use super::page::{Page, run};
use super::theme::Element;
use crate::app::{App, KeyHint, Screen};
use crate::keys::Action;

pub(super) fn draw(app: &App, geometry: &Geometry, canvas: &mut Canvas) {
    let area = geometry.key_bar();
    let mut offers = app.key_hints();
    if canvas.overflow > 0 {
        let at_end = canvas.scroll >= canvas.overflow;
        let scroll =
            if at_end { (Action::ScrollUp, "scroll up") } else { (Action::ScrollDown, "scroll") };
        offers.insert(offers.len().min(1), scroll);
    }
    let always: &[_] = match app.screen {
        Screen::Play => &[(Action::Help, "help"), (Action::Quit, "quit")],
        _ => &[(Action::Quit, "quit")],
    };
    let entry = |&(action, label): &KeyHint| (app.settings.keymap.symbol(action), label, action);
    let mut entries = Vec::from_iter(offers.iter().chain(always).map(entry));

    // The least useful offer goes first, but three of them outlast even help and quit.
    let width = |entries: &[(String, &str, Action)]| -> usize {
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
    let runs = |(key, label, action)| {
        [
            run(Element::Accent, key).on(action),
            run(Element::Muted, format!(" {label}")).on(action),
            run(Element::Base, "  "),
        ]
    };
    page.line(entries.into_iter().flat_map(runs));
    page.paint(canvas, area);
}

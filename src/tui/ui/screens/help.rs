//! The key table, as a page.

use ratatui::layout::{Constraint, Layout};

use crate::play::keys::{BINDINGS, Group, Key};
use crate::tui::ui::dialog::Dialog;
use crate::tui::ui::painter::Painter;
use crate::tui::ui::prose::Prose;
use crate::tui::ui::theme::Element;

const COLUMN_WIDTH: u16 = 38;
const KEYS_WIDTH: usize = 11;

pub(super) fn draw(painter: &mut Painter) {
    let count = ((painter.geometry.stage().width - 4) / COLUMN_WIDTH).clamp(1, 3);
    let mut columns: Vec<Prose> = (0..count).map(|_| painter.prose(COLUMN_WIDTH)).collect();
    for (group, title) in Group::ALL {
        let column = match (count, group) {
            (2 | 3, Group::Game) | (2, Group::Moving) => 1,
            (3, Group::Moving | Group::Expert) => 2,
            _ => 0,
        };
        write_group(group, title, painter, &mut columns[column]);
    }

    // Columns of one height scroll together.
    let height = columns.iter().map(|column| column.lines.len()).max().unwrap_or(0);
    let body = Dialog::exactly(painter, "Keys", count * COLUMN_WIDTH).open(painter, height);
    let areas = Layout::horizontal(vec![Constraint::Fill(1); count.into()]).split(body.area);
    for (mut column, &area) in columns.into_iter().zip(areas.iter()) {
        column.pad_to(height);
        painter.scrolling_text(column.lines, area, body.bar_column);
    }
}

fn write_group(group: Group, title: &str, painter: &Painter, prose: &mut Prose) {
    let theme = painter.theme;
    let keymap = &painter.context.settings.keymap;
    prose.gap();
    prose.text(Element::Warning, title);
    let mut entry = |keys: &str, meaning: &str| {
        let keys = theme.span(Element::Accent, format!("{keys:KEYS_WIDTH$} "));
        prose.line(vec![keys, theme.span(Element::Base, meaning)]);
    };
    if group == Group::Writing {
        entry("1-9", "Place or note a digit");
        entry("Alt+1-9", "Note a digit");
    }
    for binding in BINDINGS.iter().filter(|binding| binding.group == group) {
        let keys: Vec<String> = keymap.keys(binding.action).map(Key::symbol).collect();
        entry(&keys.join(" "), binding.meaning);
    }
}

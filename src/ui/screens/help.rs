//! The key table, as a page.

use ratatui::layout::Rect;

use crate::keys::{BINDINGS, Group, Key};
use crate::ui::dialog::Dialog;
use crate::ui::painter::Painter;
use crate::ui::prose::Prose;
use crate::ui::theme::Element;

const COLUMN_WIDTH: u16 = 38;
const KEYS_WIDTH: usize = 11;

pub(super) fn draw(painter: &mut Painter) {
    let column_count = ((painter.geometry.stage().width - 4) / COLUMN_WIDTH).clamp(1, 2);
    let mut left = painter.prose(COLUMN_WIDTH);
    let mut right = painter.prose(COLUMN_WIDTH);
    for (group, title) in Group::ALL {
        let goes_right = column_count == 2 && matches!(group, Group::Game | Group::Moving);
        write_group(group, title, painter, if goes_right { &mut right } else { &mut left });
    }

    // Columns of one height scroll together.
    let height = left.lines.len().max(right.lines.len());
    left.pad_to(height);
    right.pad_to(height);
    let body = Dialog::new(painter, "Keys", column_count * COLUMN_WIDTH).open(painter, height);
    painter.scrolling_text(left.lines, body.area, body.bar_column);
    if column_count == 2 {
        let area = Rect { x: body.area.x + COLUMN_WIDTH, width: COLUMN_WIDTH, ..body.area };
        painter.scrolling_text(right.lines, area, body.bar_column);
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

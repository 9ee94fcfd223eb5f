//! The key table, as a page.

use super::prelude::*;
use crate::keys::{BINDINGS, Group, Key};

const COLUMN: u16 = 38;
const KEYS: usize = 12;

pub(super) fn draw(app: &App, geometry: &Geometry, canvas: &mut Canvas) {
    let mut page = Page::for_dialog(geometry, COLUMN);
    let mut right = (geometry.stage().width >= 2 * COLUMN + 4).then(|| Page::new(COLUMN));
    for (group, title) in Group::ALL {
        let column = right.as_mut().filter(|_| matches!(group, Group::Game | Group::Moving));
        write_group(app, group, title, column.unwrap_or(&mut page));
    }
    if let Some(right) = right {
        page.join(right);
    }
    page.paint_dialog(canvas, geometry, "Keys");
}

fn write_group(app: &App, group: Group, title: &str, page: &mut Page) {
    page.gap();
    page.line([run(Element::Warning, title)]);
    let mut entry = |keys: String, meaning: &str| {
        page.line([
            run(Element::Accent, format!("{keys:0$} ", KEYS - 1)),
            run(Element::Base, meaning),
        ]);
    };
    if group == Group::Writing {
        entry("1-9".into(), "Place or note a digit");
        entry("Alt+1-9".into(), "Note a digit");
    }
    for binding in BINDINGS.iter().filter(|binding| binding.group == group) {
        let keys: Vec<String> =
            app.context().settings.keymap.keys(binding.action).map(Key::symbol).collect();
        entry(keys.join(" "), binding.meaning);
    }
}

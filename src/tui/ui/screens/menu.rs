//! The menu.

use super::panel;
use crate::play::keys::Binding;
use crate::tui::app::screens::menu::Menu;
use crate::tui::ui::dialog::Dialog;
use crate::tui::ui::list::ListRow;
use crate::tui::ui::painter::Painter;

pub(super) fn draw(menu: &Menu, painter: &mut Painter) {
    panel::draw_backdrop(painter);
    let keymap = &painter.context.settings.keymap;
    let mut rows = Vec::new();
    for (index, &action) in menu.actions().items().iter().enumerate() {
        if Menu::starts_section(action) {
            rows.push(ListRow::Rule);
        }
        rows.push(ListRow::item(index, Binding::meaning_of(action), keymap.symbol(action)));
    }
    Dialog::new(painter, "Menu", 36).show_list(painter, rows, menu.actions().index());
}

use super::play;
use super::prelude::*;
use crate::app::screens::menu::Menu;

pub(super) fn draw(app: &App, menu: &Menu, geometry: &Geometry, canvas: &mut Canvas) {
    play::draw_backdrop(app, geometry, canvas);
    let mut page = Page::for_dialog(geometry, 36);
    for (index, binding) in menu.list.items.iter().enumerate() {
        if matches!(
            binding.action,
            Action::FillNotes | Action::Check | Action::DigitFirst | Action::Quit
        ) {
            page.rule();
        }
        page.item(&menu.list, index, binding.meaning, &app.settings.keymap.symbol(binding.action));
    }
    page.paint_dialog(canvas, geometry, "Menu");
}

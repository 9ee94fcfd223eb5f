use super::play;
use super::prelude::*;
use crate::app::screens::menu::Menu;

pub(super) fn draw(app: &App, menu: &Menu, geometry: &Geometry, canvas: &mut Canvas) {
    play::draw_backdrop(app, geometry, canvas);
    let mut page = Page::for_dialog(geometry, 36);
    for (index, &action) in menu.actions().items().iter().enumerate() {
        if Menu::starts_section(action) {
            page.rule();
        }
        page.item(
            menu.actions(),
            index,
            crate::keys::Binding::meaning_of(action),
            &app.context().settings.keymap.symbol(action),
        );
    }
    page.paint_dialog(canvas, geometry, "Menu");
}

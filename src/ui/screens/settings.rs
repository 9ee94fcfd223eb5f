use super::play;
use super::prelude::*;
use crate::app::screens::settings::{Row, SettingsScreen};
use crate::keys::{BINDINGS, Key};

pub(super) fn draw(app: &App, screen: &SettingsScreen, geometry: &Geometry, canvas: &mut Canvas) {
    play::draw_backdrop(app, geometry, canvas);
    let settings = &app.settings;
    let mut page = Page::for_dialog(geometry, 45);
    for (index, &row) in screen.list.items.iter().enumerate() {
        let (label, value) = match row {
            Row::Theme => ("Theme", format!("◂ {} ▸", settings.theme.name())),
            Row::Switch(switch) => (
                crate::text::labels::switch(switch),
                if settings.is_on(switch) { "● on " } else { "○ off" }.to_owned(),
            ),
            Row::Keys(binding) => {
                if BINDINGS.first() == Some(binding) {
                    page.gap();
                    page.line([run(Element::Warning, "Keys")]);
                }
                (
                    binding.meaning,
                    Vec::from_iter(settings.keymap.keys(binding.action).map(Key::symbol)).join(" "),
                )
            }
        };
        page.item(&screen.list, index, label, &value);
    }

    let mut footer = Page::for_dialog(geometry, 45);
    match (screen.listening, &screen.remark) {
        (Some(_), _) => footer.text(Element::Warning, "Press the new key."),
        (_, Some(remark)) => footer.text(Element::Warning, remark),
        _ => footer.text(Element::Muted, "Kept in your config folder, as ninefold/settings.toml."),
    }
    footer.pad_to(2);
    page.paint_dialog_with(&footer, canvas, geometry, "Settings");
}

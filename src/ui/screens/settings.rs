use super::play;
use super::prelude::*;
use crate::app::screens::settings::{Setting, SettingsScreen};
use crate::keys::{BINDINGS, Key};

pub(super) fn draw(app: &App, screen: &SettingsScreen, geometry: &Geometry, canvas: &mut Canvas) {
    play::draw_backdrop(app, geometry, canvas);
    let settings = &app.context().settings;
    let mut page = Page::for_dialog(geometry, 45);
    for (index, &row) in screen.settings().items().iter().enumerate() {
        let (label, value) = match row {
            Setting::Theme => ("Theme", format!("◂ {} ▸", settings.theme.name())),
            Setting::Switch(switch) => (
                crate::text::labels::switch(switch),
                if settings.is_on(switch) { "● on " } else { "○ off" }.to_owned(),
            ),
            Setting::Keys(binding) => {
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
        page.item(screen.settings(), index, label, &value);
    }

    let mut footer = Page::for_dialog(geometry, 45);
    match screen.remark() {
        Some(remark) => footer.text(Element::Warning, remark),
        _ => footer.text(Element::Muted, "Kept in your config folder, as ninefold/settings.toml."),
    }
    footer.pad_to(2);
    page.paint_dialog_with(&footer, canvas, geometry, "Settings");
}

use super::play;
use super::prelude::*;
use crate::app::screens::settings::{Row, SettingsScreen};
use crate::keys::{BINDINGS, Key};

pub(super) fn draw(app: &App, screen: &SettingsScreen, layout: &Layout, canvas: &mut Canvas) {
    play::draw_backdrop(app, layout, canvas);
    let settings = &app.settings;
    let mut page = Page::for_dialog(layout, 45);
    for (index, &row) in screen.list.items.iter().enumerate() {
        let (label, value) = match row {
            Row::Theme => ("Theme", format!("◂ {} ▸", settings.theme.name())),
            Row::Switch(switch) => {
                (switch.label(), if settings.is_on(switch) { "● on " } else { "○ off" }.to_owned())
            }
            Row::Keys(binding) => {
                if BINDINGS.first() == Some(binding) {
                    page.gap();
                    page.line([run(Ink::Warning, "Keys")]);
                }
                (
                    binding.meaning,
                    Vec::from_iter(settings.keymap.keys(binding.action).map(Key::symbol)).join(" "),
                )
            }
        };
        page.item(&screen.list, index, label, &value);
    }

    let mut footer = Page::for_dialog(layout, 45);
    match (screen.listening, &screen.remark) {
        (Some(_), _) => footer.text(Ink::Warning, "Press the new key."),
        (_, Some(remark)) => footer.text(Ink::Warning, remark),
        _ => footer.text(Ink::Muted, "Kept in your config folder, as ninefold/settings.toml."),
    }
    footer.pad_to(2);
    page.paint_dialog_with(&footer, canvas, layout, "Settings");
}

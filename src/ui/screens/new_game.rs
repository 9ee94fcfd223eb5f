use super::play;
use super::prelude::*;
use crate::app::screens::new_game::{NewGame, NewGameItem};
use crate::game::GameKind;
use crate::keys::Binding;
use crate::logic::words::counted;

pub(super) fn draw(app: &App, screen: &NewGame, geometry: &Geometry, canvas: &mut Canvas) {
    play::draw_backdrop(app, geometry, canvas);
    let streak = match app.context().records.daily_streak(app.context().today).current {
        0 => "the same for everyone".to_owned(),
        days => format!("streak: {}", counted(days, "day")),
    };
    let mut page = Page::for_dialog(geometry, 45);
    for (index, &choice) in screen.items().items().iter().enumerate() {
        let (label, detail) = match choice {
            NewGameItem::Level(level) => {
                let won = screen.is_daily()
                    && app.context().records.has_won_daily(app.context().today, level);
                (
                    format!("{}  {}", index + 1, level.title()),
                    if won { "won ✓" } else { crate::text::labels::level(level) }.to_owned(),
                )
            }
            NewGameItem::Daily => {
                page.rule();
                ("Daily puzzle".to_owned(), streak.clone())
            }
            NewGameItem::Other(action) => (
                Binding::meaning_of(action).to_owned(),
                app.context().settings.keymap.symbol(action),
            ),
        };
        page.item(screen.items(), index, &label, &detail);
    }
    let mut footer = Page::for_dialog(geometry, 45);
    if !app.context().game.is_over() {
        footer.text(Element::Muted, "Your game stays in Saved games.");
    }
    let title = if screen.is_daily() {
        format!("Daily puzzle, {}", app.context().today)
    } else {
        "New game".to_owned()
    };
    page.paint_dialog_with(&footer, canvas, geometry, &title);
}

pub(super) fn draw_waiting(app: &App, order: GameKind, geometry: &Geometry, canvas: &mut Canvas) {
    play::draw_backdrop(app, geometry, canvas);
    let what = match order {
        GameKind::Level(level) => format!("a puzzle: {level}"),
        GameKind::Daily(level, _) => format!("today's {level} puzzle"),
        GameKind::Practice(_) => "a position".to_owned(),
    };
    let mut page = Page::for_dialog(geometry, 32);
    page.centre(run(Element::Base, format!("Making {what}…")));
    page.paint_dialog(canvas, geometry, "One moment");
}

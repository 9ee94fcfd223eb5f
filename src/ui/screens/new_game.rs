use super::play;
use super::prelude::*;
use crate::app::screens::new_game::{Choice, NewGame};
use crate::game::Order;
use crate::keys::Binding;
use crate::logic::Level;
use crate::logic::words::counted;

pub(super) fn draw(app: &App, screen: &NewGame, layout: &Layout, canvas: &mut Canvas) {
    play::draw_backdrop(app, layout, canvas);
    let streak = match app.records.daily_streak(app.today).current {
        0 => "the same for everyone".to_owned(),
        days => format!("streak: {}", counted(days, "day")),
    };
    let mut page = Page::for_dialog(layout, 45);
    for (index, &choice) in screen.list.items.iter().enumerate() {
        let (label, detail) = match choice {
            Choice::Level(level) => {
                let won = screen.daily && app.records.has_won_daily(app.today, level);
                (
                    format!("{}  {}", index + 1, level.title()),
                    if won { "won ✓" } else { what_it_takes(level) }.to_owned(),
                )
            }
            Choice::Daily => {
                page.rule();
                ("Daily puzzle".to_owned(), streak.clone())
            }
            Choice::Other(action) => {
                (Binding::meaning_of(action).to_owned(), app.settings.keymap.symbol(action))
            }
        };
        page.item(&screen.list, index, &label, &detail);
    }
    let mut footer = Page::for_dialog(layout, 45);
    if !app.table.game.is_over() {
        footer.text(Ink::Muted, "Your game stays in Saved games.");
    }
    let title =
        if screen.daily { format!("Daily puzzle, {}", app.today) } else { "New game".to_owned() };
    page.paint_dialog_with(&footer, canvas, layout, &title);
}

fn what_it_takes(level: Level) -> &'static str {
    match level {
        Level::Easy => "scanning is enough",
        Level::Medium => "simple eliminations",
        Level::Hard => "notes, pairs, X-wings",
        Level::Expert => "wings and rectangles",
        Level::Master => "chains",
        Level::Extreme => "forcing chains, nets",
    }
}

pub(super) fn draw_waiting(app: &App, order: Order, layout: &Layout, canvas: &mut Canvas) {
    play::draw_backdrop(app, layout, canvas);
    let what = match order {
        Order::Level(level) => format!("a puzzle: {level}"),
        Order::Daily(level, _) => format!("today's {level} puzzle"),
        Order::Practice(_) => "a position".to_owned(),
    };
    let mut page = Page::for_dialog(layout, 32);
    page.centre(run(Ink::Base, format!("Making {what}…")));
    page.paint_dialog(canvas, layout, "One moment");
}

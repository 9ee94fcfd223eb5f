//! What a solved game shows: the time, the help used, and the techniques that it needed.

use super::clock;
use super::prelude::*;
use crate::game::HelpUsed;
use crate::logic::words::counted;
use crate::text::status::help_counts;

pub(super) fn write(app: &App, page: &mut Page) {
    let game = &app.context().game;
    let Some(finish) = app.finish() else { return };
    page.centre(run(Element::Key, "★  Solved  ★"));
    page.centre(match game.help() {
        _ if finish.is_best_time() => run(Element::Good, "your best time!"),
        HelpUsed { solved: true, .. } => run(Element::Muted, "with the solver"),
        help if help.is_none() => run(Element::Good, "all by yourself"),
        _ => run(Element::Muted, "with some help"),
    });
    page.gap();
    let mut figure = |label: &str, value: String| {
        page.spread(run(Element::Muted, label), run(Element::Base, value))
    };
    figure("Time", clock(game.elapsed()));
    if let Some(&best) = app.context().records.times(game.level()).first() {
        figure("Best", clock(best));
    }
    for (count, noun) in help_counts(game.help()) {
        figure(&format!("{}s", crate::logic::words::capitalised(noun)), count.to_string());
    }
    if game.daily().is_some() {
        figure(
            "Daily streak",
            counted(app.context().records.daily_streak(app.context().today).current, "day"),
        );
    }

    let list = finish.techniques();
    page.gap();
    page.line([run(Element::Warning, "What it took")]);
    for (index, used) in list.items().iter().enumerate() {
        let steps = if used.steps > 0 { format!("×{}", used.steps) } else { String::new() };
        page.item(list, index, used.technique.title(), &steps);
        if !used.hinted.is_empty() {
            let place = used
                .hinted
                .only()
                .map_or_else(|| counted(used.hinted.len(), "cell"), |cell| cell.to_string());
            page.line([run(Element::Muted, format!("   hinted: {place}"))]);
        }
    }
}

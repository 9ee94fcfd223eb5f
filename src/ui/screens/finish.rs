//! What a solved game shows: the time, the help used, and the techniques that it needed.

use super::clock;
use super::prelude::*;
use crate::game::{Game, HelpUsed};
use crate::logic::words::{and, counted};

pub(super) fn write(app: &App, page: &mut Page) {
    let (table, game) = (&app.table, &app.table.game);
    page.centre(run(Element::Key, "★  Solved  ★"));
    page.centre(match &game.help {
        _ if table.best_time => run(Element::Good, "your best time!"),
        HelpUsed { solved: true, .. } => run(Element::Muted, "with the solver"),
        help if help.count() == 0 => run(Element::Good, "all by yourself"),
        _ => run(Element::Muted, "with some help"),
    });
    page.gap();
    let mut figure = |label: &str, value: String| {
        page.spread(run(Element::Muted, label), run(Element::Base, value))
    };
    figure("Time", clock(game.elapsed));
    if let Some(&best) = app.records.times(game.level()).first() {
        figure("Best", clock(best));
    }
    for (count, noun) in help_counts(&game.help) {
        figure(&format!("{}s", crate::logic::words::capitalised(noun)), count.to_string());
    }
    if game.daily.is_some() {
        figure("Daily streak", counted(app.records.daily_streak(app.today).current, "day"));
    }

    let Some(list) = table.review.list() else { return };
    page.gap();
    page.line([run(Element::Warning, "What it took")]);
    for (index, used) in list.items.iter().enumerate() {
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

/// The finish in one sentence.
pub(super) fn summary(game: &Game) -> String {
    let mut used =
        Vec::from_iter(help_counts(&game.help).map(|(count, noun)| counted(count, noun)));
    used.extend(game.help.solved.then(|| "the solver".to_owned()));
    let help = if used.is_empty() { "no help".to_owned() } else { and(used) };
    format!("Solved in {}, with {help}.", clock(game.elapsed))
}

fn help_counts(help: &HelpUsed) -> impl Iterator<Item = (usize, &'static str)> {
    [(help.hints, "hint"), (help.reveals, "reveal"), (help.checks, "check")]
        .into_iter()
        .filter(|&(count, _)| count > 0)
}

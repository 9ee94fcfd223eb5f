//! Wins, times and streaks, and how the player is coming on.

use std::time::Duration;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Bar, BarChart};

use crate::engine::logic::{Level, Technique};
use crate::play::records::{Records, Reviewed, Win};
use crate::play::text::clock;
use crate::tui::app::Context;
use crate::tui::ui::dialog::Dialog;
use crate::tui::ui::painter::Painter;
use crate::tui::ui::prose::Prose;
use crate::tui::ui::theme::Element;

const COLUMN: u16 = 34;
const GAP: u16 = 4;
/// With its title and its marks. It is odd, so that par is in the middle of a line.
const CHART_HEIGHT: u16 = 7;
/// How many games an average is of.
const LATELY: usize = 10;

pub(super) fn draw(painter: &mut Painter) {
    let context = painter.context;
    let mut dialog = Dialog::exactly(painter, "Statistics", 2 * COLUMN + GAP);
    match context.session.records_fault() {
        Some(fault) => dialog.footer.text(Element::Bad, &fault.to_string()),
        None => dialog.footer.text(Element::Muted, "* with help"),
    }
    let is_wide = dialog.width == 2 * COLUMN + GAP;
    let width = if is_wide { COLUMN } else { dialog.width };
    let (mut wins, mut progress) = (painter.prose(width), painter.prose(width));
    write_wins(context, &mut wins);
    write_progress(context.records(), &mut progress);
    let tables_height = wins.height().max(progress.height());
    let spare = painter.geometry.stage().height.saturating_sub(tables_height + 5);
    if !is_wide || spare < CHART_HEIGHT {
        wins.gap();
        wins.lines.extend(progress.lines);
        return dialog.show_text(painter, wins);
    }

    let chart_height = if spare > 2 * CHART_HEIGHT { 2 * CHART_HEIGHT - 1 } else { CHART_HEIGHT };
    let body = dialog.open(painter, (chart_height + 1 + tables_height).into());
    let [chart, tables] = Layout::vertical([Constraint::Length(chart_height), Constraint::Fill(1)])
        .spacing(1)
        .areas(body.area);
    let [left, right] = Layout::horizontal([Constraint::Fill(1); 2]).spacing(GAP).areas(tables);
    draw_chart(painter, chart);
    painter.text(wins, left);
    painter.text(progress, right);
}

/// A name, and figures set to the right.
fn row(name: &str, [first, second, third]: [&str; 3]) -> String {
    format!("{name:8}{first:>6}{second:>10}{third:>10}")
}

fn write_wins(context: &Context, prose: &mut Prose) {
    let records = context.records();
    let time = |time: Option<(Duration, bool)>| match time {
        Some((time, helped)) => format!("{}{}", clock(time), if helped { '*' } else { ' ' }),
        None => "- ".to_owned(),
    };
    prose.unwrapped(Element::Warning, row("", ["Won", "Best ", "Median "]));
    for level in Level::ALL {
        let won = records.wins().iter().filter(|win| win.level == level).count();
        let figures = [&*won.to_string(), &time(records.best(level)), &time(records.median(level))];
        prose.unwrapped(
            if won > 0 { Element::Base } else { Element::Muted },
            row(&level.title(), figures),
        );
    }
    prose.unwrapped(Element::Warning, row("Streaks", ["", "Days ", "Longest "]));
    for (name, streak) in [
        ("Any win", records.winning_streak(context.session.today())),
        ("Daily", records.daily_streak(context.session.today())),
    ] {
        let [days, longest] = [streak.current, streak.longest].map(|days| format!("{days} "));
        prose.unwrapped(Element::Base, row(name, ["", &days, &longest]));
    }
}

fn write_progress(records: &Records, prose: &mut Prose) {
    let games = Vec::from_iter(records.reviewed_wins().take(2 * LATELY));
    let (lately, before) = games.split_at(games.len().min(LATELY));
    prose.unwrapped(Element::Warning, row("A game", ["", &format!("Last {LATELY}"), "Before"]));
    type Figure = fn(&Win, &Reviewed) -> f64;
    let figures: [(&str, Figure); 3] = [
        ("Time/par", against_par),
        ("Hints", |_, reviewed| reviewed.hints as f64),
        ("Mistakes", |_, reviewed| reviewed.mistakes as f64),
    ];
    for (name, figure) in figures {
        let mean = |games: &[(&Win, &Reviewed)]| {
            let sum: f64 = games.iter().map(|&(win, reviewed)| figure(win, reviewed)).sum();
            if games.is_empty() {
                "-".to_owned()
            } else {
                format!("{:.1}", sum / games.len() as f64)
            }
        };
        prose.unwrapped(Element::Base, row(name, ["", &mean(lately), &mean(before)]));
    }
    let (strongest, weakest) = records.course().strongest_and_weakest();
    write_techniques("Strongest", &strongest, records, prose);
    write_techniques("Weakest", &weakest, records, prose);
}

fn write_techniques(heading: &str, techniques: &[Technique], records: &Records, prose: &mut Prose) {
    const SHOWN: usize = 2;
    prose.text(Element::Warning, heading);
    let end = prose.lines.len() + SHOWN;
    for &technique in techniques.iter().take(SHOWN) {
        let (right, chances) = records.course().standing(technique).map_or((0, 0), |it| it.score());
        prose.figure(technique.title(), format!("{right} of {chances}"));
    }
    if techniques.is_empty() {
        prose.text(Element::Muted, "None yet");
    }
    prose.pad_to(end);
}

fn against_par(win: &Win, reviewed: &Reviewed) -> f64 {
    win.time.as_secs_f64() / reviewed.par.as_secs_f64().max(1.0)
}

/// A bar for each of the last wins. Par is half way up, and twice par or more is the top.
fn draw_chart(painter: &mut Painter, area: Rect) {
    let theme = painter.theme;
    let [title, plot] = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
    let [scale, plot] =
        Layout::horizontal([Constraint::Length(4), Constraint::Fill(1)]).areas(plot);
    painter.render(theme.span(Element::Warning, "Time against par"), title);

    let mut bars = Vec::new();
    for (win, reviewed) in
        painter.context.records().reviewed_wins().take(usize::from(plot.width / 3))
    {
        let ratio = against_par(win, reviewed);
        let mark = if win.helped { "*" } else { " " };
        let bar = Bar::new((100.0 * ratio).clamp(6.0, 200.0) as u64).text_value("");
        let style = theme.style(if ratio <= 1.0 { Element::Good } else { Element::Accent });
        bars.push(bar.label(Line::from(theme.span(Element::Muted, mark))).style(style));
    }
    bars.reverse();
    let note =
        if bars.is_empty() { "a bar for each win to come" } else { "lower is faster; latest last" };
    painter.render(theme.span(Element::Muted, note).into_right_aligned_line(), title);

    let par = plot.y + (plot.height - 1) / 2;
    let line = theme.span(Element::CellLine, "─".repeat(plot.width.into()));
    painter.render(theme.span(Element::Muted, "2×"), scale);
    painter.render(theme.span(Element::Muted, "par"), Rect { y: par, height: 1, ..scale });
    painter.render(line, Rect { y: par, height: 1, ..plot });
    painter.render(BarChart::vertical(bars).bar_width(2).max(200), plot);
}

//! Wins, times and streaks.

use std::time::Duration;

use jiff::ToSpan;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Bar, BarChart, Row, Table};

use crate::app::Context;
use crate::logic::Level;
use crate::text::clock;
use crate::ui::dialog::Dialog;
use crate::ui::painter::Painter;
use crate::ui::theme::{Element, Theme};

const WINS_HEIGHT: u16 = 1 + Level::ALL.len() as u16;
const STREAKS_HEIGHT: u16 = 3;
/// The least, with its title and its dates.
const CHART_HEIGHT: u16 = 5;

pub(super) fn draw(painter: &mut Painter) {
    let theme = painter.theme;
    let context = painter.context;
    let mut dialog = Dialog::new(painter, "Statistics", 56);
    match &context.records.trouble {
        Some(trouble) => dialog.footer.text(Element::Bad, trouble),
        None => dialog.footer.text(Element::Muted, "Times are of wins without help."),
    }
    let chart_height = (painter.geometry.stage().height / 3).max(CHART_HEIGHT);
    let body = dialog.open(painter, (WINS_HEIGHT + STREAKS_HEIGHT + chart_height + 2).into());
    let has_chart = body.area.height >= WINS_HEIGHT + STREAKS_HEIGHT + CHART_HEIGHT + 2;
    let [wins, streaks, chart] = Layout::vertical([
        Constraint::Length(WINS_HEIGHT),
        Constraint::Length(STREAKS_HEIGHT),
        Constraint::Fill(1),
    ])
    .spacing(u16::from(has_chart))
    .areas(body.area);
    painter.render(wins_table(context, theme), wins);
    painter.render(streaks_table(context, theme), streaks);
    if has_chart {
        draw_chart(painter, chart);
    }
}

fn table(headings: [&str; 4], rows: Vec<Row<'static>>, theme: &Theme) -> Table<'static> {
    let widths =
        [Constraint::Length(9), Constraint::Fill(1), Constraint::Fill(1), Constraint::Fill(1)];
    Table::new(rows, widths)
        .header(row(headings.map(String::from)).style(theme.style(Element::Warning)))
}

/// A name, and three figures set to the right.
fn row([name, figures @ ..]: [String; 4]) -> Row<'static> {
    let mut cells = vec![Line::from(name)];
    cells.extend(figures.map(|figure| Line::from(figure).right_aligned()));
    Row::new(cells)
}

fn wins_table(context: &Context, theme: &Theme) -> Table<'static> {
    let records = &context.records;
    let time = |time: Option<Duration>| time.map_or_else(|| "-".to_owned(), clock);
    let mut rows = Vec::new();
    for level in Level::ALL {
        let won = records.wins().iter().filter(|win| win.level == level).count();
        let best = time(records.times(level).first().copied());
        let cells = [level.title(), won.to_string(), best, time(records.median(level))];
        rows.push(row(cells).style(theme.style(if won > 0 {
            Element::Base
        } else {
            Element::Muted
        })));
    }
    table(["", "Won", "Best", "Median"], rows, theme)
}

fn streaks_table(context: &Context, theme: &Theme) -> Table<'static> {
    let streaks = [
        ("Any win", context.records.winning_streak(context.today)),
        ("Daily", context.records.daily_streak(context.today)),
    ];
    let rows = streaks.map(|(name, streak)| {
        row([
            name.to_owned(),
            String::new(),
            streak.current.to_string(),
            streak.longest.to_string(),
        ])
    });
    table(["Streaks", "", "Days", "Longest"], rows.into(), theme)
}

/// Wins on each of the last days.
fn draw_chart(painter: &mut Painter, area: Rect) {
    let theme = painter.theme;
    let context = painter.context;
    let days = usize::from(area.width / 2);
    let mut wins = Vec::new();
    for day in context.today.series((-1).days()).take(days) {
        wins.push(context.records.wins().iter().filter(|win| win.date == day).count() as u64);
    }
    let most = wins.iter().copied().max().unwrap_or(0);
    let [title, plot, dates] =
        Layout::vertical([Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1)])
            .areas(area);
    let bars: Vec<Bar> =
        wins.into_iter().rev().map(|count| Bar::new(count).text_value("")).collect();
    painter.render(BarChart::vertical(bars).bar_style(theme.style(Element::Accent)), plot);

    let muted = |text: String| theme.span(Element::Muted, text);
    painter.render(theme.span(Element::Warning, "Wins a day"), title);
    painter.render(muted(format!("most: {most}")).into_right_aligned_line(), title);
    painter.render(muted(format!("{} days ago", days - 1)), dates);
    painter.render(muted("today".into()).into_right_aligned_line(), dates);
}

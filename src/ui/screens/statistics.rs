use std::time::Duration;

use jiff::ToSpan;

use super::clock;
use super::prelude::*;
use crate::logic::Level;

const CHART_HEIGHT: usize = 3;

pub(super) fn draw(app: &App, geometry: &Geometry, canvas: &mut Canvas) {
    let records = &app.context().records;
    let mut page = Page::for_dialog(geometry, 56);
    let column = (page.width - 9) / 3;
    let row = |page: &mut Page, element: Element, name: &str, values: [String; 3]| {
        page.line(
            [run(element, format!("{name:9}"))]
                .into_iter()
                .chain(values.map(|value| run(element, format!("{value:>column$}")))),
        );
    };

    row(&mut page, Element::Warning, "", ["Won", "Best", "Median"].map(String::from));
    for level in Level::ALL {
        let won = records.wins().iter().filter(|win| win.level == level).count();
        let time = |time: Option<Duration>| time.map_or_else(|| "-".to_owned(), clock);
        let values = [
            won.to_string(),
            time(records.times(level).first().copied()),
            time(records.median(level)),
        ];
        row(
            &mut page,
            if won > 0 { Element::Base } else { Element::Muted },
            &level.title(),
            values,
        );
    }
    page.text(Element::Muted, "Times are of wins without help.");
    page.gap();
    row(&mut page, Element::Warning, "Streaks", ["", "Days", "Longest"].map(String::from));
    for (name, streak) in [
        ("Any win", records.winning_streak(app.context().today)),
        ("Daily", records.daily_streak(app.context().today)),
    ] {
        row(
            &mut page,
            Element::Base,
            name,
            [String::new(), streak.current.to_string(), streak.longest.to_string()],
        );
    }
    page.gap();
    write_chart(app, &mut page);
    if let Some(trouble) = &records.trouble {
        page.gap();
        page.text(Element::Bad, trouble);
    }
    page.paint_dialog(canvas, geometry, "Statistics");
}

/// Wins on each of the last days, as bars.
fn write_chart(app: &App, page: &mut Page) {
    const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let days = page.width / 2;
    let mut wins =
        Vec::from_iter(
            app.context().today.series((-1).days()).take(days).map(|day| {
                app.context().records.wins().iter().filter(|win| win.date == day).count()
            }),
        );
    wins.reverse();
    let most = wins.iter().copied().max().unwrap_or(0);
    page.spread(run(Element::Warning, "Wins a day"), run(Element::Muted, format!("most: {most}")));
    for floor in (0..CHART_HEIGHT).rev() {
        page.line(wins.iter().map(|&count| {
            let eighths =
                (8 * CHART_HEIGHT * count).div_ceil(most.max(1)).saturating_sub(8 * floor).min(8);
            if count == 0 && floor == 0 {
                run(Element::Muted, " ·")
            } else {
                run(Element::Accent, format!(" {}", EIGHTHS[eighths]))
            }
        }));
    }
    page.spread(
        run(Element::Muted, format!("{} days ago", days - 1)),
        run(Element::Muted, "today"),
    );
}

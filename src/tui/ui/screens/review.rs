//! The review: a list of moments or of digits, with the selected one on the board.

use ratatui::layout::Rect;

use super::{hint, step_list};
use crate::engine::grid::CellSet;
use crate::play::game::Stage;
use crate::play::review::{Credit, Moment, MomentKind, Review, Written};
use crate::play::text::hint::HintText;
use crate::play::text::{clock, review as words};
use crate::tui::app::screens::review::{ReviewScreen, ReviewTab};
use crate::tui::ui::board::BoardView;
use crate::tui::ui::list::{self, ListRow};
use crate::tui::ui::painter::Painter;
use crate::tui::ui::theme::Element;

pub(super) fn draw(screen: &ReviewScreen, painter: &mut Painter) {
    let (view, text) = match (screen.review(), screen.tab()) {
        (None, _) => (BoardView::blank(), HintText::saying("Reviewing…")),
        (Some(review), ReviewTab::Moments) => match screen.moments().selected() {
            Some(moment) => show_moment(moment),
            None => (solved(review), HintText::saying(words::NO_MOMENTS)),
        },
        (Some(review), ReviewTab::Timeline) => match screen.digits().selected() {
            Some(_) => show_digit(review, &review.digits[..=screen.digits().index()]),
            None => (solved(review), HintText::saying("No digit was written in this game.")),
        },
    };
    painter.board(&view);

    let (tab, index, count) = match screen.tab() {
        ReviewTab::Moments => (0, screen.moments().index(), screen.moments().items().len()),
        ReviewTab::Timeline => (1, screen.digits().index(), screen.digits().items().len()),
    };
    let position = format!("{} of {count}", count.min(index + 1));
    // A digit takes few words, and a moment many.
    let panel = painter.geometry.panel.height;
    let room = if screen.tab() == ReviewTab::Timeline { panel - 7 } else { panel / 3 };
    let list_height = room.min(count.min(99) as u16 + 1);
    let frame = step_list::Frame { tabs: ["Moments", "Timeline"], tab, position, list_height };
    if let Some((list_area, text_area)) = frame.draw(painter, &text) {
        draw_list(screen, painter, list_area, index, count);
        hint::draw_text(&text, &view, painter, text_area);
    }
}

fn solved(review: &Review) -> BoardView {
    BoardView::of_digits(&review.puzzle.solution(), review.puzzle.givens().filled())
}

fn show_moment(moment: &Moment) -> (BoardView, HintText) {
    let mut text = HintText::saying(&words::story(moment));
    let Some(step) = moment.step() else { return (BoardView::of_board(&moment.board), text) };
    let explanation = step.explain();
    let mut view = BoardView::of_digits(step.board().digits(), step.board().givens());
    view.show_step(step, &explanation.diagram, Stage::WHOLE);
    // Where the step is about that very cell, its picture comes first.
    let pictured =
        explanation.diagram.marked() | step.victims() | step.placement().into_iter().collect();
    if let MomentKind::Mistake { wrong, .. } = moment.kind
        && !pictured.cells().contains(wrong.cell)
    {
        view.show_wrong(wrong);
    }
    text.paragraphs[0] += &format!(" {}", words::offer(moment, step));
    text.paragraphs.push(explanation.why.join(" "));
    (view, text)
}

/// The board once the last of these digits was written.
fn show_digit(review: &Review, so_far: &[Written]) -> (BoardView, HintText) {
    let Some(written) = so_far.last() else { return (solved(review), HintText::default()) };
    let mut view = BoardView::of_digits(&written.after, review.puzzle.givens().filled());
    view.flag(written.after.departures_from(&review.puzzle.solution()), '×', Element::Wrong);
    if written.credit != Credit::Wrong {
        view.flag(CellSet::of(written.candidate.cell), '*', Element::Key);
    }
    (view, HintText::saying(&words::digit_story(written)))
}

fn draw_list(screen: &ReviewScreen, painter: &mut Painter, area: Rect, index: usize, count: usize) {
    let row = |index: usize| {
        let (label, at) = match screen.tab() {
            ReviewTab::Moments => {
                let moment = &screen.moments().items()[index];
                (words::label(moment), moment.at)
            }
            ReviewTab::Timeline => {
                let written = &screen.digits().items()[index];
                (words::digit_label(written), written.at)
            }
        };
        ListRow::item(index, label, at.map(clock).unwrap_or_default())
    };
    list::draw_long(painter, count, row, index, area, area.right() - 1);
}

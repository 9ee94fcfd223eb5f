//! What there is room for on a large terminal: the digits missing around the cursor, and the last moves.

use ratatui::layout::Rect;

use crate::engine::grid::{Cell, DigitSet, House, HouseKind};
use crate::engine::logic::words::capitalised;
use crate::play::settings::Switch;
use crate::play::text::{self, clock};
use crate::tui::ui::painter::Painter;
use crate::tui::ui::theme::Element;

/// The missing digits, the two headings and a move or two.
pub(super) const LEAST_HEIGHT: u16 = 10;

pub(super) fn draw(cursor: Cell, painter: &mut Painter, area: Rect) {
    let theme = painter.theme;
    let game = painter.context.game();
    let mut prose = painter.prose(area.width);
    prose.text(Element::Accent, "Missing");
    prose.rule();
    for kind in [HouseKind::Row, HouseKind::Column, HouseKind::Box] {
        let house = House::around(cursor, kind);
        let placed: DigitSet =
            house.cells().iter().filter_map(|cell| game.grid()[cell].digit()).collect();
        let missing =
            if placed == DigitSet::ALL { "✓".to_owned() } else { (!placed).to_string() };
        prose.figure(&capitalised(&house.to_string()), missing);
    }

    let log = game.history().log();
    let room = usize::from(area.height.saturating_sub(prose.height() + 3));
    let mut moves =
        log.iter().rev().filter_map(|entry| Some((text::log_line(entry)?, entry.at))).peekable();
    if moves.peek().is_some() {
        prose.gap();
        prose.text(Element::Accent, "Moves");
        prose.rule();
    }
    for (index, (words, at)) in moves.take(room.min(12)).enumerate() {
        let element = if index == 0 { Element::Base } else { Element::Muted };
        let shows_time = painter.context.settings.is_on(Switch::Timer);
        let time = at.filter(|_| shows_time).map(clock).unwrap_or_default();
        prose.spread(theme.span(element, words), theme.span(Element::Muted, time));
    }
    painter.text(prose, area);
}

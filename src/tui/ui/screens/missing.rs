//! Paints the digits that the cursor's row, column and box lack. A setting turns this list on.

use ratatui::layout::Rect;

use crate::engine::grid::{Cell, DigitSet, House, HouseKind};
use crate::engine::logic::words::capitalised;
use crate::tui::ui::painter::Painter;
use crate::tui::ui::theme::Element;

pub(super) fn draw(cursor: Cell, painter: &mut Painter, area: Rect) {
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

    painter.text(prose, area);
}

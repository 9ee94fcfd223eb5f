//! Paints warnings in a box over the foot of the screen. The next key dismisses them, and still has
//! its usual effect.

use ratatui::layout::Rect;

use crate::tui::ui::dialog;
use crate::tui::ui::painter::Painter;

pub(super) fn draw(painter: &mut Painter) {
    let alerts = &painter.context.alerts;
    if alerts.is_empty() {
        return;
    }
    let stage = painter.geometry.stage();
    let mut prose = painter.prose(stage.width - 4);
    prose.paragraphs(alerts);
    let height = prose.height().saturating_add(2).min(stage.height - 1);
    let area = Rect { y: stage.bottom() - 1 - height, height, ..stage };
    let inside = dialog::frame(painter, area, "Warning", 0);
    painter.text(prose, inside);
}

//! News about files. It lies over the screen, and goes with the next key, which still acts.

use ratatui::layout::Rect;

use super::prelude::*;

pub(super) fn draw(alerts: &[String], geometry: &Geometry, canvas: &mut Canvas) {
    if alerts.is_empty() {
        return;
    }
    let stage = geometry.stage();
    let mut page = Page::new(stage.width - 4);
    for alert in alerts {
        page.gap();
        page.text(Element::Base, alert);
    }
    let height = page.height().saturating_add(2).min(stage.height - 1);
    let inside = canvas.frame(Rect { y: stage.bottom() - 1 - height, height, ..stage }, "Warning");
    page.paint(canvas, inside);
}

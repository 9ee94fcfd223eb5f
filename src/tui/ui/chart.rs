//! Paints the columns of a chart, with heights accurate to an eighth of a line.

use ratatui::layout::Rect;

use super::painter::Painter;
use super::theme::Element;

const EIGHTHS: [&str; 8] = ["▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

/// Fills `share` (0 to 1) of `area` from the bottom, and returns the line above the column's top.
pub(super) fn draw_column(painter: &mut Painter, area: Rect, share: f64, element: Element) -> u16 {
    let mut left = (share.clamp(0.0, 1.0) * f64::from(area.height) * 8.0).round() as usize;
    let mut top = area.bottom();
    while left > 0 {
        top -= 1;
        let blocks = EIGHTHS[left.min(8) - 1].repeat(area.width.into());
        painter.render(painter.theme.span(element, blocks), Rect { y: top, height: 1, ..area });
        left = left.saturating_sub(8);
    }
    top.saturating_sub(1)
}

//! There is no frame around the text, so that selecting it by hand takes nothing else.

use ratatui::layout::Rect;

use super::prelude::*;
use crate::app::screens::share::Share;

pub(super) fn draw(app: &App, share: &Share, geometry: &Geometry, canvas: &mut Canvas) {
    let mut choices = Page::new(geometry.stage().width.min(36));
    choices.line([run(Element::Accent, "Copied, if the terminal allows it")]);
    for (index, (_, label)) in share.forms().items().iter().enumerate() {
        choices.item(share.forms(), index, label, "");
    }
    let stage = Rect { x: 0, width: geometry.whole.right() + geometry.whole.x, ..geometry.stage() };
    choices.paint(canvas, stage);

    let mut page = Page::new(stage.width);
    page.text(Element::Muted, "If not, hold Shift and select this:");
    page.gap();
    for line in share.text(app.context()).lines() {
        let symbols = Vec::from_iter(line.chars());
        symbols
            .chunks(page.width)
            .for_each(|part| page.line([run(Element::Base, String::from_iter(part))]));
    }
    let above = choices.height() + 1;
    page.paint_panel(canvas, Rect { y: stage.y + above, height: stage.height - above, ..stage });
}

//! The words of a hint: in the panel, or under the board where the panel is narrow.

use ratatui::layout::Rect;

use crate::game::Hint;
use crate::text::hint::HintText;
use crate::ui::painter::Painter;
use crate::ui::prose::Prose;
use crate::ui::theme::Element;

pub(super) fn draw_in_panel(hint: &Hint, painter: &mut Painter, area: Rect) {
    const STAGES: usize = 4;
    let theme = painter.theme;
    let text = HintText::of(hint, &painter.context.settings.keymap);
    let dots = hint.route().map_or(String::new(), |route| {
        let said = route.stage() as usize + 1;
        "●".repeat(said) + &"○".repeat(STAGES - said)
    });
    let mut prose = painter.prose(area.width);
    prose.spread(theme.span(Element::Warning, text.heading), theme.span(Element::Muted, dots));
    if let Some(title) = &text.title {
        prose.text(Element::Accent, title);
    }
    prose.paragraphs(&text.paragraphs);
    painter.scrolling_text(prose.lines, area, area.x - 1);
}

/// Follows whatever is in `messages`, which must leave two columns free for the scroll bar.
pub(super) fn draw_under_board(hint: &Hint, mut messages: Prose, painter: &mut Painter) {
    let text = HintText::of(hint, &painter.context.settings.keymap);
    messages.text(Element::Base, &text.run_together());
    painter.scrolling_messages(messages);
}

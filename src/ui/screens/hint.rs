//! The words of a hint.

use super::prelude::*;
use crate::text::hint::HintText;

/// Writes the open hint, if there is one. A `roomy` page gets a heading and empty lines.
pub(super) fn write(app: &App, roomy: bool, page: &mut Page) -> bool {
    let Some(hint) = app.context().game.hint() else { return false };
    let text = HintText::of(hint, &app.context().settings.keymap);
    if !roomy {
        page.text(Element::Base, &text.run_together());
        return true;
    }
    let said = hint.route().map(|route| route.stage() as usize + 1);
    let dots = said.map_or(String::new(), |said| "●".repeat(said) + &"○".repeat(4 - said));
    page.spread(run(Element::Warning, text.heading), run(Element::Muted, dots));
    if let Some(title) = &text.title {
        page.text(Element::Accent, title);
    }
    write_paragraphs(&text.paragraphs, true, page);
    true
}

pub(super) fn write_paragraphs(paragraphs: &[String], roomy: bool, page: &mut Page) {
    if !roomy {
        return page.text(Element::Base, &paragraphs.join(" "));
    }
    for paragraph in paragraphs {
        page.gap();
        page.text(Element::Base, paragraph);
    }
}

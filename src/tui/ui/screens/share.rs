//! There is no frame around the text, so that selecting it by hand takes nothing else.

use ratatui::layout::{Constraint, Layout, Rect};

use crate::tui::app::screens::share::Share;
use crate::tui::ui::list::{self, ListRow};
use crate::tui::ui::painter::Painter;
use crate::tui::ui::theme::Element;

pub(super) fn draw(share: &Share, painter: &mut Painter) {
    let geometry = painter.geometry;
    let forms = share.forms();
    let stage = Rect { x: 0, width: geometry.terminal.width, ..geometry.stage() };
    let [title, choices, _, text] = Layout::vertical([
        Constraint::Length(1),
        Constraint::Length(forms.items().len() as u16),
        Constraint::Length(1),
        Constraint::Fill(1),
    ])
    .areas(stage);
    painter.render(painter.theme.span(Element::Accent, "Copied, if the terminal allows it"), title);

    let rows = forms
        .items()
        .iter()
        .enumerate()
        .map(|(index, &(label, _))| ListRow::item(index, label, ""));
    let choices = Rect { width: choices.width.min(36), ..choices };
    list::draw(painter, rows.collect(), forms.index(), choices, choices.right() - 1);

    let mut prose = painter.prose(text.width);
    prose.text(Element::Muted, "If not, hold Shift and select this:");
    prose.gap();
    for line in share.text().lines() {
        let symbols: Vec<char> = line.chars().collect();
        for part in symbols.chunks(prose.width) {
            prose.line(String::from_iter(part));
        }
    }
    // A scroll bar would hide some of the text, so it is left off the screen.
    painter.scrolling_text(prose.lines, text, text.right());
}

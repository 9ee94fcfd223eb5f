//! Lines of styled text, for panels and dialogs.

use ratatui::layout::{Rect, Size};
use textwrap::core::display_width;

use super::canvas::Canvas;
use super::geometry::{Layout, centred};
use super::theme::Ink;

#[derive(Clone, Debug)]
pub(super) struct Run {
    text: String,
    ink: Ink,
}

pub(super) fn run(ink: Ink, text: impl Into<String>) -> Run {
    Run { text: text.into(), ink }
}

fn width_of(runs: &[Run]) -> usize {
    runs.iter().map(|run| display_width(&run.text)).sum()
}

pub(super) struct Page {
    pub(super) width: usize,
    lines: Vec<Vec<Run>>,
    /// The line that must stay in view. Without one, the player scrolls.
    focus: Option<usize>,
}

impl Page {
    pub(super) fn new(width: u16) -> Self {
        Self { width: width.into(), lines: Vec::new(), focus: None }
    }

    /// A page for [`Self::paint_dialog`], as wide as this if there is room.
    pub(super) fn for_dialog(layout: &Layout, width: u16) -> Self {
        Self::new(width.min(layout.stage().width - 4))
    }

    pub(super) fn height(&self) -> u16 {
        self.lines.len().try_into().unwrap_or(u16::MAX)
    }

    pub(super) fn line(&mut self, runs: impl IntoIterator<Item = Run>) {
        self.lines.push(runs.into_iter().collect());
    }

    /// An empty line, unless the page is empty or ends with one.
    pub(super) fn gap(&mut self) {
        if self.lines.last().is_some_and(|line| !line.is_empty()) {
            self.line([]);
        }
    }

    /// A paragraph, wrapped.
    pub(super) fn text(&mut self, ink: Ink, text: &str) {
        for line in textwrap::wrap(text, self.width.max(1)) {
            self.line([run(ink, line)]);
        }
    }

    /// One run at each end of a line.
    pub(super) fn spread(&mut self, left: Run, right: Run) {
        let mut runs = vec![left, right];
        let space = " ".repeat(self.width.saturating_sub(width_of(&runs)).max(1));
        let ink = if runs[0].ink == Ink::Chosen { Ink::Chosen } else { Ink::Base };
        runs.insert(1, run(ink, space));
        self.line(runs);
    }

    pub(super) fn centre(&mut self, run: Run) {
        self.line([self::run(run.ink, format!("{:^1$}", run.text, self.width))]);
    }

    /// An item of a list. The detail is left out where there is no room for it.
    pub(super) fn item(&mut self, selected: bool, label: &str, detail: &str) {
        let fits = display_width(label) + display_width(detail) + 4 <= self.width;
        let detail = format!("{} ", if fits { detail } else { "" });
        if selected {
            self.focus = Some(self.lines.len());
            self.spread(run(Ink::Chosen, format!("▸ {label}")), run(Ink::Chosen, detail));
        } else {
            self.spread(run(Ink::Base, format!("  {label}")), run(Ink::Muted, detail));
        }
    }

    /// Puts another page to the right of this one.
    pub(super) fn join(&mut self, right: Self) {
        self.lines.resize(self.lines.len().max(right.lines.len()), Vec::new());
        for (line, more) in self.lines.iter_mut().zip(right.lines) {
            line.push(run(Ink::Base, " ".repeat(self.width.saturating_sub(width_of(line)))));
            line.extend(more);
        }
        self.width += right.width;
    }

    /// Paints as many lines as fit, from the top.
    pub(super) fn paint(&self, canvas: &mut Canvas, area: Rect) {
        self.paint_from(0, canvas, area);
    }

    /// Paints the lines in view, and gives arrows for the ways in which there are more.
    pub(super) fn paint_scrolled(&self, canvas: &mut Canvas, area: Rect) -> &'static str {
        let height = usize::from(area.height);
        let overflow = self.lines.len().saturating_sub(height);
        if self.focus.is_none() {
            canvas.overflow = overflow;
        }
        let first = self
            .focus
            .map_or(canvas.scroll, |focus| focus.saturating_sub(height / 2))
            .min(overflow);
        self.paint_from(first, canvas, area);
        match (first > 0, first < overflow) {
            (false, false) => "",
            (false, true) => "▼ more",
            (true, false) => "▲ more",
            (true, true) => "▲▼ more",
        }
    }

    /// Paints a side panel. If the text is too long, its last line says so.
    pub(super) fn paint_panel(&self, canvas: &mut Canvas, area: Rect) {
        if self.height() <= area.height {
            return self.paint(canvas, area);
        }
        let height = area.height.saturating_sub(1);
        let more = self.paint_scrolled(canvas, Rect { height, ..area });
        canvas.write(Rect { y: area.y + height, height: 1, ..area }, more, Ink::Accent);
    }

    pub(super) fn paint_dialog(&self, canvas: &mut Canvas, layout: &Layout, title: &str) {
        let padding = u16::from(self.height().saturating_add(4) <= layout.stage().height);
        let size = Size::new(self.width as u16 + 4, self.height().saturating_add(2 + 2 * padding));
        // A dialog that fits on the board leaves the panel in view.
        let on_board = size.width <= layout.board.width && size.height <= layout.board.height;
        let area = centred(if on_board { layout.board } else { layout.stage() }, size);
        let inside = canvas.frame(area, title).inner(ratatui::layout::Margin::new(0, padding));
        let more = self.paint_scrolled(canvas, inside);
        if !more.is_empty() {
            let corner = Rect::new(area.right().saturating_sub(11), area.bottom() - 1, 9, 1);
            canvas.write(corner, &format!(" {more} "), Ink::Accent);
        }
    }

    fn paint_from(&self, first: usize, canvas: &mut Canvas, area: Rect) {
        for (line, mut rest) in self.lines.iter().skip(first).zip(area.rows()) {
            for Run { text, ink } in line {
                rest = canvas.write(rest, text, *ink);
            }
        }
    }
}

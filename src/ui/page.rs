//! Lines of styled text, for panels and dialogs.

use ratatui::layout::{Margin, Rect, Size};
use textwrap::core::display_width;

use super::canvas::Canvas;
use super::geometry::{Geometry, centred};
use super::theme::Element;
use crate::app::{Button, Choices, Target};

#[derive(Clone, Debug)]
pub(super) struct Run {
    text: String,
    element: Element,
    target: Option<Target>,
}

impl Run {
    /// Makes a click on it do this.
    pub(super) fn on(self, action: impl Into<Button>) -> Self {
        Self { target: Some(Target::Button(action.into())), ..self }
    }
}

pub(super) fn run(element: Element, text: impl Into<String>) -> Run {
    Run { text: text.into(), element, target: None }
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
    pub(super) fn for_dialog(geometry: &Geometry, width: u16) -> Self {
        Self::new(width.min(geometry.stage().width - 4))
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

    pub(super) fn rule(&mut self) {
        self.line([run(Element::CellLine, "─".repeat(self.width))]);
    }

    pub(super) fn pad_to(&mut self, height: usize) {
        self.lines.resize(self.lines.len().max(height), Vec::new());
    }

    /// Buttons that share a line.
    pub(super) fn buttons(&mut self, buttons: impl IntoIterator<Item = Run>) {
        let buttons = Vec::from_iter(buttons);
        let (room, count) = (self.width + 1, buttons.len().max(1));
        let spaced = |(index, button): (usize, Run)| {
            let width = room / count - usize::from(index >= room % count);
            [Run { text: format!("{:^width$}", button.text), ..button }, run(Element::Base, " ")]
        };
        self.line(buttons.into_iter().enumerate().flat_map(spaced));
    }

    /// A paragraph, wrapped.
    pub(super) fn text(&mut self, element: Element, text: &str) {
        // Neither "X-wing" nor a path should break at a hyphen.
        let options = textwrap::Options::new(self.width.max(1))
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        for line in textwrap::wrap(text, options) {
            self.line([run(element, line)]);
        }
    }

    /// One run at each end of a line.
    pub(super) fn spread(&mut self, left: Run, right: Run) {
        let mut runs = vec![left, right];
        let space = " ".repeat(self.width.saturating_sub(width_of(&runs)).max(1));
        let element =
            if runs[0].element == Element::Chosen { Element::Chosen } else { Element::Base };
        runs.insert(1, run(element, space));
        self.line(runs);
    }

    pub(super) fn centre(&mut self, run: Run) {
        self.line([self::run(run.element, format!("{:^1$}", run.text, self.width))]);
    }

    /// An item of a list. The detail is left out where there is no room for it.
    pub(super) fn item<T>(&mut self, list: &Choices<T>, index: usize, label: &str, detail: &str) {
        let fits = display_width(label) + display_width(detail) + 4 <= self.width;
        let detail = format!("{} ", if fits { detail } else { "" });
        if index == list.index() {
            self.focus = Some(self.lines.len());
            self.spread(run(Element::Chosen, format!("▸ {label}")), run(Element::Chosen, detail));
        } else {
            self.spread(run(Element::Base, format!("  {label}")), run(Element::Muted, detail));
        }
        self.lines
            .last_mut()
            .into_iter()
            .flatten()
            .for_each(|run| run.target = Some(Target::Item(index)));
    }

    /// Puts another page to the right of this one.
    pub(super) fn join(&mut self, right: Self) {
        self.pad_to(right.lines.len());
        for (line, more) in self.lines.iter_mut().zip(right.lines) {
            line.push(run(Element::Base, " ".repeat(self.width.saturating_sub(width_of(line)))));
            line.extend(more);
        }
        self.width += right.width;
    }

    /// Paints as many lines as fit, from the top.
    pub(super) fn paint(&self, canvas: &mut Canvas, area: Rect) {
        self.paint_from(0, canvas, area);
    }

    /// Paints the lines in view, and gives arrows for the ways in which there are more.
    fn paint_scrolled(&self, canvas: &mut Canvas, area: Rect) -> &'static str {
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

    /// Paints a few lines with no room to spare, and an arrow after them if there is more.
    pub(super) fn paint_beside_arrow(&self, canvas: &mut Canvas, area: Rect) {
        if self.paint_scrolled(canvas, area).contains('▼') {
            canvas.write(
                Rect::new(area.right() - 1, area.bottom() - 1, 1, 1),
                "▼",
                Element::Accent,
            );
        }
    }

    /// Paints a side panel. If the text is too long, its last line says so.
    pub(super) fn paint_panel(&self, canvas: &mut Canvas, area: Rect) {
        if self.height() <= area.height {
            return self.paint(canvas, area);
        }
        let height = area.height.saturating_sub(1);
        let more = self.paint_scrolled(canvas, Rect { height, ..area });
        paint_more(more, canvas, Rect { y: area.y + height, height: 1, ..area });
    }

    pub(super) fn paint_dialog(&self, canvas: &mut Canvas, geometry: &Geometry, title: &str) {
        self.paint_dialog_with(&Self::new(0), canvas, geometry, title);
    }

    /// The footer stays in view while the page scrolls.
    pub(super) fn paint_dialog_with(
        &self,
        footer: &Self,
        canvas: &mut Canvas,
        geometry: &Geometry,
        title: &str,
    ) {
        let footer_height = if footer.lines.is_empty() { 0 } else { footer.height().min(6) + 1 };
        let height = self.height().saturating_add(footer_height + 2);
        let padding = u16::from(height.saturating_add(2) <= geometry.stage().height);
        let size = Size::new(self.width as u16 + 4, height.saturating_add(2 * padding));
        // A dialog that is narrow enough lies on the board, and leaves the panel in view.
        let area = centred(
            if size.width <= geometry.board.width { geometry.board } else { geometry.stage() },
            size,
        );
        let inside = canvas.frame(area, title).inner(Margin::new(0, padding));
        let body = Rect { height: inside.height.saturating_sub(footer_height), ..inside };
        let more = self.paint_scrolled(canvas, body);
        footer.paint(
            canvas,
            Rect { y: body.bottom() + 1, height: footer_height.saturating_sub(1), ..inside },
        );
        paint_more(
            more,
            canvas,
            Rect::new(area.right().saturating_sub(11), area.bottom() - 1, 9, 1),
        );
    }

    fn paint_from(&self, first: usize, canvas: &mut Canvas, area: Rect) {
        for (line, mut rest) in self.lines.iter().skip(first).zip(area.rows()) {
            for Run { text, element, target } in line {
                let before = rest;
                rest = canvas.write(before, text, *element);
                if target.is_some() {
                    canvas
                        .targets
                        .push((Rect { width: rest.x.saturating_sub(before.x), ..before }, *target));
                }
            }
        }
    }
}

fn paint_more(more: &str, canvas: &mut Canvas, area: Rect) {
    let mut line = Page::new(area.width);
    let action = if more.contains('▼') {
        crate::keys::Action::ScrollDown
    } else {
        crate::keys::Action::ScrollUp
    };
    line.line((!more.is_empty()).then(|| run(Element::Accent, format!(" {more} ")).on(action)));
    line.paint(canvas, area);
}

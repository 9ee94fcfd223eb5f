//! Painting. A frame is a function of the [`App`], the [`Theme`] and the size of the terminal.

mod ascii;
mod board;
mod board_view;
mod canvas;
mod cell;
mod geometry;
mod key_bar;
mod page;
mod screens;
#[cfg(test)]
mod tests;
mod theme;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

pub(crate) use theme::{Depth, Display, Theme};

use crate::app::{App, Target, Viewport};
use crate::settings::Switch;
use canvas::Canvas;
use geometry::{Geometry, SMALLEST};
use page::Page;
use theme::Element;

/// What painting a frame found out.
#[derive(Default)]
pub(crate) struct Painted {
    pub(crate) viewport: Viewport,
    /// Whatever was painted later lies on top. An area without a target hides those beneath it.
    targets: Vec<(Rect, Option<Target>)>,
}

impl Painted {
    pub(crate) fn target_at(&self, x: u16, y: u16) -> Option<Target> {
        self.targets.iter().rev().find(|(area, _)| area.contains(Position { x, y }))?.1
    }
}

pub(crate) fn draw(app: &App, theme: &Theme, buffer: &mut Buffer) -> Painted {
    let (area, ascii) = (buffer.area, app.context().settings.is_on(Switch::Ascii));
    let mut canvas = Canvas::new(buffer, theme, ascii, app.context().scroll);
    let geometry = Geometry::of(area);
    match &geometry {
        Some(geometry) => screens::draw(app, geometry, &mut canvas),
        None => {
            let mut page = Page::new(area.width);
            page.text(Element::Warning, "Too small");
            page.text(
                Element::Base,
                &format!("ninefold needs {SMALLEST}; this is {}.", area.as_size()),
            );
            page.paint(&mut canvas, area);
        }
    }
    let painted = Painted {
        viewport: Viewport { cramped: geometry.is_none(), overflow: canvas.overflow },
        targets: canvas.targets,
    };
    if ascii {
        ascii::flatten(buffer);
    }
    painted
}

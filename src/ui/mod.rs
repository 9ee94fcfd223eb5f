//! Painting. A frame is a function of the [`App`], the [`Theme`] and the size of the terminal.

mod board;
mod canvas;
mod geometry;
mod key_bar;
mod page;
mod scene;
mod screens;
#[cfg(test)]
mod tests;
mod theme;

use ratatui::buffer::Buffer;

pub(crate) use theme::Theme;

use crate::app::{App, Viewport};
use canvas::Canvas;
use geometry::{Layout, SMALLEST};
use page::Page;
use theme::Ink;

/// Paints a frame, and reports what it found out about the room that there is.
pub(crate) fn draw(app: &App, theme: &Theme, buffer: &mut Buffer) -> Viewport {
    let area = buffer.area;
    let mut canvas = Canvas::new(buffer, theme, app.scroll);
    let Some(layout) = Layout::of(area) else {
        let mut page = Page::new(area.width);
        page.text(Ink::Warning, "Too small");
        let (needed, here) = (SMALLEST, area.as_size());
        page.text(Ink::Base, &format!("ninefold needs {needed}; this is {here}."));
        page.paint(&mut canvas, area);
        return Viewport { cramped: true, overflow: 0 };
    };
    screens::draw(app, &layout, &mut canvas);
    Viewport { cramped: false, overflow: canvas.overflow }
}

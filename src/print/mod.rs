//! Makes a PDF of puzzles, laid out like a puzzle book.
//!
//! `layout` places the grids on a page, `page` draws them, and `title` checks that the font can
//! show the title. This module shares the puzzles among the pages, and puts the pages in a file.

mod layout;
mod page;
#[cfg(test)]
mod tests;
mod title;

use std::io::{self, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, TextStr};

pub(crate) use layout::{Paper, PerPage};
pub(crate) use title::Title;

use crate::engine::logic::Level;
use crate::engine::puzzle::Puzzle;
use page::{Font, Page, Showing};

/// The choices of how a book looks, and whether solutions follow its puzzles.
#[derive(Clone, Debug)]
pub(crate) struct Design {
    pub(crate) title: Title,
    pub(crate) paper: Paper,
    pub(crate) per_page: PerPage,
    pub(crate) has_solutions: bool,
}

/// Returns the bytes of the PDF. Each page is compressed as soon as it is drawn, so that memory
/// holds little more than the file.
pub(crate) fn book(puzzles: &[(Puzzle, Level)], design: &Design) -> Vec<u8> {
    let mut parts = vec![(Showing::Puzzles, design.per_page)];
    if design.has_solutions {
        parts.push((Showing::Solutions, PerPage::Six));
    }
    let mut pages = Vec::new();
    for (showing, per_page) in parts {
        let frames = layout::frames(design.paper, per_page);
        for (index, on_page) in puzzles.chunks(frames.len()).enumerate() {
            let mut page = Page::new(design.paper, showing, pages.len() + 1);
            if pages.is_empty() {
                page.add_title_and_rules(&design.title, frames[0].left);
            }
            for (place, (&(puzzle, level), frame)) in on_page.iter().zip(&frames).enumerate() {
                page.add(index * frames.len() + place + 1, &puzzle, level, frame);
            }
            pages.push(Box::from(&*miniz_oxide::deflate::compress_to_vec_zlib(&page.finish(), 3)));
        }
    }
    bind(pages, design)
}

/// Builds a PDF from the compressed contents of its pages. The fonts are among those that every PDF
/// reader has, so none is embedded.
fn bind(pages: Vec<Box<[u8]>>, design: &Design) -> Vec<u8> {
    let mut pdf = Pdf::new();
    let mut last = Ref::new(1);
    let [catalogue, tree, information] = std::array::from_fn(|_| last.bump());
    let fonts = Font::ALL.map(|font| (font, last.bump()));
    let mut page_ids = Vec::new();
    for packed in pages {
        let (page, stream) = (last.bump(), last.bump());
        pdf.stream(stream, &packed).filter(Filter::FlateDecode);
        let (width, height) = design.paper.size();
        let mut writer = pdf.page(page);
        writer.parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(stream);
        writer.resources().fonts().pairs(fonts.map(|(font, id)| (font.name(), id)));
        writer.finish();
        page_ids.push(page);
    }
    for (font, id) in fonts {
        pdf.type1_font(id).base_font(font.name()).encoding_predefined(Name(b"WinAnsiEncoding"));
    }
    pdf.pages(tree).count(page_ids.len() as i32).kids(page_ids);
    pdf.catalog(catalogue).pages(tree);
    pdf.document_info(information).title(TextStr(design.title.text())).creator(TextStr("ninefold"));
    pdf.finish()
}

/// Writes a book to `path`. A regular file is replaced whole or not at all.
pub(crate) fn save(book: &[u8], path: &Path) -> io::Result<()> {
    // A device or a pipe must be written to, and not replaced.
    if path.metadata().is_ok_and(|it| !it.is_file()) {
        return std::fs::write(path, book);
    }
    let mut file = AtomicWriteFile::open(path.canonicalize().unwrap_or(path.to_owned()))?;
    file.write_all(book)?;
    file.commit()
}

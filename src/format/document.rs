//! JSON and XML, which are gathered whole before they are read.

use super::sequence::Sequence;
use super::syntax::{Lines, SyntaxError};
use super::{Fault, json, xml};

const LIMIT_MB: usize = 64;

pub(super) struct Document {
    first_line: usize,
    text: String,
}

impl Document {
    /// Whether a line starts one. `[Puzzle]` and `[5, 3, 0, …]` start a section and a row.
    pub(super) fn opens(line: &str) -> bool {
        let line = unwrapped(line);
        let second = line.get(1..).and_then(|rest| rest.trim_start().chars().next());
        let is_short_list =
            || line.len() < 70 && line.contains(']') && !line[1..].contains(['[', '{']);
        match line.chars().next() {
            Some('{') => matches!(second, None | Some('"' | '}')),
            Some('[') => {
                second.is_none_or(|symbol| symbol.is_ascii_digit() || "[{\"".contains(symbol))
                    && !is_short_list()
            }
            _ => {
                line.starts_with("<?xml")
                    || line.starts_with("<opensudoku")
                    || line.starts_with("<!DOCTYPE opensudoku")
            }
        }
    }

    /// Whether the line is a whole document, as in JSON Lines.
    pub(super) fn is_complete(line: &str) -> bool {
        serde_json::from_str::<serde::de::IgnoredAny>(line).is_ok()
    }

    pub(super) fn starting_at(first_line: usize) -> Self {
        Self { first_line, text: String::new() }
    }

    pub(super) fn first_line(&self) -> usize {
        self.first_line
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    pub(super) fn check_room(&self, more: &str) -> Result<(), Fault> {
        let fits = self.text.len() + more.len() <= LIMIT_MB << 20;
        fits.then_some(()).ok_or(Fault::TooLarge("a JSON or XML document", LIMIT_MB))
    }

    pub(super) fn push(&mut self, line: &str) -> Result<(), Fault> {
        self.check_room(line)?;
        self.text.extend([line, "\n"]);
        Ok(())
    }

    /// On a syntax error, nothing has been given to `out`.
    pub(super) fn read(&self, out: &mut Sequence) -> Result<(), SyntaxError> {
        let text = unwrapped(&self.text);
        let lines = Lines::new(text, self.first_line);
        if text.starts_with('<') {
            xml::read(text, lines, out)
        } else {
            json::read(text, lines, out)
        }
    }
}

/// Without the `ipuz(…)` that makes JSON a script.
fn unwrapped(text: &str) -> &str {
    let text = text.trim();
    text.strip_prefix("ipuz(").map_or(text, |inner| inner.trim_end_matches([')', ';']).trim_end())
}

//! A paste is an offer to open puzzles, and never keys.

use super::transition::{Destination, Transition};
use crate::engine::format::{self, LINE_LIMIT_MB};
use crate::play::text::alert;

pub(super) fn read(text: &str) -> Transition {
    if text.len() > LINE_LIMIT_MB << 20 {
        return Transition::Alert(alert::paste_too_long());
    }
    if format::is_too_much_to_unpack(text) {
        return Transition::Alert(alert::paste_with_too_many_links());
    }
    let mut positions = Vec::new();
    let mut trouble = None;
    for read in format::parse(text) {
        match read {
            Ok(position) => positions.push(position),
            Err(fault) if trouble.is_none() => trouble = Some(fault.to_string()),
            Err(_) => {}
        }
    }
    if positions.is_empty() {
        return Transition::Alert(alert::paste_without_puzzle(&trouble.unwrap_or_default()));
    }
    Transition::Open(Destination::Picker { name: None, positions, trouble })
}

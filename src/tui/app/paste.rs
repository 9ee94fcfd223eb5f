//! A paste is an offer to open puzzles, and never keys.

use super::transition::{Destination, Transition};
use crate::engine::format::{self, LINE_LIMIT_MB};

pub(super) fn read(text: &str) -> Transition {
    if text.len() > LINE_LIMIT_MB << 20 {
        return Transition::Alert(format!(
            "That paste is over the limit of {LINE_LIMIT_MB} MB. Open it as a file instead."
        ));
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
        let cause = trouble.unwrap_or_default();
        return Transition::Alert(format!("Nothing to open in that paste: {cause}."));
    }
    Transition::Open(Destination::Picker { name: None, positions, trouble })
}

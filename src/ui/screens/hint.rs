//! The words of a hint.

use super::prelude::*;
use crate::app::table::HintState;
use crate::game::{Hint, Stage};
use crate::grid::CellSet;
use crate::logic::Step;
use crate::logic::words::{and, cannot_be, counted};

/// Writes the open hint, if there is one. A `roomy` page gets a heading and empty lines.
pub(super) fn write(app: &App, roomy: bool, page: &mut Page) -> bool {
    let key = app.settings.keymap.symbol(Action::Hint);
    let (title, paragraphs) = match &app.table.hint {
        HintState::Closed => return false,
        HintState::Thinking { .. } => ("Hint", vec!["Thinking…".to_owned()]),
        HintState::WrongDigits(cells) => {
            let (verb, them) = if cells.len() == 1 { ("is", "it") } else { ("are", "them") };
            let first =
                format!("{} {verb} wrong, and nothing sound can follow from {them}.", some(*cells));
            (
                "First, a mistake",
                vec![first, format!("Mend {them} yourself, or press {key} to take {them} out.")],
            )
        }
        HintState::LostNotes(cells) => {
            let first = format!("The notes in {} leave out the true digit.", some(*cells));
            (
                "First, your notes",
                vec![first, format!("Look again, or press {key} to refill them.")],
            )
        }
        HintState::Open(hint) => {
            write_step(hint, roomy, page);
            return true;
        }
    };
    if roomy {
        page.line([run(Element::Warning, title)]);
    }
    write_paragraphs(&paragraphs, roomy, page);
    true
}

fn write_step(hint: &Hint, roomy: bool, page: &mut Page) {
    let (explanation, title) = (hint.explanation(), hint.step().technique().title());
    let place = match hint.progress() {
        (_, 1) => "Hint".to_owned(),
        (step, steps) => format!("Step {step} of {steps}"),
    };
    let mut paragraphs = match hint.stage() {
        Stage::Where => vec![explanation.look.clone()],
        Stage::What => vec![explanation.look.clone(), explanation.seek.clone()],
        Stage::Why => explanation.why.clone(),
    };
    if roomy {
        let said = hint.stage() as usize + 1;
        page.spread(
            run(Element::Warning, place),
            run(Element::Muted, "●".repeat(said) + &"○".repeat(4 - said)),
        );
        if hint.stage() > Stage::Where {
            page.text(Element::Accent, title);
        }
    } else if hint.stage() == Stage::What {
        paragraphs[0] = format!("{title}:");
    } else {
        paragraphs.insert(0, format!("{place}:"));
    }
    write_paragraphs(&paragraphs, roomy, page);
}

/// What the step proves, in one line.
pub(super) fn conclusion(step: &Step, width: usize) -> String {
    let full = step.placement().map_or_else(
        || cannot_be(step.victims()),
        |placed| format!("{} is {}", placed.cell, placed.digit),
    );
    if full.len() + 11 <= width {
        format!("In short: {full}.")
    } else {
        format!("In short: the {} marked × can go.", counted(step.removals().len(), "candidate"))
    }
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

fn some(cells: CellSet) -> String {
    if cells.len() <= 4 { and(cells) } else { format!("{} marked cells", cells.len()) }
}

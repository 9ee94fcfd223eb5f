//! The words of a hint, at each of its states.

use crate::game::{Hint, Route, Stage};
use crate::grid::CellSet;
use crate::keys::{Action, Keymap};
use crate::logic::Step;
use crate::logic::words::{and, cannot_be, counted};

pub(crate) struct HintText {
    pub(crate) heading: String,
    /// The name of the technique, once it has been given away.
    pub(crate) title: Option<String>,
    pub(crate) paragraphs: Vec<String>,
}

impl HintText {
    pub(crate) fn of(hint: &Hint, keymap: &Keymap) -> Self {
        let key = keymap.symbol(Action::Hint);
        match hint {
            Hint::Thinking { .. } => Self::plain("Hint", vec!["Thinking…".to_owned()]),
            Hint::WrongDigits(cells) => {
                let verb = if cells.len() == 1 { "is" } else { "are" };
                let them = if cells.len() == 1 { "it" } else { "them" };
                let cells = some(*cells);
                let paragraphs = vec![
                    format!("{cells} {verb} wrong, and nothing sound can follow from {them}."),
                    format!("Mend {them} yourself, or press {key} to take {them} out."),
                ];
                Self::plain("First, a mistake", paragraphs)
            }
            Hint::LostNotes(cells) => {
                let paragraphs = vec![
                    format!("You have taken the true digit out of the notes in {}.", some(*cells)),
                    format!("Look again, or press {key} to refill them."),
                ];
                Self::plain("First, your notes", paragraphs)
            }
            Hint::Route(route) => Self::of_route(route),
        }
    }

    /// All of it as one paragraph.
    pub(crate) fn run_together(&self) -> String {
        let lead = self.title.as_ref().unwrap_or(&self.heading);
        format!("{lead}: {}", self.paragraphs.join(" "))
    }

    fn plain(heading: &str, paragraphs: Vec<String>) -> Self {
        Self { heading: heading.to_owned(), title: None, paragraphs }
    }

    fn of_route(route: &Route) -> Self {
        let explanation = route.explanation();
        let heading = match route.progress() {
            (_, 1) => "Hint".to_owned(),
            (step, steps) => format!("Step {step} of {steps}"),
        };
        let paragraphs = match route.stage() {
            Stage::Where => vec![explanation.look.clone()],
            Stage::What => vec![explanation.look.clone(), explanation.seek.clone()],
            Stage::Why => explanation.why.clone(),
        };
        let is_named = route.stage() > Stage::Where;
        let title = is_named.then(|| route.step().technique().title().to_owned());
        Self { heading, title, paragraphs }
    }
}

/// What the hint key will do next.
pub(crate) fn next_press(hint: &Hint) -> &'static str {
    match hint {
        Hint::WrongDigits(_) => "take out",
        Hint::LostNotes(_) => "refill notes",
        Hint::Route(route) if route.stage() == Stage::Why => match route.step().placement() {
            Some(_) => "place it",
            None => "remove, go on",
        },
        Hint::Route(_) | Hint::Thinking { .. } => "say more",
    }
}

/// What the step proves, in one line of at most this width.
pub(crate) fn conclusion(step: &Step, width: usize) -> String {
    let full = match step.placement() {
        Some(placed) => format!("In short: {} is {}.", placed.cell, placed.digit),
        None => format!("In short: {}.", cannot_be(step.victims())),
    };
    if full.len() <= width {
        return full;
    }
    format!("In short: the {} marked × can go.", counted(step.removals().len(), "candidate"))
}

fn some(cells: CellSet) -> String {
    if cells.len() <= 4 { and(cells) } else { format!("{} marked cells", cells.len()) }
}

//! The words of practice, and of the course.

use crate::engine::logic::Tier;
use crate::engine::logic::words::{a_technique, and};
use crate::play::course::{Course, Suggestion};
use crate::play::game::{Answer, Claim, Drill, Judgement, Question, Round, RoundKind};
use crate::play::keys::{Action, Keymap};
use crate::play::school::Topic;

/// "3 of 5"
pub(crate) fn title(drill: &Drill) -> String {
    match drill.round.kind {
        RoundKind::Named => format!("Practice {} of {}", drill.number(), Round::LENGTH),
        RoundKind::Mixed => format!("Mixed {} of {}", drill.number(), Round::LENGTH),
        RoundKind::Retry => "Try again".to_owned(),
    }
}

/// "✓ × ✓ · ·"
pub(crate) fn marks(round: &Round) -> String {
    let mut marks =
        Vec::from_iter(round.results().map(|is_right| if is_right { "✓" } else { "×" }));
    marks.resize(Round::LENGTH, "·");
    marks.join(" ")
}

pub(crate) fn heading(drill: &Drill) -> &'static str {
    drill.named().map_or("What comes next?", |technique| technique.title())
}

/// What to do in a practice position.
pub(crate) fn task(drill: &Drill, keymap: &Keymap) -> String {
    const STRIKE: &str = "and take out a note that it rules out: go there and press the digit.";
    match drill.round.kind {
        _ if drill.is_over => {
            let result = if drill.round.results().last() == Some(true) {
                "Right"
            } else {
                "Not found unaided at the first try"
            };
            format!("{result}. {} goes on.", keymap.symbol(Action::Confirm))
        }
        RoundKind::Retry => "Find the next digit.".to_owned(),
        RoundKind::Mixed => format!("Find a pattern, {STRIKE}"),
        RoundKind::Named if Tier::of(drill.technique) == Tier::Singles => {
            "Find one, and type its digit.".to_owned()
        }
        RoundKind::Named => format!("Find one, {STRIKE}"),
    }
}

pub(crate) fn question(question: &Question, keymap: &Keymap) -> String {
    let key = keymap.symbol(Action::Confirm);
    let target = match question.claim {
        Claim::Struck(struck) => and(struck.cells()),
        Claim::Placed(_) => "what it rules out".to_owned(),
    };
    match question.picked.only() {
        Some(end) => format!("One end is {end}. Press {key} on the other."),
        None => format!("True. Now press {key} on both ends of the chain: they see {target}."),
    }
}

/// A heading, and for a miss, why it is one.
pub(crate) fn verdict(answer: &Answer) -> (&'static str, Option<String>) {
    let pattern = a_technique(answer.step.technique());
    match (answer.judgement, answer.claim) {
        (Judgement::Right, _) => ("Right", None),
        (Judgement::TrueOtherwise, _) => {
            let cells = and(answer.claim.cells());
            (
                "True, but…",
                Some(format!("Your move in {cells} does not follow from {pattern}. This does:")),
            )
        }
        (Judgement::WrongEnds(cells), _) => {
            ("Not that chain", Some(format!("None ends in {}. Here is one:", and(cells))))
        }
        (Judgement::False(answer), Claim::Struck(_)) => {
            let why = format!("{} really is {}, so it stays. Instead:", answer.cell, answer.digit);
            ("Not that", Some(why))
        }
        (Judgement::False(_), Claim::Placed(_)) => ("Instead", None),
    }
}

pub(crate) fn suggestion(suggestion: Suggestion) -> &'static str {
    match suggestion {
        Suggestion::Learn(topic) => topic.title(),
        Suggestion::Repeat(technique) => technique.title(),
        Suggestion::Mix => "A mixed round",
    }
}

/// The same, with its reason.
pub(crate) fn next(next: Suggestion) -> String {
    let reason = if matches!(next, Suggestion::Repeat(_)) { ", which you have missed" } else { "" };
    format!("Next: {}{reason}.", suggestion(next))
}

/// How the player stands with a topic, in a word or two.
pub(crate) fn standing(topic: Topic, course: &Course, today: jiff::civil::Date) -> String {
    let standing = topic.tier().and_then(|_| course.standing(topic.technique()));
    match standing {
        Some(standing) if standing.due().is_some_and(|due| due <= today) => {
            format!("time to repeat{}", if standing.is_mastered { " ★" } else { "" })
        }
        Some(standing) if standing.is_mastered => "mastered ★".to_owned(),
        _ if course.is_declared(topic) => "you know it ✓".to_owned(),
        _ if course.is_below_their_play(topic) => "you play above it ✓".to_owned(),
        None if course.is_done(topic) => "✓".to_owned(),
        None => String::new(),
        Some(standing) => match standing.recent() {
            (_, 0) => "met in play".to_owned(),
            (right, positions) => format!("{right} of {positions} right"),
        },
    }
}

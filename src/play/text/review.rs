//! The words of a review: short, specific and kind.

use super::numbers::clock;
use super::status;
use crate::engine::grid::Candidate;
use crate::engine::logic::Step;
use crate::engine::logic::words::{a_technique, capitalised, counted};
use crate::play::game::Game;
use crate::play::review::{Credit, Moment, MomentKind, Review, Written};

pub(crate) const TOO_EARLY: &str = "The review comes when the game is over: it shows mistakes.";
pub(crate) const NO_MOMENTS: &str = "No long pause, no mistake and no hint. Well played.";

/// How many digits there are of each kind, leaving out the kinds that have none.
pub(crate) fn counts(review: &Review) -> Vec<(&'static str, usize)> {
    let mut counts = vec![
        ("Found by logic", review.count(|credit| credit.technique().is_some())),
        ("Right by a leap", review.count(|credit| credit == Credit::Leap)),
        ("Wrong tries", review.count(|credit| credit == Credit::Wrong)),
        ("Filled by help", review.count(|credit| credit == Credit::Helped)),
    ];
    counts.retain(|&(_, count)| count > 0);
    counts
}

/// The whole review, for where there is no board.
pub(crate) fn in_full(game: &Game, review: &Review) -> Vec<String> {
    let standing = match game.is_solved() {
        true => status::solved(game),
        false => format!("Unfinished, after {}.", clock(game.elapsed())),
    };
    let mut lines = vec![format!(
        "{}. {standing} Par is {}.",
        status::title(&game.summary()),
        clock(review.par)
    )];
    let counts =
        Vec::from_iter(counts(review).iter().map(|(kind, count)| format!("{kind}: {count}.")));
    lines.push(if counts.is_empty() {
        "No digit has been written.".into()
    } else {
        counts.join(" ")
    });
    if review.moments.is_empty() && !counts.is_empty() {
        lines.push(NO_MOMENTS.into());
    }
    for moment in &review.moments {
        let at = moment.at.map_or(String::new(), |at| format!("At {}: ", clock(at)));
        lines.push(format!("{at}{}", story(moment)));
        // The step could give away a digit that is still to be found.
        if let Some(step) = moment.step().filter(|_| game.is_solved()) {
            lines.push(format!("  {} {}", offer(moment, step), step.text()));
        }
    }
    lines
}

/// For a list.
pub(crate) fn label(moment: &Moment) -> String {
    match moment.kind {
        MomentKind::Pause { length, .. } => format!("Stuck, {}", span(length)),
        MomentKind::Mistake { wrong, .. } => format!("Mistake, {}", wrong.cell),
        MomentKind::Hint => "Hint".into(),
        MomentKind::Analysis => "Analysis".into(),
        MomentKind::Reveal(answer) => format!("Reveal, {}", answer.cell),
        MomentKind::Solve => "The solver".into(),
    }
}

/// What happened, without the step that was there.
pub(crate) fn story(moment: &Moment) -> String {
    match moment.kind {
        MomentKind::Pause { length, then, credit } => {
            let verb = if credit == Credit::Leap { "leapt to" } else { "found" };
            format!("After {}, you {verb} {}.", span(length), placed(then))
        }
        MomentKind::Mistake { wrong, mended: None } => {
            format!("{} is wrong, and still stands.", placed(wrong))
        }
        MomentKind::Mistake { wrong, mended: Some(mended) } => {
            let meanwhile = match mended.digits {
                0 => String::new(),
                digits => format!(" while you wrote {}", counted(digits, "more digit")),
            };
            match mended.time.filter(|time| time.as_secs() > 0) {
                Some(time) => {
                    format!("{} was wrong. It stood for {}{meanwhile}.", placed(wrong), span(time))
                }
                None if mended.digits == 0 => {
                    format!("{} was wrong, and soon gone.", placed(wrong))
                }
                None => format!("{} was wrong. It stood{meanwhile}.", placed(wrong)),
            }
        }
        MomentKind::Hint => "You took a hint.".into(),
        MomentKind::Analysis => "You opened the analysis.".into(),
        MomentKind::Reveal(answer) => format!("You revealed {}.", placed(answer)),
        MomentKind::Solve => "The solver took over.".into(),
    }
}

/// Leads in to the moment's step.
pub(crate) fn offer(moment: &Moment, step: &Step) -> String {
    let pattern = a_technique(step.technique());
    let is_about = |cell| moment.route.last().and_then(Step::placement).map(|it| it.cell) == cell;
    let is_first = moment.route.first().is_some_and(|first| first.board() == step.board());
    let later = if is_first { "" } else { ", after easier steps" };
    match moment.kind {
        MomentKind::Mistake { wrong, .. } if is_about(Some(wrong.cell)) => {
            format!("{} settles that cell{later}.", capitalised(&pattern))
        }
        MomentKind::Mistake { .. } => {
            format!("Elsewhere there was {pattern}{later}.")
        }
        MomentKind::Pause { then, .. } if is_about(Some(then.cell)) => {
            format!("It took {pattern}{later}.")
        }
        MomentKind::Hint => format!("It was {pattern}{later}."),
        _ => format!("The easiest step was {pattern}{later}."),
    }
}

/// For a list.
pub(crate) fn digit_label(written: &Written) -> String {
    format!("{} {}", placed(written.candidate), written.credit.name())
}

pub(crate) fn digit_story(written: &Written) -> String {
    let digit = placed(written.candidate);
    let time = written.took.map_or(String::new(), |took| format!(" in {}", span(took)));
    match written.credit {
        Credit::Found(technique) => {
            format!("You found {digit}{time}, by {}.", a_technique(technique))
        }
        Credit::Leap => format!(
            "{digit} was right, with no short way to it: a leap. You may have seen further."
        ),
        Credit::Wrong => format!("{digit} was wrong."),
        Credit::Helped => format!("{digit} came with help."),
    }
}

fn placed(Candidate { cell, digit }: Candidate) -> String {
    format!("{cell}={digit}")
}

/// "42s", "01:35"
fn span(time: std::time::Duration) -> String {
    if time.as_secs() < 60 { format!("{}s", time.as_secs()) } else { clock(time) }
}

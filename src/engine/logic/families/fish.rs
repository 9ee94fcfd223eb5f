//! Fish (X-wing, swordfish and jellyfish): some rows in which a digit is confined to as many
//! columns, or the other way about. The rows use up the digit in those columns.
//!
//! The confined lines are the *base*, and the lines that cross them are the *cover*. A *fin* is a
//! place in the base that the cover misses. A finned fish removes only candidates in its fins' box.

use super::choices::each_choice;
use super::prelude::*;

#[derive(Debug)]
struct Fish {
    digit: Digit,
    base: HouseSet,
    cover: HouseSet,
    fins: CellSet,
}

/// Finds fish with `size` base lines and no fins.
pub(in crate::engine::logic) fn plain(finds: &mut Finds, size: usize) {
    each_base(finds.board, finds.loose_digits(), size, size, |digit, base, cover| {
        let forbidden = CandidateSet::of_digit(digit, cover.cells() - base.cells());
        finds.forbid(finds.floor(), forbidden, Fish { digit, base, cover, fins: CellSet::EMPTY });
    });
}

/// Finds fish with `size` base lines whose fins all lie in one box.
pub(in crate::engine::logic) fn finned(finds: &mut Finds, size: usize) {
    let board = finds.board;
    // The fins share a box with a line of the cover, so they lie on at most two more lines.
    each_base(board, finds.loose_digits(), size, size + 2, |digit, base, crossing| {
        let places = board.places(digit) & base.cells();
        let lines = Vec::from_iter(crossing.iter().map(|line| (HouseSet::of(line), line.cells())));
        each_choice(
            &lines,
            size,
            |_| true,
            |cover, covered| {
                let fins = places - covered;
                let Some(home) =
                    fins.shared_houses().first().filter(|house| house.kind() == HouseKind::Box)
                else {
                    return;
                };
                if base.iter().all(|line| line.cells().intersects(places & covered)) {
                    let forbidden =
                        CandidateSet::of_digit(digit, (covered & home.cells()) - base.cells());
                    finds.forbid(finds.floor(), forbidden, Fish { digit, base, cover, fins });
                }
            },
        );
    });
}

/// Visits each choice of `size` parallel lines in which a digit's places lie on at most `width`
/// crossing lines. `visit` gets the digit, the chosen lines and the crossing lines.
fn each_base(
    board: &Board,
    digits: DigitSet,
    size: usize,
    width: usize,
    mut visit: impl FnMut(Digit, HouseSet, HouseSet),
) {
    for digit in digits {
        for (along, across) in
            [(HouseKind::Row, HouseKind::Column), (HouseKind::Column, HouseKind::Row)]
        {
            let item = |line: House| {
                let crossing =
                    board.places_in(line, digit).iter().map(|cell| House::around(cell, across));
                (HouseSet::of(line), crossing.collect::<HouseSet>())
            };
            let items = (0..9).map(|number| item(House::new(along, number)));
            let items = Vec::from_iter(items.filter(|(_, crossing)| crossing.len() > 1));
            each_choice(
                &items,
                size,
                |lines| lines.len() <= width,
                |base, lines| visit(digit, base, lines),
            );
        }
    }
}

impl Pattern for Fish {
    fn premise(&self) -> CandidateSet {
        CandidateSet::of_digit(self.digit, self.base.cells() - self.cover.cells())
    }

    fn size(&self) -> usize {
        2 * self.base.len() + self.fins.len()
    }

    fn explain(&self, step: &Step) -> Explanation {
        let Self { digit, base, cover, fins } = *self;
        let kind = |lines: HouseSet| lines.first().map_or(HouseKind::Row, House::kind);
        let along = kind(base);
        let across = kind(cover);
        let count = words::number(base.len());
        let confined =
            format!("In {}, {digit} can only go in {}", words::houses(base), words::houses(cover));
        let uses_up = format!(
            "{count} {along}s need {count} {digit}s, and use up the {digit}s of those {across}s"
        );
        let victims = cannot_be(step.victims());
        let why = if fins.is_empty() {
            vec![format!("{confined}."), format!("The {uses_up}."), format!("So {victims}.")]
        } else {
            vec![
                format!("{confined}, or in the fin, {} (F).", or(fins)),
                format!("If the fin has the {digit}, no other cell of its box does."),
                format!("If not, the {uses_up}."),
                format!(
                    "So a cell in both the fin's box and those {across}s loses either way: {victims}."
                ),
            ]
        };

        let places = step.board().places(digit) & base.cells();
        let is_sashimi = base.iter().any(|line| ((places - fins) & line.cells()).len() < 2);
        let title = step.technique().title();
        let title = if is_sashimi { title.replace("Finned", "Sashimi") } else { title.to_owned() };
        let exception = if fins.is_empty() { "" } else { ", but for a fin in one box" };
        Explanation {
            clue: format!(
                "{} In {count} {along}s, it keeps to {count} {across}s{exception}.",
                words::there_is(&title, DigitSet::of(digit))
            ),
            title,
            whereabouts: format!("Look at the {digit}s in {}.", words::houses(base)),
            why,
            notation: None,
            diagram: Diagram {
                region: base.cells(),
                cover: cover.cells(),
                labels: fins.iter().map(|fin| (fin, 'F')).collect(),
                ..Diagram::of(CandidateSet::of_digit(digit, places))
            },
        }
    }
}

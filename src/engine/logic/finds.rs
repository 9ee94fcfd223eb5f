//! Running finders, and collecting what they offer.

use std::cell::OnceCell;
use std::sync::{Arc, LazyLock};

use super::families::set::{Scouted, scout};
use super::step::{Conclusion, Pattern};
use super::{Board, Rating, Step, Technique};
use crate::engine::grid::{Candidate, CandidateSet, DigitSet};

/// What several finders want to know of one board. Each part is worked out when it is first wanted.
#[derive(Default)]
struct Survey {
    loose_digits: OnceCell<DigitSet>,
    sets: OnceCell<Vec<Scouted>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Keeps {
    Easiest,
    EachDeduction,
    EachVariant,
}

/// What a finder reads and reports to.
pub(super) struct Finds<'a> {
    pub(super) board: &'a Board,
    survey: &'a Survey,
    technique: Technique,
    ceiling: Rating,
    /// Only steps rated below this are wanted.
    bound: Rating,
    keeps: Keeps,
    steps: Vec<Step>,
    /// All that `steps` forbid.
    removed: CandidateSet,
}

impl<'a> Finds<'a> {
    fn run(
        board: &'a Board,
        survey: &'a Survey,
        technique: Technique,
        bound: Rating,
        keeps: Keeps,
    ) -> Vec<Step> {
        let mut finds = Self {
            board,
            survey,
            ceiling: technique.ceiling(),
            technique,
            bound,
            keeps,
            steps: Vec::new(),
            removed: CandidateSet::EMPTY,
        };
        technique.find(&mut finds);
        finds.steps
    }

    /// The rating of the technique in its plainest form.
    pub(super) fn floor(&self) -> Rating {
        self.technique.floors().next().unwrap_or(Rating::SEARCH)
    }

    /// The only digits for which a pattern of a single digit can remove anything.
    pub(super) fn loose_digits(&self) -> DigitSet {
        *self.survey.loose_digits.get_or_init(|| super::overlay::loose_digits(self.board))
    }

    /// Every almost locked set, smallest first.
    pub(super) fn sets(&self) -> &'a [Scouted] {
        self.survey.sets.get_or_init(|| scout(self.board))
    }

    /// Whether every instance is wanted, or only the easiest.
    pub(super) fn keeps_all(&self) -> bool {
        self.keeps != Keeps::Easiest
    }

    /// Whether a step with this rating would be kept. A finder may use it to give up early.
    pub(super) fn wants(&self, rating: Rating) -> bool {
        rating.min(self.ceiling) < self.bound
    }

    /// Whether no step so far has made all of this deduction. Techniques with countless instances
    /// use it to report only the first for each.
    pub(super) fn is_news(&self, placed: Option<Candidate>, forbidden: CandidateSet) -> bool {
        match placed {
            _ if self.keeps != Keeps::EachDeduction => true,
            Some(_) => !self.steps.iter().any(|step| step.placement() == placed),
            None => !((forbidden & *self.board.candidates()) - self.removed).is_empty(),
        }
    }

    pub(super) fn place(&mut self, rating: Rating, candidate: Candidate, pattern: impl Pattern) {
        self.offer(rating, Conclusion::Place(candidate), pattern);
    }

    /// Offers a pattern that forbids these candidates. It is ignored if none is on the board.
    pub(super) fn forbid(
        &mut self,
        rating: Rating,
        forbidden: CandidateSet,
        pattern: impl Pattern,
    ) {
        if !(forbidden & *self.board.candidates()).is_empty() {
            self.removed |= forbidden;
            self.offer(rating, Conclusion::Forbid(forbidden), pattern);
        }
    }

    fn offer(&mut self, rating: Rating, conclusion: Conclusion, pattern: impl Pattern) {
        let rating = rating.min(self.ceiling);
        if !self.wants(rating) {
            return;
        }
        if self.keeps == Keeps::Easiest {
            self.bound = rating;
            self.steps.clear();
        }
        let (technique, board) = (self.technique, *self.board);
        self.steps.push(Step { technique, rating, conclusion, pattern: Arc::new(pattern), board });
    }
}

/// One form of a technique: the ratings from `floor` to just below `ceiling`.
struct Rung {
    technique: Technique,
    floor: Rating,
    ceiling: Rating,
}

static LADDER: LazyLock<Vec<Rung>> = LazyLock::new(|| {
    let mut ladder = Vec::new();
    for &technique in Technique::ALL {
        let ceilings = technique.floors().skip(1).chain([Rating::SEARCH]);
        let rungs = technique.floors().zip(ceilings);
        ladder.extend(rungs.map(|(floor, ceiling)| Rung { technique, floor, ceiling }));
    }
    ladder.sort_by_key(|rung| rung.floor);
    ladder
});

/// The easiest step that is rated no higher than `limit`, by a technique that is `allowed`.
pub(crate) fn easiest_step(
    board: &Board,
    limit: Rating,
    allowed: impl Fn(Technique) -> bool,
) -> Option<Step> {
    let mut easiest: Option<Step> = None;
    let survey = Survey::default();
    for &Rung { technique, floor, ceiling } in LADDER.iter().filter(|rung| allowed(rung.technique))
    {
        let bound = easiest.as_ref().map_or(Rating(limit.0 + 1), Step::rating);
        if floor >= bound {
            break;
        }
        easiest = Finds::run(board, &survey, technique, bound.min(ceiling), Keeps::Easiest)
            .pop()
            .or(easiest);
    }
    easiest
}

/// Every instance of a technique, easiest first, whether or not an easier one applies.
pub(crate) fn every_instance(board: &Board, technique: Technique) -> Vec<Step> {
    every_instance_up_to(board, technique, Rating::HARDEST_LOGIC)
}

/// The instances of a technique that are rated no higher than `limit`, easiest first.
pub(crate) fn every_instance_up_to(
    board: &Board,
    technique: Technique,
    limit: Rating,
) -> Vec<Step> {
    if technique.floors().all(|floor| floor > limit) {
        return Vec::new();
    }
    all(board, technique, Rating(limit.0 + 1), Keeps::EachDeduction)
}

/// The same, with the longer chains that only repeat a deduction. A player may have found any.
pub(crate) fn every_variant(board: &Board, technique: Technique) -> Vec<Step> {
    all(board, technique, Rating::SEARCH, Keeps::EachVariant)
}

fn all(board: &Board, technique: Technique, bound: Rating, keeps: Keeps) -> Vec<Step> {
    let mut steps = Finds::run(board, &Survey::default(), technique, bound, keeps);
    steps.sort_by_key(Step::rating);
    steps
}

/// Every single, easiest first.
pub(crate) fn singles(board: &Board) -> impl Iterator<Item = Step> + '_ {
    [Technique::FullHouse, Technique::HiddenSingle, Technique::NakedSingle]
        .into_iter()
        .flat_map(|technique| every_instance(board, technique))
}

//! Runs the techniques' finders on a board, and collects the patterns that they offer as steps.
//!
//! To find the easiest step, the finders run in order of the lowest rating that they can give, and
//! stop once none of the rest could beat the best step so far.

use std::cell::OnceCell;
use std::sync::{Arc, LazyLock};

use super::families::set::{Scouted, scout};
use super::step::{Conclusion, Pattern};
use super::{Board, Rating, Step, Technique};
use crate::engine::grid::{Candidate, CandidateSet, DigitSet};

/// Facts about one board that several finders need. Each is worked out on first use.
#[derive(Default)]
struct Survey {
    loose_digits: OnceCell<DigitSet>,
    sets: OnceCell<Vec<Scouted>>,
}

/// Which of the steps that a finder offers are kept.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Keeps {
    /// Only the first step with the lowest rating.
    Easiest,
    /// Every step, but [`Finds::is_news`] lets a finder skip those that repeat a deduction.
    EachDeduction,
    /// Every step, including those that repeat a deduction.
    EachVariant,
}

/// One run of a finder: the board that it reads, and the steps that it has offered.
pub(super) struct Finds<'a> {
    pub(super) board: &'a Board,
    survey: &'a Survey,
    technique: Technique,
    /// The technique's highest rating. A step that is offered with a higher one is lowered to it.
    ceiling: Rating,
    /// The rating that a step must be below to be kept.
    bound: Rating,
    keeps: Keeps,
    steps: Vec<Step>,
    /// The candidates forbidden by the patterns offered so far, whether or not those were kept.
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

    /// Returns the rating of the technique in its plainest form.
    pub(super) fn floor(&self) -> Rating {
        self.technique.floors().next().unwrap_or(Rating::SEARCH)
    }

    /// Returns the only digits for which a pattern of a single digit can remove anything.
    pub(super) fn loose_digits(&self) -> DigitSet {
        *self.survey.loose_digits.get_or_init(|| super::overlay::loose_digits(self.board))
    }

    /// Returns every almost locked set on the board, smallest first.
    pub(super) fn sets(&self) -> &'a [Scouted] {
        self.survey.sets.get_or_init(|| scout(self.board))
    }

    /// Returns `true` if every instance is wanted, and `false` if only the easiest is.
    pub(super) fn keeps_all(&self) -> bool {
        self.keeps != Keeps::Easiest
    }

    /// Returns whether a step with this rating would be kept. A finder may use it to give up early.
    pub(super) fn wants(&self, rating: Rating) -> bool {
        rating.min(self.ceiling) < self.bound
    }

    /// Returns whether placing `placed`, or else removing `forbidden`, adds to what has been
    /// offered so far. Techniques with countless instances use it to report only the first for each
    /// deduction. It is always `true` unless the run is for [`Keeps::EachDeduction`].
    pub(super) fn is_news(&self, placed: Option<Candidate>, forbidden: CandidateSet) -> bool {
        match placed {
            _ if self.keeps != Keeps::EachDeduction => true,
            Some(_) => !self.steps.iter().any(|step| step.placement() == placed),
            None => !((forbidden & *self.board.candidates()) - self.removed).is_empty(),
        }
    }

    /// Offers a pattern that proves `candidate` true.
    pub(super) fn place(&mut self, rating: Rating, candidate: Candidate, pattern: impl Pattern) {
        self.offer(rating, Conclusion::Place(candidate), pattern);
    }

    /// Offers a pattern that proves the `forbidden` candidates false. The offer is ignored if none
    /// of them is on the board.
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

/// Every form of every technique, lowest floor first.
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

/// Returns the easiest step that is rated no higher than `limit`, by a technique that is `allowed`.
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

/// Returns every instance of a technique, easiest first, even if an easier technique applies.
pub(crate) fn every_instance(board: &Board, technique: Technique) -> Vec<Step> {
    every_instance_up_to(board, technique, Rating::HARDEST_LOGIC)
}

/// Returns the instances of a technique that are rated no higher than `limit`, easiest first.
pub(crate) fn every_instance_up_to(
    board: &Board,
    technique: Technique,
    limit: Rating,
) -> Vec<Step> {
    if technique.floors().all(|floor| floor > limit) {
        return Vec::new();
    }
    sorted_steps(board, technique, Rating(limit.0 + 1), Keeps::EachDeduction)
}

/// Returns the steps of [`every_instance`], and also the longer chains that only repeat a
/// deduction, since a player may have found any of them.
pub(crate) fn every_variant(board: &Board, technique: Technique) -> Vec<Step> {
    sorted_steps(board, technique, Rating::SEARCH, Keeps::EachVariant)
}

fn sorted_steps(board: &Board, technique: Technique, bound: Rating, keeps: Keeps) -> Vec<Step> {
    let mut steps = Finds::run(board, &Survey::default(), technique, bound, keeps);
    steps.sort_by_key(Step::rating);
    steps
}

/// Returns every full house, then every hidden single, then every naked single.
pub(crate) fn singles(board: &Board) -> impl Iterator<Item = Step> + '_ {
    [Technique::FullHouse, Technique::HiddenSingle, Technique::NakedSingle]
        .into_iter()
        .flat_map(|technique| every_instance(board, technique))
}

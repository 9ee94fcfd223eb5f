//! The shortest way to a digit, in the lowest tier that has one.
//!
//! The search goes in rounds. Each finds every step of the tier, notes the cheapest way to earn the
//! eliminations that the step rests on, and then makes all of their eliminations at once.

#[cfg(test)]
mod tests;

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use crate::engine::grid::{Candidate, CandidateSet, Cell, Digit};
use crate::engine::logic::{self, Board, Level, Rating, Step, Technique, Tier};

/// How many routes are offered.
const MOST_ROUTES: usize = 8;
/// How many ways to remove a candidate are kept, the cheapest first.
const MOST_WAYS: usize = 8;
/// With more cells than this down to one candidate, a round looks only for simple patterns.
const MOST_LONE_CANDIDATES: usize = 8;
/// What a step costs for being one more. Among small patterns, tier and size decide only between routes
/// of one length.
const STEP_COST: usize = 1000;
/// Above the named patterns, each cell or link beyond this many costs a part of another step.
const SMALL_SIZE: usize = 6;
const COST_OF_SIZE: usize = 150;
/// Above the named patterns, so many routes are compared by their words.
const MOST_MEASURED: usize = 40;
/// Taking in a new pattern is as much work as reading so many words.
const WORDS_A_STEP: usize = 20;

/// Where the player is looking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Focus {
    pub(crate) cell: Cell,
    pub(crate) digit: Option<Digit>,
}

impl Default for Focus {
    fn default() -> Self {
        Self { cell: Cell::FIRST, digit: None }
    }
}

impl Focus {
    /// Lower is nearer.
    fn distance(self, route: &[Step]) -> usize {
        let mut touched = CandidateSet::EMPTY;
        for step in route {
            touched |= step.placement().map_or(step.victims(), CandidateSet::from);
        }
        if touched.cells().contains(self.cell) {
            0
        } else if self.digit.is_some_and(|digit| touched.digits().contains(digit)) {
            1
        } else {
            2
        }
    }
}

/// A route for each cell that is a single, the best first.
pub(crate) fn single_routes(board: &Board, focus: Focus) -> Vec<Vec<Step>> {
    let allowed = board.digits().candidates();
    let mut routes = Vec::from_iter(logic::singles(board).map(|single| vec![single]));
    // One that can be seen without any notes needs no faith in them.
    let needs_notes = |single: &Step| !(single.needs_gone() & allowed).is_empty();
    routes.sort_by_cached_key(|route| (focus.distance(route), needs_notes(&route[0])));
    distinct(routes)
}

/// The routes to a digit, the best first. There are none if only search is left. The puzzle's level is
/// asked for only if the named patterns are not enough, because finding it takes time.
pub(super) fn shortest(
    board: &Board,
    focus: Focus,
    level: impl FnOnce() -> Level,
) -> Vec<Vec<Step>> {
    let singles = single_routes(board, focus);
    if !singles.is_empty() || board.open().is_empty() {
        return singles;
    }
    let mut routes =
        lowest_tier(board, focus, Tier::Basics..=Tier::Patterns, Rating::HARDEST_LOGIC);
    if !routes.is_empty() {
        return routes;
    }
    let higher_tiers = Tier::Advanced..=Tier::ForcingNets;
    let level = level();
    if level < Level::Extreme {
        routes = lowest_tier(board, focus, higher_tiers.clone(), *level.ratings().end());
    }
    if routes.is_empty() {
        routes = lowest_tier(board, focus, higher_tiers, Rating::HARDEST_LOGIC);
    }
    routes
}

/// The routes of the first of these tiers that has any.
fn lowest_tier(
    board: &Board,
    focus: Focus,
    tiers: RangeInclusive<Tier>,
    limit: Rating,
) -> Vec<Vec<Step>> {
    let mut at_start = Vec::new();
    for tier in Tier::ALL.into_iter().filter(|tier| tier <= tiers.end()) {
        at_start.extend(instances(board, tier.techniques().iter().copied(), limit));
        if !tiers.contains(&tier) {
            continue;
        }
        let mut plans =
            RouteSearch::new(board, None, limit).run(tier, at_start.clone(), usize::MAX);
        plans.sort_by_cached_key(|plan| (route_cost(&plan.route), focus.distance(&plan.route)));
        if tier >= Tier::Advanced {
            // Size is only a guess at how long a proof is, so the best few are measured in words.
            let best = plans.len().min(MOST_MEASURED);
            plans[..best].sort_by_cached_key(|plan| {
                (!ends_in_single(&plan.route), reading_cost(&plan.route))
            });
        }
        let routes = mend_the_best(plans, tier, limit);
        if !routes.is_empty() {
            return routes;
        }
    }
    Vec::new()
}

/// Whether singles or the named patterns reach a digit.
pub(crate) fn has_plain_route(board: &Board) -> bool {
    let tiers = Tier::Basics..=Tier::Patterns;
    logic::singles(board).next().is_some()
        || !lowest_tier(board, Focus::default(), tiers, Rating::HARDEST_LOGIC).is_empty()
}

/// The easiest way to this very digit, up to the `highest` tier, if it is short enough for a player to
/// hold in mind: three eliminations among the named patterns, or two above them.
pub(crate) fn short_way_to(board: &Board, goal: Candidate, highest: Tier) -> Option<Vec<Step>> {
    if let Some(single) = logic::singles(board).find(|single| single.placement() == Some(goal)) {
        return Some(vec![single]);
    }
    let limit = Rating::HARDEST_LOGIC;
    let mut at_start = Vec::new();
    for tier in Tier::ALL.into_iter().filter(|tier| (Tier::Basics..=highest).contains(tier)) {
        let (rounds, most_eliminations) = if tier <= Tier::Patterns { (3, 3) } else { (1, 2) };
        at_start.extend(instances(board, tier.techniques().iter().copied(), limit));
        let plans = RouteSearch::new(board, Some(goal), limit).run(tier, at_start.clone(), rounds);
        let routes = plans.into_iter().map(|plan| plan.route);
        let short = routes.filter(|route| route.len() <= most_eliminations + 1);
        if let Some(route) = short.min_by_key(|route| route_cost(route)) {
            return Some(route);
        }
    }
    None
}

/// The step that is hardest for a person to find. Of equals, the first.
pub(crate) fn hardest(steps: &[Step]) -> Option<&Step> {
    steps.get(index_of_hardest(steps)?)
}

pub(crate) fn index_of_hardest(steps: &[Step]) -> Option<usize> {
    let difficulty = |step: &Step| (Tier::of(step.technique()), step.rating());
    (0..steps.len()).rev().max_by_key(|&index| difficulty(&steps[index]))
}

fn instances(
    board: &Board,
    techniques: impl Iterator<Item = Technique>,
    limit: Rating,
) -> Vec<Step> {
    let beyond_singles = techniques.filter(|&technique| Tier::of(technique) > Tier::Singles);
    beyond_singles.flat_map(|technique| instances_of(board, technique, limit)).collect()
}

/// `limit` applies only above the named patterns, which suit any puzzle that needs more than singles.
fn instances_of(board: &Board, technique: Technique, limit: Rating) -> Vec<Step> {
    match Tier::of(technique) <= Tier::Patterns {
        true => logic::every_instance(board, technique),
        false => logic::every_instance_up_to(board, technique, limit),
    }
}

fn route_cost(route: &[Step]) -> usize {
    route.iter().map(cost).sum()
}

/// Some chains prove a digit outright. A hint prefers one that takes out notes and leaves a single, because
/// the player can then see the result for themselves.
fn ends_in_single(route: &[Step]) -> bool {
    route.last().is_some_and(|last| Tier::of(last.technique()) == Tier::Singles)
}

fn reading_cost(route: &[Step]) -> usize {
    route.iter().map(|step| WORDS_A_STEP + step.word_count()).sum()
}

fn cost(step: &Step) -> usize {
    match Tier::of(step.technique()) {
        Tier::Singles => 0,
        // A long net is more to follow than two short ones.
        Tier::ForcingChains | Tier::ForcingNets => STEP_COST + 60 * step.size(),
        tier @ (Tier::Advanced | Tier::Chains) => {
            STEP_COST
                + 10 * tier as usize
                + step.size()
                + COST_OF_SIZE * step.size().saturating_sub(SMALL_SIZE)
        }
        tier => STEP_COST + 10 * tier as usize + step.size(),
    }
}

/// Keeps the first of those that begin with the same deduction.
fn distinct(routes: impl IntoIterator<Item = Vec<Step>>) -> Vec<Vec<Step>> {
    let mut openings = HashSet::new();
    let is_new = |route: &Vec<Step>| openings.insert(opening(route));
    routes.into_iter().filter(is_new).take(MOST_ROUTES).collect()
}

/// There may be thousands of plans, and mending one searches the board again. So among chains it is
/// tried only a few times, until one route has been found. The others must be whole as they are.
fn mend_the_best(plans: Vec<Plan>, tier: Tier, limit: Rating) -> Vec<Vec<Step>> {
    const MOST_TRIES: usize = 3;
    let best = plans.first().map(|plan| plan.route.clone());
    let mut routes: Vec<Vec<Step>> = Vec::new();
    for (tries, plan) in plans.into_iter().enumerate() {
        if routes.len() == MOST_ROUTES {
            break;
        }
        if routes.iter().all(|route| opening(route) != opening(&plan.route)) {
            let may_search = tier < Tier::Advanced || routes.is_empty() && tries < MOST_TRIES;
            routes.extend(plan.mended(may_search, limit));
        }
    }
    // Unmended, it is still sound.
    if routes.is_empty() { Vec::from_iter(best) } else { routes }
}

fn opening(route: &[Step]) -> (Option<Candidate>, CandidateSet) {
    (route[0].placement(), route[0].victims())
}

/// A route, and each of its steps as it was found, on the board of its round.
struct Plan {
    route: Vec<Step>,
    as_found: Vec<Step>,
}

impl Plan {
    /// One step may take a candidate from the pattern of another of its round. That pattern is still
    /// sound, but no longer there to be seen, so a step that is takes its place.
    fn mended(self, may_search: bool, limit: Rating) -> Option<Vec<Step>> {
        let mut board = *self.route[0].board();
        let mut route = Vec::new();
        for (planned, found) in self.route.iter().zip(&self.as_found) {
            let mut step = planned.on(board);
            if step.result() == board {
                continue;
            }
            if !route.is_empty()
                && !(found.explain().diagram.marked() - *board.candidates()).is_empty()
            {
                let does_as_much = |other: &Step| {
                    other.placement() == step.placement()
                        && (step.victims() - other.victims()).is_empty()
                };
                let mut techniques = may_search.then(|| Tier::of(step.technique()).and_below())?;
                step = techniques.find_map(|technique| {
                    instances_of(&board, technique, limit).into_iter().find(does_as_much)
                })?;
            }
            board = step.result();
            route.push(step);
        }
        Some(route)
    }
}

/// A step that has been found, and the way to it.
struct Found {
    step: Step,
    cost: usize,
    /// The indices of the steps that it rests on, and last its own.
    way: Vec<usize>,
    /// All that those steps forbid.
    forbidden: CandidateSet,
}

struct RouteSearch<'a> {
    start: &'a Board,
    /// The digit to reach, if not just any will do.
    goal: Option<Candidate>,
    /// The highest rating that a step above the named patterns may have.
    limit: Rating,
    /// In the order of their rounds.
    found: Vec<Found>,
    removers: HashMap<Candidate, Vec<usize>>,
}

impl<'a> RouteSearch<'a> {
    fn new(start: &'a Board, goal: Option<Candidate>, limit: Rating) -> Self {
        Self { start, goal, limit, found: Vec::new(), removers: HashMap::new() }
    }

    fn is_goal(&self, placement: &Step) -> bool {
        self.goal.is_none() || placement.placement() == self.goal
    }

    fn run(mut self, tier: Tier, mut steps: Vec<Step>, most_rounds: usize) -> Vec<Plan> {
        let mut board = *self.start;
        let mut plans = Vec::new();
        for round in 1.. {
            let before = board;
            for step in steps {
                for victim in step.victims().iter() {
                    board.remove(victim);
                }
                plans.extend(self.add(step));
            }
            for single in logic::singles(&board).filter(|single| self.is_goal(single)) {
                plans.push(self.plan(&self.way_to(&single), single));
            }
            let is_good_enough = |plan: &Plan| self.is_good_enough(plan, tier, round);
            if board == before || round == most_rounds || plans.iter().any(is_good_enough) {
                break;
            }
            // Cells with one candidate, which stay unfilled here, make sets and chains without number.
            let has_collapsed = board.cells_with_options(1).len() > MOST_LONE_CANDIDATES;
            steps = instances(
                &board,
                if has_collapsed { tier.min(Tier::Patterns) } else { tier }.and_below(),
                self.limit,
            );
        }
        plans
    }

    /// Whether no later round is likely to beat this plan. A route from a later round has at least a step
    /// for each round, but two or three small steps may still beat one that sprawls. Looking for them is
    /// left out where rounds are slow: among the chains of an extreme puzzle.
    fn is_good_enough(&self, plan: &Plan, tier: Tier, round: usize) -> bool {
        let steps = plan.route.iter().filter(|step| cost(step) > 0).count();
        let is_slow = tier > Tier::Advanced && self.limit == Rating::HARDEST_LOGIC;
        let worth = (route_cost(&plan.route) / STEP_COST).min(steps + 3);
        (if is_slow { steps } else { worth }) <= round + 1
    }

    /// Gives the route that ends with this step, if it places a digit or leaves a single.
    fn add(&mut self, step: Step) -> Option<Plan> {
        let mut way = self.way_to(&step);
        if step.placement().is_some() {
            return self.is_goal(&step).then(|| self.plan(&way, step));
        }
        let index = self.found.len();
        let victims = step.victims();
        let forbidden =
            way.iter().fold(step.forbidden(), |all, &used| all | self.found[used].forbidden);
        way.push(index);
        self.found.push(Found { cost: cost(&step), step, way, forbidden });
        for victim in victims.iter() {
            let mut removers = self.removers.remove(&victim).unwrap_or_default();
            removers.push(index);
            removers.sort_by_key(|&remover| self.added_cost(remover, &[]));
            removers.truncate(MOST_WAYS);
            self.removers.insert(victim, removers);
        }

        let gone = forbidden & *self.start.candidates();
        let mut board = *self.start;
        for candidate in gone.iter() {
            board.remove(candidate);
        }
        let has_single =
            self.goal.map_or_else(|| board.has_single_after(gone), |goal| board.is_single(goal));
        let single =
            has_single.then(|| logic::singles(&board).find(|single| self.is_goal(single)))??;
        Some(self.plan(&self.found[index].way, single))
    }

    /// The steps that remove what this one needs gone, each chosen for how much it does for its cost.
    fn way_to(&self, step: &Step) -> Vec<usize> {
        let mut needed = step.needs_gone() & *self.start.candidates();
        let mut way = Vec::new();
        loop {
            let options =
                needed.iter().filter_map(|candidate| self.removers.get(&candidate)).flatten();
            let cost_each = |&&remover: &&usize| {
                let removed = self.found[remover].forbidden & needed;
                self.added_cost(remover, &way) / removed.iter().count()
            };
            let Some(&best) = options.min_by_key(cost_each) else { return way };
            needed = needed - self.found[best].forbidden;
            way.extend(&self.found[best].way);
            way.sort_unstable();
            way.dedup();
        }
    }

    fn added_cost(&self, remover: usize, way: &[usize]) -> usize {
        let added = self.found[remover].way.iter().filter(|index| !way.contains(index));
        added.map(|&index| self.found[index].cost).sum()
    }

    /// The placement, after only those steps of the way that it rests on.
    fn plan(&self, way: &[usize], placement: Step) -> Plan {
        let steps = Vec::from_iter(
            way.iter().map(|&index| self.found[index].step.clone()).chain([placement]),
        );
        // At first a step is credited with all that it forbids, which lets it stand in for an earlier
        // one. Then it keeps its place only by what it removes in the route as it has become.
        let mut plan = self.prune(&Plan { route: steps.clone(), as_found: steps }, Step::forbidden);
        loop {
            let shorter = self.prune(&plan, Step::victims);
            if shorter.route.len() == plan.route.len() {
                return plan;
            }
            plan = shorter;
        }
    }

    /// Works back from the last step, keeping those that supply something needed, and replays them.
    fn prune(&self, plan: &Plan, supplies: fn(&Step) -> CandidateSet) -> Plan {
        let mut needed = CandidateSet::EMPTY;
        let mut kept = Vec::new();
        for (step, found) in plan.route.iter().zip(&plan.as_found).rev() {
            if kept.is_empty() || !(supplies(step) & needed).is_empty() {
                needed = (needed - supplies(step)) | (step.needs_gone() & *self.start.candidates());
                kept.push(found);
            }
        }
        let mut board = *self.start;
        let mut pruned = Plan { route: Vec::new(), as_found: Vec::new() };
        for found in kept.into_iter().rev() {
            let step = found.on(board);
            board = step.result();
            pruned.route.push(step);
            pruned.as_found.push(found.clone());
        }
        pruned
    }
}

//! Every step that the position offers, and the whole path from it. Both fill in as they are found.

use crate::engine::coach::{self, Coach};
use crate::engine::logic::{Board, Step, Tier};
use crate::play::game::{Command, Stage};
use crate::play::keys::{Action, Direction, Key};
use crate::session::Job;
use crate::tui::app::choices::{Choices, ListMove};
use crate::tui::app::context::Context;
use crate::tui::app::input::{Input, KeyHint};
use crate::tui::app::screen::Screen;
use crate::tui::app::transition::{Scroll, Transition};

const HARDEST: Key = Key::of('!');
const NEXT_TECHNIQUE: Key = Key::TAB;
const NEXT_LINK: Key = Key::of(']');
const PREVIOUS_LINK: Key = Key::of('[');

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AnalysisTab {
    Steps,
    Path,
}

pub(crate) struct Analysis {
    coach: Coach,
    tab: AnalysisTab,
    steps: Choices<Step>,
    /// The tier whose steps are to be found next.
    next_tier: Option<Tier>,
    path: Choices<Step>,
    /// The position that the path has reached, until that is the solution.
    path_end: Option<Coach>,
    /// One job runs at a time, so leaving the screen leaves little work behind.
    busy: bool,
    /// The stop of the selected step's walk, if the player is walking it.
    stop: Option<usize>,
}

pub(in crate::tui::app) enum Intent {
    Select(ListMove),
    Show(AnalysisTab),
    NextTechnique,
    Hardest,
    NextLink,
    PreviousLink,
    Take,
    Close,
}

impl Analysis {
    pub(in crate::tui::app) fn new(coach: Coach) -> Self {
        Self {
            tab: AnalysisTab::Steps,
            steps: Choices::new([]),
            next_tier: Some(Tier::Singles),
            path: Choices::new([]),
            path_end: Some(coach.clone()),
            coach,
            busy: false,
            stop: None,
        }
    }

    pub(crate) fn board(&self) -> &Board {
        self.coach.board()
    }

    pub(crate) fn tab(&self) -> AnalysisTab {
        self.tab
    }

    /// Those of the tab in view.
    pub(crate) fn list(&self) -> &Choices<Step> {
        match self.tab {
            AnalysisTab::Steps => &self.steps,
            AnalysisTab::Path => &self.path,
        }
    }

    pub(crate) fn is_complete(&self) -> bool {
        match self.tab {
            AnalysisTab::Steps => self.next_tier.is_none(),
            AnalysisTab::Path => self.path_end.is_none(),
        }
    }

    /// How much of the selected step to show.
    pub(crate) fn stage(&self) -> Stage {
        self.stop.map_or(Stage::WHOLE, |stop| Stage::Why { stop })
    }

    /// The tab in view comes first.
    pub(in crate::tui::app) fn next_job(&mut self) -> Option<Job> {
        if self.busy {
            return None;
        }
        let steps = self.next_tier.map(|tier| Job::Steps(Box::new(self.coach.clone()), tier));
        let path = self.path_end.clone().map(|coach| Job::MorePath(Box::new(coach)));
        let job = if self.tab == AnalysisTab::Steps { steps.or(path) } else { path.or(steps) };
        self.busy = job.is_some();
        job
    }

    /// Suppositions are countless, so they are listed only where there is no pattern.
    pub(in crate::tui::app) fn add_steps(&mut self, board: &Board, tier: Tier, steps: Vec<Step>) {
        if board != self.board() || self.next_tier != Some(tier) {
            return;
        }
        self.steps.extend(steps);
        let goes_on = tier < Tier::Chains || self.steps.items().is_empty();
        self.next_tier = Tier::ALL.into_iter().find(|&next| goes_on && next > tier);
        self.busy = false;
    }

    pub(in crate::tui::app) fn extend_path(&mut self, steps: Vec<Step>) {
        let (Some(coach), Some(first), Some(last)) = (&self.path_end, steps.first(), steps.last())
        else {
            return;
        };
        if first.board() == coach.board() {
            self.path_end = Some(coach.after(last)).filter(|next| !next.board().open().is_empty());
            self.path.extend(steps);
            self.busy = false;
        }
    }

    fn select(&mut self, list_move: ListMove) {
        self.stop = None;
        match self.tab {
            AnalysisTab::Steps => self.steps.select(list_move),
            AnalysisTab::Path => self.path.select(list_move),
        }
    }

    fn stops(&self) -> usize {
        self.list().selected().map_or(0, |step| step.explain().diagram.walk.len())
    }

    fn next_technique(&self) -> usize {
        let list = self.list();
        let present = list.selected().map(Step::technique);
        let is_other = |&index: &usize| Some(list.items()[index].technique()) != present;
        (list.index()..list.items().len()).find(is_other).unwrap_or(0)
    }

    /// On the path, a step needs all those before it.
    fn take(&self) -> Transition {
        let list = self.list();
        let first = if self.tab == AnalysisTab::Path { 0 } else { list.index() };
        match list.items().get(first..=list.index()) {
            Some(steps) => Transition::BackAndApply(Command::TakeSteps(steps.to_vec())),
            None => Transition::Stay,
        }
    }
}

impl Screen for Analysis {
    type Intent = Intent;

    fn intent(&self, input: Input, _: &Context) -> Option<Intent> {
        Some(match input {
            Input::Key(HARDEST) => Intent::Hardest,
            Input::Key(NEXT_TECHNIQUE) => Intent::NextTechnique,
            Input::Key(NEXT_LINK) => Intent::NextLink,
            Input::Key(PREVIOUS_LINK) => Intent::PreviousLink,
            Input::Action(Action::Move(Direction::Left)) => Intent::Show(AnalysisTab::Steps),
            Input::Action(Action::Move(Direction::Right)) => Intent::Show(AnalysisTab::Path),
            Input::Action(Action::Confirm) => Intent::Take,
            Input::Action(Action::Close | Action::Analyse) => Intent::Close,
            _ => Intent::Select(ListMove::of(input)?),
        })
    }

    fn update(&mut self, intent: Intent, _: &Context) -> Transition {
        match intent {
            Intent::Take => return self.take(),
            Intent::Close => return Transition::Back,
            Intent::Select(list_move) => self.select(list_move),
            Intent::NextTechnique => self.select(ListMove::To(self.next_technique())),
            Intent::Hardest => {
                let hardest = coach::index_of_hardest(self.list().items());
                self.select(ListMove::To(hardest.unwrap_or(0)))
            }
            Intent::Show(tab) => {
                self.tab = tab;
                self.stop = None;
            }
            Intent::NextLink => {
                self.stop =
                    Some(self.stop.map_or(0, |stop| stop + 1)).filter(|&stop| stop < self.stops());
            }
            Intent::PreviousLink => self.stop = self.stop.unwrap_or(self.stops()).checked_sub(1),
        }
        Transition::Scroll(Scroll::Top)
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        let mut hints = match self.tab {
            AnalysisTab::Steps => vec![
                KeyHint::new(Action::Confirm, "apply"),
                KeyHint::new(Action::Close, "back"),
                KeyHint::new(Action::Move(Direction::Right), "path"),
                KeyHint::new(NEXT_TECHNIQUE, "next kind"),
            ],
            AnalysisTab::Path => vec![
                KeyHint::new(Action::Confirm, "play to here"),
                KeyHint::new(Action::Close, "back"),
                KeyHint::new(HARDEST, "hardest"),
                KeyHint::new(Action::Move(Direction::Left), "steps"),
            ],
        };
        if self.stops() > 0 {
            hints.insert(3, KeyHint::new(NEXT_LINK, "walk"));
        }
        hints
    }
}

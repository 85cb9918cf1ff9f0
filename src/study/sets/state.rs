//! The problem set that is open, and what can be asked of it.

use std::sync::Arc;

use bevy::prelude::*;
use gomoku_coach::sets::Finding;
use gomoku_record::ReadError;
use gomoku_store::RecentSet;
use gomoku_study::ProblemSet;

use crate::base::Job;
use crate::progress::PlayerProgress;

#[derive(Message, Clone, Debug)]
pub enum SetCommand {
    Open(RecentSet),
    Close,
    /// A problem by its index.
    Solve(usize),
    /// The first from this index on in the list of doubtful ones, or else that is still to solve.
    SolveFrom(usize),
}

#[derive(Resource, Default)]
pub struct Sets {
    pub open: Option<OpenSet>,
    pub(super) reading: Option<Job<(RecentSet, Result<OpenSet, ReadError>)>>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Shown {
    #[default]
    All,
    NoWin,
    Several,
}

pub struct OpenSet {
    pub source: RecentSet,
    pub set: Arc<ProblemSet>,
    pub ids: Vec<String>,
    /// `None` until the solver has had the problem.
    pub findings: Vec<Option<Finding>>,
    pub(super) checking: Option<Job<(), Vec<(usize, Finding)>>>,
    /// The problem that the player waits for.
    pub(super) wanted: Option<Job<(usize, Finding)>>,
    pub(super) shown: Shown,
    /// The last one that was on the board.
    pub(super) current: Option<usize>,
    /// Whether it has had a hint, after which it stays unsolved.
    pub(super) is_hinted: bool,
}

impl OpenSet {
    pub(super) fn new(source: RecentSet, set: ProblemSet) -> Self {
        Self {
            source,
            ids: set.problems.iter().map(|problem| problem.id()).collect(),
            findings: vec![None; set.problems.len()],
            set: Arc::new(set),
            checking: None,
            wanted: None,
            shown: Shown::All,
            current: None,
            is_hinted: false,
        }
    }

    pub fn name(&self) -> String {
        let path = &self.source.path;
        path.file_stem()
            .unwrap_or(path.as_os_str())
            .to_string_lossy()
            .into_owned()
    }

    pub(super) fn is_solved(&self, index: usize, progress: &PlayerProgress) -> bool {
        progress.solved.contains(&self.ids[index])
    }

    pub(super) fn first_unsolved(&self, from: usize, progress: &PlayerProgress) -> Option<usize> {
        let is_open = |&index: &usize| {
            !self.is_solved(index, progress)
                && self.findings[index].iter().all(Finding::is_solvable)
        };
        match self.shown {
            Shown::All => (from..self.ids.len()).find(is_open),
            shown => self.listed(shown).into_iter().find(|&index| index >= from),
        }
    }

    pub(super) fn listed(&self, shown: Shown) -> Vec<usize> {
        let is_listed = |&index: &usize| match (shown, &self.findings[index]) {
            (Shown::All, _) => true,
            (Shown::NoWin, found) => found.iter().any(|it| !it.is_solvable()),
            (Shown::Several, found) => found.iter().any(Finding::has_several),
        };
        (0..self.ids.len()).filter(is_listed).collect()
    }
}

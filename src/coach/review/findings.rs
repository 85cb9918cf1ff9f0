//! A review as it comes in, and which node each of its moves belongs to.

use std::sync::Arc;

use gomoku_coach::{Coach, Effort, GameLine, Review, ReviewProgress, Reviewed};
use gomoku_rules::game::Game;
use gomoku_rules::record::{NodeId, Record};

use crate::base::{Job, Jobs};
use crate::game::{GameCommand, Session, Walk};

pub struct Findings {
    pub line: Arc<GameLine>,
    /// The last review that was finished.
    pub review: Option<Review>,
    /// The serial and the revision of the session.
    game: (u64, u64),
    job: Option<Job<Option<Review>, ReviewProgress>>,
    /// How far the job has come.
    so_far: ReviewProgress,
    /// The move whose missed win is on show, and the node before it.
    looking_back: Option<(usize, NodeId)>,
}

impl Findings {
    pub(super) fn new(session: &Session, line: GameLine) -> Self {
        Self {
            line: Arc::new(line),
            review: None,
            game: (session.serial(), session.revision()),
            job: None,
            so_far: ReviewProgress::default(),
            looking_back: None,
        }
    }

    /// A review stands until its line is no longer the start of the main line.
    pub(super) fn is_about(&self, session: &Session) -> bool {
        let mut main = session.game.record().line_from(NodeId::ROOT);
        self.game == (session.serial(), session.revision())
            && self
                .line
                .turns
                .iter()
                .all(|turn| main.any(|node| node == turn.node))
    }

    pub(super) fn start(&mut self, jobs: &Jobs, effort: Effort) {
        let line = self.line.clone();
        self.so_far = ReviewProgress::default();
        self.job = Some(jobs.start(move |context| {
            Coach::new(effort)
                .with_stop(context.stop.clone())
                .review(&line, |progress| context.report(progress))
        }));
    }

    pub(super) fn stop(&mut self) {
        self.job = None;
    }

    /// Takes what the job has found, and returns whether that finishes a review.
    pub(super) fn collect(&mut self) -> bool {
        if let Some(progress) = Job::latest(&mut self.job) {
            self.so_far = progress;
        }
        let finished = Job::finish(&mut self.job).and_then(|outcome| outcome.ok()?);
        finished.map(|review| self.review = Some(review)).is_some()
    }

    /// From 0 to 1, while the job runs.
    pub fn progress(&self) -> Option<f32> {
        self.job.as_ref().map(|_| self.so_far.done)
    }

    /// The effort of the next review, if there is one: a deeper one, or one in place of an outdated one.
    pub(super) fn deeper(&self) -> Option<Effort> {
        let review = self.review.as_ref().filter(|_| self.job.is_none())?;
        match review.is_outdated() {
            true => Some(Effort::NORMAL),
            false => review.effort.deeper(),
        }
    }

    pub fn of_move(&self, index: usize) -> Option<&Reviewed> {
        self.review.as_ref()?.moves.get(index)
    }

    /// Black's chances after a move, as far as they are known.
    pub(super) fn win_rate(&self, index: usize) -> Option<f32> {
        let reviewed = self.of_move(index).map(|reviewed| reviewed.win_rate);
        reviewed.or_else(|| *self.so_far.win_rates.get(index)?)
    }

    fn index_of(&self, node: NodeId) -> Option<usize> {
        self.line.turns.iter().position(|turn| turn.node == node)
    }

    pub fn of_node(&self, node: NodeId) -> Option<&Reviewed> {
        self.of_move(self.index_of(node)?)
    }

    /// The index of the move that is being looked at, with the cursor on this node.
    pub(super) fn index_at(&self, cursor: NodeId) -> Option<usize> {
        let looking_back = self.looking_back.filter(|&(_, before)| before == cursor);
        looking_back
            .map(|(index, _)| index)
            .or_else(|| self.index_of(cursor))
    }

    pub(super) fn looked_at(&self, cursor: NodeId) -> Option<(usize, &Reviewed)> {
        let index = self.index_at(cursor)?;
        Some((index, self.of_move(index)?))
    }

    /// The node to go to for a look at the board after a move.
    pub(super) fn look_after(&mut self, index: usize) -> NodeId {
        self.stop_looking_back();
        self.line.turns[index].node
    }

    /// The same for the board before it.
    pub(super) fn look_before(&mut self, index: usize, record: &Record) -> NodeId {
        let before = record
            .parent(self.line.turns[index].node)
            .unwrap_or(NodeId::ROOT);
        self.looking_back = Some((index, before));
        before
    }

    pub(super) fn stop_looking_back(&mut self) {
        self.looking_back = None;
    }

    /// Goes to the turning move, or else to the losing or the costliest one.
    pub(super) fn go_to_worst(&self) -> Option<GameCommand> {
        let review = self.review.as_ref()?;
        let cost = |index: &usize| review.moves[*index].cost;
        let costliest = || (0..review.moves.len()).max_by(|a, b| cost(a).total_cmp(&cost(b)));
        let index = (review.turning_move().or(review.losing_move())).or_else(costliest)?;
        Some(GameCommand::Walk(Walk::To(self.line.turns[index].node)))
    }

    /// The index of the next move with a fault, or of the one before. A variation lies just after
    /// the move that it leaves the game from.
    pub(super) fn fault_beside(&self, game: &Game, forward: bool) -> Option<usize> {
        let here = self.index_at(game.cursor());
        let reached = game
            .record()
            .ancestors(game.cursor())
            .find_map(|node| self.index_at(node));
        let has_fault = |&index: &usize| {
            self.of_move(index)
                .is_some_and(|reviewed| reviewed.fault.is_some())
        };
        let mut faults = (0..self.line.turns.len()).filter(has_fault);
        match forward {
            true => faults.find(|&index| Some(index) > reached),
            false => faults.rfind(|&index| Some(index) <= reached && Some(index) != here),
        }
    }
}

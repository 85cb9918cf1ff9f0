//! Reviews the record's main line, writes the findings into it, and walks among its faults.

use gomoku_core::coach::{Coach, Goal, Puzzle, Review, Reviewed};
use gomoku_core::game::Game;
use gomoku_core::record::{NodeId, Record};

use super::job::Job;
use super::{Practice, Source, Tool, Tutor};
use crate::game::{Annotation, GameCommand, Player, Walk};

pub struct Reviewer {
    /// The serial and the revision of the session.
    game: (u64, u64),
    /// The position before the first reviewed move, then the one after each.
    nodes: Vec<NodeId>,
    job: Job<News>,
    /// From 0 to 1.
    pub progress: f32,
    pub findings: Option<Findings>,
}

pub struct Findings {
    pub review: Review,
    /// The position before the first reviewed move, then the one after each.
    pub nodes: Vec<NodeId>,
    /// The move whose missed win is on show, from the position before it.
    looking_back_from: Option<usize>,
}

enum News {
    Progress(f32),
    Done(Review),
}

impl Findings {
    /// The index of the move that is being looked at, with the cursor on this node.
    pub fn index_at(&self, cursor: NodeId) -> Option<usize> {
        let looking_back = self
            .looking_back_from
            .filter(|&index| self.nodes[index] == cursor);
        looking_back.or_else(|| self.nodes[1..].iter().position(|&node| node == cursor))
    }

    pub fn of_node(&self, node: NodeId) -> Option<&Reviewed> {
        let index = self.nodes[1..].iter().position(|&known| known == node)?;
        self.review.moves.get(index)
    }

    /// The index of the next move with a fault, or of the one before. A variation lies just after
    /// the move that it leaves the game from.
    pub fn fault_beside(&self, game: &Game, forward: bool) -> Option<usize> {
        let (here, moves) = (self.index_at(game.cursor()), &self.review.moves);
        let mut path = game.record().ancestors(game.cursor());
        let reached = path.find_map(|node| self.index_at(node));
        let mut faults = (0..moves.len()).filter(|&index| moves[index].fault.is_some());
        match forward {
            true => faults.find(|&index| Some(index) > reached),
            false => faults.rfind(|&index| Some(index) <= reached && Some(index) != here),
        }
    }
}

/// The nodes of the main line that come after its last set-up, each with a move but the first.
fn reviewed_nodes(record: &Record, moves: usize) -> Vec<NodeId> {
    let line = record.line_from(NodeId::ROOT);
    let mut nodes: Vec<_> = line
        .filter(|&node| record.move_at(node).is_some())
        .collect();
    nodes.drain(..nodes.len() - moves);
    let start = nodes.first().and_then(|&first| record.parent(first));
    nodes.insert(0, start.unwrap_or(NodeId::ROOT));
    nodes
}

impl Tutor<'_> {
    pub fn follow_with_review(&mut self) {
        let (coaching, record) = (&mut *self.coaching, self.session.game.record());
        let game = (self.session.serial(), self.session.revision());
        let is_wanted = coaching.tool == Tool::Review && self.session.is_studied();
        let is_cancelled = |reviewer: &Reviewer| !is_wanted && reviewer.findings.is_none();
        // A finished review stands until its line is no longer the start of the main line.
        let is_stale = |reviewer: &Reviewer| {
            let mut line = record.line_from(reviewer.nodes[0]);
            reviewer.game != game || !reviewer.nodes.iter().all(|&node| line.any(|on| on == node))
        };
        if coaching
            .reviewer
            .take_if(|r| is_cancelled(r) || is_stale(r))
            .is_some()
        {
            coaching.tool = Tool::Edit;
        } else if is_wanted && coaching.reviewer.is_none() {
            let moves = record
                .position_at(record.line_end(NodeId::ROOT))
                .moves()
                .len();
            let (nodes, record) = (reviewed_nodes(record, moves), record.clone());
            let job = Job::start(&self.waker, move |stop, address| {
                let mut coach = Coach::new(Coach::pace(Coach::TIME_A_MOVE), stop);
                let tell = |done, total| address.post(News::Progress(done as f32 / total as f32));
                if let Some(review) = coach.review(&record, tell) {
                    address.post(News::Done(review));
                }
            });
            coaching.reviewer = Some(Reviewer {
                game,
                nodes,
                job,
                progress: 0.0,
                findings: None,
            });
        }
    }

    pub fn collect_review(&mut self) {
        let Some(reviewer) = &mut self.coaching.reviewer else {
            return;
        };
        match reviewer.job.newest() {
            Some(News::Progress(progress)) => reviewer.progress = progress,
            Some(News::Done(review)) => {
                let nodes = reviewer.nodes[..=review.moves.len()].to_vec();
                reviewer.findings = Some(Findings {
                    review,
                    nodes,
                    looking_back_from: None,
                });
                self.present_findings();
            }
            None => {}
        }
    }

    fn present_findings(&mut self) {
        let Some(findings) = self
            .coaching
            .findings()
            .filter(|found| !found.review.moves.is_empty())
        else {
            return;
        };
        let (moves, annotations) = (&findings.review.moves, self.annotations(findings));
        let missed = self.own_missed_wins(findings);
        let costliest = (0..moves.len()).max_by(|&a, &b| moves[a].cost.total_cmp(&moves[b].cost));
        let losing = findings.review.losing.filter(|&index| moves[index].loses());
        let first_shown = losing.or(costliest);
        self.dispatch
            .send(GameCommand::Annotate(self.session.revision(), annotations));
        self.add_own_puzzles(missed);
        first_shown
            .into_iter()
            .for_each(|index| self.go_to_move(index));
    }

    fn annotations(&self, findings: &Findings) -> Vec<Annotation> {
        let (texts, review) = (&self.dispatch.texts, &findings.review);
        let summary = [texts.accuracy(review)]
            .into_iter()
            .chain(texts.conclusion(review));
        let mut annotations = vec![Annotation {
            node: findings.nodes[0],
            comments: summary.collect(),
            ..Annotation::default()
        }];
        for (reviewed, &node) in review.moves.iter().zip(&findings.nodes[1..]) {
            let faulty = reviewed.fault.as_ref().map(|_| reviewed);
            let better = faulty.and_then(|faulty| faulty.best.as_ref());
            annotations.push(Annotation {
                node,
                comments: Vec::from_iter(faulty.map(|faulty| {
                    let (class, verdict) = (texts.class(faulty.class), texts.verdict(faulty));
                    say!(texts, "review-comment", class = class, verdict = verdict)
                })),
                instead: better.map_or_else(Vec::new, |better| {
                    better
                        .win
                        .as_ref()
                        .map_or(vec![better.point], |win| win.line.clone())
                }),
                afterwards: reviewed.punishment.clone(),
            });
        }
        annotations
    }

    /// In a record from elsewhere there is no telling which side the player had.
    fn own_missed_wins(&self, findings: &Findings) -> Vec<Puzzle> {
        let (session, game) = (&self.session, &self.session.game);
        let moves = findings.review.moves.iter().zip(&findings.nodes);
        let puzzles = moves.filter_map(|(reviewed, &before)| {
            let is_own =
                session.is_match && *session.player(game.seat_of(reviewed.color)) == Player::Person;
            Some(Puzzle {
                goal: Goal::Win,
                moves: reviewed.missed_win().filter(|_| is_own)?.moves,
                position: game.record().position_at(before),
            })
        });
        puzzles.collect()
    }

    fn looked_at(&self) -> Option<(usize, &Findings)> {
        let findings = self.coaching.findings()?;
        Some((findings.index_at(self.session.game.cursor())?, findings))
    }

    pub fn go_to_fault(&mut self, forward: bool) {
        if let Some(index) = self
            .coaching
            .findings()
            .and_then(|found| found.fault_beside(&self.session.game, forward))
        {
            self.go_to_move(index);
        }
    }

    fn go_to_move(&mut self, index: usize) {
        self.look_back_from(None);
        if let Some(node) = self
            .coaching
            .findings()
            .map(|findings| findings.nodes[index + 1])
        {
            self.dispatch.send(GameCommand::Walk(Walk::To(node)));
        }
    }

    pub fn show_punishment(&mut self) {
        if let Some((index, findings)) = self.looked_at() {
            let position = self
                .session
                .game
                .record()
                .position_at(findings.nodes[index + 1]);
            self.demonstrate(position, findings.review.moves[index].punishment.clone());
            self.go_to_move(index);
        }
    }

    pub fn show_missed_win(&mut self) {
        let Some((index, findings)) = self.looked_at() else {
            return;
        };
        let (before, missed) = (
            findings.nodes[index],
            findings.review.moves[index].missed_win(),
        );
        if let Some(line) = missed.map(|win| win.line.clone()) {
            self.demonstrate(self.session.game.record().position_at(before), line);
            self.dispatch.send(GameCommand::Walk(Walk::To(before)));
            self.look_back_from(Some(index));
        }
    }

    pub fn look_back_from(&mut self, index: Option<usize>) {
        if let Some(findings) = self
            .coaching
            .reviewer
            .as_mut()
            .and_then(|r| r.findings.as_mut())
        {
            findings.looking_back_from = index;
        }
    }

    pub fn retry(&mut self) {
        if let Some((index, findings)) = self.looked_at() {
            let reviewed = &findings.review.moves[index];
            let source = Source::Retry(reviewed.played);
            let position = self
                .session
                .game
                .record()
                .position_at(findings.nodes[index]);
            self.begin(Practice::new(source, position, reviewed.goal()));
        }
    }
}

//! Reviews the record's main line, and walks among its faults.

mod findings;
mod graph;
mod keeping;
mod retry;
mod reviewer;
mod table;
mod walk;

use bevy::prelude::*;
use gomoku_coach::{Effort, GameLine};

use super::demonstration::Demonstration;
use super::tool::{ActiveTool, AddTool, UseTool};
use crate::base::{AddIntent, AddToFrame, Jobs, Keys, Screen, Step, Texts, UiFocus};
use crate::board::{Marking, MarksDraft};
use crate::game::{GameCommand, Session, Walk};
use reviewer::ReviewFinished;
use table::{NEXT_FAULT, PREVIOUS_FAULT};

pub use findings::Findings;
pub use reviewer::{ReviewCommand, Reviewer, WalkCommand};
pub use table::{REVIEW, class_mark};

pub(super) fn plugin(app: &mut App) {
    app.add_tool(REVIEW)
        .init_resource::<Reviewer>()
        .add_intent::<ReviewCommand>()
        .add_message::<ReviewFinished>()
        .add_plugins((retry::plugin, walk::plugin))
        .add_to_frame(Step::Collect, (handle_commands, collect, keeping::keep))
        .add_to_frame(Marking::Tool, (follow_game, lead_in, mark));
    Keys::on(app, &[Screen::Game])
        .send(PREVIOUS_FAULT, || ReviewCommand::ToFault { forward: false })
        .send(NEXT_FAULT, || ReviewCommand::ToFault { forward: true });
}

impl Reviewer {
    /// The findings, while the review is the tool in use.
    pub fn in_use(&self, tool: &ActiveTool) -> Option<&Findings> {
        self.findings.as_ref().filter(|_| tool.is(REVIEW))
    }
}

fn handle_commands(
    jobs: Res<Jobs>,
    session: Res<Session>,
    tool: Res<ActiveTool>,
    mut tool_changes: MessageReader<UseTool>,
    mut asked: MessageReader<ReviewCommand>,
    mut reviewer: ResMut<Reviewer>,
    mut demonstration: ResMut<Demonstration>,
    mut commands: Commands,
) {
    // Coming back from another tab leads to the table as it was left.
    if let Some(UseTool(chosen)) = tool_changes.read().last() {
        let is_fresh = !session.is_studied() || reviewer.findings.is_none();
        reviewer.leads_in =
            chosen.is_some_and(|tool| tool.name == REVIEW.name) && (is_fresh || reviewer.leads_in);
    }
    for &command in asked.read() {
        let Some(findings) = reviewer.findings.as_mut().filter(|_| tool.shows(REVIEW)) else {
            continue;
        };
        let looked_at = findings
            .looked_at(session.game.cursor())
            .map(|(index, reviewed)| (index, reviewed.clone()));
        let node = match (command, looked_at) {
            (ReviewCommand::ToFault { forward }, _) => findings
                .fault_beside(&session.game, forward)
                .map(|index| findings.look_after(index)),
            (ReviewCommand::ShowPunishment, Some((index, reviewed))) => {
                demonstration.start(findings.line.turns[index].after(), reviewed.punishment);
                Some(findings.look_after(index))
            }
            (ReviewCommand::ShowWin, Some((index, reviewed))) => {
                let own = reviewed.does.as_ref().and_then(|does| does.win.as_ref());
                reviewed.missed_win().or(own).map(|win| {
                    demonstration
                        .start(findings.line.turns[index].before.clone(), win.line.clone());
                    findings.look_before(index, session.game.record())
                })
            }
            (ReviewCommand::LookDeeper, _) => {
                findings
                    .deeper()
                    .into_iter()
                    .for_each(|effort| findings.start(&jobs, effort));
                None
            }
            (ReviewCommand::Cancel, _) if findings.review.is_some() => {
                findings.stop();
                None
            }
            (ReviewCommand::Cancel, _) => {
                commands.write_message(UseTool(None));
                None
            }
            _ => None,
        };
        if let Some(node) = node {
            commands.write_message(GameCommand::Walk(Walk::To(node)));
        }
    }
}

fn collect(
    mut reviewer: ResMut<Reviewer>,
    mut tool: ResMut<ActiveTool>,
    mut finished: MessageWriter<ReviewFinished>,
) {
    let Some(findings) = &mut reviewer.findings else {
        return;
    };
    if findings.collect() {
        finished.write(ReviewFinished);
    } else if findings.review.is_none() && findings.progress().is_none() {
        // The job has failed, and would again.
        tool.put_down();
    }
}

fn follow_game(
    jobs: Res<Jobs>,
    session: Res<Session>,
    demonstration: Res<Demonstration>,
    mut tool: ResMut<ActiveTool>,
    mut reviewer: ResMut<Reviewer>,
    mut game: MessageWriter<GameCommand>,
) {
    let is_stale = |findings: &mut Findings| session.is_changed() && !findings.is_about(&session);
    if reviewer.findings.take_if(is_stale).is_some() && tool.is(REVIEW) {
        tool.put_down();
    }
    match (&mut reviewer.findings, tool.is(REVIEW)) {
        (Some(findings), true) if !demonstration.is_on() => findings.stop_looking_back(),
        (Some(findings), false) => {
            findings.stop();
            reviewer
                .findings
                .take_if(|findings| findings.review.is_none());
        }
        (None, true) => {
            let mut findings = Findings::new(&session, GameLine::main(session.game.record()));
            findings.review = session
                .review
                .clone()
                .filter(|review| review.belongs_to(&findings.line));
            match findings.review {
                Some(_) => _ = game.write_batch(findings.go_to_worst()),
                None => findings.start(&jobs, Effort::NORMAL),
            }
            reviewer.findings = Some(findings);
        }
        _ => {}
    }
}

/// The guided review waits for the menu or a dialog to close.
fn lead_in(
    tool: Res<ActiveTool>,
    focus: Res<UiFocus>,
    mut reviewer: ResMut<Reviewer>,
    mut walk: MessageWriter<WalkCommand>,
) {
    let is_ready = reviewer
        .findings
        .as_ref()
        .is_some_and(|findings| findings.review.is_some());
    if is_ready
        && tool.shows(REVIEW)
        && focus.shows_board()
        && std::mem::take(&mut reviewer.leads_in)
    {
        walk.write(WalkCommand::Start(None));
    }
}

fn mark(
    reviewer: Res<Reviewer>,
    tool: Res<ActiveTool>,
    session: Res<Session>,
    texts: Res<Texts>,
    mut marks: ResMut<MarksDraft>,
) {
    let Some(findings) = reviewer.findings.as_ref().filter(|_| tool.shows(REVIEW)) else {
        return;
    };
    marks.hides_branches = true;
    if let Some(reviewed) = findings.of_node(session.game.cursor()) {
        marks.point_out(&texts.verdict(reviewed));
        marks.target = reviewed
            .fault
            .and(reviewed.best.as_ref())
            .map(|better| better.point);
    }
}

//! The tools for a repertoire: finding what wants work, copying lines, merging, and learning it.

mod merging;
mod panel;
mod state;

use std::sync::Arc;

use bevy::prelude::*;
use gomoku_rules::record::NodeId;
use gomoku_study::repertoire::{
    Contradiction, commented_with, next_contradiction, next_without_verdict,
};
use gomoku_words::Phrase;

use crate::base::texts::{percent, study_fault};
use crate::base::{
    AddIntent, AddToFrame, Job, Jobs, KeyGroup, Notices, RunNow, Shortcut, Step, Texts,
};
use crate::board::{KnownHere, Marking, MarksDraft};
use crate::coach::analysis::AnalysisMemory;
use crate::coach::tool::{ActiveTool, AddTool, Tool, UseTool};
use crate::files::RecordFile;
use crate::game::{Edit, GameCommand, GameEvent, Session, TabId, Tabs, Walk};
use crate::progress::{PlayerProgress, Today};
use crate::widgets;
use state::Found;

pub use merging::{MergeDialog, MergeWith};
pub use state::{Repertoire, RepertoireCommand};

pub const REPERTOIRE: Tool = Tool {
    name: "tab-repertoire",
    shortcut: Shortcut::new(KeyGroup::Coach, &["L"], "key-repertoire"),
    // Notices come after the buttons, which then stay under the pointer.
    panel: |world, ui| {
        world.draw(ui, panel::panel);
        world.draw(ui, widgets::notices);
        world.draw(ui, panel::found);
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_extra_tool(REPERTOIRE)
        .add_plugins(merging::plugin)
        .init_resource::<Repertoire>()
        .add_intent::<RepertoireCommand>()
        .add_to_frame(Step::Collect, (search, copy_or_paste, learn, show_found))
        .add_to_frame(Step::React, follow_records)
        .add_to_frame(Marking::Advice, mark);
}

fn go_to(node: NodeId) -> GameCommand {
    GameCommand::Walk(Walk::To(node))
}

fn search(
    session: Res<Session>,
    jobs: Res<Jobs>,
    memory: Res<AnalysisMemory>,
    mut asked: MessageReader<RepertoireCommand>,
    mut state: ResMut<Repertoire>,
    mut game: MessageWriter<GameCommand>,
) {
    use RepertoireCommand::*;
    for &command in asked.read() {
        let (cursor, words) = (session.game.cursor(), state.words.trim().to_owned());
        let listed = state.found.get(&session.tab()).filter(|it| it.0 == words);
        let later =
            listed.and_then(|(_, nodes)| nodes.iter().skip_while(|&&it| it != cursor).nth(1));
        match (command, later) {
            (FindComments, Some(&next)) => _ = game.write(go_to(next)),
            (FindComments | NextWithoutVerdict | NextContradiction, _) => {
                let (record, serial, memory) = (
                    session.game.record().clone(),
                    session.serial(),
                    memory.clone(),
                );
                state.checked = [0; 2];
                state.job = Some(jobs.start(move |context| {
                    let (stop, report) = (&context.stop, &mut |checked: [usize; 2]| {
                        if checked[0].is_multiple_of(20) {
                            context.report(checked);
                        }
                    });
                    let found = match command {
                        FindComments => Ok(Found::Comments(
                            words.clone(),
                            commented_with(&record, &words),
                        )),
                        NextWithoutVerdict => next_without_verdict(&record, cursor, &memory, stop)
                            .map(Found::WithoutVerdict),
                        _ => next_contradiction(&record, cursor, &memory, stop, report)
                            .map(Found::Contradiction),
                    };
                    (serial, found)
                }));
            }
            (Stop, _) => state.job = None,
            (Copy { .. } | Paste | Learn(_), _) => {}
        }
    }
}

fn show_found(
    tool: Res<ActiveTool>,
    session: Res<Session>,
    texts: Res<Texts>,
    mut state: ResMut<Repertoire>,
    mut notices: ResMut<Notices>,
    mut game: MessageWriter<GameCommand>,
) {
    state.job.take_if(|_| !tool.shows(REPERTOIRE));
    state.checked = Job::latest(&mut state.job).unwrap_or(state.checked);
    let Some(Ok((_, found))) =
        Job::finish(&mut state.job).filter(|it| it.iter().any(|it| it.0 == session.serial()))
    else {
        return;
    };
    let (node, remark) = match found {
        Ok(Found::Comments(words, nodes)) => {
            let first = nodes.first().copied();
            state.found.insert(session.tab(), (words, nodes));
            (first, None)
        }
        Ok(Found::WithoutVerdict(None)) => (None, Some(phrase!("repertoire-all-judged"))),
        Ok(Found::WithoutVerdict(node)) => (node, Some(phrase!("repertoire-no-verdict"))),
        Ok(Found::Contradiction(None)) => (None, Some(phrase!("repertoire-no-contradiction"))),
        Ok(Found::Contradiction(Some(it))) => {
            (Some(it.node), Some(contradiction(&it, &session, &texts)))
        }
        Err(error) => {
            return notices.report(phrase!("problem-search", cause = study_fault(&error)));
        }
    };
    game.write_batch(
        node.map(go_to)
            .into_iter()
            .chain(remark.map(GameCommand::Remark)),
    );
}

fn contradiction(found: &Contradiction, session: &Session, texts: &Texts) -> Phrase {
    let winner = if found.score.is_win() {
        found.mover
    } else {
        found.mover.opponent()
    };
    phrase!(
        "repertoire-contradiction",
        point = texts.played(session.game.record().move_at(found.node)),
        label = &*found.label,
        claim = found.winner.map_or("even".to_owned(), |it| it.to_string()),
        basis = if found.is_proved { "proof" } else { "search" },
        color = texts.color(if found.is_proved { winner } else { found.mover }),
        chances = percent(found.score.win_rate().clamp(0.01, 0.99)),
    )
}

fn copy_or_paste(
    session: Res<Session>,
    mut asked: MessageReader<RepertoireCommand>,
    mut state: ResMut<Repertoire>,
    mut notices: ResMut<Notices>,
    mut game: MessageWriter<GameCommand>,
) {
    for &command in asked.read() {
        match (command, state.copied.clone()) {
            (RepertoireCommand::Copy { with_variations }, _) => {
                let (part, node) = session
                    .game
                    .record()
                    .excerpt(session.game.cursor(), with_variations);
                let count = part
                    .nodes()
                    .filter(|&it| part.move_at(it).is_some())
                    .count();
                notices.set_remark(phrase!("repertoire-copied", count));
                state.copied = Some((Arc::new(part), node));
            }
            (RepertoireCommand::Paste, Some((part, node))) => {
                _ = game.write(GameCommand::Edit(Edit::Paste(part, node)))
            }
            _ => {}
        }
    }
}

fn learn(
    session: Res<Session>,
    file: Res<RecordFile>,
    known: Res<KnownHere>,
    today: Res<Today>,
    texts: Res<Texts>,
    mut asked: MessageReader<RepertoireCommand>,
    mut progress: ResMut<PlayerProgress>,
    mut notices: ResMut<Notices>,
) {
    for &command in asked.read() {
        if let RepertoireCommand::Learn(color) = command {
            let (record, name) = (
                (session.game.record(), &known.index),
                file.name(&session, &texts),
            );
            let added = (progress.drills.lines).add(
                record,
                &session.game.viewed(),
                (&name, color),
                today.day,
            );
            let (new, replaced) = (added.new, added.replaced);
            notices.set_remark(phrase!(
                "repertoire-learning",
                new,
                replaced,
                more = u8::from(added.has_more)
            ));
        }
    }
}

/// The tool stays in hand from one record to the next, since lines go between them.
fn follow_records(
    session: Res<Session>,
    tabs: Res<Tabs>,
    tool: Res<ActiveTool>,
    mut events: MessageReader<GameEvent>,
    mut state: ResMut<Repertoire>,
    mut newest: Local<TabId>,
    mut tools: MessageWriter<UseTool>,
) {
    for event in events.read() {
        match event {
            GameEvent::Replaced => {
                state.job = None;
                let is_open = |tab: &TabId| *tab == session.tab() || tabs.get(*tab).is_some();
                state.found.retain(|tab, _| is_open(tab));
                state.conflicts.retain(|tab, _| is_open(tab));
                // A new board or a game of the database comes with a tool of its own.
                let has_own = session.is_passing && session.tab() > *newest;
                *newest = session.tab().max(*newest);
                let stays = tool.is(REPERTOIRE) && !session.is_match && !has_own;
                tools.write_batch(stays.then_some(UseTool(Some(REPERTOIRE))));
            }
            GameEvent::Merged(conflicts) if !conflicts.is_empty() => {
                state.found.remove(&session.tab());
                state.conflicts.insert(session.tab(), conflicts.clone());
            }
            _ => {}
        }
    }
}

/// Rings the labels that are in conflict here.
fn mark(
    session: Res<Session>,
    tool: Res<ActiveTool>,
    state: Res<Repertoire>,
    mut marks: ResMut<MarksDraft>,
) {
    if tool.shows(REPERTOIRE) {
        let conflicts = state.conflicts.get(&session.tab()).into_iter().flatten();
        let here = conflicts.filter(|it| it.node == session.game.cursor());
        marks.stones.extend(here.filter_map(|it| it.point));
    }
}

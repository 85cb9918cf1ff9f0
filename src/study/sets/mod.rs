//! Problem sets: opens one, has the solver go through it, and puts its problems on the board.

mod making;
mod opening;
mod panel;
mod printing;
mod state;

use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use gomoku_coach::exercise::ExerciseEvent;
use gomoku_rules::record::NodeId;
use gomoku_study::ProblemSet;

use crate::base::{
    AddIntent, AddToFrame, Job, Jobs, Navigate, Notices, Screen, Step, Texts, shortcuts,
};
use crate::coach::analysis::ANALYSIS;
use crate::coach::exercise::{
    Appearance, CurrentExercise, ExerciseBoard, Framing, PracticeEvent, Source,
};
use crate::coach::tool::UseTool;
use crate::files::wording;
use crate::game::{GameCommand, Load};
use crate::progress::PlayerProgress;
use state::OpenSet;

pub use making::MakeSetDialog;
pub use panel::panel;
pub use state::{SetCommand, Sets};

const PROBLEM: Appearance = Appearance::new(framing, Screen::Sets);
const REPORT_INTERVAL: Duration = Duration::from_millis(400);
/// In characters.
const LONGEST_COMMENT: usize = 2_000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sets>()
        .add_plugins((making::plugin, printing::plugin))
        .add_intent::<SetCommand>()
        .add_to_frame(
            Step::React,
            (follow_exercise, handle_commands, show_what_was_read),
        )
        .add_to_frame(Step::Think, check_problems);
}

fn handle_commands(
    jobs: Res<Jobs>,
    progress: Res<PlayerProgress>,
    screen: Res<State<Screen>>,
    mut asked: MessageReader<SetCommand>,
    mut sets: ResMut<Sets>,
    mut notices: ResMut<Notices>,
    mut board: ExerciseBoard,
) {
    let mut wanted = None;
    for command in asked.read().cloned() {
        match (command, &sets.open) {
            (SetCommand::Open(mut source), _) => {
                source.path = std::path::absolute(&source.path).unwrap_or(source.path);
                sets.reading = Some(jobs.start(move |context| {
                    let read = ProblemSet::open(&source.path, source.rule, None, &context.stop);
                    (source.clone(), read.map(|set| OpenSet::new(source, set)))
                }));
            }
            (SetCommand::Close, _) => sets.open = None,
            (SetCommand::Solve(index), Some(open)) if index < open.ids.len() => {
                wanted = Some(index)
            }
            (SetCommand::SolveFrom(index), Some(open)) => {
                wanted = open.first_unsolved(index, &progress);
                if wanted.is_none() {
                    board.navigation.write(Navigate::To(Screen::Sets));
                    notices.set_remark(phrase!("set-at-end"));
                }
            }
            _ => {}
        }
    }
    let Some(open) = &mut sets.open else {
        return;
    };
    if let Some(Ok((index, finding))) = Job::finish(&mut open.wanted) {
        open.findings[index] = Some(finding);
        wanted = wanted.or(is_in_use(**screen, &board.practice.0).then_some(index));
        notices.set_remark(None);
    }
    match wanted.map(|index| (index, &open.findings[index])) {
        Some((index, Some(finding))) => {
            board.begin(
                Source::Set(index),
                PROBLEM,
                open.set.problems[index].exercise(finding),
            );
            (open.current, open.wanted, open.is_hinted) = (Some(index), None, false);
        }
        Some((index, None)) => {
            let set = open.set.clone();
            open.wanted =
                Some(jobs.start(move |context| (index, set.problems[index].solve(&context.stop))));
            notices.set_remark(phrase!("file-working"));
        }
        None => {}
    }
}

fn is_in_use(screen: Screen, exercise: &Option<CurrentExercise>) -> bool {
    screen == Screen::Sets
        || exercise
            .iter()
            .any(|it| matches!(it.source, Source::Set(_)))
}

fn show_what_was_read(
    mut sets: ResMut<Sets>,
    mut progress: ResMut<PlayerProgress>,
    mut notices: ResMut<Notices>,
    mut navigation: MessageWriter<Navigate>,
) {
    let Some(Ok((source, read))) = Job::finish(&mut sets.reading) else {
        return;
    };
    let name = wording::file_name(&source.path);
    match read {
        Ok(open) if !open.ids.is_empty() => {
            progress.sets.add(source);
            sets.open = Some(open);
            navigation.write(Navigate::To(Screen::Sets));
        }
        Ok(_) => notices.set_remark(phrase!(
            "problem-open",
            name,
            cause = vec![phrase!("set-empty")]
        )),
        Err(error) => notices.set_remark(phrase!(
            "problem-open",
            name,
            cause = wording::cause(&error)
        )),
    }
}

/// The solver goes through the set only while the player is in it.
fn check_problems(
    jobs: Res<Jobs>,
    screen: Res<State<Screen>>,
    board: ExerciseBoard,
    mut sets: ResMut<Sets>,
) {
    let Some(open) = &mut sets.open else {
        return;
    };
    for (index, finding) in open.checking.iter_mut().flat_map(Job::progress).flatten() {
        open.findings[index] = Some(finding);
    }
    if !is_in_use(**screen, &board.practice.0) || open.findings.iter().all(Option::is_some) {
        open.checking = None;
    } else if open.checking.is_none() {
        let missing =
            Vec::from_iter((0..open.ids.len()).filter(|&index| open.findings[index].is_none()));
        let set = open.set.clone();
        let job = jobs.start(move |context| {
            let (mut found, mut due) = (Vec::new(), Instant::now());
            for index in missing
                .into_iter()
                .take_while(|_| !context.stop.load(Ordering::Relaxed))
            {
                found.push((index, set.problems[index].solve(&context.stop)));
                if Instant::now() >= due {
                    context.report(std::mem::take(&mut found));
                    due = Instant::now() + REPORT_INTERVAL;
                }
            }
            context.report(found);
        });
        open.checking = Some(job.open_ended());
    }
}

fn follow_exercise(
    mut sets: ResMut<Sets>,
    mut events: MessageReader<PracticeEvent>,
    mut progress: ResMut<PlayerProgress>,
    mut next: MessageWriter<SetCommand>,
) {
    for PracticeEvent(source, event) in events.read() {
        match (source, event, &mut sets.open) {
            (Source::Set(_), ExerciseEvent::Hinted, Some(open)) => open.is_hinted = true,
            (&Source::Set(index), ExerciseEvent::Solved, Some(open)) if !open.is_hinted => {
                progress.solved.extend(open.ids.get(index).cloned())
            }
            (&Source::Set(index), ExerciseEvent::WentOn, _) => {
                _ = next.write(SetCommand::SolveFrom(index + 1))
            }
            _ => {}
        }
    }
}

fn framing(world: &World, texts: &Texts, exercise: &CurrentExercise) -> Option<Framing> {
    let (&Source::Set(index), Some(open)) = (&exercise.source, &world.resource::<Sets>().open)
    else {
        return None;
    };
    let (problem, is_over) = (open.set.problems.get(index)?, exercise.is_over());
    let comment = String::from_iter(problem.notes.comment.trim().chars().take(LONGEST_COMMENT));
    // It names the answers.
    let doubt = open.findings[index]
        .as_ref()
        .filter(|_| is_over)
        .and_then(|it| texts.set_doubt(it));
    let mut load = Load::of_passing(problem.record(), UseTool(Some(ANALYSIS)));
    load.session.came_from = Some(Screen::Sets);
    load.session.game.go_to(NodeId::ROOT);
    let mut foot = vec![
        texts
            .button("set-all", Navigate::To(Screen::Sets))
            .key(shortcuts::LEAVE),
    ];
    foot.extend((!is_over).then(|| texts.button("puzzle-skip", SetCommand::SolveFrom(index + 1))));
    Some(Framing {
        title: say!(
            texts,
            "set-problem",
            number = index + 1,
            count = open.ids.len()
        ),
        place: Some(
            Some(problem.title.clone())
                .filter(|it| !it.is_empty())
                .unwrap_or_else(|| open.name()),
        ),
        notes: Some(comment)
            .filter(|it| !it.is_empty())
            .into_iter()
            .chain(doubt)
            .chain((open.is_hinted && is_over).then(|| texts.get("set-hinted")))
            .collect(),
        next: Some("set-next"),
        more: is_over.then(|| texts.button("set-on-board", GameCommand::Load(Box::new(load)))),
        foot,
        ..default()
    })
}

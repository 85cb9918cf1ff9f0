//! The rush: as many puzzles as three minutes and three misses allow.

use std::time::Duration;

use bevy::prelude::*;
use gomoku_coach::exercise::{ExerciseCommand, ExerciseEvent, Grade};
use gomoku_coach::puzzles::RatedPuzzle;

use super::exercise::{
    Appearance, CurrentExercise, ExerciseBoard, Framing, Practice, PracticeCommand, PracticeEvent,
    Source,
};
use super::puzzles::PuzzleRule;
use crate::base::{
    AddIntent, AddToFrame, Navigate, Screen, Sleep, Step, Texts, UiFocus, Waker, shortcuts, texts,
};
use crate::game::{Cue, GameRng};
use crate::progress::PlayerProgress;
use crate::settings::NextGame;

const LENGTH: Duration = Duration::from_secs(180);
const MAX_MISSES: u32 = 3;
/// How long a puzzle stays on the board after it is solved, and after it is missed.
const AFTER_SOLVING: Duration = Duration::from_secs(1);
const AFTER_MISSING: Duration = Duration::from_millis(2_100);

const RUSH: Appearance = Appearance {
    hint: None,
    ..Appearance::new(framing, Screen::Puzzles)
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CurrentRush>()
        .add_intent::<StartRush>()
        .add_to_frame(Step::React, (count_down, score, start, deal));
}

#[derive(Message)]
pub struct StartRush;

#[derive(Resource, Default)]
pub struct CurrentRush(pub Option<Rush>);

pub struct Rush {
    left: Duration,
    /// Whether the clock ran in the last frame. A dialog stops it.
    was_running: bool,
    solved: u32,
    misses: u32,
    best_before: u32,
    /// The last is on the board.
    pub dealt: Vec<&'static RatedPuzzle>,
    /// The time on the clock at which the next is dealt.
    next_at: Option<Duration>,
}

impl Rush {
    pub fn is_over(&self) -> bool {
        self.left.is_zero() || self.misses >= MAX_MISSES
    }
}

fn start(
    progress: Res<PlayerProgress>,
    mut asked: MessageReader<StartRush>,
    mut current: ResMut<CurrentRush>,
) {
    if asked.read().count() > 0 {
        current.0 = Some(Rush {
            left: LENGTH,
            was_running: false,
            solved: 0,
            misses: 0,
            best_before: progress.puzzles.best_rush,
            dealt: Vec::new(),
            next_at: Some(LENGTH),
        });
    }
}

fn count_down(
    time: Res<Time<Real>>,
    sleep: Res<Sleep>,
    focus: Res<UiFocus>,
    waker: Res<Waker>,
    mut practice: ResMut<Practice>,
    mut current: ResMut<CurrentRush>,
    mut cues: MessageWriter<Cue>,
) {
    let exercise = practice
        .0
        .as_mut()
        .filter(|exercise| exercise.source == Source::Rush);
    let Some((exercise, rush)) = exercise.zip(current.0.as_mut()) else {
        current.0 = None;
        return;
    };
    let is_running = focus.shows_board() && !rush.is_over();
    let was_running = std::mem::replace(&mut rush.was_running, is_running);
    if was_running && !rush.is_over() && !sleep.has_just_ended() {
        rush.left = rush.left.saturating_sub(time.delta());
        if rush.is_over() {
            exercise.end();
            cues.write(if rush.solved > rush.best_before {
                Cue::Win
            } else {
                Cue::Draw
            });
        }
    }
    if is_running {
        waker.after(Duration::from_nanos(rush.left.subsec_nanos().into()));
    }
}

fn score(
    mut events: MessageReader<PracticeEvent>,
    mut commands: MessageReader<PracticeCommand>,
    mut practice: ResMut<Practice>,
    mut current: ResMut<CurrentRush>,
    mut progress: ResMut<PlayerProgress>,
) {
    // The next puzzle waits for a player who steps through this one.
    let steps =
        |it: &&PracticeCommand| matches!(it.0, ExerciseCommand::Step(_) | ExerciseCommand::Replay);
    if let (1.., Some(rush)) = (commands.read().filter(steps).count(), &mut current.0) {
        rush.next_at = rush
            .next_at
            .map(|_| rush.left.saturating_sub(2 * AFTER_MISSING));
    }
    for PracticeEvent(_, event) in events.read().filter(|event| event.0 == Source::Rush) {
        let Some((exercise, rush)) = practice
            .0
            .as_mut()
            .zip(current.0.as_mut().filter(|rush| !rush.is_over()))
        else {
            continue;
        };
        let wait = match event {
            ExerciseEvent::Solved => {
                rush.solved += 1;
                progress.puzzles.best_rush = progress.puzzles.best_rush.max(rush.solved);
                AFTER_SOLVING
            }
            ExerciseEvent::Missed => {
                rush.misses += 1;
                exercise.end();
                AFTER_MISSING
            }
            ExerciseEvent::WentOn => Duration::ZERO,
            _ => continue,
        };
        rush.next_at = Some(rush.left.saturating_sub(wait));
    }
}

fn deal(
    rule: Res<PuzzleRule>,
    next_game: Res<NextGame>,
    waker: Res<Waker>,
    mut rng: ResMut<GameRng>,
    mut current: ResMut<CurrentRush>,
    mut board: ExerciseBoard,
) {
    let Some(rush) = current.0.as_mut().filter(|rush| !rush.is_over()) else {
        return;
    };
    if rush
        .next_at
        .take_if(|next_at| rush.left <= *next_at)
        .is_some()
    {
        let rule = rule.0.unwrap_or(next_game.rule);
        let is_seen = |id: &str| rush.dealt.iter().any(|puzzle| puzzle.id == id);
        let puzzle = gomoku_coach::puzzles::rush(rush.solved as usize, rule, is_seen, &mut rng.0);
        rush.dealt.push(puzzle);
        let problem = puzzle.problem(rule).worded(|grade| match grade {
            Grade::Right => Some(phrase!("rush-right").into()),
            Grade::GoesOn => None,
            Grade::Wrong => Some(phrase!("rush-wrong", point = puzzle.answer.to_string()).into()),
        });
        board.begin(Source::Rush, RUSH, problem);
        waker.now();
    }
    rush.next_at
        .iter()
        .for_each(|&next_at| waker.after(rush.left - next_at));
}

fn framing(world: &World, texts: &Texts, _: &CurrentExercise) -> Option<Framing> {
    let rush = world.resource::<CurrentRush>().0.as_ref()?;
    let misses = say!(
        texts,
        "rush-misses",
        misses = rush.misses,
        most = MAX_MISSES
    );
    let solved = say!(texts, "rush-solved", count = rush.solved);
    let all = texts.button("puzzle-all", Navigate::To(Screen::Puzzles));
    let mut framing = Framing {
        title: texts.get("rush-title"),
        place: Some(misses),
        counters: Some([solved, texts::clock(rush.left)]),
        foot: vec![all.key(shortcuts::LEAVE)],
        ..default()
    };
    if rush.is_over() {
        framing.headline = Some(texts.get(match rush.left.is_zero() {
            true => "rush-time-up",
            false => "rush-missed-out",
        }));
        framing.notes.push(match rush.solved > rush.best_before {
            true => texts.get("rush-new-best"),
            false => say!(texts, "rush-best", best = rush.best_before),
        });
        framing.more = Some(texts.button("rush-again", StartRush).primary());
    }
    Some(framing)
}

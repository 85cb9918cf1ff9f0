//! The rush: as many puzzles as three minutes and three misses allow.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Sides, Ui};
use gomoku_coach::puzzles::RatedPuzzle;

use super::{PuzzleRule, task};
use crate::base::{
    AddIntent, Front, Navigate, RunNow, Screen, Sleep, Step, Texts, Waker, shortcuts, texts,
};
use crate::coach::exercise::{
    Exercise, ExerciseBoard, ExerciseEvent, Kind, Practice, Source, Stage,
};
use crate::game::{Cue, GameRng};
use crate::progress::PlayerProgress;
use crate::settings::NextGame;
use crate::widgets::{self, Themed, button, theme};

const LENGTH: Duration = Duration::from_secs(180);
const MOST_MISSES: u32 = 3;
/// How long a puzzle stays on the board after it is solved, and after it is missed.
const AFTER_SOLVING: Duration = Duration::from_millis(500);
const AFTER_MISSING: Duration = Duration::from_millis(1_600);

const RUSH: Kind = Kind {
    panel: |world, ui| world.draw(ui, panel),
    foot: |world, ui| world.draw(ui, foot),
    way_out: Screen::Puzzles,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CurrentRush>()
        .add_intent::<StartRush>()
        .add_systems(
            Update,
            (count_down, score, start, deal).chain().in_set(Step::React),
        );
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
        self.left.is_zero() || self.misses >= MOST_MISSES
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
    front: Res<Front>,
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
    let is_running = front.shows_board() && !rush.is_over();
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
    mut events: MessageReader<ExerciseEvent>,
    mut practice: ResMut<Practice>,
    mut current: ResMut<CurrentRush>,
    mut progress: ResMut<PlayerProgress>,
) {
    for &event in events.read() {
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
            _ => Duration::ZERO,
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
        board.begin(Exercise::new(
            Source::Rush,
            RUSH,
            puzzle.position(rule),
            Some(puzzle.goal),
        ));
        waker.now();
    }
    rush.next_at
        .iter()
        .for_each(|&next_at| waker.after(rush.left - next_at));
}

fn panel(
    InMut(ui): InMut<Ui>,
    practice: Res<Practice>,
    current: Res<CurrentRush>,
    texts: Res<Texts>,
    mut commands: Commands,
) {
    let Some((exercise, rush)) = practice.0.as_ref().zip(current.0.as_ref()) else {
        return;
    };
    let (colors, misses) = (
        ui.colors(),
        say!(
            texts,
            "rush-misses",
            misses = rush.misses,
            most = MOST_MISSES
        ),
    );
    exercise.heading(ui, &texts, texts.get("rush-title"), Some(misses));
    let large = |text: String| RichText::new(text).font(theme::bold(24.0));
    widgets::callout(ui, colors.well, |ui| {
        let solved = |ui: &mut Ui| ui.label(large(say!(texts, "rush-solved", count = rush.solved)));
        Sides::new().show(ui, solved, |ui| ui.label(large(texts::clock(rush.left))));
    });
    ui.add_space(4.0);
    if rush.is_over() {
        let why = texts.get(if rush.left.is_zero() {
            "rush-time-up"
        } else {
            "rush-missed-out"
        });
        ui.label(RichText::new(why).font(theme::bold(15.0)));
        ui.label(match rush.solved > rush.best_before {
            true => texts.get("rush-new-best"),
            false => say!(texts, "rush-best", best = rush.best_before),
        });
        return widgets::button_row(
            ui,
            [button(texts.get("rush-again"), StartRush).primary()],
            &mut commands,
        );
    }
    let Some(puzzle) = rush.dealt.last() else {
        return;
    };
    task(ui, &texts, exercise.color, puzzle.goal, puzzle.moves);
    let answer = puzzle.answer.to_string();
    let (fill, verdict) = match exercise.stage {
        Stage::Solved => (colors.accent_wash, texts.get("rush-right")),
        Stage::Reading => (colors.alarm_wash, say!(texts, "rush-wrong", point = answer)),
        _ => return,
    };
    widgets::callout(ui, fill, |ui| ui.label(verdict));
}

fn foot(InMut(ui): InMut<Ui>, texts: Res<Texts>, mut commands: Commands) {
    let all = button(texts.get("puzzle-all"), Navigate::To(Screen::Puzzles));
    widgets::button_row(ui, [all.key(shortcuts::LEAVE)], &mut commands);
}

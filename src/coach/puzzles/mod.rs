//! Puzzles one at a time: by the player's rating, the daily one, and the wins that the player missed.

mod rush;

use std::collections::HashSet;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use gomoku_coach::puzzles::{RatedPuzzle, Theme};
use gomoku_coach::{Day, Goal};
use gomoku_rules::{Color, Rule};
use gomoku_store::TryOutcome;

use super::AskHint;
use super::exercise::{Exercise, ExerciseBoard, ExerciseEvent, Kind, Practice, Source, Stage};
use crate::base::{AddIntent, Navigate, RunNow, Screen, Step, Texts, shortcuts};
use crate::game::GameRng;
use crate::progress::{PlayerProgress, Today};
use crate::settings::NextGame;
use crate::widgets::{self, Themed, button};

pub use rush::{CurrentRush, StartRush};

const PUZZLE: Kind = Kind {
    panel: |world, ui| world.draw(ui, panel),
    foot: |world, ui| world.draw(ui, foot),
    way_out: Screen::Puzzles,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PuzzleRule>()
        .init_resource::<CurrentPuzzle>()
        .add_intent::<OpenPuzzle>()
        .add_plugins(rush::plugin)
        .add_systems(Update, (follow_exercise, open).chain().in_set(Step::React));
}

/// Opens the next puzzle of a kind.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum OpenPuzzle {
    /// Near the player's rating, of this theme or of any.
    Rated(Option<Theme>),
    Daily,
    /// A win that the player missed in a game.
    Own,
}

/// The rule that the player has asked for, in place of that of their games.
#[derive(Resource, Default)]
pub struct PuzzleRule(pub Option<Rule>);

#[derive(Resource, Default)]
pub struct CurrentPuzzle(pub Option<PuzzleInHand>);

pub struct PuzzleInHand {
    kind: OpenPuzzle,
    pub id: String,
    goal: Goal,
    moves: usize,
    /// `None` for one of the player's own.
    pub rated: Option<&'static RatedPuzzle>,
    opened: Day,
    /// Whether the next thing that the player does counts for the rating.
    is_first_try: bool,
    /// The player's rating before and after it.
    rating: Option<(i32, i32)>,
}

impl PuzzleInHand {
    fn note_try(&mut self, outcome: TryOutcome, progress: &mut PlayerProgress) {
        if let Some(puzzle) = self
            .rated
            .filter(|_| std::mem::take(&mut self.is_first_try))
        {
            let before = progress.puzzle_rating();
            progress
                .puzzles
                .add_try(&puzzle.id, puzzle.rating as u16, outcome);
            self.rating =
                (outcome != TryOutcome::Unrated).then(|| (before, progress.puzzle_rating()));
        }
    }
}

fn in_hand<'a>(
    practice: &'a Practice,
    current: &'a CurrentPuzzle,
) -> Option<(&'a Exercise, &'a PuzzleInHand)> {
    let exercise = practice
        .0
        .as_ref()
        .filter(|exercise| exercise.source == Source::Puzzle);
    exercise.zip(current.0.as_ref())
}

fn open(
    rule: Res<PuzzleRule>,
    next_game: Res<NextGame>,
    today: Res<Today>,
    mut asked: MessageReader<OpenPuzzle>,
    mut rng: ResMut<GameRng>,
    mut progress: ResMut<PlayerProgress>,
    mut current: ResMut<CurrentPuzzle>,
    mut board: ExerciseBoard,
) {
    let Some(&kind) = asked.read().last() else {
        return;
    };
    let mut left = current
        .0
        .take()
        .filter(|_| board.source() == Some(Source::Puzzle));
    if let Some(skipped) = &mut left {
        skipped.note_try(TryOutcome::Unrated, &mut progress);
    }
    let mut rule = rule.0.unwrap_or(next_game.rule);
    let seen: HashSet<_> = progress
        .puzzles
        .tried_ids()
        .chain(progress.solved.iter().map(String::as_str))
        .collect();
    let rated = match kind {
        OpenPuzzle::Rated(theme) => {
            if theme.is_some_and(|theme| !theme.occurs_under(rule)) {
                rule = Rule::Renju;
            }
            let is_seen = |id: &str| seen.contains(id);
            gomoku_coach::puzzles::next(progress.puzzle_rating(), rule, theme, is_seen, &mut rng.0)
        }
        OpenPuzzle::Daily => Some(gomoku_coach::puzzles::daily(today.day)),
        OpenPuzzle::Own => None,
    };
    let found = match rated {
        Some(puzzle) => Some((
            puzzle.id.clone(),
            puzzle.position(rule),
            puzzle.goal,
            puzzle.moves,
        )),
        None => {
            // The unsolved ones after the one just left; from the list, any.
            let passed =
                left.and_then(|left| progress.own.iter().position(|(id, _)| *id == left.id));
            let mut later = progress
                .own
                .iter()
                .skip(passed.map_or(0, |index| index + 1));
            let all_solved = progress
                .own
                .iter()
                .all(|(id, _)| seen.contains(id.as_str()));
            let own = later.find(|(id, _)| all_solved || !seen.contains(id.as_str()));
            own.map(|(id, own)| (id.clone(), own.position.clone(), own.goal, own.moves))
        }
    };
    let Some((id, position, goal, moves)) = found else {
        board.navigation.write(Navigate::To(Screen::Puzzles));
        return;
    };
    board.begin(Exercise::new(Source::Puzzle, PUZZLE, position, Some(goal)));
    current.0 = Some(PuzzleInHand {
        kind,
        is_first_try: kind != OpenPuzzle::Daily && !seen.contains(id.as_str()),
        id,
        goal,
        moves,
        rated,
        opened: today.day,
        rating: None,
    });
}

fn follow_exercise(
    practice: Res<Practice>,
    mut events: MessageReader<ExerciseEvent>,
    mut hints: MessageReader<AskHint>,
    mut current: ResMut<CurrentPuzzle>,
    mut progress: ResMut<PlayerProgress>,
    mut next: MessageWriter<OpenPuzzle>,
) {
    let is_hinted = hints.read().count() > 0;
    let is_asking = in_hand(&practice, &current).map(|(exercise, _)| exercise.awaits_answer());
    let Some((is_asking, puzzle)) = is_asking.zip(current.0.as_mut()) else {
        return events.clear();
    };
    if is_hinted && is_asking {
        puzzle.note_try(TryOutcome::Unrated, &mut progress);
    }
    for event in events.read() {
        match event {
            ExerciseEvent::Missed => puzzle.note_try(TryOutcome::Wrong, &mut progress),
            ExerciseEvent::Solved => {
                puzzle.note_try(TryOutcome::Right, &mut progress);
                progress.solved.insert(puzzle.id.clone());
                if puzzle.kind == OpenPuzzle::Daily {
                    progress.puzzles.daily.insert(puzzle.opened);
                }
            }
            ExerciseEvent::WentOn if puzzle.kind == OpenPuzzle::Daily => {
                _ = next.write(OpenPuzzle::Rated(None))
            }
            ExerciseEvent::WentOn => _ = next.write(puzzle.kind),
            ExerciseEvent::Picked(_) => {}
        }
    }
}

/// What a puzzle asks for.
fn task(ui: &mut Ui, texts: &Texts, color: Color, goal: Goal, moves: usize) {
    let (other, color) = (texts.color(color.opponent()), texts.color(color));
    let task = match goal {
        Goal::Stop(rank) => say!(
            texts,
            "puzzle-stop",
            color = color,
            other = other,
            rank = rank
        ),
        Goal::Survive | Goal::Improve => say!(texts, "puzzle-defend", color = color),
        Goal::Win | Goal::WinIn(_) => say!(texts, "puzzle-win", color = color, moves = moves),
    };
    widgets::paragraph(ui, task, 15.0, ui.colors().ink);
}

fn panel(
    InMut(ui): InMut<Ui>,
    practice: Res<Practice>,
    current: Res<CurrentPuzzle>,
    progress: Res<PlayerProgress>,
    texts: Res<Texts>,
    mut commands: Commands,
) {
    let Some((exercise, puzzle)) = in_hand(&practice, &current) else {
        return;
    };
    let rating = match puzzle.rating {
        Some((before, after)) => texts.rating_change(before, after),
        None => say!(texts, "rating-yours", rating = progress.puzzle_rating()),
    };
    let streak = || {
        say!(
            texts,
            "daily-streak",
            days = progress.puzzles.streak(puzzle.opened)
        )
    };
    let (title, place) = match puzzle.kind {
        OpenPuzzle::Rated(Some(theme)) => (texts.puzzle_theme(theme), Some(rating)),
        OpenPuzzle::Rated(None) => (texts.get("puzzle-title"), Some(rating)),
        OpenPuzzle::Daily => (texts.get("daily-title"), Some(streak())),
        OpenPuzzle::Own => (texts.get("puzzle-own"), None),
    };
    exercise.heading(ui, &texts, title, place);
    task(ui, &texts, exercise.color, puzzle.goal, puzzle.moves);
    exercise.show(ui, &texts, "puzzle-next", &mut commands);
    // The theme would give the answer away.
    if let Some(solved) = puzzle.rated.filter(|_| exercise.stage == Stage::Solved) {
        let theme = texts.puzzle_theme(solved.theme);
        widgets::note(
            ui,
            say!(texts, "puzzle-about", theme = theme, rating = solved.rating),
        );
        if puzzle.kind == OpenPuzzle::Daily {
            widgets::note(ui, texts.get("daily-tomorrow"));
        }
    }
}

fn foot(
    InMut(ui): InMut<Ui>,
    current: Res<CurrentPuzzle>,
    texts: Res<Texts>,
    mut commands: Commands,
) {
    let kind = current.0.as_ref().map(|puzzle| puzzle.kind);
    let skip = kind
        .filter(|&kind| kind != OpenPuzzle::Daily)
        .map(|kind| button(texts.get("puzzle-skip"), kind));
    let all = button(texts.get("puzzle-all"), Navigate::To(Screen::Puzzles)).key(shortcuts::LEAVE);
    widgets::button_row(ui, [all].into_iter().chain(skip), &mut commands);
}

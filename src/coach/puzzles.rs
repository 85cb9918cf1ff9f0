//! Puzzles one at a time: by the player's rating, the daily one, and the wins that the player missed.

use std::collections::HashSet;

use bevy::prelude::*;
use gomoku_coach::Day;
use gomoku_coach::exercise::{ExerciseEvent, Problem};
use gomoku_coach::puzzles::{RatedPuzzle, Theme};
use gomoku_rules::Rule;
use gomoku_store::TryOutcome;

use super::exercise::{
    Appearance, CurrentExercise, ExerciseBoard, Framing, Practice, PracticeEvent, Source,
};
use crate::base::{AddIntent, AddToFrame, Navigate, Screen, Step, Texts, shortcuts};
use crate::game::GameRng;
use crate::progress::{PlayerProgress, Today};
use crate::settings::NextGame;

const PUZZLE: Appearance = Appearance::new(framing, Screen::Puzzles);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PuzzleRule>()
        .init_resource::<CurrentPuzzle>()
        .add_intent::<OpenPuzzle>()
        .add_to_frame(Step::React, (follow_exercise, open));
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
pub struct CurrentPuzzle(pub Option<OpenedPuzzle>);

pub struct OpenedPuzzle {
    kind: OpenPuzzle,
    pub id: String,
    /// `None` for one of the player's own.
    pub rated: Option<&'static RatedPuzzle>,
    opened: Day,
    /// Whether the next thing that the player does counts for the rating.
    is_first_try: bool,
    has_moved: bool,
    /// The player's rating before and after it.
    rating: Option<(i32, i32)>,
}

impl OpenedPuzzle {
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
    let is_on = (board.practice.0.as_ref()).is_some_and(|it| it.source == Source::Puzzle);
    let mut left = current.0.take().filter(|_| is_on);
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
        Some(puzzle) => Some((puzzle.id.clone(), puzzle.problem(rule))),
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
            own.map(|(id, own)| {
                (
                    id.clone(),
                    Problem::puzzle(own.position.clone(), own.goal, own.moves),
                )
            })
        }
    };
    let Some((id, problem)) = found else {
        board.navigation.write(Navigate::To(Screen::Puzzles));
        return;
    };
    board.begin(Source::Puzzle, PUZZLE, problem);
    current.0 = Some(OpenedPuzzle {
        kind,
        is_first_try: kind != OpenPuzzle::Daily && !seen.contains(id.as_str()),
        id,
        rated,
        opened: today.day,
        has_moved: false,
        rating: None,
    });
}

fn follow_exercise(
    practice: Res<Practice>,
    mut events: MessageReader<PracticeEvent>,
    mut current: ResMut<CurrentPuzzle>,
    mut progress: ResMut<PlayerProgress>,
    mut next: MessageWriter<OpenPuzzle>,
) {
    // Leaving before the ruling is a skip, and does not win another first try.
    if let (None, Some(left)) = (&practice.0, &mut current.0)
        && left.has_moved
        && left.is_first_try
    {
        left.note_try(TryOutcome::Unrated, &mut progress);
    }
    for PracticeEvent(source, event) in events.read() {
        let (Source::Puzzle, Some(puzzle)) = (source, &mut current.0) else {
            continue;
        };
        match event {
            ExerciseEvent::Moved => puzzle.has_moved = true,
            ExerciseEvent::Hinted => puzzle.note_try(TryOutcome::Unrated, &mut progress),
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
            _ => {}
        }
    }
}

fn framing(world: &World, texts: &Texts, exercise: &CurrentExercise) -> Option<Framing> {
    let puzzle = world.resource::<CurrentPuzzle>().0.as_ref()?;
    let progress = world.resource::<PlayerProgress>();
    let rating = match puzzle.rating {
        Some((before, after)) => texts.rating_change(before, after),
        None => say!(texts, "rating-yours", rating = progress.puzzle_rating()),
    };
    let (title, place) = match puzzle.kind {
        OpenPuzzle::Rated(Some(theme)) => (texts.puzzle_theme(theme), Some(rating)),
        OpenPuzzle::Rated(None) => (texts.get("puzzle-title"), Some(rating)),
        OpenPuzzle::Daily => {
            let days = progress.puzzles.streak(puzzle.opened);
            let streak = say!(texts, "daily-streak", days);
            (texts.get("daily-title"), Some(streak))
        }
        OpenPuzzle::Own => (texts.get("puzzle-own"), None),
    };
    let (is_daily, mut notes) = (puzzle.kind == OpenPuzzle::Daily, Vec::new());
    // The theme would give the answer away.
    if let Some(solved) = puzzle.rated.filter(|_| exercise.is_over()) {
        let (theme, rating) = (texts.puzzle_theme(solved.theme), solved.rating);
        notes.push(say!(texts, "puzzle-about", theme, rating));
        notes.extend(is_daily.then(|| texts.get("daily-tomorrow")));
    }
    let all = texts.button("puzzle-all", Navigate::To(Screen::Puzzles));
    let mut foot = vec![all.key(shortcuts::LEAVE)];
    foot.extend(
        (!is_daily && !exercise.is_over()).then(|| texts.button("puzzle-skip", puzzle.kind)),
    );
    Some(Framing {
        title,
        place,
        notes,
        next: Some("puzzle-next"),
        foot,
        ..default()
    })
}

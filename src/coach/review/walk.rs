//! The guided review: a few moments of the game, each asked about before it is explained.

use std::sync::Arc;

use bevy::prelude::*;
use gomoku_coach::exercise::{ExerciseEvent, Problem, Stage, Text};
use gomoku_coach::{GameLine, Learner, MomentKind, Review, Walk};
use gomoku_rules::{Color, Level};
use gomoku_store::Player;
use gomoku_words::Audience;

use super::table::even_start;
use super::{REVIEW, Reviewer, WalkCommand};
use crate::base::{AddIntent, AddToFrame, Navigate, Screen, Step, Texts, shortcuts};
use crate::coach::exercise::{
    Appearance, CurrentExercise, ExerciseBoard, Framing, PracticeEvent, Source,
};
use crate::coach::lessons::lesson_button;
use crate::coach::tool::ActiveTool;
use crate::game::Session;
use crate::progress::PlayerProgress;
use crate::settings::Settings;
use crate::widgets::{button, needs_two_lines};

/// Whoever chooses this level or a higher one is taken to see open threes.
const CLUB_LEVEL: u8 = 6;
/// That does not hold for a player whose rating in games is below this.
const CLUB_RATING: i32 = 1_200;
/// After so many rated puzzles their rating says more than the choice of opponent.
const TELLING_PUZZLES: usize = 10;

const MOMENT: Appearance = Appearance::new(framing, Screen::Game);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Guide>()
        .add_intent::<WalkCommand>()
        .add_to_frame(Step::React, (handle_commands, turn_page))
        .add_to_frame(Step::Think, resume_after_lesson);
}

#[derive(Resource, Default)]
struct Guide(Option<Tour>);

struct Tour {
    walk: Walk,
    audience: Audience,
    review: Review,
    line: Arc<GameLine>,
}

impl Tour {
    fn ask(&self, step: usize, board: &mut ExerciseBoard) {
        match self.walk.moments.get(step).map(|moment| &moment.question) {
            Some(Some(asked)) => {
                board.begin(Source::Moment(step), MOMENT, Problem::question(asked))
            }
            Some(None) => self.tell(step, board),
            None => _ = board.navigation.write(Navigate::To(Screen::Game)),
        }
    }

    /// Shows the move of the game, and what it allowed.
    fn tell(&self, step: usize, board: &mut ExerciseBoard) {
        let moment = self.walk.moments[step].clone();
        let (turn, reviewed) = (
            &self.line.turns[moment.index],
            &self.review.moves[moment.index],
        );
        let (position, shown) = match moment.kind {
            MomentKind::Start => (turn.before.clone(), Vec::new()),
            // Only a win is played out, since any other line would hide the idea's marks.
            _ if reviewed.reply.is_none() => (turn.after(), Vec::new()),
            _ => (turn.after(), reviewed.punishment.clone()),
        };
        let (review, line) = (self.review.clone(), self.line.clone());
        let told = Text::new(move |words| words.moment(&moment, &review, &line));
        let problem = Problem::reading(position, told, shown).stepped();
        board.begin(Source::Moment(step), MOMENT, problem);
    }
}

/// The player by their rating at puzzles, unless they have asked for another kind of review.
fn learner(chosen: Option<Audience>, progress: &PlayerProgress, session: &Session) -> Learner {
    let ratings = progress.puzzle_ratings();
    let measured = ratings.last().filter(|_| ratings.len() > TELLING_PUZZLES);
    let measured = measured.map(|&rating| Learner(rating));
    (measured.filter(|it| chosen.is_none_or(|audience| audience == it.audience()))).unwrap_or_else(
        || {
            chosen
                .unwrap_or_else(|| usual_audience(session, progress))
                .into()
        },
    )
}

fn usual_audience(session: &Session, progress: &PlayerProgress) -> Audience {
    let is_weak = (progress.ladder.rating()).is_some_and(|rating| rating < CLUB_RATING);
    let is_strong = |player: &Player| match player {
        Player::Person | Player::Friend(_) => false,
        Player::Computer(level) => level
            .rung()
            .number()
            .map_or(*level == Level::MAX, |number| number >= CLUB_LEVEL),
        Player::Outside(_) => true,
    };
    match !session.is_match || !is_weak && session.players.iter().any(is_strong) {
        true => Audience::Club,
        false => Audience::Beginner,
    }
}

fn handle_commands(
    reviewer: Res<Reviewer>,
    tool: Res<ActiveTool>,
    session: Res<Session>,
    progress: Res<PlayerProgress>,
    mut commands: MessageReader<WalkCommand>,
    mut settings: ResMut<Settings>,
    mut guide: ResMut<Guide>,
    mut board: ExerciseBoard,
) {
    for &command in commands.read().filter(|_| tool.is(REVIEW)) {
        let side = match (command, &guide.0) {
            (WalkCommand::Start(side), _) => side,
            (WalkCommand::SpeakTo(audience), tour) => {
                settings.audience = Some(audience);
                tour.as_ref().map(|tour| tour.walk.side)
            }
        };
        let Some((review, line)) = reviewer
            .findings
            .as_ref()
            .and_then(|found| Some((found.review.clone()?, found.line.clone())))
        else {
            continue;
        };
        let own = session
            .lone_person()
            .map(|seat| session.game.color_of(seat));
        let side = side.or(own).or(review.loser()).unwrap_or(Color::Black);
        let learner = learner(settings.audience, &progress, &session);
        let (walk, audience) = (review.walk(&line, side, learner), learner.audience());
        guide
            .0
            .insert(Tour {
                walk,
                audience,
                review,
                line,
            })
            .ask(0, &mut board);
    }
}

fn turn_page(
    guide: Res<Guide>,
    mut events: MessageReader<PracticeEvent>,
    mut board: ExerciseBoard,
) {
    for event in events.read() {
        if let &PracticeEvent(Source::Moment(step), ExerciseEvent::WentOn) = event
            && let Some(tour) = guide.0.as_ref().filter(|it| step < it.walk.moments.len())
            && let Some(exercise) = &board.practice.0
        {
            match exercise.stage() {
                Stage::Reading => tour.ask(step + 1, &mut board),
                _ => tour.tell(step, &mut board),
            }
        }
    }
}

/// A lesson that was opened from a moment leads back to that moment.
fn resume_after_lesson(
    guide: Res<Guide>,
    screen: Res<State<Screen>>,
    mut left: Local<Option<(usize, bool)>>,
    mut board: ExerciseBoard,
) {
    let before = left.take();
    match (board.practice.0.as_ref().map(|it| &it.source), before) {
        (Some(&Source::Moment(step)), _) => *left = Some((step, false)),
        (Some(Source::Lesson { .. }), Some((step, _))) => *left = Some((step, true)),
        (None, Some((step, true))) if **screen == Screen::Game => {
            guide.0.iter().for_each(|tour| tour.tell(step, &mut board));
        }
        _ => {}
    }
}

fn framing(world: &World, texts: &Texts, exercise: &CurrentExercise) -> Option<Framing> {
    let (Source::Moment(step), Some(tour)) = (&exercise.source, &world.resource::<Guide>().0)
    else {
        return None;
    };
    let (moment, total) = (tour.walk.moments.get(*step)?, tour.walk.moments.len());
    let (number, ply) = (step + 1, tour.line.turns[moment.index].ply);
    let (label, other) = match tour.audience {
        Audience::Beginner => ("guided-for-club", Audience::Club),
        Audience::Club => ("guided-for-beginner", Audience::Beginner),
    };
    let table = texts.button("guided-table", Navigate::To(Screen::Game));
    let mut framing = Framing {
        title: texts.get("guided-title"),
        place: Some(match moment.kind {
            MomentKind::Start => say!(texts, "guided-place-start", number, total),
            _ => say!(texts, "guided-place", number, total, ply),
        }),
        next: Some("guided-what-happened"),
        link: Some(texts.button(label, WalkCommand::SpeakTo(other))),
        foot: vec![table.key(shortcuts::LEAVE)],
        ..default()
    };
    if world.resource::<Session>().lone_person().is_none() {
        let side = tour.walk.side.opponent();
        let label = say!(texts, "guided-side", color = texts.color(side));
        (framing.foot).push(button(label, WalkCommand::Start(Some(side))));
    }
    let is_told = exercise.stage() == Stage::Reading;
    if number == 1 && (!is_told || moment.question.is_none()) {
        let is_own = world.resource::<Session>().lone_person().is_some();
        framing.intro = match is_own {
            true => texts.walk_opening(&tour.walk, &tour.review, &tour.line),
            false => texts.walk_opening_for_others(&tour.walk, &tour.review, &tour.line),
        };
    }
    if !is_told {
        return Some(framing);
    }
    let reviewed = &tour.review.moves[moment.index];
    framing.next = Some(if number == total {
        "button-done"
    } else {
        "practice-next"
    });
    let plan = exercise.plan().filter(|_| !reviewed.leads_with_plan());
    let told = |plan| texts.plan(plan, reviewed.color.opponent()).to_string();
    framing.notes.extend(plan.map(told));
    let has_ghosts = !exercise.ghosts().is_empty();
    (framing.notes).extend(has_ghosts.then(|| texts.get("guided-line-note")));
    match (moment.kind, reviewed.idea()) {
        (MomentKind::Start, _) => framing.more = even_start(texts, &tour.review, &tour.line),
        (MomentKind::Fault, Some(idea)) => {
            framing.moral = texts.advice(idea);
            framing.more = lesson_button(texts, idea, Screen::Game);
        }
        (MomentKind::Fault, None) if needs_two_lines(reviewed) => {
            framing.compared = Some((
                tour.line.turns[moment.index].before.clone(),
                reviewed.clone(),
            ));
        }
        _ => {}
    }
    Some(framing)
}

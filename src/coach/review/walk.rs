//! The guided review: a few moments of the game, each asked about before it is explained.

use std::sync::Arc;

use bevy::prelude::*;
use gomoku_coach::exercise::{ExerciseEvent, Problem, Stage, Text};
use gomoku_coach::{GameLine, Review, Walk};
use gomoku_rules::{Color, Level};
use gomoku_store::Player;
use gomoku_words::Audience;

use super::{REVIEW, Reviewer, WalkCommand};
use crate::base::{AddIntent, AddToFrame, Navigate, Screen, Step, Texts, shortcuts};
use crate::coach::exercise::{
    Appearance, CurrentExercise, ExerciseBoard, Framing, PracticeEvent, Source,
};
use crate::coach::tool::ActiveTool;
use crate::game::Session;
use crate::settings::Settings;
use crate::widgets::button;

/// Whoever chooses this level or a higher one is taken to see open threes.
const CLUB_LEVEL: u8 = 6;

const MOMENT: Appearance = Appearance::new(framing, Screen::Game);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Guide>()
        .add_intent::<WalkCommand>()
        .add_to_frame(Step::React, (handle_commands, turn_page));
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
        let after = self.line.turns[moment.index].after();
        let punishment = self.review.moves[moment.index].punishment.clone();
        let (review, line) = (self.review.clone(), self.line.clone());
        let told = Text::new(move |words| words.moment(&moment, &review, &line));
        let problem = Problem::reading(after, told, punishment);
        board.begin(Source::Moment(step), MOMENT, problem);
    }
}

fn usual_audience(session: &Session) -> Audience {
    let is_strong = |player: &Player| match player {
        Player::Person => false,
        Player::Computer(level) => level
            .number()
            .map_or(*level == Level::MAX, |number| number >= CLUB_LEVEL),
        Player::Outside(_) => true,
    };
    match !session.is_match || session.players.iter().any(is_strong) {
        true => Audience::Club,
        false => Audience::Beginner,
    }
}

fn handle_commands(
    reviewer: Res<Reviewer>,
    tool: Res<ActiveTool>,
    session: Res<Session>,
    mut commands: MessageReader<WalkCommand>,
    mut settings: ResMut<Settings>,
    mut guide: ResMut<Guide>,
    mut board: ExerciseBoard,
) {
    for &command in commands.read().filter(|_| tool.is(REVIEW)) {
        let side = match (command, &mut guide.0) {
            (WalkCommand::Start(side), _) => side,
            (WalkCommand::SpeakTo(audience), tour) => {
                settings.audience = Some(audience);
                tour.as_ref().map(|tour| tour.walk.side)
            }
            (WalkCommand::GoDeeper, tour) => {
                if let Some(tour) = tour
                    && let Some(deeper) = tour.walk.deeper.take()
                {
                    tour.walk.moments.push(deeper);
                    tour.ask(tour.walk.moments.len() - 1, &mut board);
                }
                continue;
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
        let audience = settings
            .audience
            .unwrap_or_else(|| usual_audience(&session));
        let walk = review.walk(&line, side, audience);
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
        place: Some(say!(texts, "guided-place", number, total, ply)),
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
        framing.intro = texts.walk_opening(&tour.walk, &tour.review, &tour.line);
    }
    if is_told {
        let fault = moment.question.as_ref().and_then(|question| question.fault);
        framing.moral = fault.map(|fault| texts.lesson(fault)).unwrap_or_default();
        framing.next = Some("practice-next");
    }
    if is_told && number == total {
        let deeper = texts.button("guided-deeper", WalkCommand::GoDeeper);
        framing.more = tour.walk.deeper.is_some().then_some(deeper);
        framing.next = Some("button-done");
    }
    Some(framing)
}

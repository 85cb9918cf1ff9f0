//! The guided review: a few moments of the game, each asked about before it is explained.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use gomoku_coach::{GameLine, Moment, Review, Walk};
use gomoku_rules::Color;
use gomoku_store::Player;
use gomoku_words::Audience;

use super::{REVIEW, Reviewer};
use crate::base::{AddIntent, Navigate, RunNow, Screen, Step, Texts, shortcuts};
use crate::board::{Marking, MarksDraft};
use crate::coach::exercise::{
    Exercise, ExerciseBoard, ExerciseEvent, Kind, Practice, Source, Stage, go_on,
};
use crate::coach::tool::ActiveTool;
use crate::game::Session;
use crate::settings::Settings;
use crate::widgets::{self, Themed, button};

/// Whoever chooses this level or a higher one is taken to see open threes.
const CLUB_LEVEL: u8 = 6;

const MOMENT: Kind = Kind {
    panel: |world, ui| world.draw(ui, panel),
    foot: |world, ui| world.draw(ui, foot),
    way_out: Screen::Game,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Guide>()
        .add_intent::<WalkCommand>()
        .add_systems(
            Update,
            (
                (obey, turn_page).chain().in_set(Step::React),
                mark.in_set(Marking::Tool),
            ),
        );
}

#[derive(Message, Clone, Copy, Debug)]
pub enum WalkCommand {
    /// Starts with this side's moves, or with the player's or the loser's.
    Start(Option<Color>),
    /// Starts again for another kind of player, and remembers the choice.
    SpeakTo(Audience),
    /// Goes on to the forced loss that a beginner's review leaves out.
    GoDeeper,
}

#[derive(Resource, Default)]
struct Guide(Option<Tour>);

struct Tour {
    walk: Walk,
    audience: Audience,
    review: Review,
    line: std::sync::Arc<GameLine>,
}

impl Tour {
    fn ask(&self, step: usize, board: &mut ExerciseBoard) {
        match self.walk.moments.get(step).map(|moment| &moment.question) {
            Some(Some(question)) => board.begin(Exercise::of_question(
                Source::Moment(step),
                MOMENT,
                question.clone(),
            )),
            Some(None) => self.tell(step, board),
            None => _ = board.navigation.write(Navigate::To(Screen::Game)),
        }
    }

    /// Shows the move of the game, and what it allowed.
    fn tell(&self, step: usize, board: &mut ExerciseBoard) {
        let index = self.walk.moments[step].index;
        let after = self.line.turns[index].after();
        let mut exercise = Exercise::new(Source::Moment(step), MOMENT, after.clone(), None);
        (exercise.stage, exercise.has_side) = (Stage::Reading, false);
        board.begin(exercise);
        board
            .demonstration
            .start(after, self.review.moves[index].punishment.clone());
    }

    /// The exercise in hand, if it is one of this walk's, with its step and moment.
    fn in_hand<'a>(&'a self, practice: &'a Practice) -> Option<(&'a Exercise, usize, &'a Moment)> {
        match practice.0.as_ref()? {
            exercise @ &Exercise {
                source: Source::Moment(step),
                ..
            } => Some((exercise, step, self.walk.moments.get(step)?)),
            _ => None,
        }
    }
}

fn usual_audience(session: &Session) -> Audience {
    let is_strong = |player: &Player| match player {
        Player::Person => false,
        Player::Computer(level) => level
            .number()
            .map_or(*level == gomoku_rules::Level::MAX, |number| {
                number >= CLUB_LEVEL
            }),
        Player::Outside(_) => true,
    };
    match !session.is_match || session.players.iter().any(is_strong) {
        true => Audience::Club,
        false => Audience::Beginner,
    }
}

fn obey(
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
    mut events: MessageReader<ExerciseEvent>,
    mut board: ExerciseBoard,
) {
    for _ in events
        .read()
        .filter(|&&event| event == ExerciseEvent::WentOn)
    {
        if let Some(tour) = &guide.0
            && let Some((exercise, step, _)) = tour.in_hand(&board.practice)
        {
            match exercise.stage {
                Stage::Reading => tour.ask(step + 1, &mut board),
                _ => tour.tell(step, &mut board),
            }
        }
    }
}

fn mark(
    guide: Res<Guide>,
    practice: Res<Practice>,
    texts: Res<Texts>,
    mut marks: ResMut<MarksDraft>,
) {
    if let Some(tour) = &guide.0
        && let Some((
            Exercise {
                stage: Stage::Reading,
                ..
            },
            _,
            moment,
        )) = tour.in_hand(&practice)
    {
        marks.point_out(&texts.moment(moment, &tour.review, &tour.line));
    }
}

fn panel(
    InMut(ui): InMut<Ui>,
    guide: Res<Guide>,
    practice: Res<Practice>,
    texts: Res<Texts>,
    mut commands: Commands,
) {
    let Some((tour, (exercise, step, moment))) = guide
        .0
        .as_ref()
        .and_then(|tour| Some((tour, tour.in_hand(&practice)?)))
    else {
        return;
    };
    let (total, ply) = (tour.walk.moments.len(), tour.line.turns[moment.index].ply);
    exercise.heading(
        ui,
        &texts,
        texts.get("guided-title"),
        Some(say!(
            texts,
            "guided-place",
            number = step + 1,
            total = total,
            ply = ply
        )),
    );
    if step == 0 && (exercise.stage != Stage::Reading || moment.question.is_none()) {
        widgets::sentence(
            ui,
            &texts,
            &texts.walk_opening(&tour.walk, &tour.review, &tour.line),
            13.0,
        );
        ui.separator();
    }
    if exercise.stage != Stage::Reading {
        return exercise.show(ui, &texts, "guided-what-happened", &mut commands);
    }
    widgets::sentence(
        ui,
        &texts,
        &texts.moment(moment, &tour.review, &tour.line),
        15.0,
    );
    ui.add_space(4.0);
    if let Some(fault) = moment.question.as_ref().and_then(|question| question.fault) {
        widgets::callout(ui, ui.colors().accent_wash, |ui| {
            widgets::sentence(ui, &texts, &texts.lesson(fault), 14.0)
        });
        ui.add_space(4.0);
    }
    let is_last = step + 1 == total;
    widgets::button_row(
        ui,
        [go_on(
            &texts,
            if is_last {
                "button-done"
            } else {
                "practice-next"
            },
        )],
        &mut commands,
    );
    let deeper = tour.walk.deeper.as_ref().filter(|_| is_last);
    widgets::button_row(
        ui,
        deeper.map(|_| button(texts.get("guided-deeper"), WalkCommand::GoDeeper)),
        &mut commands,
    );
}

fn foot(
    InMut(ui): InMut<Ui>,
    guide: Res<Guide>,
    session: Res<Session>,
    texts: Res<Texts>,
    mut commands: Commands,
) {
    let Some(tour) = &guide.0 else {
        return;
    };
    let (label, other) = match tour.audience {
        Audience::Beginner => ("guided-for-club", Audience::Club),
        Audience::Club => ("guided-for-beginner", Audience::Beginner),
    };
    button(texts.get(label), WalkCommand::SpeakTo(other)).show_as_link(ui, &mut commands);
    let side = tour.walk.side.opponent();
    let other_side = button(
        say!(texts, "guided-side", color = texts.color(side)),
        WalkCommand::Start(Some(side)),
    );
    let table = button(texts.get("guided-table"), Navigate::To(Screen::Game)).key(shortcuts::LEAVE);
    let row = [table]
        .into_iter()
        .chain(session.lone_person().is_none().then_some(other_side));
    widgets::button_row(ui, row, &mut commands);
}

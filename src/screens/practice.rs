//! The screen of an exercise: a lesson, a puzzle, a question of the coach or a drill.

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;
use bevy_egui::egui::{Label, RichText, Sides, Ui};
use gomoku_coach::exercise::ExerciseCommand::{self, GoOn, Replay, ShowMe};
use gomoku_coach::exercise::{Answer, Grade, Stage};

use super::side::{bind_board_keys, foot, side_panel};
use crate::base::{
    AddScreen, KeyGroup, Keys, Navigate, RunNow, Screen, Shortcut, Texts, shortcuts,
};
use crate::board::{PointPicked, move_aim, pick_aimed_point};
use crate::coach::exercise::{CurrentExercise, Framing, Practice, PracticeCommand, Source};
use crate::coach::{AskHint, hint};
use crate::share::ShareDialog;
use crate::widgets::{self, ActionButton, Themed, button, button_row, theme};

const HERE: &[Screen] = &[Screen::Practice];
const REPLAY: Shortcut = Shortcut::new(KeyGroup::Coach, &["R"], "key-replay");

pub(super) fn plugin(app: &mut App) {
    bind_board_keys(app, HERE, step_or_aim);
    app.add_screen(Screen::Practice, draw)
        .add_systems(OnEnter(Screen::Practice), enter)
        .add_systems(OnExit(Screen::Practice), exit);
    Keys::on(app, HERE)
        .run(shortcuts::PLACE, place_or_go_on)
        .send(REPLAY, || PracticeCommand(Replay))
        .run(shortcuts::LEAVE, leave);
}

fn enter(mut commands: Commands) {
    commands.spawn((Observer::new(answer), DespawnOnExit(Screen::Practice)));
}

fn exit(mut practice: ResMut<Practice>) {
    practice.0 = None;
}

fn answer(picked: On<PointPicked>, mut exercise: MessageWriter<PracticeCommand>) {
    let answer = Answer::Point(picked.point);
    exercise.write(PracticeCommand(ExerciseCommand::Answer(answer)));
}

/// While a line is shown nothing is asked, so the marker has no use for the keys.
fn step_or_aim(right: i32) -> impl Fn(&mut World) {
    move |world| match &world.resource::<Practice>().0 {
        Some(exercise) if exercise.playback().is_some() => {
            world.write_message(PracticeCommand(ExerciseCommand::Step(right as isize)));
        }
        _ => (world.run_system_once(move_aim(right, 0))).expect("the board's resources exist"),
    }
}

fn place_or_go_on(practice: Res<Practice>, mut commands: Commands) {
    match &practice.0 {
        Some(exercise) if exercise.awaits_answer() => commands.run_system_cached(pick_aimed_point),
        _ => _ = commands.write_message(PracticeCommand(GoOn)),
    }
}

fn leave(practice: Res<Practice>, mut navigation: MessageWriter<Navigate>) {
    let way_out = (practice.0.as_ref()).map(|exercise| exercise.appearance.way_out);
    navigation.write(Navigate::To(way_out.unwrap_or_default()));
}

fn draw(world: &mut World, root: &mut Ui) {
    side_panel(world, root, |world, ui| {
        let frame = |it: &CurrentExercise| (it.appearance.framing)(world, world.resource(), it);
        let Some(mut framing) = world.resource::<Practice>().0.as_ref().and_then(frame) else {
            return;
        };
        let puzzle =
            (world.resource::<Practice>().0.as_ref()).filter(|it| it.source == Source::Puzzle);
        let share =
            puzzle.map(|it| Navigate::open(ShareDialog::new(it.problem().position.clone())));
        let share = share.map(|open| world.resource::<Texts>().button("share-title", open));
        foot(ui, |ui| {
            let commands = &mut world.commands();
            if let Some(link) = framing.link.take() {
                link.show_as_link(ui, commands);
            }
            button_row(
                ui,
                std::mem::take(&mut framing.foot).into_iter().chain(share),
                commands,
            );
            world.flush();
        });
        widgets::fit_or_scroll(ui, "practice", ui.available_height(), |ui| {
            world.run_now(panel, (ui, framing));
            world.draw(ui, hint::panel);
            world.draw(ui, widgets::notices);
        });
    });
}

fn panel(
    (InMut(ui), In(framing)): (InMut<Ui>, In<Framing>),
    practice: Res<Practice>,
    texts: Res<Texts>,
    mut commands: Commands,
) {
    let Some(exercise) = &practice.0 else {
        return;
    };
    heading(ui, &texts, exercise, &framing);
    widgets::sentence(ui, &texts, &exercise.problem().prompt.say(&texts), 15.0);
    ui.add_space(4.0);
    if let Some((position, reviewed)) = &framing.compared {
        widgets::two_lines(ui, &texts, position, reviewed);
    }
    let colors = ui.colors();
    let feedback = exercise.feedback(&texts).map(|(grade, said)| match grade {
        Grade::Right => (colors.accent_wash, said),
        Grade::GoesOn => (colors.remark_wash, said),
        Grade::Wrong => (colors.alarm_wash, said),
    });
    let has_moral = exercise.is_over() && !framing.moral.is_empty();
    let moral = has_moral.then_some((colors.accent_wash, framing.moral));
    for (fill, said) in feedback.into_iter().chain(moral) {
        widgets::callout(ui, fill, |ui| widgets::sentence(ui, &texts, &said, 14.0));
        ui.add_space(4.0);
    }
    if let Some(headline) = framing.headline.filter(|_| exercise.is_over()) {
        ui.label(theme::bold_text(headline, 15.0));
    }
    (framing.notes.into_iter()).for_each(|note| widgets::note(ui, note));
    for (index, choice) in exercise.problem().choices.iter().enumerate() {
        let answer = Answer::Choice(index);
        let is_hinted = exercise.hints().is_some_and(|it| it.contains(&answer));
        let choose = PracticeCommand(ExerciseCommand::Answer(answer));
        let choose = button(texts.say(choice), choose).selected(is_hinted);
        button_row(ui, (!exercise.is_over()).then_some(choose), &mut commands);
    }
    button_row(ui, actions(&texts, exercise, framing.next), &mut commands);
    button_row(ui, framing.more, &mut commands);
    if let Some(playback) = exercise.playback() {
        let step = |label, by| texts.button(label, PracticeCommand(ExerciseCommand::Step(by)));
        let row = [
            (step("practice-step-back", -1).key(shortcuts::LEFT)).enabled(playback.shown() > 0),
            texts
                .button("practice-replay", PracticeCommand(Replay))
                .key(REPLAY),
            (step("practice-step-on", 1).key(shortcuts::RIGHT)).enabled(!playback.is_at_end()),
        ];
        button_row(ui, row, &mut commands);
    }
}

/// The title, the player's stone, and all else that comes before the question.
fn heading(ui: &mut Ui, texts: &Texts, exercise: &CurrentExercise, framing: &Framing) {
    let title = |ui: &mut Ui| ui.add(Label::new(RichText::new(&framing.title).heading()).wrap());
    let side = |ui: &mut Ui| {
        if let Some(color) = exercise.problem().player {
            widgets::stone(ui, color, 9.0);
            ui.label(texts.get("name-you"));
        }
    };
    Sides::new().shrink_left().show(ui, title, side);
    if let Some(place) = framing.place.clone() {
        widgets::note(ui, place);
    }
    ui.add_space(4.0);
    if let Some([left, right]) = &framing.counters {
        let large = |text| theme::bold_text(text, 24.0);
        widgets::callout(ui, ui.colors().well, |ui| {
            Sides::new().show(ui, |ui| ui.label(large(left)), |ui| ui.label(large(right)));
        });
        ui.add_space(4.0);
    }
    if !framing.intro.is_empty() {
        widgets::sentence(ui, texts, &framing.intro, 13.0);
        ui.separator();
    }
}

fn actions(
    texts: &Texts,
    exercise: &CurrentExercise,
    next: Option<&'static str>,
) -> impl Iterator<Item = ActionButton> {
    let go_on = |label| texts.button(label, PracticeCommand(GoOn)).primary();
    let hint = |label| texts.button(label, AskHint).key(shortcuts::HINT);
    let main = match exercise.stage() {
        Stage::Asking => exercise.appearance.hint.map(hint),
        Stage::Judging => (exercise.appearance.hint).map(|label| hint(label).enabled(false)),
        Stage::Wrong => Some(go_on("button-try-again").key(shortcuts::PLACE)),
        _ => next.map(|label| go_on(label).key(shortcuts::PLACE)),
    };
    let show_me = texts
        .button("button-show-me", PracticeCommand(ShowMe))
        .enabled(exercise.stage() != Stage::Judging);
    let can_show = exercise.problem().solution.is_some() && !exercise.is_over();
    main.into_iter().chain(can_show.then_some(show_me))
}

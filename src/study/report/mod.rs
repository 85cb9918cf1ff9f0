//! The report on a player's games, and an example of one of their ideas on the board.

mod drill;
mod gathering;
mod panel;
mod state;

use bevy::prelude::*;
use gomoku_coach::exercise::{ExerciseEvent, Problem, Text};
use gomoku_store::Home;

use crate::base::texts::study_fault;
use crate::base::{
    AddIntent, AddToFrame, Job, Jobs, Navigate, Notices, Screen, Step, Texts, shortcuts,
};
use crate::coach::exercise::{
    Appearance, CurrentExercise, ExerciseBoard, Framing, PracticeEvent, Source,
};
use crate::coach::lessons::lesson_button;
use crate::settings::HomeFolder;
use gathering::make;
use panel::{ReportDialog, ShowExample};
use state::Reports;

pub use gathering::Subject;
pub use state::OpenReport;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Reports>()
        .add_intent::<OpenReport>()
        .add_intent::<ShowExample>()
        .add_intent::<drill::DrillQuestions>()
        .add_to_frame(
            Step::React,
            (show_example, drill::follow_exercise, open, collect),
        );
}

fn open(
    jobs: Res<Jobs>,
    home: Res<HomeFolder>,
    screen: Res<State<Screen>>,
    mut asked: MessageReader<OpenReport>,
    mut reports: ResMut<Reports>,
    mut navigation: MessageWriter<Navigate>,
) {
    let Some(OpenReport(subject)) = asked.read().last().cloned() else {
        return;
    };
    let behind = match (&reports.last, **screen) {
        (&Some((_, behind)), Screen::Practice) => behind,
        (_, behind) => behind,
    };
    reports.last = Some((subject.clone(), behind));
    let (home, known) = (Home::clone(&home), reports.known.clone());
    let job = jobs.start(move |context| make(&subject, &home, &known, context));
    let (job, draft) = (Some(job), None);
    navigation.write_batch([
        Navigate::To(behind),
        Navigate::open(ReportDialog { job, draft }),
    ]);
}

fn collect(dialog: Option<ResMut<ReportDialog>>, mut notices: ResMut<Notices>) {
    let Some(mut dialog) = dialog else {
        return;
    };
    match Job::finish_or_latest(&mut dialog.job) {
        (Some(draft), _) => dialog.draft = Some(draft),
        (None, Some(Ok(Err(error)))) => {
            notices.report(phrase!("problem-report", cause = study_fault(&error)));
        }
        _ => {}
    }
}

fn show_example(
    mut asked: MessageReader<ShowExample>,
    mut events: MessageReader<PracticeEvent>,
    mut reports: ResMut<Reports>,
    mut reopen: MessageWriter<OpenReport>,
    mut board: ExerciseBoard,
) {
    let Some((subject, behind)) = reports.last.clone() else {
        return;
    };
    if let Some(ShowExample(example, title)) = asked.read().last().cloned() {
        let reviewed = example.reviewed.clone();
        let after = example.question.position.after(reviewed.played);
        let line = reviewed.punishment.clone();
        let problem = Problem::reading(after, Text::new(move |it| it.verdict(&reviewed)), line);
        board.begin(
            Source::Example,
            Appearance::new(framing, behind),
            problem.stepped(),
        );
        reports.example = Some((example, title));
    }
    for event in events.read() {
        if let PracticeEvent(Source::Example, ExerciseEvent::WentOn) = event {
            reopen.write(OpenReport(subject.clone()));
        }
    }
}

fn framing(world: &World, texts: &Texts, _: &CurrentExercise) -> Option<Framing> {
    let reports = world.resource::<Reports>();
    let ((example, game), (_, behind)) = reports.example.as_ref().zip(reports.last.as_ref())?;
    let idea = example.reviewed.idea()?;
    let close = texts.button("button-close", Navigate::To(*behind));
    Some(Framing {
        title: texts.idea(idea),
        place: Some(say!(
            texts,
            "report-example",
            game = game.as_str(),
            number = example.ply
        )),
        moral: texts.advice(idea),
        next: Some("report-back"),
        more: lesson_button(texts, idea, *behind),
        foot: vec![close.key(shortcuts::LEAVE)],
        ..default()
    })
}

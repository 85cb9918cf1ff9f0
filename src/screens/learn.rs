//! Learn: the course, and the player's own mistakes.

use bevy::prelude::*;
use bevy_egui::egui::{Ui, vec2};
use gomoku_coach::course::{Chapter, LESSONS};

use super::card::{section, titled_card};
use crate::base::{AddScreen, Keys, Navigate, Screen, Texts, shortcuts};
use crate::coach::drills::DrillsDialog;
use crate::coach::lessons::OpenLesson;
use crate::progress::{PlayerProgress, Today};
use crate::study::{DueLinesDialog, OpenReport, Subject};
use crate::widgets::{self, button};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Learn, draw);
    Keys::on(app, &[Screen::Learn]).run(shortcuts::GO_ON, go_on);
}

fn go_on(progress: Res<PlayerProgress>, mut lessons: MessageWriter<OpenLesson>) {
    lessons.write(OpenLesson(progress.next_lesson().unwrap_or(0)));
}

fn draw(world: &mut World, root: &mut Ui) {
    titled_card(world, root, "learn-title", course);
}

fn course(
    InMut(ui): InMut<Ui>,
    progress: Res<PlayerProgress>,
    today: Res<Today>,
    texts: Res<Texts>,
    mut commands: Commands,
) {
    let (next, done) = (progress.next_lesson(), progress.lessons_done());
    let label = texts.get(match (next, done) {
        (None, _) => "learn-again",
        (_, 0) => "learn-begin",
        _ => "learn-go-on",
    });
    let index = next.unwrap_or(0);
    let go_on = button(label, OpenLesson(index))
        .primary()
        .key(shortcuts::GO_ON);
    let drills = texts.button("drills-title", Navigate::open(DrillsDialog));
    let report = texts.button("report-title", OpenReport(Subject::Own));
    let due = say!(
        texts,
        "menu-drills",
        count = progress.drills.due(today.day).len()
    );
    widgets::tile_row(
        ui,
        [
            (go_on, LESSONS[index].title(&texts)),
            (drills, due),
            (report, texts.get("report-detail")),
        ],
        &mut commands,
    );
    if progress.drills.lines.unlearnt().next().is_some() {
        let count = progress.drills.lines.due(today.day).len();
        let lines = button(
            say!(texts, "learn-lines", count),
            Navigate::open(DueLinesDialog::default()),
        );
        widgets::button_row(ui, [lines.selected(count > 0)], &mut commands);
    }

    let size = vec2(widgets::share(ui, 2), 24.0);
    ui.spacing_mut().interact_size.y = size.y;
    ui.spacing_mut().item_spacing.y = 3.0;
    for chapter in Chapter::ALL {
        section(ui, chapter.title(&texts));
        let all = LESSONS.iter().enumerate();
        let lessons: Vec<_> = all
            .filter(|(_, lesson)| lesson.chapter == chapter)
            .collect();
        for row in lessons.chunks(2) {
            ui.horizontal(|ui| {
                for &(index, lesson) in row {
                    let label = format!("{}. {}", index + 1, lesson.title(&texts));
                    let is_done = progress.lessons.contains(lesson.name);
                    let entry = button(label, OpenLesson(index)).selected(Some(index) == next);
                    let shown = entry.show_as_entry(
                        ui,
                        size,
                        is_done.then(|| texts.get("lesson-done")),
                        &mut commands,
                    );
                    shown.on_hover_text(lesson.summary(&texts));
                }
            });
        }
    }
}

//! The lists of lessons and of puzzles.

use bevy_egui::egui::{Button, RichText, vec2};

use super::Form;
use crate::coach::{CoachCommand, LESSONS, OWN_SET};
use crate::ui::{theme, widgets};

pub fn lessons(form: &mut Form) {
    let texts = form.view.texts;
    form.title(texts.get("lessons-title"));
    widgets::note(form.ui, texts.get("lessons-detail"));
    for (index, lesson) in LESSONS.iter().enumerate() {
        let is_done = form.view.progress.lessons.contains(lesson.name);
        let standing = if is_done {
            texts.get("lesson-done")
        } else {
            String::new()
        };
        let title = say!(texts, "lesson-title", lesson = lesson.name);
        entry(form, title, standing, Some(CoachCommand::Lesson(index)));
    }
    form.foot(&[], form.close());
}

pub fn puzzles(form: &mut Form) {
    let (texts, progress) = (form.view.texts, form.view.progress);
    form.title(texts.get("puzzles-title"));
    for set in 0..=OWN_SET {
        let (solved, total) = (progress.solved_in(set), progress.set(set).len());
        let standing = match total {
            0 => String::new(),
            _ => say!(texts, "puzzle-standing", solved = solved, total = total),
        };
        let open = (total > 0).then_some(CoachCommand::Puzzle(set, None));
        entry(form, say!(texts, "puzzle-set", set = set), standing, open);
    }
    widgets::note(form.ui, texts.get("puzzles-detail"));
    form.foot(&[], form.close());
}

fn entry(form: &mut Form, title: String, standing: String, command: Option<CoachCommand>) {
    let button = Button::new(RichText::new(title).font(theme::bold(14.0)));
    let button = button.right_text(RichText::new(standing).weak());
    let button = button.min_size(vec2(form.ui.available_width(), 38.0));
    if form.ui.add_enabled(command.is_some(), button).clicked() {
        command
            .into_iter()
            .for_each(|command| form.intents.push(command));
    }
}

//! The settings, and the list of outside engines.

use bevy_egui::egui::{Label, RichText, Sides, Ui};

use super::{Dialog, Form, files};
use crate::files::{FileCommand, typed_path};
use crate::settings::Settings;
use crate::shell::Intent;
use crate::text::Language;
use crate::ui::theme;
use crate::ui::widgets::{self, form_row, offer};

pub fn settings(form: &mut Form, settings: &mut Settings) {
    let texts = form.view.texts;
    form.title(texts.get("settings-title"));
    // A flag can set another language for one run, so the chosen one is the one on screen.
    let in_use = Some(texts.language())
        .filter(|&language| settings.language.is_some() || language != Language::of_system());
    let mut language = in_use;
    form_row(form.ui, texts.get("settings-language"), |ui| {
        let named = Language::ALL.map(|language| (Some(language), language.own_name().into()));
        let options = [(None, texts.get("settings-system"))]
            .into_iter()
            .chain(named);
        widgets::segments(ui, &mut language, options.collect());
    });
    if language != in_use {
        form.intents.push(Intent::Speak(language));
    }
    let labels = ["settings-first-name", "settings-second-name"];
    for (seat, (key, name)) in labels.into_iter().zip(&mut settings.names).enumerate() {
        let hint = say!(texts, "name-numbered", number = seat + 1);
        form_row(form.ui, texts.get(key), |ui| {
            widgets::text_field(ui, name, hint)
        });
    }
    form.ui.add_space(4.0);
    for (key, is_on) in [
        ("settings-sound", &mut settings.sound),
        ("settings-numbers", &mut settings.move_numbers),
        ("settings-confirm", &mut settings.confirm_moves),
        ("settings-restart", &mut settings.restart_by_itself),
    ] {
        form.ui.checkbox(is_on, texts.get(key));
    }
    form.ui.add_space(4.0);
    let engines = offer(texts.get("engines-button"), Dialog::Engines(String::new()));
    widgets::button_row(form.ui, [engines], form.intents);
    form.foot(&[], form.close());
}

pub fn engines(form: &mut Form, path: &mut String, settings: &mut Settings) {
    let texts = form.view.texts;
    form.title(texts.get("engines-title"));
    form.ui.label(texts.get("engines-detail"));
    widgets::fit_or_scroll(form.ui, "engines", form.room(380.0), |ui| {
        settings.engines.retain(|engine| {
            let describe = |ui: &mut Ui| {
                ui.label(RichText::new(&engine.name).font(theme::bold(14.0)));
                let path = RichText::new(engine.path.display().to_string()).small();
                ui.add(Label::new(path.color(theme::MUTED)).truncate());
            };
            let remove = |ui: &mut Ui| ui.button(texts.get("engines-remove")).clicked();
            let row = theme::inset(theme::WELL).show(ui, |ui| {
                Sides::new()
                    .shrink_left()
                    .truncate()
                    .show(ui, describe, remove)
            });
            !row.inner.1
        });
    });
    let entered = files::path_row(form, "engines-program", path);
    let is_ready = !path.trim().is_empty() && !form.view.is_busy;
    let add = (texts.get("engines-add"), is_ready);
    if form.foot(&[add], form.close()).is_some() || (entered && is_ready) {
        form.intents.push(FileCommand::AddEngine(typed_path(path)));
    }
}

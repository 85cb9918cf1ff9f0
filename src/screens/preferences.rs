//! The dialog of the settings.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use gomoku_store::{StoredSettings, Theme};
use gomoku_words::Language;

use crate::base::{Dialog, Navigate, Panel, RunNow, Texts};
use crate::files::EnginesDialog;
use crate::settings::{SWITCHES, SetLanguage, Settings, Switch};
use crate::widgets::{self, Form, form_row};

#[derive(Resource)]
pub struct SettingsDialog;

impl Dialog for SettingsDialog {
    const WIDTH: f32 = 500.0;
    const PANEL: Panel = |world, ui| world.draw(ui, settings);
}

fn settings(InMut(ui): InMut<Ui>, mut settings: ResMut<Settings>, mut form: Form) {
    let (texts, settings) = (&form.texts, &mut settings.0);
    form.title(ui, texts.get("settings-title"));
    widgets::fit_or_scroll(ui, "settings", widgets::room(ui, 150.0), |ui| {
        looks(ui, texts, settings, &mut form.commands);
        let labels = ["settings-first-name", "settings-second-name"];
        for (seat, (label, name)) in labels.into_iter().zip(&mut settings.names).enumerate() {
            let hint = say!(texts, "name-numbered", number = seat + 1);
            form_row(ui, texts.get(label), |ui| {
                widgets::text_field(ui, name, hint)
            });
        }
        ui.add_space(4.0);
        ui.scope(|ui| {
            ui.spacing_mut().interact_size.y = 20.0;
            for switch in SWITCHES {
                show_switch(ui, texts, settings, switch);
            }
        });
        ui.add_space(4.0);
        let engines = texts.button("engines-button", Navigate::open(EnginesDialog::default()));
        widgets::button_row(ui, [engines], &mut form.commands);
    });
    form.close_button(ui);
}

pub fn show_switch(ui: &mut Ui, texts: &Texts, settings: &mut StoredSettings, switch: Switch) {
    let is_on = (switch.value)(settings);
    widgets::switch(ui, is_on, texts.get(switch.label), switch.key);
}

fn looks(ui: &mut Ui, texts: &Texts, settings: &mut StoredSettings, commands: &mut Commands) {
    // A flag can set another language for one run, so the chosen one is the one on screen.
    let in_use = Some(texts.language())
        .filter(|&language| settings.language.is_some() || language != Language::of_system());
    let mut language = in_use;
    form_row(ui, texts.get("settings-language"), |ui| {
        let named = Language::ALL.map(|language| (Some(language), language.own_name().into()));
        let options = [(None, texts.get("settings-system"))]
            .into_iter()
            .chain(named);
        widgets::segments(ui, &mut language, options.collect());
    });
    if language != in_use {
        commands.write_message(SetLanguage(language));
    }
    form_row(ui, texts.get("settings-theme"), |ui| {
        let name = |theme: Theme| say!(texts, "theme-name", theme = format!("{theme:?}"));
        widgets::segments(
            ui,
            &mut settings.theme,
            Theme::ALL.map(|theme| (theme, name(theme))).into(),
        );
    });
    form_row(ui, texts.get("settings-scale"), |ui| {
        let scales = [85, 100, 125, 150, 200].map(|percent| (percent, format!("{percent}%")));
        widgets::segments(ui, &mut settings.ui_scale, scales.into());
    });
}

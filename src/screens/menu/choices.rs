//! The dialog behind Change: the choices for the next game.

use bevy::prelude::{InMut, ResMut, Resource};
use bevy_egui::egui::{Button, Ui, vec2};
use gomoku_rules::game::Opening;
use gomoku_rules::{Rule, Size};
use gomoku_store::{Choices, ClockChoice, ClockKind, Player, StoredSettings};

use crate::base::{Dialog, Panel, RunNow, Texts, texts};
use crate::screens::preferences::show_switch;
use crate::screens::programs::{fine_level, programs, thinking_time};
use crate::settings::{NextGame, SHOW_THREATS, Settings, WARN_OF_LOSSES};
use crate::widgets::theme::CONTROL_HEIGHT;
use crate::widgets::{self, Form, form_note, form_row};

#[derive(Resource)]
pub struct ChoicesDialog;

impl Dialog for ChoicesDialog {
    const WIDTH: f32 = 440.0;
    const PANEL: Panel = |world, ui| world.draw(ui, choices);
}

fn choices(
    InMut(ui): InMut<Ui>,
    mut next_game: ResMut<NextGame>,
    mut settings: ResMut<Settings>,
    mut form: Form,
) {
    form.title(ui, form.texts.get("choices-title"));
    let before = next_game.clone();
    widgets::fit_or_scroll(ui, "choices", widgets::room(ui, 150.0), |ui| {
        rows(ui, &form.texts, &mut next_game, &mut settings);
    });
    if next_game.0 != before {
        next_game.drop_unsuitable_opening();
        settings.game = next_game.clone();
    }
    form.foot(ui, &[], "button-done");
}

fn rows(ui: &mut Ui, texts: &Texts, choices: &mut Choices, settings: &mut StoredSettings) {
    form_row(ui, texts.get("menu-board"), |ui| {
        board_size(ui, texts, &mut choices.size);
    });
    form_row(ui, texts.get("menu-rule"), |ui| {
        let rules = Rule::ALL.iter().copied();
        widgets::drop_down(ui, "rule", &mut choices.rule, rules, |&r| texts.rule(r));
    });
    form_note(ui, texts.rule_summary(choices.rule));

    let before = Some(choices.opponent()).filter(|_| !choices.is_matched());
    let mut opponent = before.clone();
    form_row(ui, texts.get("menu-computer"), |ui| {
        let programs = programs(settings).into_iter().map(Some).chain([None]);
        let name = |it: &Option<Player>| {
            (it.as_ref()).map_or_else(|| texts.get("ladder-match"), |it| texts.player(it))
        };
        widgets::drop_down(ui, "level", &mut opponent, programs, name);
    });
    opponent
        .iter_mut()
        .for_each(|player| fine_level(ui, texts, player));
    thinking_time(ui, texts, opponent.as_slice(), settings);
    match opponent {
        _ if opponent == before => {}
        Some(player) => choices.set_opponent(player),
        None => choices.match_opponent(),
    }
    widgets::color_choice(ui, texts, &mut choices.color);

    form_row(ui, texts.get("menu-opening"), |ui| {
        let suits = |opening: &Opening| opening.suits(choices.size, choices.rule).is_ok();
        let openings: Vec<_> = Opening::ALL.into_iter().filter(suits).collect();
        let name = |&opening: &Opening| texts.opening(opening);
        widgets::drop_down(ui, "opening", &mut choices.opening, openings, name);
    });
    if choices.opening != Opening::Free {
        form_note(ui, texts.opening_summary(choices.opening));
    }
    clock(ui, texts, &mut choices.clock);
    ui.columns_const(|[left, right]| {
        show_switch(left, texts, settings, SHOW_THREATS);
        show_switch(right, texts, settings, WARN_OF_LOSSES);
    });
}

fn board_size(ui: &mut Ui, texts: &Texts, size: &mut Size) {
    let each = vec2(widgets::share(ui, 3), CONTROL_HEIGHT);
    let usual = [Size::TOURNAMENT, Size::GO];
    for choice in usual {
        if widgets::segment(ui, each, *size == choice, texts::board_size(choice)).clicked() {
            *size = choice;
        }
    }
    let is_other = !usual.contains(size);
    let label = match is_other {
        true => texts::board_size(*size),
        false => texts.get("menu-other-size"),
    };
    let other = widgets::segment(ui, each, is_other, label);
    widgets::menu(&other, texts.get("menu-other-size"), |ui| {
        let sizes: Vec<_> = (0..=Size::MAX.lines()).flat_map(Size::new).collect();
        for row in sizes.chunks(6) {
            ui.horizontal(|ui| {
                for &choice in row {
                    let button = Button::new(choice.to_string()).selected(*size == choice);
                    if ui.add_sized([36.0, CONTROL_HEIGHT], button).clicked() {
                        *size = choice;
                        ui.close();
                    }
                }
            });
        }
    });
}

fn clock(ui: &mut Ui, texts: &Texts, clock: &mut ClockChoice) {
    form_row(ui, texts.get("menu-clock"), |ui| {
        let kinds = vec![
            (ClockKind::None, texts.get("clock-none")),
            (ClockKind::PerMove, texts.get("clock-per-move")),
            (ClockKind::PerGame, texts.get("clock-per-game")),
        ];
        widgets::segments(ui, &mut clock.kind, kinds);
    });
    let number = |ui: &mut Ui, value, least, unit| {
        widgets::number(ui, value, least..=ClockChoice::MAX, texts.get(unit));
    };
    match clock.kind {
        ClockKind::None => {}
        ClockKind::PerMove => form_row(ui, String::new(), |ui| {
            number(ui, &mut clock.move_seconds, 1, "unit-seconds-a-move");
        }),
        ClockKind::PerGame => form_row(ui, String::new(), |ui| {
            number(ui, &mut clock.game_minutes, 1, "unit-minutes-plus");
            number(ui, &mut clock.increment_seconds, 0, "unit-seconds-a-move");
        }),
    }
}

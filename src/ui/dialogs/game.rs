//! Small forms about the game on screen.

use gomoku_core::record::Info;
use gomoku_core::{Color, Point, Rule};

use super::{Form, is_entered};
use crate::game::{Edit, GameCommand, Player};
use crate::settings::Settings;
use crate::shell::Intent;
use crate::ui::menu;
use crate::ui::widgets::{self, form_row};

pub fn players(form: &mut Form, players: &mut [Player; 2], settings: &mut Settings) {
    let (texts, game) = (form.view.texts, &form.view.session.game);
    form.title(texts.get("players-title"));
    for color in Color::BOTH {
        let player = &mut players[game.seat_of(color).index()];
        let options = [Player::Person].into_iter().chain(menu::programs(settings));
        form_row(form.ui, texts.color(color), |ui| {
            widgets::drop_down(ui, &color.to_string(), player, options, |p| texts.player(p));
        });
    }
    menu::thinking_time(form.ui, texts, players, settings);
    if form.confirm("players-play", true) {
        finish(form, GameCommand::PlayFromHere(players.clone()));
    }
}

pub fn label(form: &mut Form, point: Point, text: &mut String) {
    let texts = form.view.texts;
    form.title(say!(texts, "label-title", point = point.to_string()));
    let field = widgets::text_field(form.ui, text, texts.get("label-hint"));
    let entered = is_entered(&field);
    // Typing replaces the suggested letter.
    if field.gained_focus() {
        widgets::select_all(&field, text);
    }
    if form.confirm("button-ok", true) || entered {
        finish(form, GameCommand::Edit(Edit::Label(point, text.clone())));
    }
}

pub fn details(form: &mut Form, info: &mut Info, rule: &mut Rule) {
    let texts = form.view.texts;
    form.title(texts.get("details-title"));
    for (key, text) in [
        ("color-black", &mut info.black),
        ("color-white", &mut info.white),
        ("details-date", &mut info.date),
        ("details-event", &mut info.event),
    ] {
        form_row(form.ui, texts.get(key), |ui| {
            widgets::text_field(ui, text, String::new());
        });
    }
    form_row(form.ui, texts.get("menu-rule"), |ui| {
        let rules = Rule::ALL.iter().copied();
        widgets::drop_down(ui, "record rule", rule, rules, |&rule| texts.rule(rule));
    });
    if form.confirm("button-ok", true) {
        finish(form, GameCommand::Edit(Edit::Details(info.clone(), *rule)));
    }
}

fn finish(form: &mut Form, command: GameCommand) {
    form.intents.push(Intent::CloseDialog);
    form.intents.push(command);
}

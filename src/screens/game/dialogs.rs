//! Small forms about the game on screen.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use gomoku_rules::record::{Info, Record};
use gomoku_rules::{Color, Point, Rule};
use gomoku_store::Player;

use crate::base::{AddToFrame, Dialog, Navigate, Panel, RunNow, Step};
use crate::game::{Edit, GameCommand, GameEvent, Session};
use crate::screens::programs::{fine_level, programs, thinking_time};
use crate::settings::Settings;
use crate::widgets::{self, Form, form_row};

pub(super) fn plugin(app: &mut App) {
    app.add_to_frame(Step::React, ask_for_label);
}

/// Who is to play on, by seat.
#[derive(Resource)]
pub struct PlayersDialog([Player; 2]);

impl PlayersDialog {
    /// A record that is only being looked at offers its side to move to the player.
    pub fn new(session: &Session, to_move: Color) -> Self {
        let mut players = session.players.clone();
        for friend in players
            .iter_mut()
            .filter(|it| matches!(it, Player::Friend(_)))
        {
            *friend = Player::Person;
        }
        if !session.is_match {
            players[session.game.seat_of(to_move.opponent()).index()] = Player::Computer(default());
        }
        Self(players)
    }
}

impl Dialog for PlayersDialog {
    const PANEL: Panel = |world, ui| world.draw(ui, players);
}

fn players(
    InMut(ui): InMut<Ui>,
    session: Res<Session>,
    mut settings: ResMut<Settings>,
    mut dialog: ResMut<PlayersDialog>,
    mut form: Form,
) {
    let texts = &form.texts;
    form.title(ui, texts.get("players-title"));
    for color in Color::BOTH {
        let player = &mut dialog.0[session.game.seat_of(color).index()];
        let options = [Player::Person].into_iter().chain(programs(&settings));
        form_row(ui, texts.color(color), |ui| {
            widgets::drop_down(ui, &color.to_string(), player, options, |p| texts.player(p));
        });
        fine_level(ui, texts, player);
    }
    thinking_time(ui, texts, &dialog.0, &mut settings);
    if form.confirm(ui, "players-play", true) {
        form.finish(GameCommand::PlayFromHere(dialog.0.clone()));
    }
}

#[derive(Resource)]
pub struct LabelDialog {
    point: Point,
    pub text: String,
}

impl Dialog for LabelDialog {
    const WIDTH: f32 = 260.0;
    const PANEL: Panel = |world, ui| world.draw(ui, label);
}

fn ask_for_label(mut events: MessageReader<GameEvent>, mut navigation: MessageWriter<Navigate>) {
    for event in events.read().cloned() {
        if let GameEvent::LabelAsked(point, text) = event {
            navigation.write(Navigate::open(LabelDialog { point, text }));
        }
    }
}

fn label(InMut(ui): InMut<Ui>, mut dialog: ResMut<LabelDialog>, mut form: Form) {
    form.title(
        ui,
        say!(form.texts, "label-title", point = dialog.point.to_string()),
    );
    let field = widgets::text_field(ui, &mut dialog.text, form.texts.get("label-hint"));
    let entered = widgets::is_entered(&field);
    // Typing replaces the suggested letter.
    if field.gained_focus() {
        widgets::select_all(&field, &dialog.text);
    }
    if form.confirm(ui, "button-ok", true) || entered {
        form.finish(GameCommand::Edit(Edit::Label(
            dialog.point,
            dialog.text.clone(),
        )));
    }
}

#[derive(Resource)]
pub struct DetailsDialog {
    info: Info,
    /// `None` leaves it assumed.
    rule: Option<Rule>,
}

impl DetailsDialog {
    pub fn new(record: &Record) -> Self {
        let rule = Some(record.rule()).filter(|_| !record.info.rule_assumed);
        Self {
            info: record.info.clone(),
            rule,
        }
    }
}

impl Dialog for DetailsDialog {
    const PANEL: Panel = |world, ui| world.draw(ui, details);
}

fn details(
    InMut(ui): InMut<Ui>,
    session: Res<Session>,
    dialog: ResMut<DetailsDialog>,
    mut form: Form,
) {
    let (texts, record) = (&form.texts, session.game.record());
    let DetailsDialog { info, rule } = dialog.into_inner();
    form.title(ui, texts.get("details-title"));
    for (label, text) in [
        ("color-black", &mut info.black),
        ("color-white", &mut info.white),
        ("details-date", &mut info.date),
        ("details-event", &mut info.event),
    ] {
        form_row(ui, texts.get(label), |ui| {
            widgets::text_field(ui, text, String::new())
        });
    }
    form_row(ui, texts.get("menu-rule"), |ui| {
        let unstated = record.info.rule_assumed.then_some(None);
        let rules = unstated
            .into_iter()
            .chain(Rule::ALL.iter().copied().map(Some));
        widgets::drop_down(ui, "record rule", rule, rules, |choice| match choice {
            Some(rule) => texts.rule(*rule),
            None => say!(
                texts,
                "details-rule-assumed",
                rule = texts.rule(record.rule())
            ),
        });
    });
    if form.confirm(ui, "button-ok", true) {
        info.rule_assumed = rule.is_none();
        form.finish(GameCommand::Edit(Edit::Details(
            info.clone(),
            rule.unwrap_or(record.rule()),
        )));
    }
}

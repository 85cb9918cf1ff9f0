//! How the proof stands, under the analysis and in Study.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};
use gomoku_prover::{Reply, Standing};
use gomoku_rules::{Move, Position};

use super::state::{Attempt, ProofCommand, Proving};
use crate::base::Texts;
use crate::board::Shown;
use crate::game::{Edit, GameCommand};
use crate::widgets::{self, Themed};

/// So many defences are named in a row, and so many moves of a line.
const NAMED: usize = 7;

pub fn proof_panel(
    InMut(ui): InMut<Ui>,
    proving: Res<Proving>,
    shown: Res<Shown>,
    texts: Res<Texts>,
    mut commands: Commands,
) {
    let is_here = |attempt: &&Attempt| attempt.position == shown.position;
    let here = proving.0.as_ref().filter(is_here);
    let start = texts.button("proof-start", ProofCommand::Start);
    match (here, &proving.0) {
        (Some(attempt), _) => widgets::callout(ui, ui.colors().well, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            detail(ui, &texts, attempt, &mut commands)
        }),
        (None, Some(other)) if other.is_running() => elsewhere(ui, &texts, other, &mut commands),
        (None, other) => {
            let start = shown.position.outcome().is_none().then_some(start);
            widgets::button_row(ui, start, &mut commands);
            (other.iter().filter(|it| is_proved(it)))
                .for_each(|it| elsewhere(ui, &texts, it, &mut commands));
        }
    }
}

/// For a screen without the proof's position.
pub fn proof_in_background(
    InMut(ui): InMut<Ui>,
    proving: Res<Proving>,
    texts: Res<Texts>,
    mut commands: Commands,
) {
    if let Some(attempt) = (proving.0.as_ref()).filter(|it| it.is_running() || is_proved(it)) {
        elsewhere(ui, &texts, attempt, &mut commands);
    }
}

fn is_proved(attempt: &Attempt) -> bool {
    !attempt.is_running() && (attempt.standing.as_ref()).is_some_and(|it| it.proved.is_some())
}

fn elsewhere(ui: &mut Ui, texts: &Texts, attempt: &Attempt, commands: &mut Commands) {
    let line = line_name(texts, &attempt.position);
    let [settled, all] = counts(attempt.standing.as_ref());
    ui.horizontal_wrapped(|ui| {
        let (words, open) = match attempt.is_running() {
            true => (
                say!(texts, "proof-elsewhere", line, settled, all),
                "proof-show",
            ),
            false => (say!(texts, "proof-done-elsewhere", line), "proof-open"),
        };
        ui.label(RichText::new(words).small().color(ui.colors().muted));
        (texts.button(open, ProofCommand::Open)).show_as_link(ui, commands);
        if attempt.is_running() {
            (texts.button("proof-stop", ProofCommand::Stop)).show_as_link(ui, commands);
        }
    });
}

fn line_name(texts: &Texts, position: &Position) -> String {
    let moves = position.moves();
    let named = moves.iter().take(NAMED).map(|&it| texts.played(Some(it)));
    let named = Vec::from_iter(named).join(" ");
    match moves.len() {
        0 => say!(texts, "proof-no-moves", stones = position.stone_count()),
        count if count > NAMED => named + " …",
        _ => named,
    }
}

/// How many defences are settled, and of how many.
fn counts(standing: Option<&Standing>) -> [usize; 2] {
    let replies = standing.map_or(&[][..], |it| &it.replies);
    [
        replies.iter().filter(|it| it.proved.is_some()).count(),
        replies.len(),
    ]
}

/// What is proved, or is being tried.
pub fn summary(texts: &Texts, standing: &Standing) -> String {
    let color = texts.color(standing.attacker);
    let point = (standing.first_move).map_or("none".into(), |it| it.to_string());
    match &standing.proved {
        Some(proved) => say!(texts, "proof-proved", color, point, moves = proved.moves),
        None => say!(texts, "proof-trying", color, point),
    }
}

fn detail(ui: &mut Ui, texts: &Texts, attempt: &Attempt, commands: &mut Commands) {
    let (standing, ink) = (attempt.standing.as_ref(), ui.colors().ink);
    let headline = standing.map_or_else(|| texts.get("hint-working"), |it| summary(texts, it));
    widgets::paragraph(ui, headline, 13.0, ink);
    let [settled, all] = counts(standing);
    if let Some(standing) = standing.filter(|it| it.proved.is_none() && all > 0) {
        widgets::progress_bar(ui, settled as f32 / all as f32);
        for (key, is_settled, count) in [
            ("proof-holding", false, all - settled),
            ("proof-settled", true, settled),
        ] {
            let replies = standing
                .replies
                .iter()
                .filter(|it| it.proved.is_some() == is_settled);
            ui.horizontal_wrapped(|ui| {
                (
                    ui.spacing_mut().item_spacing.x,
                    ui.spacing_mut().interact_size.y,
                ) = (4.0, 14.0);
                ui.label(RichText::new(format!("{} {count}", texts.get(key))).small());
                replies
                    .take(NAMED)
                    .for_each(|it| reply_link(ui, standing, it, commands));
            });
        }
    }
    let positions = standing.map_or(0, |it| it.positions);
    let (note, label, command) = match standing {
        _ if attempt.is_running() => ("running", "proof-stop", ProofCommand::Stop),
        Some(it) if it.proved.is_some() => ("proved", "proof-open", ProofCommand::Open),
        Some(it) if it.is_out_of_memory => ("full", "proof-go-on", ProofCommand::Start),
        _ => ("stopped", "proof-go-on", ProofCommand::Start),
    };
    widgets::note(ui, say!(texts, "proof-note", note, positions));
    widgets::button_row(ui, [texts.button(label, command)], commands);
}

/// Plays the attack and this defence on the board.
fn reply_link(ui: &mut Ui, standing: &Standing, reply: &Reply, commands: &mut Commands) {
    let label = RichText::new(reply.point.to_string()).small();
    if ui.link(label.color(ui.colors().accent)).clicked() {
        for point in standing.first_move.into_iter().chain([reply.point]) {
            commands.write_message(GameCommand::Edit(Edit::Follow(Move::Stone(point))));
        }
    }
}

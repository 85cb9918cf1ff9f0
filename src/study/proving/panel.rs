//! How the proof stands, under the analysis and in Study.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, TextWrapMode, Ui};
use gomoku_prover::{Reply, Standing};
use gomoku_rules::{Color, Move, Position};

use super::state::{Attempt, ProofCommand, Proving};
use super::work;
use crate::base::Texts;
use crate::board::Shown;
use crate::game::{Edit, GameCommand};
use crate::settings::HomeFolder;
use crate::widgets::{self, Themed};

/// So many defences are named in a row, and so many moves of a line.
const NAMED: usize = 7;

pub fn proof_panel(
    InMut(ui): InMut<Ui>,
    proving: Res<Proving>,
    shown: Res<Shown>,
    home: Res<HomeFolder>,
    texts: Res<Texts>,
    mut commands: Commands,
) {
    let is_here = |attempt: &&Attempt| attempt.position == shown.position;
    let here = proving.0.as_ref().filter(is_here);
    if let Some(attempt) = here {
        return widgets::callout(ui, ui.colors().well, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            detail(ui, &texts, attempt, &mut commands)
        });
    }
    let proof = work::proof_file(&home.proofs(), &shown.position);
    let is_free = !proving.0.as_ref().is_some_and(Attempt::is_running);
    let start = |label| texts.button(label, ProofCommand::Start).enabled(is_free);
    let button = if proof.exists() {
        texts.button("proof-open", ProofCommand::OpenEarlier)
    } else if proof.with_extension("work").exists() {
        start("proof-go-on")
    } else {
        start("proof-start")
    };
    widgets::button_row(
        ui,
        shown.position.outcome().is_none().then_some(button),
        &mut commands,
    );
    (proving
        .0
        .iter()
        .filter(|it| it.is_running() || is_proved(it)))
    .for_each(|it| elsewhere(ui, &texts, it, &mut commands));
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
            false => {
                let color = texts.color(
                    attempt
                        .standing
                        .as_ref()
                        .map_or(Color::Black, |it| it.attacker),
                );
                (
                    say!(texts, "proof-done-elsewhere", line, color),
                    "proof-open",
                )
            }
        };
        ui.label(RichText::new(words).small().color(ui.colors().muted));
        ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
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
pub fn summary(texts: &Texts, standing: &Standing, is_running: bool) -> String {
    let color = texts.color(standing.attacker);
    let point = (standing.first_move).map_or("none".into(), |it| it.to_string());
    match &standing.proved {
        Some(proved) => say!(texts, "proof-proved", color, point, moves = proved.moves),
        None if is_running => say!(texts, "proof-trying", color, point),
        None => say!(texts, "proof-not-yet", color),
    }
}

fn detail(ui: &mut Ui, texts: &Texts, attempt: &Attempt, commands: &mut Commands) {
    let (standing, ink) = (attempt.standing.as_ref(), ui.colors().ink);
    let (note, label, command) = match standing {
        _ if attempt.is_running() => ("running", "proof-stop", ProofCommand::Stop),
        Some(it) if it.proved.is_some() => ("proved", "proof-open", ProofCommand::Open),
        Some(it) if it.is_out_of_memory => ("full", "proof-go-on", ProofCommand::Start),
        _ => ("stopped", "proof-go-on", ProofCommand::Start),
    };
    let headline = standing.map_or_else(
        || texts.get("hint-working"),
        |it| summary(texts, it, attempt.is_running()),
    );
    widgets::paragraph(ui, headline, 13.0, ink);
    widgets::button_row(ui, [texts.button(label, command)], commands);
    let [settled, all] = counts(standing);
    if let Some(standing) = standing.filter(|it| it.proved.is_none() && all > 0) {
        widgets::progress_bar(ui, settled as f32 / all as f32);
        // Nearest first, since the prover's own order would shift under the pointer.
        let stones = (attempt.position.stones().map(|it| it.0)).chain(standing.first_move);
        let stones = Vec::from_iter(stones);
        let mut replies = Vec::from_iter(&standing.replies);
        replies.sort_by_key(|it| {
            (
                stones
                    .iter()
                    .map(|stone| stone.distance(it.point).pow(2))
                    .sum::<i32>(),
                it.point,
            )
        });
        let (settled, holding): (Vec<_>, Vec<_>) =
            replies.into_iter().partition(|it| it.proved.is_some());
        for (label, replies) in [
            (say!(texts, "proof-holding", count = holding.len()), holding),
            (say!(texts, "proof-settled", count = settled.len()), settled),
        ] {
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                ui.spacing_mut().interact_size.y = 14.0;
                ui.label(RichText::new(label).small());
                (replies.iter().take(NAMED)).for_each(|it| reply_link(ui, standing, it, commands));
                if replies.len() > NAMED {
                    ui.label(RichText::new("…").small());
                }
            });
        }
    }
    let positions = standing.map_or(0, |it| it.positions);
    widgets::note(ui, say!(texts, "proof-note", note, positions));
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

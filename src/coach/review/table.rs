//! The whole review: its progress, the graph, and what it says of the move on screen.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Sides, Ui};
use gomoku_coach::{Cause, Class, GameLine, Review, Reviewed};

use super::graph::graph;
use super::{Findings, ReviewCommand, Reviewer, WalkCommand};
use crate::base::{KeyGroup, RunNow, Screen, Shortcut, Texts};
use crate::coach::demonstration::Demonstration;
use crate::coach::lessons::lesson_button;
use crate::coach::tool::Tool;
use crate::game::{GameCommand, Session, Walk};
use crate::widgets::{self, ActionButton, Themed, theme};

/// Room for the usual verdict, so that what is below stands still from move to move.
const VERDICT_HEIGHT: f32 = 148.0;

pub const REVIEW: Tool = Tool {
    name: "tab-review",
    shortcut: Shortcut::new(KeyGroup::Coach, &["R"], "tab-review"),
    panel: |world, ui| world.draw(ui, panel),
};
pub(super) const PREVIOUS_FAULT: Shortcut =
    Shortcut::new(KeyGroup::Coach, &["["], "key-faults").repeating();
pub(super) const NEXT_FAULT: Shortcut =
    Shortcut::new(KeyGroup::Coach, &["]"], "key-faults").repeating();

/// The usual sign after such a move, and its colour.
pub fn class_mark(ui: &Ui, class: Class) -> (&'static str, Color32) {
    let colors = ui.colors();
    match class {
        Class::Best | Class::Good => ("", colors.accent),
        Class::Inaccuracy => ("?!", colors.caution),
        Class::Mistake => ("?", colors.alarm),
        Class::Blunder => ("??", colors.alarm),
    }
}

fn panel(
    InMut(ui): InMut<Ui>,
    reviewer: Res<Reviewer>,
    session: Res<Session>,
    demonstration: Res<Demonstration>,
    texts: Res<Texts>,
    mut commands: Commands,
) {
    let Some(findings) = &reviewer.findings else {
        return;
    };
    if findings.line.turns.is_empty() {
        return widgets::note(ui, texts.get("review-empty"));
    }
    if let Some(review) = &findings.review {
        widgets::sentence(ui, &texts, &texts.headline(review, &findings.line), 13.0);
    }
    if let Some(node) = graph(ui, &texts, findings, &session.game) {
        commands.write_message(GameCommand::Walk(Walk::To(node)));
    }
    match (findings.progress(), &findings.review) {
        (None, Some(review)) => {
            let label = match review.is_outdated() {
                true => "review-again",
                false => "review-deeper",
            };
            let deeper =
                (findings.deeper()).map(|_| texts.button(label, ReviewCommand::LookDeeper));
            let accuracy = |ui: &mut Ui| widgets::note(ui, texts.accuracy(review));
            let deeper = |ui: &mut Ui| {
                deeper
                    .into_iter()
                    .for_each(|link| link.show_as_link(ui, &mut commands))
            };
            Sides::new()
                .height(16.0)
                .shrink_left()
                .show(ui, accuracy, deeper);
            let way = |forward, label, key| {
                let way = texts
                    .button(label, ReviewCommand::ToFault { forward })
                    .key(key);
                way.enabled(findings.fault_beside(&session.game, forward).is_some())
            };
            let guide = texts.button("review-guide", WalkCommand::Start(None));
            let row = [
                way(false, "review-previous", PREVIOUS_FAULT),
                guide,
                way(true, "review-next", NEXT_FAULT),
            ];
            widgets::button_row(ui, row, &mut commands);
        }
        (progress, _) => {
            widgets::note(ui, texts.get("review-working"));
            widgets::progress_bar(ui, progress.unwrap_or(0.0));
            widgets::button_row(
                ui,
                [texts.button("button-cancel", ReviewCommand::Cancel)],
                &mut commands,
            );
        }
    }
    ui.vertical(|ui| {
        // The line that is shown takes the verdict's place.
        if demonstration.is_on() {
            return;
        }
        ui.set_min_height(VERDICT_HEIGHT);
        match (findings.looked_at(session.game.cursor()), &findings.review) {
            (Some((index, reviewed)), _) => {
                verdict(ui, &texts, findings, index, reviewed, &mut commands)
            }
            (None, Some(review)) => {
                widgets::sentence(ui, &texts, &texts.conclusion(review, &findings.line), 14.0);
                widgets::button_row(
                    ui,
                    even_start(&texts, review, &findings.line),
                    &mut commands,
                );
                widgets::note(ui, texts.get("review-pick-a-move"));
            }
            (None, None) => {}
        }
    });
}

fn verdict(
    ui: &mut Ui,
    texts: &Texts,
    findings: &Findings,
    index: usize,
    reviewed: &Reviewed,
    commands: &mut Commands,
) {
    let review = findings.review.as_ref();
    let name = match reviewed.missed_win() {
        _ if review.and_then(|review| review.turning_move()) == Some(index) => {
            texts.get("review-turning-move")
        }
        Some(_) => texts.get("review-missed-win"),
        None => texts.class_of(reviewed),
    };
    let (ply, played) = (
        findings.line.turns[index].ply,
        texts.played(Some(reviewed.played)),
    );
    let headline = theme::bold_text(format!("{ply}. {played} · {name}"), 15.0);
    ui.label(headline.color(class_mark(ui, reviewed.class).1));
    widgets::sentence(ui, texts, &texts.verdict(reviewed), 13.0);
    if reviewed.fault.is_none() {
        let has_plan = reviewed.does.as_ref().is_some_and(|it| it.plan.is_some());
        let show = has_plan.then(|| texts.button("review-show-win", ReviewCommand::ShowWin));
        return widgets::button_row(ui, show, commands);
    }
    let show = match reviewed.missed_win() {
        Some(_) if !reviewed.loses() => texts.button("review-show-win", ReviewCommand::ShowWin),
        _ => texts
            .button("review-show-why", ReviewCommand::ShowPunishment)
            .enabled(!reviewed.punishment.is_empty()),
    };
    let can_retry = review.is_some_and(|review| review.question(&findings.line, index).is_some());
    let retry = texts
        .button("button-try-again", ReviewCommand::Retry)
        .primary();
    widgets::button_row(
        ui,
        [show].into_iter().chain(can_retry.then_some(retry)),
        commands,
    );
    if widgets::needs_two_lines(reviewed) {
        widgets::two_lines(ui, texts, &findings.line.turns[index].before, reviewed);
    }
    if let Some(lesson) = reviewed
        .idea()
        .and_then(|it| lesson_button(texts, it, Screen::Game))
    {
        lesson.show_as_link(ui, commands);
    }
}

/// The offer of an even start, to a loser who began far behind.
pub(super) fn even_start(texts: &Texts, review: &Review, line: &GameLine) -> Option<ActionButton> {
    let turning = review.turning()?;
    let has_chosen = line.colour_choice.is_some() && turning.cause != Cause::Opening;
    (turning.began_behind() && !has_chosen)
        .then(|| texts.button("even-start-play", GameCommand::StartEven))
}

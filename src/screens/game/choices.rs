//! Tells who swapped, and which fifth moves were offered.

use bevy::prelude::{InMut, Res};
use bevy_egui::egui::Ui;
use gomoku_rules::record::{Choice, Decision};

use crate::base::Texts;
use crate::board::Shown;
use crate::coach::review::REVIEW;
use crate::coach::tool::ActiveTool;
use crate::game::Session;
use crate::settings::Settings;
use crate::widgets;

/// No opening rule governs a later move.
const LAST_MOVE: usize = 6;
/// In play, the earlier ones have been seen.
const SAID_IN_PLAY: usize = 2;

pub fn panel(
    InMut(ui): InMut<Ui>,
    session: Res<Session>,
    shown: Res<Shown>,
    tool: Res<ActiveTool>,
    settings: Res<Settings>,
    texts: Res<Texts>,
) {
    if shown.move_count > LAST_MOVE && !tool.is(REVIEW) {
        return;
    }
    let choices = &session.game.record().info.choices;
    let most = if session.is_live() {
        SAID_IN_PLAY
    } else {
        2 * LAST_MOVE
    };
    let said = choices[choices.len().saturating_sub(most)..].iter();
    let said: Vec<_> = said
        .map(|choice| sentence(choice, &session, &settings, &texts))
        .collect();
    if !said.is_empty() {
        widgets::note(ui, said.join("\n"));
    }
}

fn sentence(choice: &Choice, session: &Session, settings: &Settings, texts: &Texts) -> String {
    let name = session.short_name(session.game.seat_of(choice.by), settings, texts);
    let name = match name.is_empty() {
        true => say!(texts, "choice-nameless", color = texts.color(choice.by)),
        false => name.chars().take(40).collect(),
    };
    let stones = choice.stones;
    match &choice.decision {
        Decision::Swap(color) => say!(texts, "choice-swap", name, stones, side = color.to_string()),
        Decision::Stay(color) => say!(texts, "choice-stay", name, stones, side = color.to_string()),
        Decision::PlaceTwo => say!(texts, "choice-place-two", name),
        Decision::Count(count) => say!(texts, "choice-count", name, count = *count),
        Decision::Offers(points) => {
            let points = Vec::from_iter(points.iter().map(ToString::to_string)).join(" ");
            say!(texts, "choice-offers", name, points)
        }
    }
}

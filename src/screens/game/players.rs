//! A card for each player: colour, name, score and clock.

use std::time::Duration;

use bevy::prelude::{InMut, Res};
use bevy_egui::egui::{Frame, Label, Margin, RichText, Sides, Stroke, Ui};
use gomoku_rules::game::Seat;
use gomoku_store::Player;

use crate::base::{Texts, texts};
use crate::game::{GameClocks, Session};
use crate::settings::Settings;
use crate::widgets::{self, Themed, theme};

const HEIGHT: f32 = 34.0;
const SHORT_OF_TIME: Duration = Duration::from_secs(10);

/// Editing needs the room, so there the players shrink to a line each.
pub fn lines(
    InMut(ui): InMut<Ui>,
    session: Res<Session>,
    settings: Res<Settings>,
    texts: Res<Texts>,
) {
    if Seat::BOTH
        .iter()
        .all(|&seat| session.game.name(seat).is_empty())
    {
        return;
    }
    ui.spacing_mut().interact_size.y = 16.0;
    for seat in Seat::BOTH {
        ui.horizontal(|ui| {
            widgets::stone(ui, session.game.color_of(seat), 6.5);
            ui.add(Label::new(session.shown_name(seat, &settings, &texts)).truncate());
        });
    }
    ui.spacing_mut().interact_size.y = theme::CONTROL_HEIGHT;
}

pub fn cards(
    InMut(ui): InMut<Ui>,
    session: Res<Session>,
    clocks: Res<GameClocks>,
    settings: Res<Settings>,
    texts: Res<Texts>,
) {
    let colors = ui.colors();
    for seat in Seat::BOTH {
        let who = |ui: &mut Ui| {
            widgets::stone(ui, session.game.color_of(seat), 12.0);
            if let Player::Computer(level) = *session.player(seat) {
                widgets::portrait(ui, level, HEIGHT).on_hover_text(texts.opponent_style(level));
            }
            ui.add_space(2.0);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                let name = session.shown_name(seat, &settings, &texts);
                ui.add(Label::new(theme::bold_text(name, 14.0)).truncate());
                let standing = RichText::new(standing(&texts, &session, seat)).small();
                ui.add(Label::new(standing.color(colors.muted)).truncate());
            });
        };
        let clock = |ui: &mut Ui| {
            if let Some(left) = clocks.left(seat) {
                let color = if left <= SHORT_OF_TIME {
                    colors.alarm
                } else {
                    colors.ink
                };
                ui.label(theme::bold_text(texts::clock(left), 20.0).color(color));
            }
        };
        let (fill, edge) = match session.game.seat_to_act() == Some(seat) {
            true => (colors.accent_wash, colors.accent),
            false => (colors.well, colors.well),
        };
        let frame = Frame::new().fill(fill).stroke(Stroke::new(2.0, edge));
        let frame = frame.corner_radius(8).inner_margin(Margin::symmetric(8, 5));
        frame.show(ui, |ui| {
            Sides::new()
                .height(HEIGHT)
                .shrink_left()
                .show(ui, who, clock)
        });
    }
}

fn standing(texts: &Texts, session: &Session, seat: Seat) -> String {
    let color = texts.color(session.game.color_of(seat));
    if !session.game.colors_settled() && session.game.result().is_none() {
        return say!(texts, "player-for-now", color);
    }
    let score = session.score();
    say!(
        texts,
        "player-score",
        color,
        wins = score.wins[seat.index()],
        draws = score.draws
    )
}

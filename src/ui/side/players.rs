//! A card for each player: colour, name, score and clock.

use std::time::Duration;

use bevy_egui::egui::{Frame, Label, Margin, RichText, Sense, Sides, Stroke, Ui, vec2};
use gomoku_core::game::Seat;

use crate::game::Mode;
use crate::settings::Settings;
use crate::ui::theme::Themed;
use crate::ui::{View, theme, widgets, words};

const HEIGHT: f32 = 34.0;
const SHORT_OF_TIME: Duration = Duration::from_secs(10);

pub fn show(ui: &mut Ui, view: &View, settings: &Settings) {
    let game = &view.session.game;
    let is_nameless = Seat::BOTH.iter().all(|&seat| game.name(seat).is_empty());
    if view.session.mode == Mode::Play {
        for seat in Seat::BOTH {
            card(ui, view, settings, seat);
        }
    } else if !is_nameless {
        // Editing needs the room, so the players shrink to a line each.
        for seat in Seat::BOTH {
            ui.spacing_mut().interact_size.y = 16.0;
            ui.horizontal(|ui| {
                stone(ui, view, seat, 6.5);
                let name = view.session.shown_name(seat, settings, view.texts);
                ui.add(Label::new(name).truncate());
            });
            ui.spacing_mut().interact_size.y = theme::CONTROL_HEIGHT;
        }
    }
}

fn stone(ui: &mut Ui, view: &View, seat: Seat, radius: f32) {
    let (place, _) = ui.allocate_exact_size(vec2(2.0, 2.0) * (radius + 1.0), Sense::hover());
    let color = view.session.game.color_of(seat);
    widgets::paint_stone(ui.painter(), place.center(), radius, color);
}

fn card(ui: &mut Ui, view: &View, settings: &Settings, seat: Seat) {
    let is_to_act = view.session.game.seat_to_act() == Some(seat);
    let (fill, edge) = match is_to_act {
        true => (ui.colors().accent_wash, ui.colors().accent),
        false => (ui.colors().well, ui.colors().well),
    };
    let frame = Frame::new().fill(fill).stroke(Stroke::new(2.0, edge));
    let frame = frame.corner_radius(8).inner_margin(Margin::symmetric(8, 5));
    let who = |ui: &mut Ui| {
        stone(ui, view, seat, 12.0);
        ui.add_space(2.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            let name = view.session.shown_name(seat, settings, view.texts);
            ui.add(Label::new(RichText::new(name).font(theme::bold(14.0))).truncate());
            let standing = RichText::new(standing(view, seat)).small();
            ui.add(Label::new(standing.color(ui.colors().muted)).truncate());
        });
    };
    let clock = |ui: &mut Ui| {
        if let Some(left) = view.clocks.left(seat) {
            let is_short = left <= SHORT_OF_TIME;
            let color = if is_short {
                ui.colors().alarm
            } else {
                ui.colors().ink
            };
            let time = RichText::new(words::clock(left)).font(theme::bold(20.0));
            ui.label(time.color(color));
        }
    };
    frame.show(ui, |ui| {
        let sides = Sides::new().height(HEIGHT).shrink_left();
        sides.show(ui, who, clock);
    });
}

fn standing(view: &View, seat: Seat) -> String {
    let (texts, game) = (view.texts, &view.session.game);
    let color = texts.color(game.color_of(seat));
    if !game.colors_settled() && view.verdict.result.is_none() {
        return say!(texts, "player-for-now", color = color);
    }
    let score = view.session.score(view.verdict);
    let (wins, draws) = (score.wins[seat.index()], score.draws);
    say!(
        texts,
        "player-score",
        color = color,
        wins = wins,
        draws = draws
    )
}

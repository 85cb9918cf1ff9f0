//! The menu: the choices for the next game, and the ways to start one.

use bevy_egui::egui::{self, Align2, Area, Button, RichText, Sense, Sides, Ui, vec2};
use gomoku_core::engine::Level;
use gomoku_core::game::Opening;
use gomoku_core::{Color, Rule, Size};

use super::theme::Themed;
use super::theme::{self, CONTROL_HEIGHT};
use super::widgets::{self, form_note, form_row, offer};
use super::{Dialog, Intents, View, words};
use crate::files::FileCommand;
use crate::game::{
    Choices, ClockChoice, ClockKind, ColorChoice, GameCommand, Mode, Pairing, Player,
};
use crate::settings::Settings;
use crate::shell::{Intent, Screen};
use crate::text::{Language, Texts};

const WIDTH: f32 = 440.0;
const START_HEIGHT: f32 = 44.0;
/// What the card needs besides its form: margins, title and buttons.
const FIXED_HEIGHT: f32 = 236.0;

pub fn show(
    root: &mut Ui,
    view: &View,
    choices: &mut Choices,
    settings: &mut Settings,
    intents: &mut Intents,
) {
    let window = root.max_rect();
    root.painter().rect_filled(window, 0, theme::VEIL);
    let before = choices.clone();
    // Anchored by its top, so that nothing moves under the pointer when a line is added.
    let top = ((window.height() - 550.0) / 2.0).max(10.0).round();
    let area = Area::new("menu".into()).anchor(Align2::CENTER_TOP, vec2(0.0, top));
    area.show(root.ctx(), |ui| {
        theme::card(ui.colors()).show(ui, |ui| {
            ui.set_width(WIDTH);
            title(ui, view.texts, intents);
            widgets::fit_or_scroll(ui, "form", window.height() - top - FIXED_HEIGHT, |ui| {
                widgets::notices(ui, view, intents);
                way_back(ui, view, intents);
                form(ui, view.texts, choices, settings);
            });
            ui.add_space(6.0);
            starters(ui, view, choices, intents);
        });
    });
    if *choices != before {
        choices.drop_unsuitable_opening();
        settings.game = choices.clone();
    }
}

fn title(ui: &mut Ui, texts: &Texts, intents: &mut Intents) {
    let name = |ui: &mut Ui| {
        let (logo, _) = ui.allocate_exact_size(vec2(46.0, 36.0), Sense::hover());
        for (color, shift) in [(Color::White, 8.0), (Color::Black, -10.0)] {
            widgets::paint_stone(ui.painter(), logo.center() + vec2(shift, 0.0), 12.0, color);
        }
        ui.label(RichText::new(texts.get("menu-title")).font(theme::bold(26.0)));
    };
    let other_languages = |ui: &mut Ui| {
        for other in Language::ALL.into_iter().filter(|&l| l != texts.language()) {
            let speak = offer(other.own_name().to_owned(), Intent::Speak(Some(other)));
            speak.show(ui, vec2(72.0, CONTROL_HEIGHT), intents);
        }
    };
    Sides::new().height(36.0).show(ui, name, other_languages);
    ui.add_space(6.0);
}

/// The game that was left, in this window or an earlier one.
fn way_back(ui: &mut Ui, view: &View, intents: &mut Intents) {
    let back = match (&view.session.mode, &view.shelf.unfinished) {
        (Mode::Idle, None) => return,
        (Mode::Idle, Some((_, game))) => {
            let label = say!(view.texts, "menu-continue", moves = game.moves);
            offer(label, FileCommand::Continue)
        }
        _ => offer(view.texts.get("menu-back"), Intent::Show(Screen::Game)).key("Esc"),
    };
    let size = vec2(ui.available_width(), 36.0);
    back.selected(true).show(ui, size, intents);
    ui.add_space(4.0);
}

fn form(ui: &mut Ui, texts: &Texts, choices: &mut Choices, settings: &mut Settings) {
    form_row(ui, texts.get("menu-board"), |ui| {
        board_size(ui, texts, &mut choices.size);
    });
    form_row(ui, texts.get("menu-rule"), |ui| {
        let rules = Rule::ALL.iter().copied();
        widgets::drop_down(ui, "rule", &mut choices.rule, rules, |&r| texts.rule(r));
    });
    form_note(ui, texts.rule_summary(choices.rule));

    let mut opponent = choices.opponent();
    form_row(ui, texts.get("menu-computer"), |ui| {
        let programs = programs(settings);
        widgets::drop_down(ui, "level", &mut opponent, programs, |p| texts.player(p));
    });
    thinking_time(ui, texts, &[opponent.clone()], settings);
    choices.set_opponent(opponent);
    form_row(ui, texts.get("menu-color"), |ui| {
        let colors = vec![
            (ColorChoice::Black, texts.color(Color::Black)),
            (ColorChoice::White, texts.color(Color::White)),
            (ColorChoice::Random, texts.get("menu-random")),
        ];
        widgets::segments(ui, &mut choices.color, colors);
    });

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
        widgets::switch(
            left,
            &mut settings.show_threats,
            texts.get("settings-threats"),
            "T",
        );
        widgets::switch(
            right,
            &mut settings.warn_of_losses,
            texts.get("settings-warn"),
            "W",
        );
    });
}

/// Every level, then the outside engines.
pub fn programs(settings: &Settings) -> Vec<Player> {
    let outside = settings.engines.iter().cloned().map(Player::Outside);
    Level::all().map(Player::Computer).chain(outside).collect()
}

/// The time for a move, if any of these players goes by it.
pub fn thinking_time(ui: &mut Ui, texts: &Texts, players: &[Player], settings: &mut Settings) {
    let is_timed = |p: &Player| matches!(p, Player::Computer(Level::MAX) | Player::Outside(_));
    if players.iter().any(is_timed) {
        form_row(ui, texts.get("menu-thinking"), |ui| {
            let (range, unit) = (1..=Settings::LONGEST_THOUGHT, "unit-seconds-a-move");
            widgets::number(ui, &mut settings.thinking_seconds, range, texts.get(unit));
        });
    }
}

fn board_size(ui: &mut Ui, texts: &Texts, size: &mut Size) {
    let each = vec2(widgets::share(ui, 3), CONTROL_HEIGHT);
    let usual = [Size::TOURNAMENT, Size::GO];
    for choice in usual {
        if widgets::segment(ui, each, *size == choice, words::board_size(choice)).clicked() {
            *size = choice;
        }
    }
    let is_other = !usual.contains(size);
    let label = match is_other {
        true => words::board_size(*size),
        false => texts.get("menu-other-size"),
    };
    egui::Popup::menu(&widgets::segment(ui, each, is_other, label)).show(|ui| {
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
        widgets::number(ui, value, least..=ClockChoice::MOST, texts.get(unit));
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

fn starters(ui: &mut Ui, view: &View, choices: &Choices, intents: &mut Intents) {
    let texts = view.texts;
    let start = |key, pairing| offer(texts.get(key), GameCommand::Start(choices.setup(pairing)));
    let size = vec2(widgets::share(ui, 2), START_HEIGHT);
    ui.horizontal(|ui| {
        let against_computer = start("menu-play-ai", Pairing::Ai).key("1");
        against_computer.primary().show(ui, size, intents);
        let against_friend = start("menu-play-human", Pairing::Human).key("2");
        against_friend.primary().show(ui, size, intents);
    });
    let learning = [
        offer(texts.get("lessons-title"), Dialog::Lessons),
        offer(texts.get("puzzles-title"), Dialog::Puzzles),
        offer(texts.get("library-title"), FileCommand::ShowLibrary),
    ];
    widgets::button_row(ui, learning, intents);
    ui.scope(|ui| {
        let colors = ui.colors();
        let quiet = &mut ui.visuals_mut().widgets.inactive;
        (quiet.weak_bg_fill, quiet.bg_stroke.color) = (colors.paper, colors.paper);
        quiet.fg_stroke.color = colors.accent;
        let others = [
            start("menu-watch", Pairing::Watch),
            offer(texts.get("file-open"), Dialog::open(view.session)).key("Ctrl+O"),
            offer(texts.get("settings-title"), Dialog::Settings),
            offer(texts.get("help-button"), Dialog::Help).key("F1"),
        ];
        widgets::button_row(ui, others, intents);
    });
}

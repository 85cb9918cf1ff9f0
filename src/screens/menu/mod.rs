//! The menu: the choices for the next game, and the ways to start one.

mod choices;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Area, RichText, Sense, Sides, Ui, vec2};
use gomoku_core::Color;
use gomoku_store::Pairing;
use gomoku_words::Language;

use super::HelpDialog;
use super::preferences::SettingsDialog;
use crate::base::{AddScreen, BindKey, Front, Navigate, RunNow, Screen, Texts, shortcuts};
use crate::coach::drills::DrillsDialog;
use crate::coach::lessons::LessonsDialog;
use crate::coach::puzzles::PuzzlesDialog;
use crate::files::{Library, LibraryCommand, OpenDialog, RecordFile};
use crate::game::{GameCommand, Mode, Session};
use crate::progress::{PlayerProgress, Today};
use crate::settings::{NextGame, SetLanguage};
use crate::widgets::theme::{self, CONTROL_HEIGHT};
use crate::widgets::{self, Themed, button};

const HERE: &[Screen] = &[Screen::Menu];
const WIDTH: f32 = 440.0;
const START_HEIGHT: f32 = 44.0;
/// What the card needs besides its form: margins, title and buttons.
const FIXED_HEIGHT: f32 = 236.0;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Menu, draw)
        .bind(HERE, shortcuts::PLAY_AI, start(Pairing::Ai))
        .bind(HERE, shortcuts::PLAY_HUMAN, start(Pairing::Human))
        .bind(HERE, shortcuts::CONTINUE, continue_or_start)
        .bind(HERE, shortcuts::LEAVE, go_back);
}

fn start(pairing: Pairing) -> impl Fn(Res<NextGame>, MessageWriter<GameCommand>) {
    move |next_game, mut game| _ = game.write(GameCommand::Start(next_game.setup(pairing)))
}

fn continue_or_start(
    session: Res<Session>,
    library: Res<Library>,
    next_game: Res<NextGame>,
    mut commands: Commands,
) {
    if session.is_match && session.game.result().is_none() {
        commands.write_message(Navigate::To(Screen::Game));
    } else if session.mode == Mode::Idle && library.unfinished.is_some() {
        commands.write_message(LibraryCommand::Continue);
    } else {
        commands.write_message(GameCommand::Start(next_game.setup(Pairing::Ai)));
    }
}

fn go_back(session: Res<Session>, mut navigation: MessageWriter<Navigate>) {
    if session.mode != Mode::Idle {
        navigation.write(Navigate::To(Screen::Game));
    }
}

fn draw(world: &mut World, root: &mut Ui) {
    if world.resource::<Front>().has_dialog() {
        return;
    }
    let window = root.max_rect();
    root.painter().rect_filled(window, 0, theme::VEIL);
    // Anchored by its top, so that nothing moves under the pointer when a line is added.
    let top = ((window.height() - 550.0) / 2.0).max(10.0).round();
    let area = Area::new("menu".into()).anchor(Align2::CENTER_TOP, vec2(0.0, top));
    area.show(root.ctx(), |ui| {
        theme::card(ui.colors()).show(ui, |ui| {
            ui.set_width(WIDTH);
            world.draw(ui, title);
            widgets::fit_or_scroll(ui, "form", window.height() - top - FIXED_HEIGHT, |ui| {
                world.draw(ui, widgets::notices);
                world.draw(ui, way_back);
                world.draw(ui, choices::form);
            });
            ui.add_space(6.0);
            world.draw(ui, starters);
        });
    });
}

fn title(InMut(ui): InMut<Ui>, texts: Res<Texts>, mut commands: Commands) {
    let name = |ui: &mut Ui| {
        let (logo, _) = ui.allocate_exact_size(vec2(46.0, 36.0), Sense::hover());
        for (color, shift) in [(Color::White, 8.0), (Color::Black, -10.0)] {
            widgets::paint_stone(ui.painter(), logo.center() + vec2(shift, 0.0), 12.0, color);
        }
        ui.label(RichText::new(texts.get("menu-title")).font(theme::bold(26.0)));
    };
    let other_languages = |ui: &mut Ui| {
        for other in Language::ALL.into_iter().filter(|&l| l != texts.language()) {
            let speak = button(other.own_name().to_owned(), SetLanguage(Some(other)));
            speak.show(ui, vec2(72.0, CONTROL_HEIGHT), &mut commands);
        }
    };
    Sides::new().height(36.0).show(ui, name, other_languages);
    ui.add_space(6.0);
}

/// The game that was left, in this window or an earlier one.
fn way_back(
    InMut(ui): InMut<Ui>,
    session: Res<Session>,
    library: Res<Library>,
    texts: Res<Texts>,
    mut commands: Commands,
) {
    let back = match (&session.mode, &library.unfinished) {
        (Mode::Idle, None) => return,
        (Mode::Idle, Some((_, game))) => button(
            say!(texts, "menu-continue", moves = game.moves),
            LibraryCommand::Continue,
        )
        .key(shortcuts::CONTINUE),
        _ => button(texts.get("menu-back"), Navigate::To(Screen::Game)).key(shortcuts::LEAVE),
    };
    back.selected(true)
        .show(ui, vec2(ui.available_width(), 36.0), &mut commands);
    ui.add_space(4.0);
}

fn starters(
    InMut(ui): InMut<Ui>,
    next_game: Res<NextGame>,
    file: Res<RecordFile>,
    progress: Res<PlayerProgress>,
    today: Res<Today>,
    texts: Res<Texts>,
    mut commands: Commands,
) {
    let start = |label, pairing| {
        button(
            texts.get(label),
            GameCommand::Start(next_game.setup(pairing)),
        )
    };
    let size = vec2(widgets::share(ui, 2), START_HEIGHT);
    ui.horizontal(|ui| {
        let against_computer = start("menu-play-ai", Pairing::Ai).key(shortcuts::PLAY_AI);
        against_computer.primary().show(ui, size, &mut commands);
        let against_friend = start("menu-play-human", Pairing::Human).key(shortcuts::PLAY_HUMAN);
        against_friend.primary().show(ui, size, &mut commands);
    });
    let due = progress.drills.due(today.day).len();
    let learning = [
        button(texts.get("lessons-title"), Navigate::open(LessonsDialog)),
        button(texts.get("puzzles-title"), Navigate::open(PuzzlesDialog)),
        button(
            say!(texts, "drills-button", due = due),
            Navigate::open(DrillsDialog),
        ),
        button(texts.get("library-title"), LibraryCommand::Show),
    ];
    widgets::button_row(ui, learning, &mut commands);
    ui.scope(|ui| {
        let colors = ui.colors();
        let quiet = &mut ui.visuals_mut().widgets.inactive;
        (quiet.weak_bg_fill, quiet.bg_stroke.color) = (colors.paper, colors.paper);
        quiet.fg_stroke.color = colors.accent;
        let others = [
            start("menu-watch", Pairing::Watch),
            button(
                texts.get("file-open"),
                Navigate::open(OpenDialog::new(&file)),
            )
            .key(shortcuts::OPEN),
            button(texts.get("settings-title"), Navigate::open(SettingsDialog)),
            button(texts.get("help-button"), Navigate::open(HelpDialog)).key(shortcuts::HELP),
        ];
        widgets::button_row(ui, others, &mut commands);
    });
}

//! Home: a game in one click, the opponents, and the ways to learning, puzzles and study.

mod choices;
mod opponents;

use bevy::prelude::*;
use bevy_egui::egui::{Label, RichText, Sense, Sides, TextWrapMode, Ui, vec2};
use gomoku_coach::course::LESSONS;
use gomoku_rules::Color;
use gomoku_rules::game::Opening;
use gomoku_store::{Pairing, Versus};
use gomoku_words::Language;

use super::HelpDialog;
use super::card::card;
use super::preferences::SettingsDialog;
use crate::base::{AddScreen, Keys, Navigate, RunNow, Screen, Shortcut, Texts, shortcuts};
use crate::files::{Library, LibraryCommand, draft_name};
use crate::friend::{InviteDialog, JoinDialog};
use crate::game::{GameCommand, Mode, Session, Tabs, Unrated};
use crate::ladder::{LadderCommand, standing};
use crate::progress::{PlayerProgress, Today};
use crate::settings::{NextGame, SetLanguage, Settings};
use crate::study::proving::proof_in_background;
use crate::widgets::theme::{self, CONTROL_HEIGHT};
use crate::widgets::{self, Themed, button};
use choices::ChoicesDialog;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Menu, draw);
    Keys::on(app, &[Screen::Menu])
        .run(shortcuts::PLAY_AI, start(Pairing::Ai))
        .run(shortcuts::PLAY_HUMAN, start(Pairing::Human))
        .send(shortcuts::LEARN, || Navigate::To(Screen::Learn))
        .send(shortcuts::PUZZLES, || Navigate::To(Screen::Puzzles))
        .send(shortcuts::STUDY, || Navigate::To(Screen::Study))
        .send(shortcuts::CHANGE, || Navigate::open(ChoicesDialog))
        .run(shortcuts::WEAKER, opponents::step(-1))
        .run(shortcuts::STRONGER, opponents::step(1))
        .run(shortcuts::CONTINUE, continue_or_start)
        .run(shortcuts::LEAVE, go_back);
}

fn start(pairing: Pairing) -> impl Fn(Res<NextGame>, MessageWriter<GameCommand>) {
    move |next_game, mut game| _ = game.write(GameCommand::Start(next_game.setup(pairing)))
}

fn continue_or_start(
    session: Res<Session>,
    tabs: Res<Tabs>,
    library: Res<Library>,
    next_game: Res<NextGame>,
    mut commands: Commands,
) {
    if session.is_under_way() {
        commands.write_message(Navigate::To(Screen::Game));
    } else if let Some(game) = tabs.game() {
        commands.write_message(GameCommand::Switch(game.tab()));
    } else if session.mode == Mode::Idle && library.waiting.newest().is_some() {
        commands.write_message(LibraryCommand::Continue);
    } else if let Some((id, _)) = &library.waiting.game {
        commands.write_message(LibraryCommand::Open(id.clone()));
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
    card(
        world,
        root,
        |world, ui| world.draw(ui, title),
        |world, ui| {
            world.draw(ui, way_back);
            world.draw(ui, starters);
            world.draw(ui, opponents::ladder);
            world.draw(ui, places);
            world.draw(ui, proof_in_background);
        },
    );
}

fn title(InMut(ui): InMut<Ui>, texts: Res<Texts>, mut commands: Commands) {
    let name = |ui: &mut Ui| {
        let (logo, _) = ui.allocate_exact_size(vec2(46.0, 36.0), Sense::hover());
        for (color, shift) in [(Color::White, 8.0), (Color::Black, -10.0)] {
            widgets::paint_stone(ui.painter(), logo.center() + vec2(shift, 0.0), 12.0, color);
        }
        ui.label(theme::bold_text(texts.get("menu-title"), 26.0));
    };
    let others = Language::ALL.into_iter().filter(|&l| l != texts.language());
    let languages =
        others.map(|other| button(other.own_name().to_owned(), SetLanguage(Some(other))));
    let buttons = languages.chain([
        texts
            .button("help-button", Navigate::open(HelpDialog))
            .key(shortcuts::HELP),
        texts.button("settings-title", Navigate::open(SettingsDialog)),
    ]);
    let buttons = |ui: &mut Ui| {
        buttons.for_each(|button| _ = button.show(ui, vec2(76.0, CONTROL_HEIGHT), &mut commands));
    };
    Sides::new().height(36.0).show(ui, name, buttons);
}

/// The game and the unsaved edits that were left, in this window or an earlier one.
fn way_back(
    InMut(ui): InMut<Ui>,
    session: Res<Session>,
    tabs: Res<Tabs>,
    library: Res<Library>,
    settings: Res<Settings>,
    texts: Res<Texts>,
    mut commands: Commands,
) {
    let label = |versus: Option<Versus>, moves: usize| match versus {
        Some(versus) => say!(
            texts,
            "menu-continue-versus",
            name = texts.opponent(versus.level),
            number = moves + 1
        ),
        None => say!(texts, "menu-continue", number = moves + 1),
    };
    let is_idle = session.mode == Mode::Idle;
    let current = if session.is_under_way() {
        let versus = Versus::of(&session.game, &session.players);
        let label = match session.friend().and(session.lone_person()) {
            Some(seat) => {
                let name = session.shown_name(seat.other(), &settings, &texts);
                let turn = if session.game.seat_to_act() == Some(seat) {
                    "own"
                } else {
                    "other"
                };
                say!(texts, "friend-back", name, turn)
            }
            None => label(versus, session.game.position().moves().len()),
        };
        button(label, Navigate::To(Screen::Game)).key(shortcuts::CONTINUE)
    } else {
        texts
            .button(
                if session.is_match {
                    "menu-back"
                } else {
                    "line-back"
                },
                Navigate::To(Screen::Game),
            )
            .key(shortcuts::LEAVE)
    };
    let set_aside = tabs.game().filter(|_| !session.is_under_way()).map(|it| {
        let label = label(
            Versus::of(&it.game, &it.players),
            it.game.position().moves().len(),
        );
        button(label, GameCommand::Switch(it.tab())).key(shortcuts::CONTINUE)
    });
    let waiting = &library.waiting;
    let stored = waiting
        .game
        .iter()
        .chain(&waiting.draft)
        .map(|offer @ (id, game)| {
            let label = match &game.draft {
                Some(draft) if !game.is_match || game.ending.is_some() => {
                    say!(
                        texts,
                        "menu-continue-draft",
                        draft = draft_name(&texts, draft)
                    )
                }
                _ => label(game.versus, game.moves),
            };
            let open = LibraryCommand::Open(id.clone());
            match is_idle {
                true if waiting.newest() == Some(offer) => {
                    button(label, LibraryCommand::Continue).key(shortcuts::CONTINUE)
                }
                false if game.draft.is_none() => button(label, open).key(shortcuts::CONTINUE),
                _ => button(label, open),
            }
        });
    let ways = set_aside.into_iter().chain((!is_idle).then_some(current));
    let ways = Vec::from_iter(ways.chain(stored));
    // Two to a row, or they would push the rest out of a small window.
    let size = vec2(widgets::share(ui, ways.len().min(2)), 36.0);
    let mut ways = ways.into_iter().peekable();
    while ways.peek().is_some() {
        ui.horizontal(|ui| {
            // A file's name can be of any length.
            ui.style_mut().wrap_mode = Some(TextWrapMode::Truncate);
            (ways.by_ref().take(2))
                .for_each(|back| _ = back.selected(true).show(ui, size, &mut commands));
        });
    }
}

fn starters(
    InMut(ui): InMut<Ui>,
    next_game: Res<NextGame>,
    settings: Res<Settings>,
    texts: Res<Texts>,
    mut commands: Commands,
) {
    let start = |key: Shortcut, pairing| {
        let start = GameCommand::Start(next_game.setup(pairing));
        texts.button(key.help, start).key(key)
    };
    let name = match next_game.is_matched() {
        true => texts.get("ladder-match-named"),
        false => texts.player(&next_game.opponent()),
    };
    let against = say!(texts, "menu-against", name);
    ui.columns_const(|[left, right]| {
        let (width, gap) = (left.available_width(), 4.0);
        let play = start(shortcuts::PLAY_AI, Pairing::Ai).primary();
        play.show_as_tile(
            left,
            vec2(width, 2.0 * CONTROL_HEIGHT + gap + 12.0),
            &against,
            &mut commands,
        );
        right.spacing_mut().item_spacing = vec2(gap, gap);
        let (human, here) = (
            start(shortcuts::PLAY_HUMAN, Pairing::Human),
            texts.get("menu-with-friend"),
        );
        human.show_as_tile(
            right,
            vec2(width, CONTROL_HEIGHT + 12.0),
            &here,
            &mut commands,
        );
        let elsewhere = [
            texts.button("friend-invite", Navigate::open(InviteDialog)),
            texts.button("friend-join", Navigate::open(JoinDialog::default())),
        ];
        widgets::button_row(right, elsewhere, &mut commands);
    });
    let unrated = Unrated::of_setup(&next_game.setup(Pairing::Ai), &settings);
    let terms = |ui: &mut Ui| {
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.add(Label::new(texts.terms(&next_game)).truncate());
            let standing = RichText::new(standing(&texts, unrated))
                .small()
                .color(ui.colors().muted);
            ui.add(Label::new(standing).truncate())
                .on_hover_text(texts.get("rating-detail"));
        })
    };
    let is_even = next_game.opening == Opening::Even;
    let even = (texts
        .button("even-start", LadderCommand::StartEven(!is_even))
        .selected(is_even))
    .enabled(Opening::Even.suits(next_game.size, next_game.rule).is_ok());
    let change = texts
        .button("menu-change", Navigate::open(ChoicesDialog))
        .key(shortcuts::CHANGE);
    let change = |ui: &mut Ui| {
        change.show(ui, vec2(84.0, CONTROL_HEIGHT), &mut commands);
        let even = even.show(ui, vec2(88.0, CONTROL_HEIGHT), &mut commands);
        even.on_hover_text(texts.opening_summary(Opening::Even));
    };
    Sides::new()
        .height(CONTROL_HEIGHT)
        .shrink_left()
        .show(ui, terms, change);
}

fn places(
    InMut(ui): InMut<Ui>,
    progress: Res<PlayerProgress>,
    library: Res<Library>,
    today: Res<Today>,
    texts: Res<Texts>,
    mut commands: Commands,
) {
    let place = |key: Shortcut, screen| texts.button(key.help, Navigate::To(screen)).key(key);
    let lines = progress.drills.lines.due(today.day).len();
    let learning = match progress.drills.due(today.day).len() {
        0 if lines > 0 => say!(texts, "menu-lines", count = lines),
        0 => say!(
            texts,
            "menu-lessons",
            done = progress.lessons_done(),
            total = LESSONS.len()
        ),
        due => say!(texts, "menu-drills", count = due),
    };
    let daily = match progress.puzzles.daily.contains(&today.day) {
        true => say!(
            texts,
            "daily-streak",
            days = progress.puzzles.streak(today.day)
        ),
        false => texts.get("menu-daily-waits"),
    };
    let games = say!(texts, "study-games", count = library.games.len());
    let tiles = [
        (place(shortcuts::LEARN, Screen::Learn), learning),
        (place(shortcuts::PUZZLES, Screen::Puzzles), daily),
        (place(shortcuts::STUDY, Screen::Study), games),
    ];
    widgets::tile_row(ui, tiles, &mut commands);
}

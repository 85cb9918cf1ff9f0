//! Puzzles: the next one for the player's rating, the daily one, the rush, and the themes.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use gomoku_coach::puzzles::{Theme, built_in};
use gomoku_rules::Rule;

use super::card::{bind_way_back, card, heading, section};
use crate::base::{AddScreen, BindKey, RunNow, Screen, Texts, sends, shortcuts};
use crate::coach::puzzles::{OpenPuzzle, PuzzleRule};
use crate::coach::rush::StartRush;
use crate::progress::{PlayerProgress, Today};
use crate::settings::NextGame;
use crate::widgets::{self, button};

const HERE: &[Screen] = &[Screen::Puzzles];

pub(super) fn plugin(app: &mut App) {
    bind_way_back(app, HERE);
    app.add_screen(Screen::Puzzles, draw).bind(
        HERE,
        shortcuts::GO_ON,
        sends(|| OpenPuzzle::Rated(None)),
    );
}

fn draw(world: &mut World, root: &mut Ui) {
    card(
        world,
        root,
        |world, ui| heading(world, ui, "puzzles-title"),
        |world, ui| {
            world.draw(ui, kinds);
            world.draw(ui, themes);
        },
    );
}

fn kinds(
    InMut(ui): InMut<Ui>,
    progress: Res<PlayerProgress>,
    today: Res<Today>,
    texts: Res<Texts>,
    mut commands: Commands,
) {
    let (record, ratings) = (&progress.puzzles, progress.puzzle_ratings());
    let solved = built_in()
        .iter()
        .filter(|puzzle| progress.solved.contains(&puzzle.id));
    let standing = say!(
        texts,
        "puzzle-standing",
        rating = progress.puzzle_rating(),
        solved = solved.count(),
        total = built_in().len()
    );
    let next = button(texts.get("puzzle-solve"), OpenPuzzle::Rated(None))
        .primary()
        .key(shortcuts::GO_ON);
    widgets::tile_row(ui, [(next, standing)], &mut commands);

    let days = record.streak(today.day);
    let daily = match record.daily.contains(&today.day) {
        true => say!(texts, "daily-done", days = days),
        false => say!(texts, "daily-open", days = days),
    };
    let left = progress
        .own
        .iter()
        .filter(|(id, _)| !progress.solved.contains(id));
    let own = match progress.own.len() {
        0 => texts.get("puzzle-own-none"),
        _ => say!(texts, "puzzle-own-left", count = left.count()),
    };
    let tiles = [
        (button(texts.get("daily-title"), OpenPuzzle::Daily), daily),
        (
            button(texts.get("rush-title"), StartRush),
            say!(texts, "rush-detail", best = record.best_rush),
        ),
        (
            button(texts.get("puzzle-own"), OpenPuzzle::Own).enabled(!progress.own.is_empty()),
            own,
        ),
    ];
    widgets::tile_row(ui, tiles, &mut commands);
    if ratings.len() > 1 {
        let marks = (1..15).map(|step| (200 * step, (200 * step).to_string()));
        widgets::rating_graph(ui, 110.0, &ratings, &Vec::from_iter(marks));
    }
}

fn themes(
    InMut(ui): InMut<Ui>,
    next_game: Res<NextGame>,
    texts: Res<Texts>,
    mut rule: ResMut<PuzzleRule>,
    mut commands: Commands,
) {
    section(ui, texts.get("puzzle-themes"));
    for row in Theme::ALL.chunks(3) {
        let open =
            |&theme: &Theme| button(texts.puzzle_theme(theme), OpenPuzzle::Rated(Some(theme)));
        widgets::button_row(ui, row.iter().map(open), &mut commands);
    }
    widgets::form_row(ui, texts.get("menu-rule"), |ui| {
        let options = [None]
            .into_iter()
            .chain(Rule::ALL.iter().copied().map(Some));
        widgets::drop_down(ui, "puzzles", &mut rule.0, options, |choice| match choice {
            Some(rule) => texts.rule(*rule),
            None => say!(texts, "puzzle-own-rule", rule = texts.rule(next_game.rule)),
        });
    });
}

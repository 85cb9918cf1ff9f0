//! Puzzles: the next one for the player's rating, the daily one, the rush, and the themes.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use gomoku_coach::puzzles::{Theme, built_in};
use gomoku_rules::Rule;

use super::card::{section, titled_card};
use crate::base::{AddScreen, Keys, Navigate, Screen, Texts, shortcuts};
use crate::coach::puzzles::{OpenPuzzle, PuzzleRule};
use crate::coach::rush::StartRush;
use crate::progress::{PlayerProgress, Today};
use crate::settings::NextGame;
use crate::widgets::{self, button};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Puzzles, draw);
    Keys::on(app, &[Screen::Puzzles]).send(shortcuts::GO_ON, || OpenPuzzle::Rated(None));
}

fn draw(world: &mut World, root: &mut Ui) {
    titled_card(world, root, "puzzles-title", kinds);
}

fn kinds(
    InMut(ui): InMut<Ui>,
    progress: Res<PlayerProgress>,
    today: Res<Today>,
    next_game: Res<NextGame>,
    texts: Res<Texts>,
    mut rule: ResMut<PuzzleRule>,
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
    let next = texts
        .button("puzzle-solve", OpenPuzzle::Rated(None))
        .primary()
        .key(shortcuts::GO_ON);
    widgets::tile_row(ui, [(next, standing)], &mut commands);

    let days = record.streak(today.day);
    let daily = match record.daily.contains(&today.day) {
        true => say!(texts, "daily-done", days),
        false => say!(texts, "daily-open", days),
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
        (texts.button("daily-title", OpenPuzzle::Daily), daily),
        (
            texts.button("rush-title", StartRush),
            say!(texts, "rush-detail", best = record.best_rush),
        ),
        (
            texts
                .button("puzzle-own", OpenPuzzle::Own)
                .enabled(!progress.own.is_empty()),
            own,
        ),
    ];
    widgets::tile_row(ui, tiles, &mut commands);
    if ratings.len() > 1 {
        let marks = (1..15).map(|step| (200 * step, (200 * step).to_string()));
        widgets::rating_graph(ui, 110.0, &ratings, &Vec::from_iter(marks));
    }

    section(ui, texts.get("puzzle-themes"));
    for row in Theme::ALL.chunks(3) {
        let open =
            |&theme: &Theme| button(texts.puzzle_theme(theme), OpenPuzzle::Rated(Some(theme)));
        widgets::button_row(ui, row.iter().map(open), &mut commands);
    }
    widgets::form_row(ui, texts.get("menu-rule"), |ui| {
        let options = widgets::or_none(Rule::ALL.iter().copied());
        widgets::drop_down(ui, "puzzles", &mut rule.0, options, |choice| match choice {
            Some(rule) => texts.rule(*rule),
            None => say!(texts, "puzzle-own-rule", rule = texts.rule(next_game.rule)),
        });
    });
    let sets = texts.button("puzzle-sets", Navigate::To(Screen::Sets));
    sets.show_as_link(ui, &mut commands);
}

//! The ladder of opponents with the player's stars, and the player's rating.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, FontId, Label, Rect, RichText, Sides, Ui, Vec2, vec2};
use gomoku_rules::Level;
use gomoku_store::{Choices, ColorChoice, Ladder, Player, Star, Terms};

use crate::base::{Dialog, Navigate, Panel, RunNow, Texts};
use crate::ladder::LadderCommand;
use crate::progress::PlayerProgress;
use crate::screens::card::section;
use crate::settings::NextGame;
use crate::widgets::{self, Form, Themed, button, theme};

const A_ROW: usize = 7;
const TILE_HEIGHT: f32 = 90.0;

/// The ten rungs, the opponent that follows the player, and the two that stand beside them.
fn in_order() -> Vec<Option<Level>> {
    let rungs = Level::all()
        .filter(|level| level.number().is_some())
        .map(Some);
    rungs
        .chain([None, Some(Level::CLASSIC), Some(Level::MAX)])
        .collect()
}

fn choose(level: Option<Level>) -> LadderCommand {
    level.map_or(LadderCommand::ChooseMatch, LadderCommand::Choose)
}

/// A key's handler that chooses the opponent beside the chosen one.
pub fn step(by: isize) -> impl Fn(Res<NextGame>, MessageWriter<LadderCommand>) {
    move |next_game, mut ladder| {
        let (all, chosen) = (
            in_order(),
            Some(next_game.level.rung()).filter(|_| !next_game.is_matched()),
        );
        let index = all.iter().position(|&level| level == chosen);
        let beside = index.and_then(|index| all.get(index.checked_add_signed(by)?));
        ladder.write_batch(beside.copied().map(choose));
    }
}

pub fn ladder(
    InMut(ui): InMut<Ui>,
    next_game: Res<NextGame>,
    progress: Res<PlayerProgress>,
    texts: Res<Texts>,
    mut commands: Commands,
) {
    let (ladder, chosen) = (&progress.ladder, next_game.opponent());
    let is_matched = next_game.is_matched();
    let rating = match ladder.rating() {
        Some(rating) => say!(texts, "rating-yours", rating),
        None => texts.get("rating-none"),
    };
    let rating = button(rating, Navigate::open(RatingDialog));
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 16.0;
        let name = |ui: &mut Ui| section(ui, texts.get("ladder-title"));
        Sides::new().show(ui, name, |ui| rating.show_as_link(ui, &mut commands));
    });
    let (size, suggested) = (
        vec2(widgets::share(ui, A_ROW), TILE_HEIGHT),
        ladder.suggested(),
    );
    for row in in_order().chunks(A_ROW) {
        ui.horizontal(|ui| {
            for &level in row {
                let Some(level) = level else {
                    let size = vec2(2.0 * size.x + ui.spacing().item_spacing.x, size.y);
                    match_tile(ui, size, &texts, &next_game, ladder, &mut commands);
                    continue;
                };
                let (name, stars) = (texts.opponent(level), ladder.stars(level));
                let detail =
                    [texts.opponent_style(level), stars_in_words(&texts, stars)].join("\n");
                let tile = button(name.clone(), LadderCommand::Choose(level));
                let tile = tile.selected(
                    !is_matched && matches!(chosen, Player::Computer(it) if it.rung() == level),
                );
                let response = tile.show_blank(ui, size, &detail, &mut commands);
                let badge = (level == suggested).then(|| texts.get("ladder-next"));
                paint_tile(
                    ui,
                    response.on_hover_text(detail).rect,
                    level,
                    name,
                    stars,
                    badge,
                );
            }
        });
    }
    let style = match chosen {
        _ if is_matched => texts.get("ladder-match-style"),
        Player::Computer(level) => say!(
            texts,
            "ladder-style",
            name = texts.opponent(level),
            style = texts.opponent_style(level)
        ),
        other => texts.player(&other),
    };
    ui.add(Label::new(RichText::new(style).size(13.0)).truncate());
    ui.add_space(2.0);
}

/// It shows the level that the next game would be against.
fn match_tile(
    ui: &mut Ui,
    size: Vec2,
    texts: &Texts,
    choices: &Choices,
    ladder: &Ladder,
    commands: &mut Commands,
) {
    let terms = Terms {
        rule: choices.rule,
        size: choices.size,
        opening: choices.opening,
        person_is_black: choices.color != ColorChoice::White,
    };
    let (level, name) = (
        Ladder::matching(ladder.current(), terms),
        texts.get("ladder-match"),
    );
    let (detail, colors) = (texts.get("ladder-match-style"), ui.colors());
    let tile = button(name.clone(), LadderCommand::ChooseMatch).selected(choices.is_matched());
    let tile = tile
        .show_blank(ui, size, &detail, commands)
        .on_hover_text(detail)
        .rect;
    let (painter, down) = (ui.painter(), |by| tile.center_top() + vec2(0.0, by));
    widgets::paint_portrait(painter, down(32.0), 21.0, level);
    painter.text(
        down(62.0),
        Align2::CENTER_CENTER,
        name,
        theme::bold(12.5),
        colors.ink,
    );
    let now = texts.opponent_with_level(level);
    painter.text(
        down(78.0),
        Align2::CENTER_CENTER,
        now,
        FontId::proportional(11.5),
        colors.muted,
    );
}

fn stars_in_words(texts: &Texts, stars: [bool; 3]) -> String {
    let line = |(star, has): (Star, bool)| {
        say!(
            texts,
            "star-standing",
            has = u8::from(has),
            star = texts.star(star)
        )
    };
    Vec::from_iter(Star::ALL.into_iter().zip(stars).map(line)).join("\n")
}

fn paint_tile(
    ui: &Ui,
    tile: Rect,
    level: Level,
    name: String,
    stars: [bool; 3],
    badge: Option<String>,
) {
    let (painter, colors) = (ui.painter(), ui.colors());
    let down = |by| tile.center_top() + vec2(0.0, by);
    widgets::paint_portrait(painter, down(32.0), 21.0, level);
    let size = if level == Level::MAX { 11.0 } else { 12.5 };
    painter.text(
        down(62.0),
        Align2::CENTER_CENTER,
        name,
        FontId::proportional(size),
        colors.ink,
    );
    widgets::paint_stars(painter, down(78.0), 6.5, stars.map(f32::from));
    if let Some(number) = level.number() {
        let corner = tile.left_top() + vec2(4.0, 2.0);
        painter.text(
            corner,
            Align2::LEFT_TOP,
            number,
            theme::bold(12.0),
            colors.muted,
        );
    }
    if let Some(badge) = badge {
        let badge = painter.layout_no_wrap(badge, theme::bold(10.0), colors.on_accent);
        let place = Align2::RIGHT_TOP.anchor_size(tile.right_top() + vec2(-4.0, 2.0), badge.size());
        painter.rect_filled(place.expand2(vec2(4.0, 2.0)), theme::CORNER, colors.accent);
        painter.galley(place.min, badge, colors.on_accent);
    }
}

#[derive(Resource)]
struct RatingDialog;

impl Dialog for RatingDialog {
    const WIDTH: f32 = 480.0;
    const PANEL: Panel = |world, ui| world.draw(ui, rating);
}

fn rating(InMut(ui): InMut<Ui>, progress: Res<PlayerProgress>, mut form: Form) {
    let (texts, ladder) = (&form.texts, &progress.ladder);
    match ladder.rating() {
        Some(rating) => {
            form.title(ui, say!(texts, "rating-yours", rating));
            let mark = |level| {
                let rating = Ladder::rating_of(level).filter(|_| level != Level::CLASSIC)?;
                Some((rating, format!("{} {rating}", texts.opponent(level))))
            };
            let marks: Vec<_> = Level::all().filter_map(mark).collect();
            widgets::rating_graph(ui, 200.0, &ladder.ratings(), &marks);
        }
        None => form.title(ui, texts.get("rating-none")),
    }
    ui.label(texts.get("rating-detail"));
    let suggested = ladder.suggested();
    ui.horizontal(|ui| {
        widgets::portrait(ui, suggested, 40.0);
        ui.label(say!(
            texts,
            "ladder-suggested",
            name = texts.opponent_with_level(suggested)
        ));
    });
    if form.offer(ui, "players-play", true) {
        form.finish(LadderCommand::Play(suggested));
    }
}

//! Whole games between two people, and the entities that show them.

use std::time::Duration;

use bevy::prelude::*;
use gomoku::base::Screen;
use gomoku::board::{
    BoardLayout, CursorMarker, ForbiddenMark, LastMoveMarker, StarPoint, WinningStone,
};
use gomoku::game::GameCommand;
use gomoku_rules::game::{Action, Seat};
use gomoku_rules::record::Cause;
use gomoku_rules::{Color, Size};
use gomoku_store::Score;

use crate::rig::{BLACK_WINS, Rig, at};

#[test]
fn a_first_run_shows_the_menu_and_then_an_empty_go_board() {
    let mut rig = Rig::new("");
    assert_eq!(rig.screen(), Screen::Menu);
    rig.click("a1");
    rig.press("2");
    assert_eq!(rig.screen(), Screen::Game);
    assert_eq!(rig.get::<BoardLayout>().size(), Size::GO);
    assert_eq!(rig.moves(), "");
    let stars = ["d4", "d10", "d16", "j4", "j10", "j16", "p4", "p10", "p16"];
    assert_eq!(rig.each(|star: &StarPoint| star.0), stars.map(at));
}

#[test]
fn five_in_a_row_wins_is_highlighted_and_ends_the_clicking() {
    let mut rig = Rig::new("--play human");
    rig.click(BLACK_WINS);
    assert_eq!(rig.result(), Some((Some(Color::Black), Cause::Five)));
    let row = ["h8", "i8", "j8", "k8", "l8"].map(at);
    assert_eq!(rig.each(|stone: &WinningStone| stone.0), row);
    rig.click("a1");
    assert_eq!(rig.moves(), BLACK_WINS.replace(' ', ""));
    assert_eq!(rig.cursor_markers(), []);

    rig.send(GameCommand::Undo);
    assert_eq!(rig.result(), None);
    assert_eq!(rig.each(|stone: &WinningStone| stone.0), []);
}

#[test]
fn a_full_board_is_a_draw() {
    let mut rig = Rig::new("--play human --size 5");
    rig.click("a1 c1 b1 d1 e1 a2 c2 b2 d2 e2 a3 c3 b3 d3 e3 a4 c4 b4 d4 e4 a5 c5 b5 d5 e5");
    assert_eq!(rig.stone_count(), 25);
    assert_eq!(rig.result(), Some((None, Cause::FullBoard)));
}

#[test]
fn both_markers_show_at_once_with_eight_strokes_each() {
    let mut rig = Rig::new("--play human");
    rig.click("j10");
    assert_eq!(rig.cursor_markers(), [], "the pointer is on a stone");
    rig.hover("k10");
    assert_eq!(rig.last_move_markers(), [at("j10")]);
    assert_eq!(rig.cursor_markers(), [at("k10")]);
    let places = [at("j10"), at("k10")].map(|point| rig.get::<BoardLayout>().centre(point));
    let world = rig.app.world_mut();
    let mut markers = world
        .query_filtered::<(&Transform, &Children), Or<(With<LastMoveMarker>, With<CursorMarker>)>>(
        );
    for (transform, strokes) in markers.iter(world) {
        assert!(places.contains(&transform.translation.truncate()));
        assert_eq!(strokes.len(), 8);
    }
}

#[test]
fn a_click_on_a_stone_or_off_the_board_places_nothing() {
    let mut rig = Rig::new("--play human");
    rig.click("s10 s10");
    let cell = rig.get::<BoardLayout>().cell();
    for distance in [0.6, 3.0, 8.0] {
        rig.queue_click(rig.place_of(at("s9")) + Vec2::X * cell * distance);
        rig.settle();
        assert_eq!(rig.cursor_markers(), []);
    }
    assert_eq!(rig.moves(), "s10");
}

#[test]
fn every_part_of_a_cell_leads_to_its_point_at_any_size_and_scale() {
    for (window, scale) in [
        ((800., 600.), 1.),
        ((1801., 1203.), 1.5),
        ((3840., 2160.), 2.),
    ] {
        for size in (5..=22).flat_map(Size::new) {
            let layout = BoardLayout::new(
                Vec2::from(window),
                scale,
                size,
                Screen::Game,
                default(),
                &default(),
            );
            let right_edge = layout.in_window(layout.board().max).x;
            assert!(right_edge < window.0 / scale - gomoku::board::PANEL_WIDTH * layout.zoom());
            for point in size.points() {
                for corner in [Vec2::splat(-0.49), Vec2::ZERO, Vec2::splat(0.49)] {
                    let place = layout.in_window(layout.centre(point) + corner * layout.cell());
                    assert_eq!(layout.point_at(place), Some(point));
                }
            }
        }
    }
}

#[test]
fn clicks_that_share_a_frame_each_land_where_they_were_made() {
    let mut rig = Rig::new("--play human");
    for point in ["c3", "q17"] {
        rig.queue_click(rig.place_of(at(point)));
    }
    rig.queue_move(rig.place_of(at("a1")));
    rig.settle();
    assert_eq!(rig.moves(), "c3q17");
}

#[test]
fn a_click_shows_its_stone_in_the_same_frame() {
    let mut rig = Rig::new("--play human");
    rig.queue_click(rig.place_of(at("c3")));
    rig.app.update();
    assert_eq!(rig.moves(), "c3");
}

#[test]
fn no_click_goes_through_a_dialog_nor_the_second_half_of_a_double_click() {
    let mut rig = Rig::new("--play human");
    rig.press("F1");
    rig.click("j10");
    assert_eq!(rig.cursor_markers(), []);
    rig.press("Esc");
    rig.click("j10");
    assert_eq!(rig.moves(), "");
    rig.click("j10");
    assert_eq!(rig.moves(), "j10");
}

#[test]
fn confirmation_needs_two_clicks_on_the_same_point() {
    let mut rig = Rig::new("--play human");
    rig.settings().confirm_moves = true;
    rig.click("j10 k10 j10");
    assert_eq!(rig.moves(), "");
    rig.click("j10");
    assert_eq!(rig.moves(), "j10");
}

#[test]
fn a_rematch_swaps_colours_and_keeps_the_score() {
    let mut rig = Rig::new("--play human --size 15");
    rig.click(BLACK_WINS);
    rig.send(GameCommand::Rematch);
    assert_eq!(rig.moves(), "");
    assert_eq!(rig.session().game.color_of(Seat::One), Color::White);
    rig.click("h8");
    rig.send(GameCommand::Act(Action::Resign));
    assert_eq!(rig.result(), Some((Some(Color::Black), Cause::Resignation)));
    let score = |rig: &Rig| rig.session().score();
    let wins = |wins| Score { wins, draws: 0 };
    assert_eq!(score(&rig), wins([1, 1]));
    rig.send(GameCommand::Undo);
    assert_eq!(score(&rig), wins([1, 0]));
}

#[test]
fn the_next_game_starts_by_itself_after_five_seconds_only_if_asked() {
    let mut rig = Rig::new("--play human");
    rig.click(BLACK_WINS);
    rig.pass(Duration::from_secs(60));
    assert_eq!(rig.stone_count(), 9);
    rig.settings().restart_by_itself = true;
    rig.settle();
    rig.pass(Duration::from_millis(4_900));
    assert_eq!(rig.stone_count(), 9);
    rig.pass(Duration::from_millis(100));
    assert_eq!(rig.stone_count(), 0);
}

#[test]
fn renju_marks_a_forbidden_point_and_refuses_it_with_the_reason() {
    let mut rig = Rig::new("--play human --size 15 --rule renju");
    rig.click("g8 a1 i8 a3 h7 a5 h9 a7");
    assert_eq!(rig.each(|mark: &ForbiddenMark| mark.0), [at("h8")]);
    rig.click("h8");
    assert_eq!(rig.stone_count(), 8);
    let reason = "h8 is forbidden to Black: it makes two open threes at once.";
    assert_eq!(rig.remark(), reason);
    rig.click("o15");
    assert_eq!(rig.remark(), "");
    assert_eq!(rig.each(|mark: &ForbiddenMark| mark.0), []);
}

#[test]
fn six_in_a_row_wins_in_freestyle_but_not_in_standard() {
    for (rule, wins) in [("freestyle", true), ("standard", false)] {
        let mut rig = Rig::new(&format!("--play human --rule {rule}"));
        rig.click("a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1");
        assert_eq!(rig.result().is_some(), wins, "{rule}");
    }
}

#[test]
fn games_leave_no_entities_behind() {
    let mut rig = Rig::new("--play human");
    let mut counts = Vec::new();
    for _ in 0..5 {
        rig.click(BLACK_WINS);
        rig.send(GameCommand::Rematch);
        counts.push(rig.each(|_: &Transform| ()).len());
    }
    assert_eq!(counts, [counts[0]; 5]);
}

#[test]
fn a_click_shows_its_stone_in_its_own_frame_while_the_engine_searches() {
    let mut rig = crate::editing::studying("h8i9");
    rig.press("a");
    rig.queue_click(rig.place_of(at("g7")));
    rig.app.update();
    assert_eq!(rig.moves(), "h8i9g7");
}

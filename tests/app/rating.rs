//! The rating cannot be had for nothing, and a loss cannot be dodged.

use std::time::Duration;

use gomoku::base::{Navigate, Screen};
use gomoku::coach::analysis::ANALYSIS;
use gomoku::coach::tool::UseTool;
use gomoku::files::{LibraryCommand, OpenCommand};
use gomoku::game::{Edit, GameCommand, Mode, Unrated, Walk};
use gomoku::ladder::{ConcedeDialog, LadderCommand};
use gomoku_rules::game::{Action, Opening};
use gomoku_rules::{Level, Rule};
use gomoku_store::{Ladder, Player};

use crate::ladder::{ladder, level, win};
use crate::panel_rig::Window;
use crate::rig::Rig;
use crate::storing::library;

/// A rated game that is too far on to be left, with the person to move.
pub fn at_stake(rig: &mut Rig) {
    rig.let_computer_act();
    for point in ["a1", "m1", "a13", "m13"] {
        if !rig.session().is_at_stake() {
            rig.click(point);
            rig.let_computer_act();
        }
    }
    let (why, moves) = (rig.session().why_unrated(), rig.moves());
    assert!(rig.session().is_at_stake(), "{why:?} after {moves}");
}

fn rated_game() -> Window {
    let mut rig = Rig::new("--play ai --level 1");
    at_stake(&mut rig);
    Window::on(rig)
}

fn is_asked(rig: &Rig) -> bool {
    rig.dialog::<ConcedeDialog>().is_some()
}

fn close_game(rig: &mut Rig) {
    let game = rig.session().tab();
    rig.send(GameCommand::NewRecord);
    rig.send(GameCommand::Switch(game));
    rig.press("ctrl+w");
}

#[test]
fn every_kind_of_help_and_of_leaving_asks_first_and_then_counts_as_a_loss() {
    type Way = fn(&mut Rig);
    let ways: [(&str, Way); 12] = [
        ("Take help", |rig| rig.press("h")),
        ("Take help", |rig| rig.press("t")),
        ("Take help", |rig| rig.settings().warn_of_losses = true),
        ("Take help", |rig| rig.press("ctrl+z")),
        ("Take help", |rig| rig.send(UseTool(None))),
        ("Take help", |rig| rig.send(UseTool(Some(ANALYSIS)))),
        ("Take help", |rig| rig.send(GameCommand::StandIn(true))),
        ("Take help", |rig| rig.send(GameCommand::BeginSetUp)),
        ("Take help", |rig| {
            rig.send(GameCommand::PlayFromHere([Player::Person, Player::Person]))
        }),
        ("Give it up", |rig| rig.press("Esc 2")),
        ("Give it up", close_game),
        ("Give it up", |rig| {
            let game = rig.session().tab();
            rig.send(OpenCommand::Text("h8 h9".into()));
            rig.send(GameCommand::CloseOther(game));
        }),
    ];
    for (index, (go_on, way)) in ways.into_iter().enumerate() {
        let mut window = rated_game();
        let moves = window.rig().moves();
        way(window.rig());
        window.click(&["Cancel"]);
        let rig = window.rig();
        assert!(rig.session().is_at_stake() && !is_asked(rig), "way {index}");
        assert_eq!((rig.moves(), ladder(rig).rating()), (moves, None));
        assert!(!rig.settings().show_threats && !rig.settings().warn_of_losses);

        rig.send(Navigate::To(Screen::Game));
        way(rig);
        window.click(&[go_on]);
        let rig = window.rig();
        assert!(
            !rig.session().is_at_stake() && !is_asked(rig),
            "way {index}"
        );
        assert!(
            matches!(ladder(rig).ratings()[..], [first, last] if last < first),
            "way {index}"
        );
    }
}

#[test]
fn in_the_first_moves_help_only_makes_the_game_unrated() {
    let mut window = Window::new("--play ai --level 1");
    assert!(window.says("Rated game"));
    window.rig().press("h");
    assert!(!is_asked(window.rig()) && window.says("Not rated: played with help"));
    window.rig().send(GameCommand::Act(Action::Resign));
    assert_eq!(ladder(window.rig()).rating(), None);
}

#[test]
fn a_game_that_was_changed_in_the_editor_is_not_rated() {
    let edits: [fn(&mut Rig); 3] = [
        |rig| rig.send(GameCommand::Edit(Edit::Delete)),
        |rig| {
            rig.send(GameCommand::Edit(Edit::Details(
                Default::default(),
                Rule::Standard,
            )))
        },
        |rig| {
            rig.click("k10 a1");
            rig.send(GameCommand::PlayFromHere(rig.session().players.clone()));
        },
    ];
    // Deleting the last move is no more than taking it back, so the win has its first star.
    for (edit, has_star) in edits.into_iter().zip([true, false, false]) {
        let mut rig = Rig::new("--play ai --level 1");
        rig.click("j9");
        rig.let_computer_act();
        rig.send(UseTool(None));
        edit(&mut rig);
        rig.send(GameCommand::BackToGame);
        win(&mut rig);
        let rig = rig.restart("");
        assert_eq!(
            (ladder(&rig).stars(level(1)), ladder(&rig).rating()),
            ([has_star, false, false], None)
        );
    }
}

#[test]
fn looking_back_through_the_moves_is_no_help() {
    let mut window = rated_game();
    let rig = window.rig();
    rig.send(GameCommand::Walk(Walk::Start));
    rig.send(GameCommand::BackToGame);
    assert!(rig.session().is_at_stake() && !is_asked(rig));
}

#[test]
fn small_boards_unrated_opponents_and_aids_are_said_to_be_unrated_before_and_during_the_game() {
    for (flags, key, why, words) in [
        ("--size 12", "", Unrated::SmallBoard, "under 13×13"),
        ("--level max", "", Unrated::Opponent, "has no rating"),
        ("", "t", Unrated::HelpTaken, "Not rated"),
    ] {
        let mut window = Window::new(flags);
        window.rig().press(key);
        assert!(window.says(words) && !window.says("Rated game"));
        window.click(&["Human vs AI"]);
        assert!(window.says(words) && window.rig().session().why_unrated() == Some(why));
        window.rig().send(GameCommand::Act(Action::Resign));
        assert_eq!(ladder(window.rig()).rating(), None);
    }
}

#[test]
fn closing_the_window_keeps_a_game_rated_and_does_not_drop_it() {
    let mut rig = Rig::new("--play ai --level 1");
    at_stake(&mut rig);
    let rig = rig.restart("--continue");
    assert!(rig.session().is_at_stake() && ladder(&rig).rating().is_none());

    let mut rig = rig.restart("--play ai");
    assert!(!is_asked(&rig) && rig.session().rated_against.is_none());
    rig.press("Esc 1");
    let mut window = Window::on(rig);
    window.click(&["Back to game"]);
    assert!(window.rig().session().is_at_stake());

    let mut rig = window.0.into_state().restart("");
    let (id, _) = library(&mut rig).remove(0);
    rig.send(LibraryCommand::Delete(id));
    rig.press("Esc 1");
    let mut window = Window::on(rig);
    window.click(&["Give it up"]);
    let rig = window.rig();
    assert!(rig.session().rated_against.is_some() && rig.session().mode == Mode::Play);
    assert_eq!(ladder(rig).ratings().len(), 2);
}

#[test]
fn neither_a_copy_of_a_game_nor_one_that_was_given_up_is_rated() {
    let mut window = rated_game();
    let mut other = window.rig().beside("");
    let (id, _) = library(&mut other).remove(0);
    other.send(LibraryCommand::Open(id.clone()));
    assert!(other.session().is_under_way() && other.session().rated_against.is_none());

    close_game(window.rig());
    window.click(&["Give it up"]);
    window.rig().send(LibraryCommand::Open(id));
    let session = window.rig().session();
    assert!(session.is_under_way() && session.rated_against.is_none());
}

#[test]
fn the_computer_takes_no_early_draw_however_it_stands() {
    let mut rig = Rig::new("--play ai --level 10");
    rig.click("j10");
    rig.let_computer_act();
    rig.send(GameCommand::Act(Action::OfferDraw));
    rig.let_computer_act();
    assert_eq!(rig.result(), None);
}

#[test]
fn the_rating_allows_for_the_colour_and_the_start() {
    let against = |flags: &str| {
        let rig = Rig::new(&format!("--play ai --level 6 {flags}"));
        rig.session().rated_against.unwrap()
    };
    let even = Ladder::rating_of(level(6)).unwrap();
    let by_colour = ["--color black", "--color white"].map(against);
    assert_eq!(by_colour, [even - 190, even + 190]);
    assert_eq!(against("--color white --size 13"), even + 95);
    assert_eq!(against("--color white --opening even-start"), even);
}

#[test]
fn an_even_start_is_one_click_varies_and_is_suggested_after_a_loss_as_white() {
    let mut window = Window::new("--color white");
    window.click(&["Human vs AI"]);
    window.rig().let_computer_act();
    window.rig().send(GameCommand::Act(Action::Resign));
    assert!(window.says("Black has a large lead"));
    window.click(&["Play an even start"]);
    let rig = window.rig();
    let first = rig.moves();
    assert!(rig.stone_count() == 4 && !rig.session().can_undo());
    assert_eq!(rig.settings().game.opening, Opening::Even);
    rig.send(GameCommand::Rematch);
    assert!(rig.stone_count() == 4 && rig.moves() != first);

    window.click(&["Menu", "Even start", "Human vs Human"]);
    assert_eq!(window.rig().stone_count(), 0);
    window.click(&["Menu", "Even start", "Human vs Human"]);
    window.rig().click("a1");
    let mut later = window.0.into_state().restart("--continue");
    later.press("ctrl+z ctrl+z");
    assert_eq!(later.stone_count(), 4);
}

#[test]
fn the_matched_opponent_follows_the_rating_from_game_to_game() {
    let opponent = |rig: &Rig| match rig.session().players[1] {
        Player::Computer(level) => level,
        _ => Level::MAX,
    };
    let mut window = Window::new("--opening even-start");
    window.click(&["Your match", "Human vs AI"]);
    let first = opponent(window.rig());
    win(window.rig());
    window.click(&["Rematch"]);
    let rig = window.rig();
    let second = opponent(rig);
    rig.let_computer_act();
    rig.send(GameCommand::Act(Action::Resign));
    rig.send(GameCommand::Rematch);
    assert!(first < opponent(rig) && opponent(rig) < second);
    rig.send(LadderCommand::Play(level(7)));
    assert_eq!(opponent(rig), level(7));
}

#[test]
fn a_level_with_a_decimal_is_named_stored_and_earns_its_rungs_stars() {
    let mut window = Window::new("--play ai --level 1.5");
    assert!(window.says("Rabbit, level 1.5") && window.says("new at this"));
    win(window.rig());
    window.rig().pass(Duration::from_secs(1));
    let mut later = window.rig().beside("");
    assert_eq!(ladder(&later).stars(level(1)), [true, false, true]);
    let versus = library(&mut later).remove(0).1.versus.unwrap();
    assert_eq!(versus.level.to_string(), "1.5");
}

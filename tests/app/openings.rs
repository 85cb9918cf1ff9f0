//! Opening rules, passes and agreed draws.

use gomoku::base::Screen;
use gomoku::board::{ForbiddenMark, OfferedStone, OutOfBounds};
use gomoku::game::GameCommand;
use gomoku_rules::Color;
use gomoku_rules::game::{Action, Opening, Seat, Task};
use gomoku_rules::record::Cause;

use crate::rig::{Rig, at};

fn act(rig: &mut Rig, action: Action) {
    rig.send(GameCommand::Act(action));
}

#[test]
fn pro_shades_where_a_stone_may_not_go_and_says_why() {
    let mut rig = Rig::new("--play human --size 15 --opening pro");
    let shades = |rig: &mut Rig| rig.each(|_: &OutOfBounds| ()).len();
    assert_eq!(shades(&mut rig), 4);
    rig.click("a1");
    assert_eq!(rig.remark(), "The stone must go on the centre, h8.");
    rig.click("h8 h9 j10");
    assert_eq!(shades(&mut rig), 1);
    assert_eq!(
        rig.remark(),
        "The stone must go outside the central 5×5 square."
    );
    rig.click("k10");
    assert_eq!((rig.moves().as_str(), shades(&mut rig)), ("h8h9k10", 0));
}

#[test]
fn swap2_changes_colours_and_undo_changes_them_back() {
    let mut rig = Rig::new("--play human --size 15 --opening swap2");
    rig.click("h8 h9 i9 a1");
    assert_eq!(rig.moves(), "h8h9i9");
    act(&mut rig, Action::PlaceTwo);
    rig.click("j10 g7");
    act(&mut rig, Action::Choose(Color::White));
    assert_eq!(rig.session().game.color_of(Seat::One), Color::White);
    assert_eq!(rig.session().game.record().info.white, "Player 1");
    rig.press("ctrl+z ctrl+z ctrl+z ctrl+z");
    assert_eq!(rig.session().game.color_of(Seat::One), Color::Black);
    assert_eq!(
        rig.session().game.step().unwrap().task,
        Task::ChooseOrPlaceTwo
    );
}

#[test]
fn soosyrv_shows_the_offers_and_closes_their_mirror_images() {
    let mut rig = Rig::new("--play human --size 15 --rule renju --opening soosyrv-8");
    rig.click("h8 h9 h10");
    act(&mut rig, Action::Choose(Color::White));
    rig.click("h7");
    act(&mut rig, Action::NameCount(2));
    act(&mut rig, Action::Choose(Color::Black));
    rig.click("g8 i8");
    assert_eq!(
        rig.remark(),
        "That is the same move as g8, or its mirror image."
    );
    assert_eq!(rig.each(|mark: &ForbiddenMark| mark.0), [at("i8")]);
    rig.click("g9 a1");
    assert_eq!(
        rig.each(|offer: &OfferedStone| offer.0),
        [at("g8"), at("g9")]
    );
    rig.click("g9");
    assert_eq!(rig.moves(), "h8h9h10h7g9");
    assert_eq!(rig.each(|offer: &OfferedStone| offer.0), []);
}

#[test]
fn the_computer_plays_both_roles_of_every_opening() {
    for opening in Opening::ALL {
        let flags = format!("--play watch --level 1 --size 15 --rule renju --opening {opening}");
        let mut rig = Rig::new(&flags);
        while rig.stone_count() < 7 {
            rig.await_answer();
            rig.pass(crate::rig::PACE);
            assert_eq!(rig.result(), None, "{opening}");
        }
        assert!(rig.session().game.colors_settled(), "{opening}");
    }
}

#[test]
fn an_opening_that_does_not_suit_is_refused_in_words() {
    let rig = Rig::new("--play human --opening taraguchi-10");
    assert_eq!(rig.screen(), Screen::Menu);
    assert_eq!(
        rig.problems(),
        "That opening rule is played under Renju only."
    );
}

#[test]
fn two_passes_or_an_accepted_offer_make_a_draw() {
    let mut rig = Rig::new("--play human --size 15 --rule renju");
    rig.click("h8 h9 i9");
    act(&mut rig, Action::Pass);
    act(&mut rig, Action::Pass);
    assert_eq!(rig.result(), Some((None, Cause::Passes)));
    rig.press("ctrl+z");
    act(&mut rig, Action::OfferDraw);
    act(&mut rig, Action::AcceptDraw);
    assert_eq!(rig.result(), Some((None, Cause::Agreement)));
}

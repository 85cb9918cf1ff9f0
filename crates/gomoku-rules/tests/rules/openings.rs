//! Each opening rule, step by step.

use gomoku_rules::game::Seat::{One, Two};
use gomoku_rules::game::{Action, Game, NamedOpening, Opening, Refusal, Task, symmetric_offers};
use gomoku_rules::record::{Cause, Symmetry};
use gomoku_rules::{Color, Position, Rule, Size};

use crate::{at, begin, pick, play};

#[test]
fn pro_and_long_pro_keep_the_third_stone_out_of_their_squares() {
    for (opening, side) in [(Opening::Pro, 5), (Opening::LongPro, 7)] {
        let mut game = begin(Rule::Standard, opening);
        assert_eq!(Vec::from_iter(game.allowed_points()), [at("h8")]);
        play(&mut game, "h8");
        assert_eq!(game.allowed_points().count(), 224);
        play(&mut game, "h9");
        assert_eq!(game.allowed_points().count(), 225 - side * side);
    }
}

#[test]
fn after_a_swap_white_moves_whoever_holds_it() {
    for (opening, stones) in [(Opening::SwapFirst, "a1"), (Opening::Swap, "a1 b2 c3")] {
        for (choice, next) in [(Color::Black, One), (Color::White, Two)] {
            let mut game = begin(Rule::Standard, opening);
            game.set_name(Two, "Bo");
            pick(&mut game, One, stones);
            assert_eq!(
                game.check(One, Action::Choose(choice)),
                Err(Refusal::NotYourTurn)
            );
            assert_eq!(
                game.check(Two, Action::Stone(at("h8"))),
                Err(Refusal::WrongStep)
            );
            game.act(Two, Action::Choose(choice)).unwrap();
            assert_eq!(
                (game.seat_to_act(), game.color_of(next)),
                (Some(next), Color::White)
            );
            assert_eq!(game.record().info.black == "Bo", choice == Color::Black);
        }
    }
}

#[test]
fn in_swap2_two_more_stones_hand_the_choice_back() {
    let mut game = begin(Rule::Standard, Opening::Swap2);
    pick(&mut game, One, "h8 h9 j10");
    game.act(Two, Action::PlaceTwo).unwrap();
    pick(&mut game, Two, "a1 a2");
    assert_eq!(game.position().stone_at(at("a1")), Some(Color::White));
    assert_eq!(game.check(One, Action::PlaceTwo), Err(Refusal::WrongStep));
    game.act(One, Action::Choose(Color::White)).unwrap();
    assert!(game.colors_settled() && game.seat_to_act() == Some(One));
}

#[test]
fn in_soosyrv_8_white_names_the_count_and_keeps_an_offer() {
    let mut game = begin(Rule::Renju, Opening::Soosyrv8);
    for (point, allowed) in [("h8", 1), ("h9", 8), ("h10", 23)] {
        assert_eq!(game.allowed_points().count(), allowed);
        pick(&mut game, One, point);
    }
    game.act(Two, Action::Choose(Color::White)).unwrap();
    pick(&mut game, Two, "h7");
    for count in [0, 9] {
        assert_eq!(
            game.check(Two, Action::NameCount(count)),
            Err(Refusal::CountOutOfRange)
        );
    }
    game.act(Two, Action::NameCount(2)).unwrap();
    game.act(One, Action::Choose(Color::White)).unwrap();
    pick(&mut game, Two, "g8");
    let mirrored = game.check(Two, Action::Offer(at("i8")));
    assert_eq!(mirrored, Err(Refusal::SymmetricOffer(at("g8"))));
    pick(&mut game, Two, "i9");
    assert_eq!(Vec::from_iter(game.allowed_points()), [at("g8"), at("i9")]);
    pick(&mut game, One, "i9 a1");
    assert_eq!(game.position().stone_at(at("i9")), Some(Color::Black));
    assert_eq!(
        (game.position().stone_count(), game.seat_to_act()),
        (6, Some(Two))
    );
}

fn taraguchi_after_four() -> Game {
    let mut game = begin(Rule::Renju, Opening::Taraguchi10);
    for (point, allowed) in [("h8", 1), ("i9", 8), ("j8", 23), ("h5", 46)] {
        if let Some(step) = game.step().filter(|step| step.task == Task::Choose) {
            game.act(step.seat, Action::Choose(game.color_of(step.seat)))
                .unwrap();
        }
        assert_eq!(game.allowed_points().count(), allowed);
        play(&mut game, point);
    }
    game
}

#[test]
fn in_taraguchi_10_black_plays_a_central_fifth_move_or_offers_ten() {
    let mut game = taraguchi_after_four();
    game.act(One, Action::Choose(Color::White)).unwrap();
    assert_eq!(game.allowed_points().count(), 81 - 4);
    pick(&mut game, Two, "l12");
    game.act(One, Action::Choose(Color::Black)).unwrap();
    assert!(game.colors_settled() && game.seat_to_act() == Some(Two));

    let mut game = taraguchi_after_four();
    game.act(One, Action::OfferTen).unwrap();
    pick(&mut game, One, "a1 a2 a3 a4 a5 a6 a7 a8 a9 a10");
    pick(&mut game, Two, "a7 b7");
    assert_eq!(
        game.step().map(|step| (step.seat, step.task)),
        Some((One, Task::Move))
    );
}

#[test]
fn offers_are_symmetric_about_any_centre_but_only_with_colours_kept() {
    let mut position = Position::new(Size::TOURNAMENT, Rule::Renju);
    for point in ["h8", "h9", "i9", "i8"] {
        position.play(at(point)).unwrap();
    }
    assert!(symmetric_offers(&position, at("g7"), at("j10")));
    assert!(!symmetric_offers(&position, at("g7"), at("j7")));
}

#[test]
fn every_renju_opening_has_one_of_26_names_however_it_is_turned() {
    let mut seen = std::collections::BTreeSet::new();
    let near = |reach| {
        Size::TOURNAMENT
            .points()
            .filter(move |p| p.distance(at("h8")) <= reach)
    };
    for (second, third) in near(1).flat_map(|second| near(2).map(move |third| (second, third))) {
        let names = Symmetry::ALL.map(|symmetry| {
            let mut position = Position::new(Size::TOURNAMENT, Rule::Renju);
            let mut stones = [at("h8"), second, third].into_iter();
            let played =
                stones.try_for_each(|p| position.play(symmetry.apply(Size::TOURNAMENT, p)));
            played
                .ok()
                .map(|()| NamedOpening::of(&position).unwrap().code)
        });
        assert!(names.iter().all(|name| *name == names[0]));
        seen.extend(names[0]);
    }
    assert_eq!(seen.len(), 26);
}

#[test]
fn only_renju_has_passes_and_two_in_a_row_draw() {
    let mut game = begin(Rule::Standard, Opening::Free);
    play(&mut game, "h8 h9 h10");
    assert_eq!(game.check(Two, Action::Pass), Err(Refusal::PassNotAllowed));
    let mut game = begin(Rule::Renju, Opening::Free);
    play(&mut game, "h8 h9");
    assert_eq!(game.check(One, Action::Pass), Err(Refusal::PassNotAllowed));
    play(&mut game, "h10");
    game.act(Two, Action::Pass).unwrap();
    game.act(One, Action::Pass).unwrap();
    assert_eq!(
        game.result().map(|end| (end.winner, end.cause)),
        Some((None, Cause::Passes))
    );
}

#[test]
fn an_offer_of_a_draw_stands_until_the_other_seat_acts() {
    let mut game = begin(Rule::Freestyle, Opening::Free);
    game.act(One, Action::OfferDraw).unwrap();
    assert_eq!(
        game.check(One, Action::AcceptDraw),
        Err(Refusal::NoDrawOffer)
    );
    play(&mut game, "h8");
    assert_eq!(game.check(Two, Action::AcceptDraw), Ok(()));
    play(&mut game, "h9");
    assert_eq!(
        game.check(Two, Action::AcceptDraw),
        Err(Refusal::NoDrawOffer)
    );
}

fn choices(game: &Game) -> Vec<String> {
    game.record()
        .info
        .choices
        .iter()
        .map(ToString::to_string)
        .collect()
}

#[test]
fn classic_rif_has_one_swap_and_two_offers() {
    let mut game = begin(Rule::Renju, Opening::Rif);
    pick(&mut game, One, "h8 h9 h6");
    game.act(Two, Action::Choose(Color::Black)).unwrap();
    pick(&mut game, One, "i9");
    pick(&mut game, Two, "g7 j9");
    pick(&mut game, One, "j9");
    assert_eq!(
        game.step().map(|step| (step.seat, step.task)),
        Some((One, Task::Move))
    );
    assert_eq!(
        choices(&game),
        ["3 black takes black", "4 black offers g7 j9"]
    );
    game.transform(Symmetry::MirrorLeftRight);
    assert_eq!(choices(&game)[1], "4 black offers i7 f9");
    for _ in 0..3 {
        game.undo();
    }
    assert_eq!(choices(&game), ["3 black takes black"]);
}

#[test]
fn under_yamaguchi_the_opener_names_the_count_before_the_swap() {
    let mut game = begin(Rule::Renju, Opening::Yamaguchi);
    pick(&mut game, One, "h8 i9 j10");
    assert_eq!(
        game.check(Two, Action::NameCount(3)),
        Err(Refusal::NotYourTurn)
    );
    game.act(One, Action::NameCount(3)).unwrap();
    game.act(Two, Action::Choose(Color::White)).unwrap();
    pick(&mut game, Two, "i7");
    pick(&mut game, One, "i8 g9 j8");
    pick(&mut game, Two, "g9 g8");
    assert_eq!(
        choices(&game),
        [
            "3 black names 3",
            "3 white keeps white",
            "4 black offers i8 g9 j8"
        ]
    );
    assert!(
        Opening::Yamaguchi
            .suits(Size::TOURNAMENT, Rule::Standard)
            .is_err()
    );
}

#[test]
fn an_even_start_has_four_stones_that_vary_and_stay_on_every_board_from_13() {
    for (&rule, lines) in Rule::ALL
        .iter()
        .flat_map(|rule| (12..=22).map(move |lines| (rule, lines)))
    {
        let size = Size::new(lines).unwrap();
        let starts =
            (0..800).flat_map(|variety| Game::varied(size, rule, Opening::Even, One, variety));
        let starts = starts.map(|game| {
            assert!(game.position().stone_count() == 4 && !game.can_undo());
            assert_eq!(
                game.step().map(|step| (step.seat, step.task)),
                Some((One, Task::Move))
            );
            format!("{:?}", game.position().moves())
        });
        let different = std::collections::BTreeSet::from_iter(starts).len();
        assert!(
            if lines < 13 {
                different == 0
            } else {
                different >= 80
            },
            "{rule} {lines}: {different}"
        );
    }
}

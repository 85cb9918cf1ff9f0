//! The computer in every role of every opening rule.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use gomoku_core::{Engine, Limits, book};
use gomoku_rules::game::{Action, Game, NamedOpening, Opening, Seat, Task, symmetric_offers};
use gomoku_rules::record::Hashes;
use gomoku_rules::{Color, Level, Point, Rule, Score, Size};

use crate::at;

fn decide(game: &Game, seed: u64, nodes: u64) -> Action {
    Engine::seeded(seed)
        .decide(game, Level::MAX, &Limits::nodes(nodes))
        .unwrap()
}

fn game_after(rule: Rule, opening: Opening, actions: impl IntoIterator<Item = Action>) -> Game {
    let mut game = Game::new(Size::TOURNAMENT, rule, opening, Seat::One).unwrap();
    for action in actions {
        game.act(game.seat_to_act().unwrap(), action).unwrap();
    }
    game
}

fn stones(points: &str) -> impl Iterator<Item = Action> {
    points.split(' ').map(|point| Action::Stone(at(point)))
}

#[test]
fn it_gets_through_every_opening_legally_even_when_stopped() {
    for opening in Opening::ALL {
        for (seed, lines) in [5, 9, 15, 22].into_iter().enumerate() {
            let Ok(mut game) =
                Game::new(Size::new(lines).unwrap(), Rule::Renju, opening, Seat::One)
            else {
                continue;
            };
            let (mut engine, stop) = (
                Engine::seeded(seed as u64),
                Arc::new(AtomicBool::new(seed % 2 == 1)),
            );
            while game.position().stone_count() < 7 {
                let action = engine
                    .decide(
                        &game,
                        Level::default(),
                        &Limits::nodes(5000).with_stop(stop.clone()),
                    )
                    .unwrap();
                assert!(action.takes_turn(), "{opening}");
                game.act(game.seat_to_act().unwrap(), action).unwrap();
            }
            assert_eq!(game.step().unwrap().task, Task::Move);
        }
    }
}

#[test]
fn it_takes_the_colour_that_stands_better() {
    for (points, color) in [("h8 a1 i9", Color::Black), ("a1 h8 o15", Color::White)] {
        let game = game_after(Rule::Freestyle, Opening::Swap2, stones(points));
        assert_eq!(decide(&game, 1, 20_000), Action::Choose(color));
    }
}

#[test]
fn its_proposals_are_balanced() {
    for seed in 0..4 {
        let mut game = game_after(Rule::Freestyle, Opening::Swap2, []);
        for _ in 0..3 {
            game.act(Seat::One, decide(&game, seed, 200_000)).unwrap();
        }
        let report = Engine::new().analyse(game.position(), &Limits::nodes(50_000));
        assert!(
            report.unwrap().score().points().abs() < 120,
            "{:?}",
            game.position().moves()
        );
    }
}

#[test]
fn it_keeps_the_worst_fifth_move() {
    let keep_colours = Action::Choose(Color::White);
    let offers = [
        Action::NameCount(2),
        Action::Choose(Color::Black),
        Action::Offer(at("g9")),
        Action::Offer(at("a1")),
    ];
    let actions = stones("h8 h9 i9")
        .chain([keep_colours])
        .chain(stones("g7"))
        .chain(offers);
    let game = game_after(Rule::Renju, Opening::Soosyrv8, actions);
    assert_eq!(decide(&game, 1, 20_000), Action::Keep(at("a1")));
}

#[test]
fn it_takes_a_draw_only_when_behind_and_late_on() {
    let accepts = |moves: &str| {
        let game = game_after(Rule::Freestyle, Opening::Free, stones(moves));
        Color::BOTH.map(|color| {
            Engine::seeded(1).accepts_draw(&game, game.seat_of(color), &Limits::none())
        })
    };
    let lead = "h8 a1 i9 a15 h9";
    // Stones on the edges, in turn, that are of no use to either side.
    let edges = ('b'..='m').flat_map(|column| [1, 15].map(|row| (column, row)));
    let mut edges = Vec::from_iter(edges.map(|(column, row)| format!("{column}{row}")));
    edges.chunks_mut(4).for_each(|four| four.swap(2, 3));
    edges.extend((2..=13).map(|row| format!("o{row}")));
    assert_eq!(accepts(lead), [false, false]);
    assert_eq!(
        accepts(&format!("{lead} {}", edges.join(" "))),
        [false, true]
    );
}

/// The computer in both seats, up to the fifth stone and the last swap.
fn opened(opening: Opening, size: Size, seed: u64) -> Game {
    let mut game = Game::new(size, Rule::Renju, opening, Seat::One).unwrap();
    let mut engine = Engine::seeded(seed);
    while game.step().unwrap().task != Task::Move {
        let action = engine.decide(&game, Level::MAX, &Limits::nodes(20_000));
        game.act(game.seat_to_act().unwrap(), action.unwrap())
            .unwrap();
    }
    game
}

#[test]
fn the_book_ranks_fourth_and_fifth_moves_in_all_26_openings() {
    for named in NamedOpening::ALL {
        let fourths = book::ranking(&named.position()).unwrap();
        assert!(fourths.len() >= 8, "{}", named.code);
        for (point, score) in fourths {
            let mut next = named.position();
            next.play(point).unwrap();
            let fifths = book::ranking(&next).unwrap();
            assert!(fifths.is_sorted_by_key(|&(_, score)| -score));
            assert_eq!(fifths[0].1, -score);
            assert!(fifths.iter().all(|&(point, _)| next.check(point).is_ok()));
        }
    }
}

#[test]
fn renjus_rules_come_out_even_and_varied_from_the_book() {
    for opening in [
        Opening::Rif,
        Opening::Yamaguchi,
        Opening::Soosyrv8,
        Opening::Taraguchi10,
    ] {
        let mut starts = BTreeSet::new();
        for seed in 0..12 {
            let game = opened(
                opening,
                [Size::TOURNAMENT, Size::GO][seed as usize % 2],
                seed,
            );
            let mut position = game.position().clone();
            let fifth = position.undo().unwrap().point().unwrap();
            let ranking = book::ranking(&position).unwrap();
            let is_twin = |&&(point, _): &&_| symmetric_offers(&position, point, fifth);
            if let Some((_, score)) = ranking.iter().find(is_twin) {
                assert!(
                    score.points().abs() <= 100,
                    "{opening}: {:?}",
                    game.position().moves()
                );
            } else {
                assert_eq!(opening, Opening::Taraguchi10);
            }
            starts.insert(game.named_opening().unwrap().code);
        }
        assert!(starts.iter().all(|code| !code.ends_with("13")));
        assert!(starts.len() >= 3, "{opening}: {starts:?}");
    }
}

#[test]
fn it_swaps_into_an_opening_that_black_wins_and_out_of_one_that_white_does() {
    for (points, color) in [
        ("h8 h9 i9", Color::Black),
        ("h8 i9 i7", Color::Black),
        ("h8 i9 f6", Color::White),
    ] {
        let game = game_after(Rule::Renju, Opening::Rif, stones(points));
        assert_eq!(decide(&game, 1, 1_000), Action::Choose(color), "{points}");
    }
}

/// Soosyrv-8 after four stones, with `count` offers to come.
fn before_offers(three: &str, fourth: &str, count: u8) -> Game {
    let actions = stones(three)
        .chain([Action::Choose(Color::White)])
        .chain(stones(fourth))
        .chain([Action::NameCount(count), Action::Choose(Color::Black)]);
    game_after(Rule::Renju, Opening::Soosyrv8, actions)
}

/// The game once all offers are made, each by what `decide` says.
fn offered(mut game: Game, mut decide: impl FnMut(&Game) -> Action) -> Game {
    while game.step().unwrap().task != Task::Keep {
        game.act(game.seat_to_act().unwrap(), decide(&game))
            .unwrap();
    }
    game
}

fn sorted(points: impl IntoIterator<Item = Point>) -> BTreeSet<String> {
    points.into_iter().map(|point| point.to_string()).collect()
}

#[test]
fn its_offers_are_the_books_best_even_if_it_is_restarted_between_them() {
    let game = before_offers("h8 h9 h10", "g9", 4);
    let best = book::ranking(game.position()).unwrap();
    let game = offered(game, |game| decide(game, 1, 1_000));
    assert_eq!(
        sorted(game.offers().to_vec()),
        sorted(best[..4].iter().map(|&(point, _)| point))
    );
    assert_eq!(decide(&game, 1, 1_000), Action::Keep(best[3].0));
}

#[test]
fn the_worst_offer_comes_in_any_place() {
    let taraguchi = stones("h8 h9 h10")
        .zip([Color::White, Color::Black, Color::White])
        .flat_map(|(stone, color)| [stone, Action::Choose(color)])
        .chain(stones("g9"))
        .chain([Action::OfferTen]);
    for (game, count) in [
        (before_offers("h8 h9 h10", "g9", 2), 2),
        (before_offers("h8 h9 h10", "g9", 4), 4),
        (game_after(Rule::Renju, Opening::Taraguchi10, taraguchi), 10),
    ] {
        let worst = book::ranking(game.position()).unwrap()[count - 1].0;
        let mut places = vec![0; count];
        for seed in 0..40 * count as u64 {
            let mut engine = Engine::seeded(seed);
            let limits = Limits::nodes(1_000);
            let decide = |game: &Game| engine.decide(game, Level::MAX, &limits).unwrap();
            let game = offered(game.clone(), decide);
            places[game.offers().iter().position(|&it| it == worst).unwrap()] += 1;
        }
        assert!(places.iter().all(|n| (20..60).contains(n)), "{places:?}");
    }
}

#[test]
fn offers_that_it_has_searched_for_do_not_come_best_first_either() {
    let game = before_offers("h8 h9 h10", "c3", 8);
    assert_eq!(book::ranking(game.position()), None);
    let limits = Limits::nodes(20_000);
    let ranking = Engine::seeded(1).rank(game.position(), 10, &limits);
    let best: Vec<_> = ranking[..8].iter().map(|&(point, _)| point).collect();
    let mut engine = Engine::seeded(1);
    let game = offered(game, |game| {
        engine.decide(game, Level::MAX, &limits).unwrap()
    });
    assert_ne!(game.offers(), best);
    assert_eq!(sorted(game.offers().to_vec()), sorted(best));
}

#[test]
fn a_line_that_is_proved_lost_is_shown_so_and_never_chosen() {
    let start = game_after(Rule::Renju, Opening::Free, stones("h8 h9 h10"));
    let (position, proofs) = (start.position(), book::Proofs::default());
    let searched = book::ranking(position).unwrap();
    assert!(
        searched
            .iter()
            .any(|it| it.0 == at("h6") && !it.1.is_loss())
    );
    let shown = proofs.ranking(position).unwrap();
    assert!(shown.iter().any(|it| it.0 == at("h6") && it.1.is_loss()));

    // Were the search's favourite proved lost, no level would play it.
    let favourite = searched[0].0;
    let key = Hashes::of(&position.after(favourite)).key();
    let more =
        book::Proofs::with(move |it| (Hashes::of(it).key() == key).then_some(Score::win_in(21)));
    let lost = more.losing_moves(position);
    assert!(lost.contains(&favourite) && lost.contains(&at("h6")));
    for seed in 0..30 {
        let mut engine = Engine::seeded(seed);
        engine.set_proofs(more.clone());
        let level = Level::numbered(1 + seed as u8 % 10).unwrap();
        let action = engine.decide(&start, level, &Limits::nodes(2_000)).unwrap();
        assert!(
            !lost.contains(&action.point().unwrap()),
            "{level} {action:?}"
        );
    }
}

//! The levels as opponents.

use std::collections::HashSet;

use gomoku_coach::{RowKind, rows};
use gomoku_core::board::Board;
use gomoku_core::{Engine, Limits, Style};
use gomoku_rules::{Color, Level, Outcome, Point, Position, Rule};

use crate::{after, at};

fn level(name: &str) -> Level {
    name.parse().unwrap()
}

fn engine(seed: u64) -> Engine {
    let mut engine = Engine::seeded(seed);
    engine.set_table_bytes(1 << 18);
    engine
}

fn reply(engine: &mut Engine, position: &Position, level: Level) -> Option<Point> {
    engine
        .choose_move(position, level, &Limits::nodes(3000))
        .ok()
}

fn play(mut position: Position, levels: [Level; 2], seed: u64, most_stones: usize) -> Position {
    let mut engines = [engine(2 * seed), engine(2 * seed + 1)];
    while position.stone_count() < most_stones {
        let side = position.to_move() as usize;
        match reply(&mut engines[side], &position, levels[side]) {
            Some(point) => position.play(point).unwrap(),
            None => break,
        }
    }
    position
}

/// Each position of a game but the empty board, with the stone that was played in it.
fn turns(mut game: Position) -> Vec<(Position, Point)> {
    let mut turns = Vec::new();
    while let Some(point) = game.undo().and_then(|played| played.point()) {
        turns.push((game.clone(), point));
    }
    turns.pop();
    turns
}

fn is_won_by(game: &Position, color: Color) -> bool {
    game.outcome().and_then(Outcome::winner) == Some(color)
}

#[test]
fn levels_are_named_as_on_the_command_line() {
    let names: Vec<_> = Level::all().map(|level| level.to_string()).collect();
    assert_eq!(names.join(" "), "classic 1 2 3 4 5 6 7 8 9 10 max");
    assert!(Level::all().all(|each| level(&each.to_string().to_uppercase()) == each));
    assert!(
        [
            "0", "11", "", "best", "0.9", "10.1", "3.55", "3.", ".5", "max.0", "3.x"
        ]
        .iter()
        .all(|name| name.parse::<Level>().is_err())
    );
}

#[test]
fn a_level_takes_one_decimal_and_its_rating_rises_with_it() {
    assert_eq!(
        ["3.5", "3,5", "3.0", "10.0"].map(|name| level(name).to_string()),
        ["3.5", "3.5", "3", "10"]
    );
    let all = Vec::from_iter((0..=u8::MAX).filter_map(Level::of_tenths));
    assert!(all.len() == 91 && all.is_sorted_by(|a, b| a.rating() < b.rating()));
    assert!(all.iter().all(|&each| level(&each.to_string()) == each));
}

#[test]
fn a_half_step_lies_between_its_neighbours() {
    let wins = |stronger: &str, weaker: &str| {
        let won = |&seed: &u64| {
            let (color, mut levels) = (
                Color::BOTH[seed as usize % 2],
                [level(stronger), level(weaker)],
            );
            levels.rotate_left(color as usize);
            is_won_by(
                &play(after(Rule::Freestyle, 15, ""), levels, seed, 225),
                color,
            )
        };
        (0..200).filter(won).count()
    };
    let (half, whole) = (wins("3.5", "3"), wins("4", "3"));
    assert!(
        110 <= half && half < whole && wins("4", "3.5") >= 110,
        "{half} {whole}"
    );
}

#[test]
fn a_level_with_a_decimal_does_not_let_go_of_a_win_that_it_has_begun() {
    let start = after(
        Rule::Freestyle,
        15,
        "h8 i9 f9 i10 i8 j8 g9 h10 g11 f10 g10 g12",
    );
    let mut begun = 0;
    for seed in 0..60 {
        let (mut position, mut own, mut other) = (start.clone(), engine(seed), engine(seed));
        let mut sees_win = false;
        let on_report = |seen: &gomoku_core::Analysis| sees_win = seen.score().is_win();
        let first = own.choose_move_reporting(&position, level("3.3"), &Limits::none(), on_report);
        position.play(first.unwrap()).unwrap();
        while sees_win && let Some(point) = reply(&mut other, &position, level("8")) {
            position.play(point).unwrap();
            reply(&mut own, &position, level("3.3"))
                .into_iter()
                .for_each(|it| position.play(it).unwrap());
        }
        assert!(!sees_win || is_won_by(&position, Color::Black), "{seed}");
        begun += usize::from(sees_win);
    }
    assert!(begun >= 8, "{begun}");
}

#[test]
fn each_level_makes_more_moves_in_its_style_than_the_others_do() {
    let levels = Vec::from_iter((1..=10).filter_map(Level::numbered));
    let shares = Vec::from_iter(levels.iter().map(|&each| {
        let games =
            (0..12).map(|seed| play(after(Rule::Freestyle, 15, "h8g7k10h7"), [each; 2], seed, 30));
        let turns = Vec::from_iter(
            games
                .flat_map(turns)
                // A forced block shows no taste.
                .filter(|(it, _)| it.stone_count() >= 4 && !Board::new(it).is_threatened()),
        );
        Style::ALL.map(|style| {
            let chances = turns.iter().map(|(it, point)| (style.moves(it), point));
            let chances = Vec::from_iter(chances.filter(|(moves, _)| !moves.is_empty()));
            let taken = chances
                .iter()
                .filter(|(moves, point)| moves.contains(point));
            taken.count() as f64 / chances.len() as f64
        })
    }));
    for (own, style) in Style::ALL.into_iter().enumerate() {
        let others = (shares.iter().map(|it| it[own]).sum::<f64>() - shares[own][own]) / 9.0;
        assert!(
            shares[own][own] > 1.15 * others,
            "{style:?}: {} against {others}",
            shares[own][own]
        );
    }
}

#[test]
fn a_much_higher_level_wins_as_white_under_every_rule() {
    for &rule in Rule::ALL {
        for (weak, strong) in [("1", "5"), ("3", "max")] {
            let winner = |seed| {
                play(after(rule, 15, ""), [level(weak), level(strong)], seed, 225)
                    .outcome()
                    .and_then(Outcome::winner)
            };
            let wins = (0..5)
                .filter(|&seed| winner(seed) == Some(Color::White))
                .count();
            assert!(wins >= 4, "{rule}: {strong} won {wins} of 5 against {weak}");
        }
    }
}

#[test]
fn every_level_varies_its_play() {
    for each in Level::all() {
        let games = (0..8).map(|seed| {
            play(after(Rule::Freestyle, 19, "j10k11k9"), [each; 2], seed, 14)
                .moves()
                .to_vec()
        });
        assert!(games.collect::<HashSet<_>>().len() >= 3, "level {each}");
    }
}

#[test]
fn the_first_level_stays_near_the_stones() {
    for seed in 0..30 {
        let game = play(after(Rule::Freestyle, 19, "j10"), [level("1"); 2], seed, 60);
        let points: Vec<_> = game
            .moves()
            .iter()
            .filter_map(|played| played.point())
            .collect();
        for (count, point) in points.iter().enumerate().skip(1) {
            assert!(
                points[..count]
                    .iter()
                    .any(|earlier| earlier.distance(*point) <= 2),
                "{points:?}"
            );
        }
    }
}

/// The most stones of a colour that could be in one five with an empty point.
fn companions(position: &Position, point: Point, color: Color) -> usize {
    let count = |((dx, dy), first): ((i32, i32), i32)| {
        (first..first + 5).try_fold(0, |count, steps| {
            let at = (position.size()).point(point.column() + dx * steps, point.row() + dy * steps);
            match position.stone_at(at?) {
                Some(stone) => (stone == color).then_some(count + 1),
                None => Some(count),
            }
        })
    };
    let lines = [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter();
    let fives = lines.flat_map(|line| (-4..=0).map(move |first| (line, first)));
    fives.filter_map(count).max().unwrap_or(0)
}

#[test]
fn every_move_of_a_weak_level_builds_or_blocks_close_to_the_stones() {
    for name in ["1", "2", "3", "4"] {
        for seed in 0..20 {
            let game = play(after(Rule::Freestyle, 19, ""), [level(name); 2], seed, 60);
            for (position, point) in turns(game) {
                let mover = position.to_move();
                let is_close = position.stones().any(|(at, _)| at.distance(point) <= 2);
                let has_purpose = position.stone_count() < 2
                    || companions(&position, point, mover) >= 1
                    || companions(&position, point, mover.opponent()) >= 2;
                assert!(
                    is_close && has_purpose,
                    "{name}: {point} after {:?}",
                    position.moves()
                );
            }
        }
    }
}

#[test]
fn every_level_answers_the_first_stone_close_by() {
    let position = after(Rule::Freestyle, 15, "h8");
    for each in Level::all() {
        for seed in 0..10 {
            let point = reply(&mut engine(seed), &position, each).unwrap();
            assert!(point.distance(at("h8")) <= 2, "{each}: {point}");
        }
    }
}

#[test]
fn from_level_two_up_a_solid_four_made_by_the_last_move_is_never_ignored() {
    let fours = |position: &Position, color| {
        let all = rows(position, color).into_iter();
        all.filter(|row| row.kind == RowKind::Four)
            .collect::<Vec<_>>()
    };
    for &rule in Rule::ALL {
        let games = (0..60).map(|seed| play(after(rule, 15, ""), [level("3"); 2], seed, 80));
        let mut tried = 0;
        for (position, _) in games.flat_map(turns) {
            let (mover, last) = (position.to_move(), position.last_stone().unwrap());
            let threats = fours(&position, mover.opponent());
            let [four] = &threats[..] else { continue };
            let is_solid = four.stones.windows(2).all(|w| w[0].distance(w[1]) == 1);
            let can_block = four.gaps.iter().all(|&gap| position.check(gap).is_ok());
            if !(is_solid && four.stones.contains(&last) && can_block) {
                continue;
            }
            tried += 1;
            let mut engine = engine(tried);
            // Level 2 is the one that overlooks other fours, so it gets the most chances to.
            for each in Level::all().skip(2).chain([level("2"); 10]) {
                let limits = Limits::nodes(100);
                let point = (engine.choose_move(&position, each, &limits)).unwrap();
                let mut next = position.clone();
                next.play(point).unwrap();
                let is_met = next.outcome().is_some()
                    || four.gaps.contains(&point)
                    || fours(&next, mover.opponent()).is_empty();
                assert!(is_met, "level {each}, {rule}: {:?}", next.moves());
            }
        }
        assert!(tried >= 50, "{rule}: only {tried} fours");
    }
}

/// How often in 400 a level leaves Black's open three standing, on a board with other stones.
fn times_missed(name: &str, black: &str) -> usize {
    let white = ["a15", "a9", "o1", "o8", "o15", "h15", "f1"];
    let mut position = after(Rule::Freestyle, 15, "c14c15m14m15b4a4");
    for (index, point) in black.split(' ').enumerate() {
        if index > 0 {
            position.play(at(white[index])).unwrap();
        }
        position.play(at(point)).unwrap();
    }
    assert_eq!(rows(&position, Color::Black).len(), 1, "{black}");
    let is_missed = |&seed: &u64| {
        let mut next = position.clone();
        let point = reply(&mut engine(seed), &position, level(name));
        next.play(point.unwrap()).unwrap();
        !rows(&next, Color::Black).is_empty()
    };
    (0..400).filter(is_missed).count()
}

#[test]
fn weak_levels_miss_the_threes_that_are_diagonal_broken_or_far_from_the_last_move() {
    let plain = "n3 k2 g8 h8 i8";
    let (diagonal, broken, far) = ("n3 k2 g7 h8 i9", "n3 k2 g8 h8 j8", "g8 h8 i8 k2 n3");
    for name in ["1", "2"] {
        let usual = times_missed(name, plain);
        for hidden in [diagonal, broken, far] {
            let missed = times_missed(name, hidden);
            assert!(missed >= usual + 50, "{name}, {hidden}: {missed}, {usual}");
        }
    }
    assert_eq!(times_missed("2", plain), 0);
    assert_eq!(times_missed("3", diagonal), 0);
    assert!([broken, far].iter().all(|row| times_missed("3", row) > 15));
    assert_eq!(times_missed("4", far), 0);
}

/// Whether Black wins by these stones in turn, whatever the level does. Taken points are skipped.
fn line_wins(line: &[Point], opponent: Level, seed: u64) -> bool {
    let (mut game, mut engine) = (after(Rule::Freestyle, 19, ""), engine(seed));
    for &point in line {
        if game.play(point).is_ok()
            && let Some(answer) = reply(&mut engine, &game, opponent)
        {
            game.play(answer).unwrap();
        }
    }
    is_won_by(&game, Color::Black)
}

#[test]
fn the_moves_that_beat_a_level_seldom_beat_it_again() {
    for name in ["1", "2", "3", "4", "5", "6", "7"] {
        let levels = [Level::MAX, level(name)];
        let games = (0..).map(|seed| play(after(Rule::Freestyle, 19, ""), levels, seed, 60));
        // One lucky line must not tip the sample. Level 1 is nearest to the bound, and quick.
        let (lines, tries) = (50, if name == "1" { 40 } else { 10 });
        let mut again = 0;
        for (game, index) in games
            .filter(|game| is_won_by(game, Color::Black))
            .zip(1..=lines)
        {
            let line: Vec<_> = game
                .moves()
                .iter()
                .step_by(2)
                .flat_map(|m| m.point())
                .collect();
            let seeds = (0..tries).map(|seed| 1000 * index + seed);
            again += seeds
                .filter(|&seed| line_wins(&line, levels[1], seed))
                .count();
        }
        let all = (lines * tries) as usize;
        println!("level {name}: {again} of {all}");
        assert!(100 * again <= 5 * all, "level {name}: {again} of {all}");
    }
}

#[test]
fn ratings_rise_with_the_level() {
    let ratings: Vec<_> = (1..=10)
        .flat_map(|n| Level::numbered(n)?.rating())
        .collect();
    assert_eq!((ratings.len(), ratings[0]), (10, 0));
    // Scores of 65% and 90%.
    assert!(
        ratings
            .windows(2)
            .all(|w| (108..=382).contains(&(w[1] - w[0])))
    );
    assert!(Level::CLASSIC.rating().is_some() && Level::MAX.rating().is_none());
}

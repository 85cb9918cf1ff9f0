//! The search: what it finds, and how it keeps to its limits.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use gomoku_core::training::Tuning;
use gomoku_core::{Analysis, Engine, Limits, Parts};
use gomoku_rules::{Level, Point, Position, Rule, Score};

use crate::{after, at, random_position, rows};

fn analyse(position: &Position, lines: usize, nodes: u64) -> Analysis {
    Engine::seeded(7)
        .analyse_lines(position, lines, &Limits::nodes(nodes), |_| {})
        .unwrap()
}

fn middle_game() -> Position {
    after(Rule::Freestyle, 15, "k7h6i3k5j5j6i7h7")
}

#[test]
fn it_takes_the_shortest_win() {
    let five = analyse(
        &after(
            Rule::Freestyle,
            15,
            "b1 a1 c1 a3 d1 a5 e1 a7 h8 a9 i8 a11 j8 a13",
        ),
        1,
        10_000,
    );
    assert_eq!(
        (five.best_move(), five.score().to_string()),
        (at("f1"), "+M1".to_owned())
    );
    let open_four = analyse(&after(Rule::Freestyle, 15, "h8 a1 i8 a3 j8 a5"), 1, 10_000);
    assert_eq!(open_four.score(), Score::win_in(3));
}

#[test]
fn a_lost_game_is_dragged_out() {
    // Black has two open threes. White's one four puts the five off by two plies.
    let report = analyse(
        &after(Rule::Freestyle, 15, "h8 a1 i8 b1 j8 c1 h12 o15 i12 o13 j12"),
        1,
        50_000,
    );
    assert_eq!(report.score().to_string(), "-M6");
    assert!([at("d1"), at("e1")].contains(&report.best_move()));
}

#[test]
fn it_finds_the_wins_by_fours_and_most_by_threats() {
    let mut deep = 0;
    for row in rows(include_str!("data/tactics.tsv")) {
        let position = after(row[0].parse().unwrap(), row[1].parse().unwrap(), row[3]);
        let is_win = analyse(&position, 1, 60_000).score().is_win();
        match row[2] {
            "vcf" => assert!(is_win, "{}", row[3]),
            "none" => assert!(!is_win, "{}", row[3]),
            _ => deep += u32::from(is_win),
        }
    }
    assert!(deep > 25, "{deep}");
}

#[test]
fn one_thread_with_a_seed_and_a_node_limit_repeats_exactly() {
    let [first, second] = [(); 2].map(|()| analyse(&middle_game(), 2, 40_000));
    assert_eq!(
        (first.nodes, first.depth, first.lines),
        (second.nodes, second.depth, second.lines)
    );
    assert!((40_000..40_100).contains(&first.nodes), "{}", first.nodes);
}

#[test]
fn several_lines_are_distinct_legal_and_best_first() {
    let report = analyse(&middle_game(), 5, 60_000);
    let mut firsts: Vec<_> = report.lines.iter().map(|line| line.moves[0]).collect();
    firsts.sort();
    firsts.dedup();
    assert_eq!(firsts.len(), 5);
    assert!(
        report.lines.is_sorted_by(|a, b| a.score >= b.score),
        "{report:?}"
    );
    for line in report.lines {
        let mut position = middle_game();
        line.moves
            .iter()
            .for_each(|&point| position.play(point).unwrap());
    }
}

#[test]
fn a_stop_is_obeyed_within_a_few_thousand_nodes() {
    let (stop, mut nodes_when_told) = (Arc::new(AtomicBool::new(false)), 0);
    let on_report = |report: &Analysis| {
        if report.depth == 8 {
            nodes_when_told = report.nodes;
            stop.store(true, Relaxed);
        }
    };
    let report = Engine::seeded(1)
        .analyse_lines(
            &middle_game(),
            1,
            &Limits::none().with_stop(stop.clone()),
            on_report,
        )
        .unwrap();
    assert!(report.nodes - nodes_when_told < 2000);
}

#[test]
fn threads_share_a_node_limit_and_find_the_win() {
    let mut engine = Engine::seeded(1);
    engine.set_threads(3);
    let mut analyse = |position| engine.analyse(&position, &Limits::nodes(60_000)).unwrap();
    assert!((60_000..66_000).contains(&analyse(middle_game()).nodes));
    assert!(
        analyse(after(Rule::Freestyle, 15, "h8 a1 i8 a3 h9 a5 i9 a7"))
            .score()
            .is_win()
    );
}

#[test]
fn every_level_has_a_legal_move_on_any_board_even_when_stopped() {
    let stopped = Limits::none().with_stop(Arc::new(AtomicBool::new(true)));
    let mut engine = Engine::seeded(3);
    for seed in 0..36 * Rule::ALL.len() as u64 {
        let lines = 5 + seed as i32 % 18;
        let stones = (lines * lines) as usize * (seed as usize % 7) / 6;
        let position = random_position(Rule::ALL[seed as usize / 36], lines, stones, seed);
        let has_move = position
            .empty_points()
            .any(|point| position.check(point).is_ok());
        for level in Level::all() {
            let point = engine.choose_move(&position, level, &stopped).ok();
            assert_eq!(
                point.map(|point| position.check(point)),
                has_move.then_some(Ok(())),
                "seed {seed}"
            );
        }
    }
}

#[test]
fn no_level_plays_a_barred_point_even_to_win_or_to_block() {
    let mut engine = Engine::seeded(3);
    for (moves, barred) in [
        ("", "h8"),
        ("a1 h8 b1 h10 c1 k8 d1 k10", "e1"),
        ("a1 h8 b1 h10 c1 k8 d1", "e1"),
    ] {
        let position = after(Rule::Freestyle, 15, moves);
        let mut all_but_one: Vec<_> = position.empty_points().collect();
        all_but_one.retain(|&point| point != at("o15"));
        for level in Level::all() {
            let mut choose = |barred: &[Point]| {
                engine.set_barred(barred);
                engine
                    .choose_move(&position, level, &Limits::nodes(500))
                    .ok()
            };
            assert_ne!(choose(&[at(barred)]).unwrap(), at(barred), "{level}");
            assert_eq!(choose(&all_but_one), Some(at("o15")), "{level}");
            let all: Vec<_> = position.empty_points().collect();
            assert_eq!(choose(&all), None, "{level}");
        }
    }
}

#[test]
fn a_balancing_move_comes_near_the_lead_asked_for_and_is_no_five() {
    let position = after(Rule::Freestyle, 15, "h8 i9");
    let lead_after = |lead| {
        let point = Engine::seeded(1).balance(&position, lead, &Limits::nodes(150_000));
        let mut position = position.clone();
        position.play(point.unwrap()).unwrap();
        -analyse(&position, 1, 20_000).score().points()
    };
    let (behind, even, ahead) = (lead_after(-300), lead_after(0), lead_after(300));
    assert!(behind < even && even < ahead, "{behind} {even} {ahead}");
    assert!(even.abs() < Score::SCALE / 2, "{even}");

    let position = after(Rule::Freestyle, 5, "a1 a2 b1 b2 c1 c2 d1 e5");
    let point = Engine::seeded(1).balance(&position, 0, &Limits::nodes(20_000));
    assert_ne!(point.unwrap(), at("e1"));
}

#[test]
fn in_a_match_full_strength_adds_no_noise_to_its_first_moves() {
    let (position, limits) = (after(Rule::Freestyle, 15, "h8 i9 f7 i6"), Limits::depth(3));
    for seed in 0..20 {
        let analysis = Engine::seeded(seed).analyse(&position, &limits);
        let mut played = None;
        let note = |report: &Analysis| played = Some((report.best_move(), report.nodes));
        Engine::seeded(seed)
            .for_matches()
            .choose_move_reporting(&position, Level::MAX, &limits, note)
            .unwrap();
        assert_eq!(
            played,
            analysis
                .ok()
                .map(|report| (report.best_move(), report.nodes))
        );
    }
}

#[test]
fn the_finishing_numbers_see_a_deep_win_sooner_and_leave_a_short_search_alone() {
    let moves = "i3h7g3e4j2g5f5h3k5j4k4k3i5i4j7k6j5l5h6j6f7f6e8d9f9g10e6l6m6e7";
    let lines = |finishing, nodes| {
        let parts = Parts {
            finishing,
            ..Parts::default()
        };
        let position = after(Rule::Freestyle, 15, moves);
        let analysis = Engine::experimental(1, parts).analyse(&position, &Limits::nodes(nodes));
        analysis.unwrap().lines
    };
    let both = [Tuning::FINISHING, Tuning::default()];
    let [finishing, usual] = both.map(|it| lines(it, 60_000));
    assert_eq!(finishing, usual);
    let seen = both.map(|it| lines(it, 400_000)[0].score.is_win());
    assert_eq!(seen, [true, false]);
}

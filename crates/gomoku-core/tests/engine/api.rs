//! The promised API, used as another program would use it.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use gomoku_core::{
    Color, Engine, Level, Limits, Position, Rule, Score, SearchError, Size, Solver, Verdict,
    WinKind,
};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::{after, at, rng};

fn middle_game() -> Position {
    after(Rule::Freestyle, 15, "k7h6i3k5j5j6i7h7h8g6i6g7")
}

#[test]
fn a_score_is_a_win_a_loss_or_an_estimate_for_the_side_to_move() {
    let analyse = |moves| {
        let position = after(Rule::Freestyle, 15, moves);
        let analysis = Engine::new().analyse(&position, &Limits::nodes(5_000));
        analysis.unwrap()
    };
    let five = analyse("b1 a1 c1 a3 d1 a5 e1 a7");
    assert_eq!((five.score(), five.win_rate()), (Score::WinIn(1), 1.0));
    assert_eq!((five.best_move(), five.line()), (at("f1"), &[at("f1")][..]));
    let lost = analyse("h8 a1 i8 a3 j8 a5 k8");
    assert_eq!((lost.score(), lost.win_rate()), (Score::LossIn(2), 0.0));
    let open = analyse("h8 i9");
    assert!(matches!(open.score(), Score::Estimate(1..)) && open.win_rate() > 0.5);
    assert!(open.depth() > 1 && (5_000..5_100).contains(&open.nodes()));
    let shown = [five.score(), lost.score(), Score::Estimate(-35)].map(|score| score.to_string());
    assert_eq!(shown, ["+M1", "-M2", "-35"]);
}

#[test]
fn the_solver_has_three_verdicts() {
    let solve = |position, limits| Solver::new().solve(&position, WinKind::Vct, &limits);
    let four = after(Rule::Freestyle, 15, "b1 a1 c1 a3 d1 a5 e1 a7");
    let win = solve(four, Limits::none());
    assert!(matches!(win, Ok(Verdict::Win(win)) if win.line() == [at("f1")]));
    let none = solve(after(Rule::Freestyle, 15, "h8 i9"), Limits::none());
    assert_eq!(none, Ok(Verdict::None));
    assert_eq!(solve(middle_game(), Limits::nodes(1)), Ok(Verdict::Unknown));
}

#[test]
fn a_search_with_no_room_still_gives_a_legal_move() {
    let stopped = Limits::none().with_stop(Arc::new(AtomicBool::new(true)));
    let position = middle_game();
    for limits in [stopped, Limits::nodes(0), Limits::time(Duration::ZERO)] {
        let mut engine = Engine::new().with_threads(0).with_table_bytes(0);
        let point = engine.choose_move(&position, Level::MAX, &limits).unwrap();
        assert_eq!(position.check(point), Ok(()));
        let nodes = engine.analyse(&position, &limits).unwrap().nodes();
        assert!(nodes < 1_500, "{nodes} nodes within {limits:?}");
    }
}

#[test]
fn a_seed_repeats_a_game_and_another_varies_it() {
    let game = |seed| {
        let (mut engine, mut position) = (Engine::seeded(seed), after(Rule::Renju, 15, ""));
        while let Ok(point) = engine.choose_move(&position, Level::default(), &Limits::none()) {
            position.play(point).unwrap();
        }
        position
    };
    assert_eq!(game(1), game(1));
    assert_ne!(game(1), game(2));
}

#[test]
fn black_with_only_fouls_left_has_no_move() {
    let size = Size::new(6).unwrap();
    let others = size.points().filter(|&point| point != at("c1"));
    let stones = others.map(|point| {
        let is_black = point.row() == 0 || (point.column() + 2 * point.row()) % 4 < 2;
        (point, Color::BOTH[usize::from(!is_black)])
    });
    let position = Position::set_up(size, Rule::Renju, stones, Color::Black).unwrap();
    for level in Level::all() {
        let chosen = Engine::new().choose_move(&position, level, &Limits::nodes(100));
        assert_eq!(chosen, Err(SearchError::NoLegalMove));
    }
}

/// Set-ups that no game reaches: any number of stones, in any proportion, with many threats at once.
#[test]
fn any_position_gets_a_legal_answer_or_an_error() {
    let (mut engine, mut solver, mut rng) = (Engine::new(), Solver::new(), rng(1));
    let (limits, levels) = (Limits::nodes(600), Vec::from_iter(Level::all()));
    let (mut searched, mut over) = (0, 0);
    for _ in 0..600 {
        let size = Size::new(rng.random_range(5..=22)).unwrap();
        let rule = *Rule::ALL.choose(&mut rng).unwrap();
        let mut points = Vec::from_iter(size.points());
        points.shuffle(&mut rng);
        let most = rng.random_range(0..=points.len());
        points.truncate(rng.random_range(0..=most));
        let (share, to_move) = (rng.random(), *Color::BOTH.choose(&mut rng).unwrap());
        let color = |point| (point, Color::BOTH[usize::from(rng.random_bool(share))]);
        let position =
            Position::set_up(size, rule, points.into_iter().map(color), to_move).unwrap();

        let chosen = engine.choose_move(&position, *levels.choose(&mut rng).unwrap(), &limits);
        let analysis = engine.analyse(&position, &limits);
        let verdict = solver.solve(&position, WinKind::Vct, &limits);
        if position.outcome().is_some() {
            let errors = [chosen.err(), analysis.err(), verdict.err()];
            assert_eq!(errors, [Some(SearchError::GameOver); 3]);
            over += 1;
            continue;
        }
        let mut lines = vec![vec![chosen.unwrap()], analysis.unwrap().line().to_vec()];
        if let Verdict::Win(win) = verdict.unwrap() {
            lines.push(win.line().to_vec());
        }
        for line in lines {
            let mut end = position.clone();
            let played = line.iter().try_for_each(|&point| end.play(point));
            assert!(played.is_ok() && !line.is_empty(), "{line:?} {position:?}");
        }
        searched += 1;
    }
    assert!(searched > 300 && over > 50, "{searched} and {over}");
}

#[test]
fn the_types_cross_threads() {
    let (mut engine, mut solver, limits) = (Engine::new(), Solver::new(), Limits::nodes(100));
    let search = move || {
        let verdict = solver.solve(&middle_game(), WinKind::Vcf, &limits);
        (engine.analyse(&middle_game(), &limits), verdict)
    };
    let (analysis, verdict) = std::thread::spawn(search).join().unwrap();
    assert!(analysis.is_ok() && verdict.is_ok());
}

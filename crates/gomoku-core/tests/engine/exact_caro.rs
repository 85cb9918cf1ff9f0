//! Positions in which Exact Caro parts from Caro, or from the standard rule.

use gomoku_core::{Engine, Limits, Solver, Verdict, WinKind, classic};
use gomoku_rules::{Level, Rule};

use crate::{after, at, rows};

#[test]
fn classic_the_search_and_the_solver_know_what_wins() {
    let rows = rows(include_str!("data/exact-caro.tsv"));
    assert_eq!(rows.len(), 7);
    for row in rows {
        let (moves, point, winning, why) = (row[0], at(row[1]), row[2], row[3]);
        for rule in [Rule::Standard, Rule::Caro, Rule::ExactCaro] {
            let wins = winning.split(' ').any(|name| name == rule.name());
            let position = after(rule, 15, moves);
            let mut played = position.clone();
            played.play(point).unwrap();
            assert_eq!(played.outcome().is_some(), wins, "{rule}: {why}");

            let scores = classic::scores(&position);
            let score = scores.iter().find(|pair| pair.0 == point).unwrap().1;
            assert_eq!(score > 300_000, wins, "{rule}: {why}");

            let limits = Limits::nodes(3000);
            let report = Engine::seeded(1).analyse(&position, &limits);
            let sees_five = report.unwrap().score().to_string() == "+M1";
            assert_eq!(sees_five, wins, "{rule}: {why}");

            let solved = Solver::new().solve(&position, WinKind::Vcf, &limits);
            let is_five = matches!(solved, Ok(Verdict::Win(win)) if win.line == [point]);
            assert_eq!(is_five, wins, "{rule}: {why}");
        }
    }
}

#[test]
fn a_four_is_answered_and_the_threat_of_an_overline_is_not() {
    let reply = |rule, moves| {
        let (position, limits) = (after(rule, 15, moves), Limits::nodes(3000));
        let point = Engine::seeded(1).choose_move(&position, Level::MAX, &limits);
        point.unwrap().to_string()
    };
    // Black threatens five on h8, which a stone on i8 would enclose.
    let four = reply(Rule::ExactCaro, "d8 c8 e8 a1 f8 o1 g8");
    assert!(["h8", "i8"].contains(&four.as_str()), "{four}");
    // Black threatens six on g8, and White has an open three.
    let six = "d8 f2 e8 g2 f8 h2 h8 o15 i8";
    assert_eq!(reply(Rule::Caro, six), "g8");
    let open_four = reply(Rule::ExactCaro, six);
    assert!(["e2", "i2"].contains(&open_four.as_str()), "{open_four}");
}

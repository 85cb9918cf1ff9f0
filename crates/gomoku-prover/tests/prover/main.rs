//! The prover and the checker, together.

mod checker;
mod small_boards;
mod work;

use std::sync::LazyLock;

use gomoku_checker::{Checked, Proof, check};
use gomoku_core::{Limits, Solver, Verdict, WinKind};
use gomoku_prover::{Prover, Settings, Standing};
use gomoku_rules::record::{Record, move_text};
use gomoku_rules::{Color, Position, Rule, Size};

/// Black wins it under every rule but Caro's, and only with quiet moves.
const OPENING: &str = "h8 h9 j10 j9 i9";

static RENJU_PROOF: LazyLock<Record> = LazyLock::new(|| {
    let (_, record) = prove(&after(Rule::Renju, 15, OPENING), 20_000_000);
    record.unwrap()
});

fn after(rule: Rule, size: i32, moves: &str) -> Position {
    let empty = Position::new(Size::new(size).unwrap(), rule);
    let moves = move_text::parse(moves).unwrap().into_iter();
    moves.fold(empty, |position, played| position.after(played))
}

fn prove(position: &Position, nodes: u64) -> (Standing, Option<Record>) {
    let mut prover = Prover::new(position, Settings::default()).unwrap();
    let standing = prover.run(&Limits::nodes(nodes), |_| {}).unwrap();
    (standing, prover.record(String::new()))
}

fn checked(record: &Record) -> Checked {
    check(&Proof::of(record).unwrap(), 2, &|_, _| {})
}

#[test]
fn a_win_that_needs_quiet_moves_is_proved_under_every_rule_and_holds() {
    for &rule in Rule::ALL {
        let position = match rule.five_can_be_enclosed() {
            true => after(rule, 15, "h8 a1 i8 o1"),
            false => after(rule, 15, "h8 h10 j9 k6"),
        };
        let by_threats = Solver::new().solve(&position, WinKind::Vct, &Limits::nodes(100_000));
        assert!(!matches!(by_threats, Ok(Verdict::Win(_))), "{rule}");
        let (standing, record) = prove(&position, 40_000_000);
        assert!(standing.proved.is_some(), "{rule}");
        assert_eq!(standing.attacker, Color::Black);
        let checked = checked(&record.unwrap());
        assert_eq!((checked.gap, checked.positions), (None, standing.positions));
    }
}

#[test]
fn the_side_to_move_may_be_the_loser_and_one_thread_repeats_exactly() {
    let position = after(Rule::Renju, 15, OPENING);
    let (standing, record) = prove(&position, 20_000_000);
    assert_eq!(
        (standing.attacker, standing.first_move),
        (Color::Black, None)
    );
    assert!(standing.replies.len() == 2 && standing.replies.iter().all(|it| it.proved.is_some()));
    assert!(record.unwrap() == *RENJU_PROOF);
}

#[test]
fn several_threads_find_a_proof_that_holds() {
    let settings = Settings {
        threads: 4,
        ..Settings::default()
    };
    let mut prover = Prover::new(&after(Rule::Standard, 15, OPENING), settings).unwrap();
    prover.run(&Limits::nodes(50_000_000), |_| {}).unwrap();
    assert_eq!(checked(&prover.record(String::new()).unwrap()).gap, None);
}

#[test]
fn a_set_up_position_with_white_to_win_keeps_its_stones() {
    let played = after(Rule::Freestyle, 15, OPENING);
    let stones = played
        .stones()
        .map(|(point, color)| (point, color.opponent()));
    let position = Position::set_up(played.size(), played.rule(), stones, Color::Black).unwrap();
    let record = prove(&position, 20_000_000).1.unwrap();
    let proof = Proof::of(&record).unwrap();
    assert_eq!(
        (proof.claim.winner, &proof.start),
        (Color::White, &position)
    );
    assert_eq!(checked(&record).gap, None);
}

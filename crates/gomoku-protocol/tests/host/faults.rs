//! Mock engines, each with one fault.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use gomoku_protocol::host::{Engine, HostError, Options, TimeLimit};
use gomoku_rules::{Forbidden, IllegalMove, Position, Rule, Size};
use tempfile::TempDir;

use crate::{GO_ON, IMPATIENT, Mock, PATIENT, at, eventually, renju};

#[test]
fn a_game_goes_on_by_turns_and_an_undo_sends_the_board_again() {
    let mut mock = Mock::new("good");
    assert_eq!(mock.engine.name(), "good");
    assert_eq!(mock.think("").unwrap().answer, at("a15"));
    assert_eq!(mock.think("a15 h8").unwrap().answer, at("b15"));
    assert_eq!(mock.think("a15 i8").unwrap().answer, at("c15"));
    assert_eq!(mock.engine.name(), "Mock");
    drop(mock.engine);
    assert_eq!(
        mock.folder.game_commands(),
        "START 15 / BEGIN / TURN 7,7 / RESTART / BOARD / 0,0,1 / 8,7,2 / DONE / END"
    );
    mock.folder.assert_nothing_runs();
}

#[test]
fn noise_is_skipped() {
    let reply = Mock::new("noisy").think("h8").unwrap();
    assert_eq!(reply.answer, at("c15"));
}

#[test]
fn engines_with_quirks_play_a_game() {
    for fault in ["anonymous", "deaf", "old", "wordy"] {
        let mut mock = Mock::new(fault);
        assert_eq!(mock.think("h8").unwrap().answer, at("a15"), "{fault}");
        let second = mock.think("h8 a15 i8").unwrap();
        assert_eq!(second.answer, at("b15"), "{fault}");
        assert!(mock.think("g7").is_ok(), "{fault}");
        let launches = if fault == "old" { 2 } else { 1 };
        assert_eq!(mock.folder.lines("pids").len(), launches, "{fault}");
    }
}

#[test]
fn a_suggestion_is_played() {
    assert_eq!(Mock::new("suggest").think("").unwrap().answer, at("e15"));
}

#[test]
fn a_hung_engine_is_ended_with_all_that_it_started() {
    for fault in ["hang", "flood"] {
        let mut mock = Mock::new(fault);
        let error = mock.engine.think(&renju("h8"), IMPATIENT, &GO_ON);
        let error = error.unwrap_err().to_string();
        assert_eq!(error, "did not answer within 1000 ms");
        mock.folder.assert_nothing_runs();
    }
}

#[test]
fn a_program_that_is_no_engine_times_out() {
    let options = Options {
        start_time: Duration::from_millis(300),
        ..Options::default()
    };
    let error = Mock::with("mute", options).think("").unwrap_err();
    assert!(matches!(error, HostError::Hang { .. }), "{error}");
}

#[test]
fn the_stop_flag_ends_a_wait() {
    let Mock { mut engine, folder } = Mock::new("hang");
    let stop = AtomicBool::new(false);
    let limit = TimeLimit::per_move(Duration::MAX);
    let answer = thread::scope(|scope| {
        let thinking = scope.spawn(|| engine.think(&renju("h8"), limit, &stop));
        eventually(|| folder.lines("pids").len() == 2);
        assert!(gomoku_mock::is_running(folder.0.path()));
        stop.store(true, Ordering::Relaxed);
        thinking.join().unwrap()
    });
    assert!(matches!(answer, Err(HostError::Stopped)));
    folder.assert_nothing_runs();
}

#[test]
fn a_crash_is_explained_and_the_next_question_starts_the_engine_again() {
    let mut mock = Mock::new("crash");
    for launches in 1..=2 {
        let error = mock.think("h8").unwrap_err().to_string();
        let code = if cfg!(windows) { "code" } else { "status" };
        let expected = format!("quit unexpectedly (exit {code}: 3; out of memory)");
        assert_eq!(error, expected);
        assert_eq!(mock.folder.lines("pids").len(), launches);
    }
}

#[test]
fn illegal_moves_are_named() {
    let error = Mock::new("occupied").think("h8").unwrap_err();
    assert!(matches!(error, HostError::Illegal(IllegalMove::Occupied(p)) if p == at("h8")));
    let error = Mock::new("offboard").think("h8").unwrap_err();
    assert!(matches!(error, HostError::OffBoard { x: -1, y: 99 }));
    let error = Mock::new("forbidden").think("c4 o1 e4 o3 d3 o5 d5 o7");
    let foul = IllegalMove::Forbidden(at("d4"), Forbidden::DoubleThree);
    assert!(matches!(error, Err(HostError::Illegal(illegal)) if illegal == foul));
}

#[test]
fn refusals_carry_the_engines_words() {
    let error = Mock::new("small").think("").unwrap_err();
    assert_eq!(
        error.to_string(),
        "does not play on a 15×15 board: unsupported size"
    );
    let mut mock = Mock::new("refuse");
    let error = mock.engine.new_game(Size::GO, Rule::Caro, &GO_ON);
    let error = error.unwrap_err();
    assert_eq!(error.to_string(), "does not play the caro rule: no Caro");
    assert!(error.is_unsupported());
    let error = mock.engine.think(&renju(""), IMPATIENT, &GO_ON);
    assert_eq!(error.unwrap_err().to_string(), "refused: no move for you");
}

#[test]
fn a_refused_rule_is_noticed_though_the_engine_moves() {
    // One cannot be asked whether it has read the rule; the other complains only when it must move.
    for fault in ["anonymous", "patient"] {
        let position = Position::new(Size::TOURNAMENT, Rule::ExactCaro);
        let error = Mock::new(fault).engine.think(&position, PATIENT, &GO_ON);
        let expected = "does not play the exact-caro rule: Unknown rule id: 9";
        assert_eq!(error.unwrap_err().to_string(), expected, "{fault}");
    }
}

#[test]
fn a_wrong_path_is_named() {
    let folder = TempDir::new().unwrap();
    let mut engine = Engine::new(&folder.path().join("missing"), Options::default());
    let error = engine.think(&renju(""), PATIENT, &GO_ON).unwrap_err();
    assert!(matches!(error, HostError::Launch { .. }));
    assert!(error.to_string().contains("missing"));
}

#[test]
fn an_engine_that_ignores_end_is_killed() {
    let mut mock = Mock::new("stubborn");
    mock.think("").unwrap();
    drop(mock.engine);
    mock.folder.assert_nothing_runs();
}

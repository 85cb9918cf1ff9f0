//! The host against mock engines, each with one fault.
#![cfg(unix)]

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{fs, thread};

use gomoku_core::record::move_text;
use gomoku_core::{Forbidden, IllegalMove, Point, Position, Rule, Size};
use gomoku_protocol::host::{Engine, HostError, Options, Reply, TimeLimit};
use tempfile::TempDir;

static GO_ON: AtomicBool = AtomicBool::new(false);
const PATIENT: TimeLimit = TimeLimit {
    turn: Duration::from_millis(200),
    left: None,
    grace: Duration::from_secs(60),
};
const IMPATIENT: TimeLimit = TimeLimit {
    grace: Duration::from_millis(800),
    ..PATIENT
};

struct Mock {
    engine: Engine,
    folder: Folder,
}

struct Folder(TempDir);

impl Mock {
    fn new(fault: &str) -> Self {
        Self::with(fault, Options::default())
    }

    fn with(fault: &str, options: Options) -> Self {
        let folder = Folder(TempDir::with_prefix("my engines ").unwrap());
        let path = folder.0.path().join(format!("pbrain-{fault}"));
        let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/engines/mock.sh");
        std::os::unix::fs::symlink(script, &path).unwrap();
        let engine = Engine::new(&path, options);
        Self { engine, folder }
    }

    fn think(&mut self, moves: &str) -> Result<Reply, HostError> {
        self.engine.think(&renju(moves), PATIENT, &GO_ON)
    }
}

impl Folder {
    fn lines(&self, file: &str) -> Vec<String> {
        let text = fs::read_to_string(self.0.path().join(file)).unwrap_or_default();
        text.lines().map(str::to_owned).collect()
    }

    /// The commands received, without settings and `ABOUT`.
    fn game_commands(&self) -> String {
        let mut lines = self.lines("log");
        lines.retain(|line| !line.starts_with("INFO") && line != "ABOUT");
        lines.join(" / ")
    }

    fn assert_nothing_runs(&self) {
        let pids = self.lines("pids");
        assert!(!pids.is_empty());
        for pid in pids {
            // A killed process lingers for a moment, and an orphan until it is collected.
            let runs = || {
                let stat = fs::read_to_string(format!("/proc/{pid}/stat"));
                stat.is_ok_and(|stat| !stat.contains(") Z "))
            };
            eventually(|| !runs());
        }
    }
}

fn eventually(condition: impl Fn() -> bool) {
    let mut tries = (0..3000).inspect(|_| thread::sleep(Duration::from_millis(10)));
    assert!(tries.any(|_| condition()));
}

fn renju(moves: &str) -> Position {
    let mut position = Position::new(Size::TOURNAMENT, Rule::Renju);
    for played in move_text::parse(moves).unwrap() {
        position.replay(played).unwrap();
    }
    position
}

fn at(point: &str) -> Point {
    point.parse().unwrap()
}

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
fn settings_precede_the_question_with_the_time_left_last() {
    let mut mock = Mock::new("good");
    let limit = TimeLimit {
        turn: Duration::ZERO,
        left: Some(Duration::from_secs(5)),
        ..PATIENT
    };
    mock.engine.think(&renju(""), limit, &GO_ON).unwrap();
    let mut log = mock.folder.lines("log");
    log.retain(|line| line != "ABOUT");
    let expected = "START 15;INFO rule 4;INFO max_memory 367001600;INFO thread_num 1;\
        INFO timeout_turn 1;INFO timeout_match 5000;INFO time_left 5000;BEGIN";
    assert_eq!(log.join(";"), expected);
}

#[test]
fn noise_is_skipped() {
    let reply = Mock::new("noisy").think("h8").unwrap();
    assert_eq!(reply.answer, at("c15"));
}

#[test]
fn engines_with_quirks_play_a_game() {
    for fault in ["anonymous", "deaf", "old"] {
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
        assert_eq!(error, "quit unexpectedly (exit status: 3; out of memory)");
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
    assert_eq!(error.to_string(), "refused: unsupported size");
    let mut mock = Mock::new("refuse");
    let error = mock.engine.new_game(Size::GO, Rule::Caro, &GO_ON);
    assert_eq!(error.unwrap_err().to_string(), "refused: no Caro");
    let error = mock.engine.think(&renju(""), IMPATIENT, &GO_ON);
    assert_eq!(error.unwrap_err().to_string(), "refused: no move for you");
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

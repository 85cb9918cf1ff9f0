//! What a hosted engine is told.

use std::fs;
use std::time::Duration;

use gomoku_protocol::host::{GameClock, HostError, Options, TimeLimit};
use tempfile::TempDir;

use crate::{GO_ON, Mock, PATIENT, renju};

#[test]
fn every_line_ends_with_cr_lf() {
    let mut mock = Mock::new("good");
    mock.think("h8 i9").unwrap();
    drop(mock.engine);
    let log = mock.folder.text("log");
    assert!(log.ends_with("DONE\r\nEND\r\n"), "{log}");
    assert!(!log.replace("\r\n", "").contains(['\r', '\n']), "{log}");
}

#[test]
fn settings_follow_every_start_and_restart_with_the_time_left_last() {
    let mut mock = Mock::new("good");
    let limit = TimeLimit {
        turn: Duration::ZERO,
        ..PATIENT
    };
    for _ in 0..2 {
        mock.engine.think(&renju(""), limit, &GO_ON).unwrap();
    }
    let mut log = mock.folder.lines("log");
    log.retain(|line| line != "ABOUT");
    let game = format!(
        "INFO rule 4;INFO max_memory 367001600;INFO thread_num 1;INFO folder {};\
        INFO timeout_turn 1;INFO timeout_match 0;INFO time_left 2147483647;BEGIN",
        mock.folder.0.path().display()
    );
    assert_eq!(log.join(";"), format!("START 15;{game};RESTART;{game}"));
}

#[test]
fn the_time_left_is_the_clocks_less_what_starting_took() {
    let mut mock = Mock::new("good");
    let limit = PATIENT.with_clock(GameClock {
        total: Duration::from_secs(600),
        left: Duration::from_secs(300),
        increment: Duration::from_secs(2),
    });
    mock.engine.think(&renju(""), limit, &GO_ON).unwrap();
    let log = mock.folder.lines("log");
    let [.., turn, total, increment, left, _] = &log[..] else {
        panic!("{log:?}");
    };
    assert_eq!(turn, "INFO timeout_turn 200");
    assert_eq!(total, "INFO timeout_match 600000");
    assert_eq!(increment, "INFO time_increment 2000");
    let left = left.strip_prefix("INFO time_left ").unwrap();
    assert!((200_000..300_000).contains(&left.parse::<u32>().unwrap()));
}

#[test]
fn the_folder_is_made_and_named_or_else_the_cause_is() {
    let home = TempDir::new().unwrap();
    let mock_in = |name: &str| {
        let options = Options {
            folder: Some(home.path().join(name)),
            ..Options::default()
        };
        Mock::with("good", options)
    };
    let mut mock = mock_in("engines/their files");
    mock.think("").unwrap();
    let folder = home.path().join("engines").join("their files");
    assert!(folder.is_dir());
    let named = format!("INFO folder {}", folder.display());
    assert!(mock.folder.lines("log").contains(&named));

    fs::write(home.path().join("file"), "").unwrap();
    for name in ["file/below", "two\nEND"] {
        let error = mock_in(name).think("").unwrap_err();
        assert!(matches!(error, HostError::Folder { .. }), "{error}");
    }
}

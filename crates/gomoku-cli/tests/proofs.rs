//! `prove` and `check`.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use serde_json::{Value, json};

const LINE: &str = "--rule renju --size 15 --threads 1 h8h9j10j9i9";

fn command(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gomoku-cli"));
    command.current_dir(folder).env("GOMOKU_HOME", folder);
    command.arg("--json").args(arguments.split(' '));
    command
}

fn run(folder: &Path, arguments: &str) -> (Option<i32>, Value, String) {
    let Output {
        status,
        stdout,
        stderr,
    } = command(folder, arguments).output().unwrap();
    let value = serde_json::from_slice(&stdout).unwrap_or_default();
    (status.code(), value, String::from_utf8(stderr).unwrap())
}

#[test]
fn a_proof_is_written_checked_and_found_again_without_work() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, prove) = (folder.path(), format!("prove --out p.sgf {LINE}"));
    let (status, proved, _) = run(folder, &prove);
    assert_eq!(
        (status, &proved["verdict"], &proved["move"]),
        (Some(0), &json!("loss"), &json!(null))
    );
    let (status, checked, _) = run(folder, "check p.sgf");
    assert_eq!(
        (status, &checked["valid"], &checked["winner"]),
        (Some(0), &json!(true), &json!("black"))
    );
    assert_eq!(checked["positions"], proved["positions"]);

    let (_, again, warnings) = run(folder, &prove);
    assert_eq!(
        (&again["nodes"], &again["verdict"], &warnings[..]),
        (&json!(0), &json!("loss"), "")
    );
    let (_, next, _) = run(folder, &format!("prove --out p.sgf {LINE}g7"));
    assert!(next["verdict"] == "win" && next["move"].is_string());
    assert!(folder.join("p-old.sgf").exists());
}

#[test]
fn what_does_not_hold_gives_its_line_and_status_1() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let bare = "(;GM[4]SZ[15]RU[renju];B[hh];W[hg];B[jf];W[jg];B[ig]XPROOF[1][black][10000])";
    fs::write(folder.join("bare.sgf"), bare).unwrap();
    let (status, checked, error) = run(folder, "check bare.sgf");
    assert_eq!((status, &checked["valid"]), (Some(1), &json!(false)));
    assert_eq!(
        checked["line"],
        json!(["h8", "h9", "j10", "j9", "i9", "g7"])
    );
    assert!(
        error.contains("bare.sgf") && error.contains("i9 g7"),
        "{error}"
    );

    fs::write(folder.join("game.sgf"), "(;GM[4]SZ[15];B[hh])").unwrap();
    let (status, checked, error) = run(folder, "check game.sgf");
    assert_eq!((status, &checked["valid"]), (Some(1), &json!(false)));
    assert!(error.contains("game.sgf: it is no proof"), "{error}");
}

#[test]
fn a_file_that_cannot_be_written_is_refused_before_the_work() {
    let folder = tempfile::tempdir().unwrap();
    for (out, cause) in [
        ("p.psq", "SGF"),
        ("none/p.sgf", "no such folder"),
        (".", "a folder"),
    ] {
        let (status, _, error) = run(folder.path(), &format!("prove --out {out}"));
        assert!(status == Some(1) && error.contains(cause), "{error}");
    }
}

#[test]
fn the_empty_board_goes_on_after_a_kill() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, prove) = (folder.path(), "prove --threads 1 --work a.work");
    let mut running = command(folder, prove).spawn().unwrap();
    while fs::metadata(folder.join("a.work")).map_or(0, |it| it.len()) < 1_000 {
        assert!(running.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    running.kill().unwrap();
    running.wait().unwrap();
    let (status, resumed, _) = run(folder, &format!("{prove} --time-ms 0"));
    assert_eq!((status, &resumed["verdict"]), (Some(0), &json!("unknown")));
    assert!(resumed["earlier_nodes"].as_u64() > Some(0));
}

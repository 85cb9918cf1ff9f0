//! Outside engines, and matches that are interrupted.

use std::process::{Child, Stdio};
use std::thread;
use std::time::Duration;

use serde_json::Value;

use crate::{Folder, PROGRAM};

impl Folder {
    /// Adds `pbrain-FAULT`, which logs to `log` and `pids`.
    fn add_mock(&self, fault: &str) {
        let tests = concat!(env!("CARGO_MANIFEST_DIR"), "/../gomoku-protocol/tests");
        let link = self.path(&format!("pbrain-{fault}"));
        std::os::unix::fs::symlink(format!("{tests}/engines/mock.sh"), link).unwrap();
    }

    fn start(&self, program: &str, arguments: &str) -> Child {
        let mut command = self.command(program, arguments);
        command.stdout(Stdio::piped()).spawn().unwrap()
    }

    fn signal(&self, name: &str, child: &Child) {
        let mut shell = self.command("sh", "-c");
        let sent = shell.arg(format!("kill -s {name} {}", child.id())).status();
        assert!(sent.unwrap().success());
    }

    fn await_lines(&self, name: &str, lines: usize) {
        eventually(|| self.read(name).lines().count() >= lines);
    }
}

#[track_caller]
fn eventually(is_true: impl Fn() -> bool) {
    for _ in 0..6000 {
        if is_true() {
            return;
        }
        thread::sleep(Duration::from_millis(10));
    }
    panic!("it did not happen in a minute");
}

fn score_so_far(child: Child) -> usize {
    let output = child.wait_with_output().unwrap();
    let score: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(output.status.code() == Some(130) && score["interrupted"] == true);
    let counts = ["wins", "losses", "draws"].map(|key| score[key].as_u64().unwrap());
    counts.iter().sum::<u64>() as usize
}

const ENDLESS: &str = "match 2 3 --games 1000000 --concurrency 2 --json --out";

#[test]
fn an_interrupted_match_prints_its_score_and_has_saved_those_games() {
    for (signal, out) in [("INT", "g.sgf"), ("TERM", "g.txt")] {
        let folder = Folder::new();
        let child = folder.start(PROGRAM, &format!("{ENDLESS} {out}"));
        folder.await_lines(out, 10);
        folder.signal(signal, &child);
        assert_eq!(score_so_far(child), folder.games(out).len());
        assert_eq!(folder.names(), [out]);
    }
}

#[test]
fn a_killed_match_has_saved_its_finished_games() {
    let folder = Folder::new();
    let mut child = folder.start(PROGRAM, &format!("{ENDLESS} g.txt"));
    folder.await_lines("g.txt", 5);
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(folder.games("g.txt").len() >= 5);
    assert_eq!(folder.names(), ["g.txt"]);
}

#[test]
fn under_nohup_a_match_outlives_its_terminal() {
    let folder = Folder::new();
    std::os::unix::fs::symlink(PROGRAM, folder.path("cli")).unwrap();
    let child = folder.start("nohup", &format!("./cli {ENDLESS} g.txt"));
    folder.await_lines("g.txt", 1);
    folder.signal("HUP", &child);
    let played = folder.read("g.txt").lines().count();
    folder.await_lines("g.txt", played + 50);
    folder.signal("TERM", &child);
    assert!(score_so_far(child) >= played + 50);
}

#[test]
fn an_interruption_ends_a_thinking_engine_and_is_not_its_loss() {
    let folder = Folder::new();
    folder.add_mock("hang");
    folder.write("g.sgf", "Older");
    let arguments = "match ./pbrain-hang 1 --games 1 --time-ms 600000 --json --out g.sgf";
    let child = folder.start(PROGRAM, arguments);
    // The second is of the process that it starts when asked for a move.
    folder.await_lines("pids", 2);
    folder.signal("INT", &child);
    assert_eq!((score_so_far(child), &*folder.read("g.sgf")), (0, "Older"));
    for id in folder.read("pids").lines() {
        eventually(|| {
            let mut shell = folder.command("sh", "-c");
            let is_there = shell.arg(format!("kill -0 {id}")).output();
            !is_there.unwrap().status.success()
        });
    }
}

#[test]
fn an_engine_that_refuses_the_board_or_the_rule_ends_the_match_without_a_score() {
    for (fault, rule, cause) in [
        ("small", "freestyle", "unsupported size"),
        ("plain", "caro", "no Caro"),
    ] {
        let folder = Folder::new();
        folder.add_mock(fault);
        let engine = format!("pbrain-{fault}");
        let message = folder.refusal(&format!("1 ./{engine} --rule {rule} --out g.sgf"));
        assert!(
            message.contains(&engine) && message.contains(cause),
            "{message}"
        );
        assert!(!folder.path("g.sgf").exists());
    }
}

#[test]
fn forfeits_read_back_with_their_results_even_without_a_move() {
    let folder = Folder::new();
    folder.add_mock("crash");
    for out in ["g.sgf", "g.txt"] {
        let (score, _) = folder.play(&format!("./pbrain-crash 1 --games 2 --out {out}"));
        assert_eq!(score["forfeits"][0], 2);
        let results = folder
            .games(out)
            .into_iter()
            .map(|game| game["result"].clone());
        assert_eq!(Vec::from_iter(results), ["white", "black"], "{out}");
    }
}

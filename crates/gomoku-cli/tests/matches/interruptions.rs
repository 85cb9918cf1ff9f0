//! Matches that are killed or interrupted.

use std::process::{Child, Stdio};
use std::thread;
use std::time::Duration;

use crate::{Folder, PROGRAM};

const ENDLESS: &str = "match 2 3 --games 1000000 --concurrency 2 --json --out";
const HANGING: &str = "match ./pbrain-hang 1 --games 1 --time-ms 600000 --json --out g.sgf";

impl Folder {
    fn start(&self, program: &str, arguments: &str) -> Running {
        let mut command = self.command(program, arguments);
        Running(command.stdout(Stdio::piped()).spawn().unwrap())
    }

    fn start_hanging(&self) -> Running {
        gomoku_mock::install(self.0.path(), "hang");
        let child = self.start(PROGRAM, HANGING);
        // The second is of the process that it starts when asked for a move.
        self.await_lines("pids", 2);
        child
    }

    fn await_lines(&self, name: &str, lines: usize) {
        eventually(|| self.read(name).lines().count() >= lines);
    }
}

/// A match that ends with its test, even one that fails.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[track_caller]
fn eventually(is_true: impl Fn() -> bool) {
    let mut tries = (0..6000).inspect(|_| thread::sleep(Duration::from_millis(10)));
    assert!(tries.any(|_| is_true()), "it did not happen in a minute");
}

#[test]
fn a_killed_match_has_saved_its_finished_games() {
    let folder = Folder::new();
    let child = folder.start(PROGRAM, &format!("{ENDLESS} g.txt"));
    folder.await_lines("g.txt", 5);
    drop(child);
    assert!(folder.games("g.txt").len() >= 5);
    assert_eq!(folder.names(), ["g.txt"]);
}

#[cfg(windows)]
#[test]
fn a_killed_match_takes_its_engines_with_it() {
    let folder = Folder::new();
    drop(folder.start_hanging());
    eventually(|| !gomoku_mock::is_running(folder.0.path()));
}

#[cfg(unix)]
mod signals {
    use std::process::Command;

    use serde_json::Value;

    use super::*;

    impl Running {
        fn signal(&self, name: &str) {
            let kill = format!("kill -s {name} {}", self.0.id());
            let status = Command::new("sh").args(["-c", &kill]).status();
            assert!(status.unwrap().success());
        }

        fn score_so_far(mut self) -> usize {
            let score: Value = serde_json::from_reader(self.0.stdout.take().unwrap()).unwrap();
            assert!(self.0.wait().unwrap().code() == Some(130) && score["interrupted"] == true);
            let counts = ["wins", "losses", "draws"].map(|key| score[key].as_u64().unwrap());
            counts.iter().sum::<u64>() as usize
        }
    }

    #[test]
    fn an_interrupted_match_prints_its_score_and_has_saved_those_games() {
        for (signal, out) in [("INT", "g.sgf"), ("TERM", "g.txt")] {
            let folder = Folder::new();
            let child = folder.start(PROGRAM, &format!("{ENDLESS} {out}"));
            folder.await_lines(out, 10);
            child.signal(signal);
            assert_eq!(child.score_so_far(), folder.games(out).len());
            assert_eq!(folder.names(), [out]);
        }
    }

    #[test]
    fn a_match_that_ignores_hangups_as_under_nohup_outlives_its_terminal() {
        let folder = Folder::new();
        folder.write("nohup", "trap '' HUP; exec \"$@\"");
        std::os::unix::fs::symlink(PROGRAM, folder.path("cli")).unwrap();
        let child = folder.start("sh", &format!("./nohup ./cli {ENDLESS} g.txt"));
        folder.await_lines("g.txt", 1);
        child.signal("HUP");
        let played = folder.read("g.txt").lines().count();
        folder.await_lines("g.txt", played + 50);
        child.signal("TERM");
        assert!(child.score_so_far() >= played + 50);
    }

    #[test]
    fn an_interruption_ends_a_thinking_engine_and_is_not_its_loss() {
        let folder = Folder::new();
        folder.write("g.sgf", "Older");
        let child = folder.start_hanging();
        child.signal("INT");
        assert_eq!((child.score_so_far(), &*folder.read("g.sgf")), (0, "Older"));
        eventually(|| !gomoku_mock::is_running(folder.0.path()));
    }
}

//! `match` with its files and signals, run as a program.

mod engines;
mod interruptions;
mod openings;
mod out;

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_gomoku-cli");

/// An empty working directory.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).unwrap();
        let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
        let mut names = Vec::from_iter(names);
        names.sort();
        names
    }

    fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.0).args(arguments.split(' '));
        command
    }

    fn run(&self, arguments: &str) -> Output {
        self.command(PROGRAM, arguments).output().unwrap()
    }

    /// The JSON of a match that succeeds, and its warnings.
    fn play(&self, arguments: &str) -> (Value, String) {
        let output = self.run(&format!("match {arguments} --json"));
        assert!(output.status.success(), "{output:?}");
        let warnings = String::from_utf8(output.stderr).unwrap();
        (serde_json::from_slice(&output.stdout).unwrap(), warnings)
    }

    /// The message of a match that is refused before any game.
    fn refusal(&self, arguments: &str) -> String {
        let output = self.run(&format!("match {arguments}"));
        assert!(
            output.status.code() == Some(1) && output.stdout.is_empty(),
            "{output:?}"
        );
        String::from_utf8(output.stderr).unwrap()
    }

    fn games(&self, files: &str) -> Vec<Value> {
        let output = self.run(&format!("show {files} --json"));
        assert!(output.status.success(), "{output:?}");
        let games = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
        games.map(Result::unwrap).collect()
    }
}

//! The host, against mock engines and our own.

mod colors;
mod faults;
mod opinions;
mod settings;

use std::sync::atomic::AtomicBool;
use std::time::Duration;
use std::{fs, thread};

use gomoku_protocol::host::{Engine, HostError, Options, Reply, TimeLimit};
use gomoku_rules::record::move_text;
use gomoku_rules::{Point, Position, Rule, Size};
use tempfile::TempDir;

static GO_ON: AtomicBool = AtomicBool::new(false);
const PATIENT: TimeLimit = TimeLimit {
    turn: Duration::from_millis(200),
    clock: None,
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
        let path = gomoku_mock::install(folder.0.path(), fault);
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

    fn text(&self, file: &str) -> String {
        fs::read_to_string(self.0.path().join(file)).unwrap()
    }

    /// The commands received, without settings and `ABOUT`.
    fn game_commands(&self) -> String {
        let mut lines = self.lines("log");
        lines.retain(|line| !line.starts_with("INFO") && line != "ABOUT");
        lines.join(" / ")
    }

    fn assert_nothing_runs(&self) {
        // A killed process lingers for a moment.
        eventually(|| !gomoku_mock::is_running(self.0.path()));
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

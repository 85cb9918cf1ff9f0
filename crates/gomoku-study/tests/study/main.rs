//! The game database and the remembered analysis.

mod claims;
mod copies;
mod database;
mod files;
mod importing;
mod memory;
mod moving;
mod repertoire;
mod searching;
mod set_files;
mod taking_back;

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use gomoku_rules::record::{Record, move_text};
use gomoku_rules::{Position, Rule, Size};
use gomoku_study::{Database, Explored, Filter, Imported, Memory, PastImport};
use tempfile::TempDir;

static NEVER: AtomicBool = AtomicBool::new(false);

/// Three games that reach `h8 i9 j8` in different orders and orientations, and one that does not.
const GAMES: &str = "
(;SZ[15]RU[renju]PB[Ärger O'Black]PW[白方]DT[2019-08-14]EV[Spring 100%]RE[B+];B[hh];W[ig];B[jh];W[ii])
(;SZ[15]RU[renju]PB[Second]PW[First]DT[2021]EV[Autumn]RE[W+];B[hj];W[gi];B[hh];W[ii];B[aa])
(;SZ[15]RU[standard, swap2]PB[First]PW[Second]RE[0];B[hh];W[gg];B[fh](;W[eh])(;W[gi]))
(;SZ[15]RU[renju]PB[First]PW[Third]DT[25.12.2020];B[hh];W[hg];B[ig])";

fn input(name: &str) -> Vec<u8> {
    std::fs::read(format!(
        "{}/tests/inputs/{name}",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap()
}

fn fixture(name: &str) -> Vec<u8> {
    input(&format!("../../../../tests/fixtures/{name}"))
}

fn position(moves: &str) -> Position {
    let mut position = Position::new(Size::TOURNAMENT, Rule::Freestyle);
    for played in move_text::parse(moves).unwrap() {
        position.replay(played).unwrap();
    }
    position
}

/// The games, and then each move with its games, Black's wins, White's wins and draws.
fn table(explored: &Explored) -> String {
    let next = explored.next.iter().map(|next| {
        let tally = next.tally;
        format!(
            "; {} {} {} {} {}",
            next.played, tally.games, tally.black, tally.white, tally.draws
        )
    });
    explored.games.to_string() + &String::from_iter(next)
}

struct Home {
    folder: TempDir,
    database: Database,
    memory: Memory,
}

impl Home {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        Self {
            database: Database::open(folder.path().join("games.sqlite")).unwrap(),
            memory: Memory::at(folder.path().join("analysis.sqlite")),
            folder,
        }
    }

    fn with_games() -> Self {
        let mut home = Self::new();
        assert_eq!(home.import("games.sgf", GAMES).counts.added, 4);
        home
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn import(&mut self, name: &str, content: impl AsRef<[u8]>) -> Imported {
        std::fs::write(self.path(name), content).unwrap();
        self.import_path(name)
    }

    fn import_path(&mut self, name: &str) -> Imported {
        let paths = [self.path(name)];
        gomoku_study::import(
            &paths,
            &mut self.database,
            &self.memory,
            &NEVER,
            &mut |_| {},
        )
        .unwrap()
    }

    fn imports(&self) -> Vec<PastImport> {
        gomoku_study::past_imports(&self.database, &self.memory).unwrap()
    }

    fn take_back(&mut self, name: &str) {
        let import = self
            .imports()
            .into_iter()
            .find(|it| it.path.ends_with(name));
        gomoku_study::take_back(import.unwrap().id, &mut self.database, &self.memory, &NEVER)
            .unwrap();
    }

    fn records(&mut self) -> Vec<Record> {
        let games = self
            .database
            .find(&Filter::default(), None, usize::MAX)
            .unwrap()
            .games;
        Vec::from_iter(
            games
                .iter()
                .rev()
                .map(|game| self.database.record(game.id).unwrap()),
        )
    }

    /// With its write-ahead log.
    fn size_of(&self, name: &str) -> u64 {
        let size = |suffix| {
            self.path(&format!("{name}{suffix}"))
                .metadata()
                .map_or(0, |file| file.len())
        };
        size("") + size("-wal")
    }

    fn explore(&mut self, filter: &Filter, moves: &str) -> String {
        table(
            &self
                .database
                .find(filter, Some(&position(moves)), 9)
                .unwrap()
                .explored,
        )
    }

    fn ids(&mut self, filter: &Filter) -> Vec<u32> {
        let found = self.database.find(filter, None, 99).unwrap();
        assert_eq!(found.explored.games as usize, found.games.len());
        found.games.iter().rev().map(|game| game.id).collect()
    }
}

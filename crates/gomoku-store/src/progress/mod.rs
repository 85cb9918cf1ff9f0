//! What the player has learnt, kept in `progress.json`.

use std::collections::BTreeSet;
use std::io;
use std::path::Path;

use gomoku_core::coach::Puzzle;
use gomoku_words::{Phrase, phrase};
use serde::{Deserialize, Serialize};

use crate::{Home, file};

const VERSION: u32 = 1;
const FILE_NAME: &str = "progress.json";

/// Puzzles in order, each with its id.
pub type PuzzleSet = Vec<(String, Puzzle)>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct StoredProgress {
    /// The ids of puzzles.
    pub solved: BTreeSet<String>,
    /// The names of lessons.
    pub lessons: BTreeSet<String>,
    /// Wins that the player missed, oldest first.
    pub own: PuzzleSet,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct File {
    version: u32,
    solved: BTreeSet<String>,
    lessons: BTreeSet<String>,
    own: Vec<String>,
}

impl StoredProgress {
    pub fn open(home: &Home) -> (Self, Option<Phrase>) {
        let path = home.data.join(FILE_NAME);
        match Self::read(&path) {
            Ok(progress) => (progress, None),
            Err(cause) => (
                Self::default(),
                Some(phrase!(
                    "problem-progress-unread",
                    cause = cause,
                    path = path.display().to_string()
                )),
            ),
        }
    }

    pub fn save(&self, home: &Home) -> Result<(), Phrase> {
        self.clone()
            .keep(home)
            .map_err(|error| phrase!("problem-progress-write", cause = file::cause(&error)))
    }

    fn read(path: &Path) -> Result<Self, String> {
        let Some(bytes) = file::read(path, 8 << 20).map_err(|error| error.to_string())? else {
            return Ok(Self::default());
        };
        let file: File =
            serde_json::from_str(&file::decode(&bytes).0).map_err(|error| error.to_string())?;
        if file.version > VERSION {
            return Err(format!("version {} is a later one", file.version));
        }
        let own: Result<Vec<Puzzle>, _> = file.own.iter().map(|line| line.parse()).collect();
        let mut progress = Self {
            solved: file.solved,
            lessons: file.lessons,
            own: Vec::new(),
        };
        progress.add_own(own.map_err(|error| error.to_string())?);
        Ok(progress)
    }

    pub fn add_own(&mut self, puzzles: impl IntoIterator<Item = Puzzle>) {
        for puzzle in puzzles {
            let id = puzzle.id();
            if self.own.iter().all(|(known, _)| *known != id) {
                self.own.push((id, puzzle));
            }
        }
    }

    /// Adds it to the file, which another window may have added to meanwhile.
    fn keep(self, home: &Home) -> io::Result<()> {
        let path = home.data.join(FILE_NAME);
        let mut all = Self::read(&path).map_err(io::Error::other)?;
        all.add_own(self.own.into_iter().map(|(_, puzzle)| puzzle));
        let file = File {
            version: VERSION,
            solved: &all.solved | &self.solved,
            lessons: &all.lessons | &self.lessons,
            own: all
                .own
                .iter()
                .map(|(_, puzzle)| puzzle.to_string())
                .collect(),
        };
        file::write(&path, serde_json::to_vec_pretty(&file)?)
    }
}

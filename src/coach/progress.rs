//! What the player has learnt, kept in `progress.json`.

use std::collections::BTreeSet;
use std::io;
use std::path::Path;

use bevy::prelude::*;
use gomoku_core::coach::Puzzle;
use serde::{Deserialize, Serialize};

use super::{PuzzleSet, Tutor};
use crate::files::FileCommand;
use crate::home::{self, Home};
use crate::shell::Notices;

const VERSION: u32 = 1;
const FILE_NAME: &str = "progress.json";

pub(super) fn plugin(app: &mut App) {
    let path = app.world().resource::<Home>().data.join(FILE_NAME);
    let progress = Progress::read(&path).unwrap_or_else(|cause| {
        let path = home::keep_aside(&path);
        let problem = phrase!("problem-progress-damaged", cause = cause, path = path);
        app.world_mut().resource_mut::<Notices>().report(problem);
        Progress::default()
    });
    app.insert_resource(progress);
}

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Progress {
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

impl Progress {
    fn read(path: &Path) -> Result<Self, String> {
        let Some(text) = home::read_text(path)? else {
            return Ok(Self::default());
        };
        let file: File = serde_json::from_str(&text).map_err(|error| error.to_string())?;
        home::check_version(file.version, VERSION)?;
        let own: Result<Vec<Puzzle>, _> = file.own.iter().map(|line| line.parse()).collect();
        let mut progress = Self {
            solved: file.solved,
            lessons: file.lessons,
            own: Vec::new(),
        };
        progress.add_own(own.map_err(|error| error.to_string())?);
        Ok(progress)
    }

    pub(super) fn add_own(&mut self, puzzles: impl IntoIterator<Item = Puzzle>) {
        for puzzle in puzzles {
            let id = puzzle.id();
            if self.own.iter().all(|(known, _)| *known != id) {
                self.own.push((id, puzzle));
            }
        }
    }

    /// Adds it to the file, which another window may have added to meanwhile.
    pub fn keep(self, home: &Home) -> io::Result<()> {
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
        home::write(&path, &serde_json::to_vec_pretty(&file)?)
    }
}

impl Tutor<'_> {
    pub fn keep_progress(&mut self) {
        self.dispatch
            .send(FileCommand::KeepProgress(self.progress.clone()));
    }
}

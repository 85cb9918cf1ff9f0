//! What the player has learnt, kept in `progress.json`.

mod entries;
mod ladder;
mod puzzle_record;
mod rating;
mod recent_sets;
mod terms;

use std::collections::{BTreeSet, HashSet};
use std::fmt::Display;
use std::io;
use std::str::FromStr;

use gomoku_words::{Phrase, phrase};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::faults::Faults;
use crate::json::Fields;
use crate::shared_file::SharedFile;
use crate::{Home, file};
use entries::Entries;
use puzzle_record::PuzzleTry;

pub use ladder::{Counts, Ladder, Star};
pub use puzzle_record::{Day, PuzzleRecord, TryOutcome};
pub use recent_sets::{RecentSet, RecentSets};
pub use terms::Terms;

const VERSION: u32 = 2;
const FILE: &str = "progress.json";

/// The coach's puzzle, which is stored as a line of text.
pub trait StoredPuzzle: Clone + Display + FromStr {
    /// The same in every orientation.
    fn id(&self) -> String;
}

/// The coach's drills, which are stored as a struct of lists.
pub trait StoredDrills: Clone + Default + PartialEq + Serialize + DeserializeOwned {
    /// Takes in what another window has stored meanwhile.
    fn merge(&mut self, other: &Self);
}

/// The coach gives the two types, and calls the whole `Progress`.
#[derive(Clone, Debug, PartialEq)]
pub struct StoredProgress<P, D> {
    /// The ids of puzzles, and of the problems of sets.
    pub solved: BTreeSet<String>,
    /// The names of lessons.
    pub lessons: BTreeSet<String>,
    /// Wins that the player missed, oldest first, each with its id.
    pub own: Vec<(String, P)>,
    pub drills: D,
    pub ladder: Ladder,
    pub puzzles: PuzzleRecord,
    pub sets: RecentSets,
}

impl<P, D: Default> Default for StoredProgress<P, D> {
    fn default() -> Self {
        Self {
            solved: BTreeSet::new(),
            lessons: BTreeSet::new(),
            own: Vec::new(),
            drills: D::default(),
            ladder: Ladder::default(),
            puzzles: PuzzleRecord::default(),
            sets: RecentSets::default(),
        }
    }
}

impl<P: StoredPuzzle, D: StoredDrills> StoredProgress<P, D> {
    /// Reads all that can be read. The notice names the rest, which is kept in a copy of the file.
    pub fn open(home: &Home) -> (Self, Option<Phrase>) {
        Self::load(&home.data.join(FILE))
    }

    /// Adds it to the file, which another window may have added to meanwhile.
    pub fn save(&self, home: &Home) -> Result<(), Phrase> {
        let add = |in_file: Self| Ok(in_file.with(self.clone()));
        let saved = Self::update(&home.data.join(FILE), Self::default(), add);
        saved.map_err(|error| phrase!("problem-progress-write", cause = file::cause(&error)))
    }

    /// Adds the puzzles that are not there yet, in any orientation.
    pub fn add_own(&mut self, puzzles: impl IntoIterator<Item = P>) {
        self.add_with_ids(puzzles.into_iter().map(|puzzle| (puzzle.id(), puzzle)));
    }

    fn add_with_ids(&mut self, puzzles: impl Iterator<Item = (String, P)>) {
        let mut known: HashSet<_> = self.own.iter().map(|(id, _)| id.clone()).collect();
        (self.own).extend(puzzles.filter(|(id, _)| known.insert(id.clone())));
    }

    fn with(mut self, newer: Self) -> Self {
        self.solved.extend(newer.solved);
        self.lessons.extend(newer.lessons);
        self.add_with_ids(newer.own.into_iter());
        self.drills.merge(&newer.drills);
        self.ladder.merge(newer.ladder);
        self.puzzles.merge(newer.puzzles);
        self.sets.merge(newer.sets);
        self
    }
}

impl<P: StoredPuzzle, D: StoredDrills> SharedFile for StoredProgress<P, D> {
    /// Fields that a newer release may have written.
    type Rest = Map<String, Value>;
    const MAX_BYTES: u64 = 8 << 20;
    const UNREAD: &'static str = "problem-progress-unread";
    const DAMAGED: &'static str = "problem-progress-damaged";

    fn read(text: &str, faults: &mut Faults) -> (Self, Self::Rest) {
        let fields = serde_json::from_str(text).unwrap_or_else(|error| {
            faults.add(|| phrase!("storage-broken", line = error.line()));
            Fields::of_broken(text)
        });
        let mut file = Entries { fields, faults };
        let version = file.number("version");
        file.faults.check_version(version, VERSION);
        let name = |text: &str| text.contains(char::is_alphanumeric).then(|| text.into());
        let mut progress = Self {
            solved: file.lines("solved", name),
            lessons: file.lines("lessons", name),
            own: Vec::new(),
            drills: file.lists("drills"),
            ladder: Ladder {
                stars: file.lines("stars", Ladder::read_star),
                rated: file.lines("rated_games", Ladder::read_game),
            },
            puzzles: PuzzleRecord {
                tries: file.lines("puzzle_tries", PuzzleTry::read),
                daily: file.lines("daily", PuzzleRecord::read_day),
                best_rush: file.number("best_rush"),
            },
            sets: RecentSets(file.texts("problem_sets", RecentSet::read)),
        };
        progress.add_own(file.lines::<P, Vec<P>>("own", |line| line.parse().ok()));
        (progress, Map::from_iter(file.fields.parsed))
    }

    fn into_text(self, unknown: Self::Rest) -> io::Result<String> {
        Ok(serde_json::to_string_pretty(&Written {
            version: VERSION,
            solved: self.solved,
            lessons: self.lessons,
            own: self.own.iter().map(|(_, own)| own.to_string()).collect(),
            stars: self.ladder.star_lines(),
            rated_games: self.ladder.game_lines(),
            puzzle_tries: Vec::from_iter(self.puzzles.tries.iter().map(PuzzleTry::to_string)),
            daily: self.puzzles.day_lines(),
            best_rush: self.puzzles.best_rush,
            problem_sets: Vec::from_iter(self.sets.0.iter().map(RecentSet::to_string)),
            drills: Some(self.drills).filter(|drills| *drills != D::default()),
            unknown,
        })?)
    }
}

#[derive(Serialize)]
struct Written<D> {
    version: u32,
    solved: BTreeSet<String>,
    lessons: BTreeSet<String>,
    own: Vec<String>,
    stars: Vec<String>,
    rated_games: Vec<String>,
    puzzle_tries: Vec<String>,
    daily: Vec<String>,
    best_rush: u32,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    problem_sets: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    drills: Option<D>,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

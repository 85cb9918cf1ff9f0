//! What the player has learnt, kept in `progress.json`.

mod ladder;
mod puzzle_record;
mod rating;

use std::collections::{BTreeSet, HashSet};
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use gomoku_coach::{Drills, Puzzle};
use gomoku_words::{Phrase, phrase};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::faults::{Faults, excerpt};
use crate::json::Fields;
use crate::{Home, file};
use puzzle_record::PuzzleTry;

pub use ladder::{Ladder, Star};
pub use puzzle_record::{PuzzleRecord, TryOutcome};

const VERSION: u32 = 1;
const LARGEST_FILE: u64 = 8 << 20;
const KEYS: [&str; 10] = [
    "version",
    "solved",
    "lessons",
    "own",
    "stars",
    "rated_games",
    "puzzle_tries",
    "daily",
    "best_rush",
    "drills",
];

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
    pub drills: Drills,
    pub ladder: Ladder,
    pub puzzles: PuzzleRecord,
}

impl StoredProgress {
    /// Reads all that can be read. The notice names the rest, which is kept in a copy of the file.
    pub fn open(home: &Home) -> (Self, Option<Phrase>) {
        let path = path(home);
        let unread = |cause| {
            let path = path.display().to_string();
            phrase!("problem-progress-unread", path = path, cause = cause)
        };
        let bytes = match file::read(&path, LARGEST_FILE) {
            Ok(Some(bytes)) => bytes,
            Ok(None) => return (Self::default(), None),
            Err(error) => return (Self::default(), Some(unread(file::cause(&error)))),
        };
        let reading = Reading::of(&bytes);
        let notice = reading.faults.cause().and_then(|cause| {
            let Ok(copy) = file::keep_copy(&path, &bytes) else {
                return Some(unread(cause));
            };
            if !reading.is_later {
                // If this fails, the next start says the same again.
                let _ = Self::default().add_to_file(home);
            }
            let path = copy.path.display().to_string();
            (copy.is_new || !reading.is_later)
                .then(|| phrase!("problem-progress-damaged", path = path, cause = cause))
        });
        (reading.progress, notice)
    }

    /// Adds it to the file, which another window may have added to meanwhile.
    pub fn save(&self, home: &Home) -> Result<(), Phrase> {
        let failed = |error| phrase!("problem-progress-write", cause = file::cause(&error));
        self.add_to_file(home).map_err(failed)
    }

    /// Adds the puzzles that are not there yet, in any orientation.
    pub fn add_own(&mut self, puzzles: impl IntoIterator<Item = Puzzle>) {
        self.add_with_ids(puzzles.into_iter().map(|puzzle| (puzzle.id(), puzzle)));
    }

    fn add_with_ids(&mut self, puzzles: impl Iterator<Item = (String, Puzzle)>) {
        let mut known: HashSet<_> = self.own.iter().map(|(id, _)| id.clone()).collect();
        (self.own).extend(puzzles.filter(|(id, _)| known.insert(id.clone())));
    }

    fn add(&mut self, newer: Self) {
        self.solved.extend(newer.solved);
        self.lessons.extend(newer.lessons);
        self.add_with_ids(newer.own.into_iter());
        self.drills.merge(&newer.drills);
        self.ladder.merge(newer.ladder);
        self.puzzles.merge(newer.puzzles);
    }

    fn add_to_file(&self, home: &Home) -> io::Result<()> {
        let path = path(home);
        let mut reading = Reading::default();
        if let Some(old) = file::read(&path, LARGEST_FILE)? {
            reading = Reading::of(&old);
            if !reading.faults.is_empty() {
                file::keep_copy(&path, &old)?;
            }
        }
        reading.progress.add(self.clone());
        let all = reading.progress;
        let bytes = serde_json::to_vec_pretty(&Written {
            version: VERSION,
            solved: all.solved,
            lessons: all.lessons,
            own: all.own.iter().map(|(_, own)| own.to_string()).collect(),
            stars: all.ladder.star_lines(),
            rated_games: all.ladder.game_lines(),
            puzzle_tries: all.puzzles.tries.iter().map(PuzzleTry::to_string).collect(),
            daily: all.puzzles.day_lines(),
            best_rush: all.puzzles.best_rush,
            drills: Some(all.drills).filter(|drills| *drills != Drills::default()),
            unknown: reading.unknown,
        })?;
        if bytes.len() as u64 > LARGEST_FILE {
            return Err(ErrorKind::FileTooLarge.into());
        }
        file::write(&path, bytes)
    }
}

fn path(home: &Home) -> PathBuf {
    home.data.join("progress.json")
}

#[derive(Serialize)]
struct Written {
    version: u32,
    solved: BTreeSet<String>,
    lessons: BTreeSet<String>,
    own: Vec<String>,
    stars: Vec<String>,
    rated_games: Vec<String>,
    puzzle_tries: Vec<String>,
    daily: Vec<String>,
    best_rush: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    drills: Option<Drills>,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

#[derive(Default)]
struct Reading {
    progress: StoredProgress,
    /// Fields that a newer release may have written.
    unknown: Map<String, Value>,
    is_later: bool,
    faults: Faults,
}

impl Reading {
    fn of(bytes: &[u8]) -> Self {
        let mut reading = Self::default();
        let text = file::decode(bytes, &mut reading.faults);
        let fields = serde_json::from_str(&text).unwrap_or_else(|error| {
            (reading.faults).add(|| phrase!("storage-broken", line = error.line()));
            Fields::salvage(&text, &KEYS)
        });
        let mut own = Vec::new();
        for (key, value) in fields.0 {
            let (progress, faults) = (&mut reading.progress, &mut reading.faults);
            let (ladder, puzzles) = (&mut progress.ladder, &mut progress.puzzles);
            let name = |text: &str| text.contains(char::is_alphanumeric).then(|| text.into());
            match key.trim().to_ascii_lowercase().as_str() {
                "version" => {
                    if let Some(version) = number(&key, &value, faults).filter(|&v| v > VERSION) {
                        faults.add(|| phrase!("storage-later", version = version));
                        reading.is_later = true;
                    }
                }
                "solved" => progress.solved.extend(list(&key, &value, faults, name)),
                "lessons" => progress.lessons.extend(list(&key, &value, faults, name)),
                "own" => own.extend(list(&key, &value, faults, |line| {
                    line.parse::<Puzzle>().ok()
                })),
                "stars" => ladder
                    .stars
                    .extend(list(&key, &value, faults, Ladder::read_star)),
                "rated_games" => ladder
                    .rated
                    .extend(list(&key, &value, faults, Ladder::read_game)),
                "puzzle_tries" => puzzles
                    .tries
                    .extend(list(&key, &value, faults, PuzzleTry::read)),
                "daily" => puzzles
                    .daily
                    .extend(list(&key, &value, faults, PuzzleRecord::read_day)),
                "best_rush" => puzzles.best_rush = number(&key, &value, faults).unwrap_or(0),
                "drills" => progress.drills = drills(&value, faults),
                _ => _ = reading.unknown.insert(key, value),
            }
        }
        reading.progress.add_own(own);
        reading
    }
}

fn bad_entry(key: &str, value: &Value) -> Phrase {
    let text = (value.as_str()).map_or_else(|| value.to_string(), str::to_owned);
    phrase!(
        "storage-bad-entry",
        key = excerpt(key),
        text = excerpt(&text)
    )
}

fn number(key: &str, value: &Value, faults: &mut Faults) -> Option<u32> {
    let number = (value.as_f64()).or_else(|| value.as_str()?.trim().parse().ok());
    if number.is_none() {
        faults.add(|| bad_entry(key, value));
    }
    number.map(|number| number as u32)
}

/// Each drill and each counted game is read on its own, so that a bad one costs no other.
fn drills(value: &Value, faults: &mut Faults) -> Drills {
    if let Ok(whole) = Drills::deserialize(value) {
        return whole;
    }
    let mut kept = json!({"drills": [], "games": []});
    for list in ["drills", "games"] {
        let Some(items) = value[list].as_array() else {
            faults.add(|| bad_entry("drills", value));
            continue;
        };
        let is_sound = |item: &&Value| {
            let mut alone = json!({"drills": [], "games": []});
            alone[list] = json!([item]);
            let read = Drills::deserialize(alone);
            read.map_err(|error| faults.add(|| bad_entry("drills", &error.to_string().into())))
                .is_ok()
        };
        kept[list] = items.iter().filter(is_sound).cloned().collect();
    }
    Drills::deserialize(kept).unwrap_or_default()
}

/// The items that can be read. A text on its own is a list of one.
fn list<T>(key: &str, value: &Value, faults: &mut Faults, read: fn(&str) -> Option<T>) -> Vec<T> {
    let items = (value.as_array()).map_or(std::slice::from_ref(value), Vec::as_slice);
    let read = items.iter().filter_map(|item| {
        let read = (item.as_str()).and_then(|text| read(&text.trim().to_ascii_lowercase()));
        if read.is_none() {
            faults.add(|| bad_entry(key, item));
        }
        read
    });
    read.collect()
}

//! The stored games: a file for each, and claims that keep two windows apart.
//!
//! `docs/storage.md` describes the folder and the files.

mod claim;
mod format;
mod names;

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};

use claim::Claim;
pub use format::{Ending, Help, Score, StoredGame, Summary, Versus};
use gomoku_words::{Phrase, phrase};

#[derive(Clone, Debug)]
pub struct LoadedGame {
    pub stored: StoredGame,
    pub notice: Option<Phrase>,
}

const EXTENSION: &str = "game";

/// A stored game's file name without its extension. Later games sort after earlier ones.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct GameId(String);

impl GameId {
    pub fn fresh() -> Self {
        let now = jiff::Timestamp::now().strftime("%Y%m%d-%H%M%S-%3f");
        // Not the seeded generator: two windows may have one seed.
        Self(format!("{now}-{:08x}", rand::random::<u32>()))
    }

    fn of_file(path: &Path) -> Option<Self> {
        Some(Self(path.file_stem()?.to_str()?.to_owned()))
    }
}

/// Every stored game, the newest first.
#[derive(Debug, Default)]
pub struct Listing {
    pub games: Vec<(GameId, Summary)>,
    /// Files that are damaged or of a later version. They are left as they are.
    pub unreadable: Vec<PathBuf>,
}

pub struct GameStore {
    games: PathBuf,
    /// An empty file for each game that is on screen, or was when its window ended.
    markers: PathBuf,
    /// The markers that this window has locked.
    claims: HashMap<GameId, Claim>,
    /// The game that this window last found for Continue.
    offered: Option<GameId>,
}

impl GameStore {
    pub fn at(folder: &Path) -> Self {
        Self {
            games: folder.join("games"),
            markers: folder.join("open"),
            claims: HashMap::new(),
            offered: None,
        }
    }

    fn file(&self, id: &GameId) -> PathBuf {
        self.games.join(format!("{}.{EXTENSION}", id.0))
    }

    /// Takes a game for this window, unless another has it.
    pub fn claim(&mut self, id: &GameId) -> io::Result<bool> {
        if !self.claims.contains_key(id) {
            fs::create_dir_all(&self.markers)?;
            let marker = File::create(self.markers.join(&id.0))?;
            let Some(claim) = Claim::on(marker) else {
                return Ok(false);
            };
            self.claims.insert(id.clone(), claim);
        }
        Ok(true)
    }

    /// Leaves the game on offer and every claimed game, except this one, to the library.
    pub fn shelve_all_but(&mut self, kept: Option<&GameId>) {
        if let Some(offered) = self.offered.take() {
            let _ = self.claim(&offered);
        }
        for (id, _claim) in self.claims.extract_if(|id, _| Some(id) != kept) {
            let _ = fs::remove_file(self.markers.join(id.0));
        }
    }

    /// Finds the game for Continue.
    pub fn offer_unfinished(&mut self) -> Option<(GameId, Summary)> {
        let found = self.newest_unfinished();
        self.offered = found.as_ref().map(|(id, _)| id.clone());
        found
    }

    /// The newest unfinished match that a window left, and that none has now.
    fn newest_unfinished(&self) -> Option<(GameId, Summary)> {
        let mut found = Vec::new();
        for marker in fs::read_dir(&self.markers).ok()?.flatten() {
            let path = marker.path();
            let is_taken = File::open(&path).is_ok_and(|marker| Claim::on(marker).is_none());
            let Some(id) = GameId::of_file(&path).filter(|_| !is_taken) else {
                continue;
            };
            match self.summary(&id) {
                Ok(summary) if summary.is_match && summary.ending.is_none() => {
                    found.push((id, summary));
                }
                _ => _ = fs::remove_file(path),
            }
        }
        found.into_iter().max_by_key(|(_, summary)| summary.saved)
    }

    pub fn save(&mut self, id: &GameId, game: &StoredGame) -> io::Result<()> {
        if !self.claim(id)? {
            return Err(io::Error::other("another window has this game open"));
        }
        crate::file::write(&self.file(id), game.encode()?)
    }

    pub fn load(&self, id: &GameId) -> Result<LoadedGame, Phrase> {
        let path = self.file(id);
        let named = |error| phrase!("problem-library", cause = crate::file::cause(&error));
        (File::open(&path).and_then(|file| StoredGame::decode(BufReader::new(file))))
            .map_err(named)
            .map(|stored| LoadedGame {
                stored,
                notice: None,
            })
    }

    fn summary(&self, id: &GameId) -> io::Result<Summary> {
        Summary::decode(&mut BufReader::with_capacity(
            512,
            File::open(self.file(id))?,
        ))
    }

    /// Reads the first line of each file only.
    pub fn list(&self) -> io::Result<Listing> {
        let mut listing = Listing::default();
        let files = match fs::read_dir(&self.games) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(listing),
            files => files?,
        };
        for file in files {
            let path = file?.path();
            let is_game = path.extension().is_some_and(|end| end == EXTENSION);
            if let Some(id) = GameId::of_file(&path).filter(|_| is_game) {
                match self.summary(&id) {
                    Ok(summary) => listing.games.push((id, summary)),
                    Err(_) => listing.unreadable.push(path),
                }
            }
        }
        listing.games.sort_unstable_by(|a, b| b.0.cmp(&a.0));
        Ok(listing)
    }

    pub fn delete(&mut self, id: &GameId) -> io::Result<()> {
        if !self.claim(id)? {
            return Err(io::Error::other("another window has this game open"));
        }
        let deleted = fs::remove_file(self.file(id));
        let _ = fs::remove_file(self.markers.join(&id.0));
        self.claims.remove(id);
        deleted
    }
}

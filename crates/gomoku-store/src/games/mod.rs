//! The stored games: a file for each, and claims that keep two windows apart.
//!
//! `docs/storage.md` describes the folder and the files.

mod claim;
mod clock;
mod fingerprint;
mod format;
mod names;
mod state;
mod stored;
mod summary;

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use gomoku_words::{Phrase, phrase};

use crate::file;
use claim::Claim;
pub use fingerprint::Fingerprint;
use format::{Decoded, MAX_BYTES};
pub use stored::{Draft, DraftFile, Help, Score, StoredGame, StoredReview};
pub use summary::{Ending, Summary, Versus};

/// More than any summary takes.
const FIRST_LINE: u64 = 8 << 10;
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

    pub fn as_str(&self) -> &str {
        &self.0
    }

    fn of_file(path: &Path) -> Option<Self> {
        Some(Self(path.file_stem()?.to_str()?.to_owned()))
    }
}

#[derive(Clone, Debug)]
pub struct LoadedGame {
    pub stored: StoredGame,
    /// What is missing, if the file is damaged.
    pub notice: Option<Phrase>,
}

/// Every stored game, the newest first.
#[derive(Debug, Default)]
pub struct Listing {
    pub games: Vec<(GameId, Summary)>,
    /// Files of a later version, or with nothing to recover. They are left as they are.
    pub unreadable: Vec<PathBuf>,
}

/// What windows have left behind, and none has now.
#[derive(Clone, Debug, Default)]
pub struct Waiting {
    /// The newest unfinished match.
    pub game: Option<(GameId, Summary)>,
    /// The newest game with unsaved edits.
    pub draft: Option<(GameId, Summary)>,
}

impl Waiting {
    /// What Continue brings back.
    pub fn newest(&self) -> Option<&(GameId, Summary)> {
        let both = self.game.iter().chain(&self.draft);
        both.max_by_key(|(_, summary)| summary.saved)
    }
}

/// A file's length and time of change.
type Stamp = (u64, Option<SystemTime>);

fn stamp(path: &Path) -> Option<Stamp> {
    let file = path.metadata().ok()?;
    Some((file.len(), file.modified().ok()))
}

pub struct GameStore {
    games: PathBuf,
    /// An empty file for each game that is on screen, or was when its window ended.
    markers: PathBuf,
    /// The markers that this window has locked.
    claims: HashMap<GameId, Claim>,
    /// The game that this window last found for Continue.
    offered: Option<GameId>,
    /// The last file written, which need not be checked again while it is unchanged.
    written: Option<(GameId, Stamp)>,
}

impl GameStore {
    pub fn at(folder: &Path) -> Self {
        Self {
            games: folder.join("games"),
            markers: folder.join("open"),
            claims: HashMap::new(),
            offered: None,
            written: None,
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

    /// Another match has begun, so the one on offer is to be shelved too.
    pub fn withdraw_offer(&mut self) {
        if let Some(offered) = self.offered.take() {
            let _ = self.claim(&offered);
        }
    }

    /// Leaves every claimed game, except these, to the library. A draft stays on offer until its
    /// edits are saved or given up.
    pub fn shelve_all_but<'a>(&mut self, kept: impl IntoIterator<Item = &'a GameId>) {
        let kept = Vec::from_iter(kept);
        let left = Vec::from_iter(self.claims.extract_if(|id, _| !kept.contains(&id)));
        for (id, _claim) in left {
            if self.summary(&id).is_none_or(|game| game.draft.is_none()) {
                let _ = fs::remove_file(self.markers.join(id.0));
            }
        }
    }

    /// Finds what the menu offers.
    pub fn offer_waiting(&mut self) -> Waiting {
        let waiting = self.waiting();
        self.offered = waiting.game.as_ref().map(|(id, _)| id.clone());
        waiting
    }

    /// The same, with no match but the one that was offered.
    pub fn still_waiting(&self) -> Waiting {
        let mut waiting = self.waiting();
        (waiting.game).take_if(|(id, _)| Some(&*id) != self.offered.as_ref());
        waiting
    }

    pub fn waiting(&self) -> Waiting {
        let mut waiting = Waiting::default();
        for marker in fs::read_dir(&self.markers).into_iter().flatten().flatten() {
            let path = marker.path();
            let is_taken = File::open(&path).is_ok_and(|marker| Claim::on(marker).is_none());
            let Some(id) = GameId::of_file(&path).filter(|_| !is_taken) else {
                continue;
            };
            let (newest, game) = match self.summary(&id) {
                Some(game) if game.draft.is_some() => (&mut waiting.draft, game),
                Some(game) if game.is_match && game.ending.is_none() => (&mut waiting.game, game),
                _ => {
                    let _ = fs::remove_file(path);
                    continue;
                }
            };
            if (newest.as_ref()).is_none_or(|(_, known)| known.saved < game.saved) {
                *newest = Some((id, game));
            }
        }
        waiting
    }

    /// Says that a game's edits are saved or given up. One that was stored only for them goes.
    pub fn settle_draft(&mut self, id: &GameId) -> io::Result<()> {
        let Some(draft) = self.summary(id).and_then(|game| game.draft) else {
            return Ok(());
        };
        if draft.is_temporary {
            return self.delete(id);
        }
        let mut stored = self.load(id).or(Err(ErrorKind::InvalidData))?.stored;
        stored.draft = None;
        self.save(id, &stored)
    }

    /// Deletes the other copies of a record that hold nothing but an earlier review of it.
    pub fn delete_earlier_reviews(&mut self, kept: &GameId, record: Fingerprint) {
        for (id, game) in self.list().unwrap_or_default().games {
            if id != *kept && game.review_of == Some(record) {
                // Another window may have it open.
                let _ = self.delete(&id);
            }
        }
    }

    fn require_claim(&mut self, id: &GameId) -> io::Result<()> {
        let busy = || io::Error::new(ErrorKind::ResourceBusy, "another window has this game open");
        self.claim(id)?.then_some(()).ok_or_else(busy)
    }

    /// Refuses to write over a file that cannot be read whole.
    pub fn save(&mut self, id: &GameId, game: &StoredGame) -> io::Result<()> {
        self.require_claim(id)?;
        let path = self.file(id);
        let stamped = || Some((id.clone(), stamp(&path)?));
        if stamped() != self.written
            && let Some(old) = file::read(&path, MAX_BYTES)?
            && !format::decode(&old).is_ok_and(|old| old.faults.is_empty())
        {
            let cause = "its file is damaged or from a newer release, and is left as it is";
            return Err(io::Error::new(ErrorKind::InvalidData, cause));
        }
        file::write(&path, format::encode(game)?)?;
        self.written = stamped();
        Ok(())
    }

    /// Loads a game to go on with, and gives the id to save it under. A game that is damaged, or
    /// that another window has, gets none: it goes on as a copy.
    pub fn open(&mut self, id: &GameId) -> Result<(LoadedGame, Option<GameId>), Phrase> {
        let is_ours = self.claim(id).unwrap_or(false);
        let mut loaded = self.load(id)?;
        let id = (is_ours && loaded.notice.is_none()).then(|| id.clone());
        // A copy would be a second try at the same game.
        loaded.stored.rated_against.take_if(|_| id.is_none());
        Ok((loaded, id))
    }

    /// Reads a game, or what can be recovered of it.
    pub fn load(&self, id: &GameId) -> Result<LoadedGame, Phrase> {
        let bytes = file::read(&self.file(id), MAX_BYTES)
            .and_then(|bytes| bytes.ok_or(ErrorKind::NotFound.into()));
        let path = self.file(id).display().to_string();
        let unread = |cause| phrase!("problem-game-unread", path = &*path, cause);
        let bytes = bytes.map_err(|error| unread(file::cause(&error)))?;
        let Decoded { stored, faults, .. } =
            format::decode(&bytes).map_err(|cause| unread(vec![cause]))?;
        let damaged = |cause| phrase!("problem-game-damaged", path, cause);
        let notice = faults.cause().map(damaged);
        Ok(LoadedGame { stored, notice })
    }

    /// From the first line, or else from what can be recovered of the rest.
    fn summary(&self, id: &GameId) -> Option<Summary> {
        let mut reader =
            BufReader::with_capacity(512, gomoku_record::open_file(&self.file(id)).ok()?);
        let mut bytes = Vec::new();
        let mut start = reader.by_ref().take(FIRST_LINE);
        start.read_until(b'\n', &mut bytes).ok()?;
        if let Ok(summary) = serde_json::from_slice::<Summary>(&bytes) {
            return (summary.version <= summary::VERSION).then_some(summary);
        }
        bytes.extend(reader.buffer());
        file::read_rest(reader.into_inner(), MAX_BYTES, &mut bytes).ok()?;
        let decoded = format::decode(&bytes).ok()?;
        Some(Summary::of(&decoded.stored, decoded.saved))
    }

    /// Reads only the first line of each file, unless that line is damaged.
    pub fn list(&self) -> io::Result<Listing> {
        let mut listing = Listing::default();
        let files = match fs::read_dir(&self.games) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(listing),
            files => files?,
        };
        for file in files {
            let path = file?.path();
            let is_game = path.extension().is_some_and(|end| end == EXTENSION);
            if let Some(id) = GameId::of_file(&path).filter(|_| is_game) {
                // Opening a pipe would wait for good.
                match path.is_file().then(|| self.summary(&id)).flatten() {
                    Some(summary) => listing.games.push((id, summary)),
                    None => listing.unreadable.push(path),
                }
            }
        }
        listing.games.sort_unstable_by(|a, b| b.0.cmp(&a.0));
        Ok(listing)
    }

    pub fn delete(&mut self, id: &GameId) -> io::Result<()> {
        self.require_claim(id)?;
        let deleted = fs::remove_file(self.file(id));
        let _ = fs::remove_file(self.markers.join(&id.0));
        self.claims.remove(id);
        deleted
    }
}

//! What the app stores, as plain data: settings, progress and games. `docs/storage.md` has the formats.

mod by_name;
mod faults;
mod file;
mod games;
mod home;
mod json;
mod progress;
mod settings;
mod setup;
mod shared_file;

pub use by_name::parse_opening;
pub use file::cause;
pub use games::{
    Draft, DraftFile, Ending, Fingerprint, GameId, GameStore, Help, Listing, LoadedGame, Score,
    StoredGame, StoredReview, Summary, Versus, Waiting,
};
pub use home::Home;
pub use progress::{
    Counts, Day, Ladder, PuzzleRecord, RecentSet, Star, StoredDrills, StoredProgress, StoredPuzzle,
    Terms, TryOutcome,
};
pub use settings::{SettingsFile, StoredSettings, Theme};
pub use setup::{
    Choices, ClockChoice, ClockKind, ColorChoice, Friend, OutsideEngine, Pairing, Player, Setup,
};

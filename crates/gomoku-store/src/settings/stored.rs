//! What the player has chosen.

use gomoku_words::{Audience, Language};
use serde::{Deserialize, Serialize};

use crate::setup::{Choices, OutsideEngine};

pub(super) const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    Plain,
    Wood,
    Dark,
    Contrast,
}

impl Theme {
    pub const ALL: [Self; 4] = [Self::Plain, Self::Wood, Self::Dark, Self::Contrast];
}

/// A field here is a setting: a switch, a `u32`, a text, a pair of those, or an enum of names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredSettings {
    pub version: u32,
    /// `None` follows the system.
    pub language: Option<Language>,
    pub theme: Theme,
    /// The size of the panels, in percent of what suits the window.
    pub ui_scale: u32,
    pub full_screen: bool,
    pub sound: bool,
    pub move_numbers: bool,
    pub confirm_moves: bool,
    pub restart_by_itself: bool,
    pub show_threats: bool,
    pub warn_of_losses: bool,
    /// Whom reviews speak to. `None` goes by the opponent's level.
    pub audience: Option<Audience>,
    /// How long the `max` level and outside engines think about a move.
    pub thinking_seconds: u32,
    /// The people's names, by seat; empty if not given.
    pub names: [String; 2],
    /// `public`, `none`, or the address of a relay, for games with a friend elsewhere.
    pub relay: String,
    /// Whether the player has been told what such a game shows of them.
    pub told_of_network: bool,
    pub window: [u32; 2],
    pub game: Choices,
    pub engines: Vec<OutsideEngine>,
}

impl StoredSettings {
    pub const MIN_WINDOW: [u32; 2] = [720, 540];
    pub const MAX_THINKING_SECONDS: u32 = 600;

    /// Brings numbers into range.
    pub(super) fn tidied(mut self) -> Self {
        self.version = VERSION;
        self.thinking_seconds = self.thinking_seconds.clamp(1, Self::MAX_THINKING_SECONDS);
        for (side, least) in self.window.iter_mut().zip(Self::MIN_WINDOW) {
            *side = (*side).clamp(least, 4096);
        }
        self.ui_scale = self.ui_scale.clamp(50, 300);
        self.game.clock.tidy();
        self
    }
}

impl Default for StoredSettings {
    fn default() -> Self {
        Self {
            version: VERSION,
            language: None,
            theme: Theme::default(),
            ui_scale: 100,
            full_screen: false,
            sound: true,
            move_numbers: false,
            confirm_moves: false,
            restart_by_itself: false,
            show_threats: false,
            warn_of_losses: false,
            audience: None,
            thinking_seconds: 5,
            names: Default::default(),
            relay: "public".into(),
            told_of_network: false,
            window: [1020, 720],
            game: Choices::default(),
            engines: Vec::new(),
        }
    }
}

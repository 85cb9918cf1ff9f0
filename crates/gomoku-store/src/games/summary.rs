//! The first line of a stored game, which the library lists.

use gomoku_rules::game::{Game, Seat};
use gomoku_rules::record::GameResult;
use gomoku_rules::{Color, Level, Rule, Size};
use serde::{Deserialize, Serialize};

use super::{Draft, Fingerprint, Help, StoredGame};
use crate::by_name;
use crate::setup::Player;

pub(super) const VERSION: u32 = 2;
/// A summary's names are for a list; the record has them whole.
const MAX_NAME: usize = 200;

/// What the library shows of a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub(super) version: u32,
    /// Milliseconds since 1970.
    pub saved: i64,
    pub date: String,
    pub black: String,
    pub white: String,
    #[serde(with = "by_name")]
    pub rule: Rule,
    #[serde(with = "by_name")]
    pub size: Size,
    pub moves: usize,
    pub ending: Option<Ending>,
    pub is_match: bool,
    /// In a person's game against one of our levels.
    pub versus: Option<Versus>,
    pub help: Help,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rated_against: Option<i32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub review_of: Option<Fingerprint>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub draft: Option<Draft>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Black,
    White,
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Versus {
    #[serde(with = "by_name")]
    pub level: Level,
    pub person_is_black: bool,
}

impl Versus {
    pub fn of(game: &Game, players: &[Player; 2]) -> Option<Self> {
        let (&level, person) = match players {
            [Player::Person, Player::Computer(level)] => (level, Seat::One),
            [Player::Computer(level), Player::Person] => (level, Seat::Two),
            _ => return None,
        };
        Some(Self {
            level,
            person_is_black: game.color_of(person) == Color::Black,
        })
    }
}

impl Ending {
    pub fn of(result: GameResult) -> Self {
        match result.winner {
            Some(Color::Black) => Self::Black,
            Some(Color::White) => Self::White,
            None => Self::Draw,
        }
    }

    pub fn winner(self) -> Option<Color> {
        match self {
            Self::Black => Some(Color::Black),
            Self::White => Some(Color::White),
            Self::Draw => None,
        }
    }
}

impl Summary {
    /// Whether it is from before games stated if they are rated.
    pub fn is_version_1(&self) -> bool {
        self.version == 1
    }

    pub(super) fn of(stored: &StoredGame, saved: i64) -> Self {
        let (game, record) = (&stored.game, stored.game.record());
        let short = |text: &str| text.chars().take(MAX_NAME).collect();
        Self {
            version: VERSION,
            saved,
            date: short(&record.info.date),
            black: short(&record.info.black),
            white: short(&record.info.white),
            rule: record.rule(),
            size: record.size(),
            moves: record.moves_to(game.live()).len(),
            ending: game.result().map(Ending::of),
            is_match: stored.players.is_some(),
            versus: (stored.players.as_ref()).and_then(|players| Versus::of(game, players)),
            help: stored.help,
            rated_against: stored.rated_against,
            review_of: stored.review_of,
            draft: stored.draft.clone(),
        }
    }
}

//! What is chosen before a game: players, board, rules and clock.

use std::path::PathBuf;
use std::time::Duration;

use clap::ValueEnum;
use gomoku_rules::game::{Opening, TimeControl};
use gomoku_rules::{Level, Rule, Size};
use serde::{Deserialize, Serialize};

use crate::by_name;

/// Who sits in a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Player {
    #[serde(rename = "person")]
    Person,
    #[serde(rename = "level", with = "by_name")]
    Computer(Level),
    #[serde(rename = "engine")]
    Outside(OutsideEngine),
    #[serde(rename = "friend")]
    Friend(Friend),
}

/// A person at another computer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Friend {
    /// Empty if they gave none.
    pub name: String,
    /// The match, by its file in [`Home::friends`](crate::Home::friends), and which of its games this is.
    pub link: u32,
    pub round: u32,
}

/// Another program that speaks the Gomocup protocol.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OutsideEngine {
    pub name: String,
    pub path: PathBuf,
}

/// All that a new game needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub players: [Player; 2],
    /// The colour that seat one starts with.
    pub color: ColorChoice,
    pub size: Size,
    pub rule: Rule,
    pub opening: Opening,
    pub time: TimeControl,
    /// Whether the computer takes the level that fits the player, in place of its own.
    pub is_matched: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Pairing {
    /// You against the computer
    Ai,
    /// Two people
    Human,
    /// The computer against itself
    Watch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ColorChoice {
    Black,
    White,
    Random,
}

/// The menu's choices, which are remembered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    #[serde(with = "by_name")]
    pub size: Size,
    #[serde(with = "by_name")]
    pub rule: Rule,
    #[serde(with = "by_name")]
    pub opening: Opening,
    #[serde(with = "by_name")]
    pub level: Level,
    /// Whether the level follows the player's rating, in place of `level`.
    pub matched: bool,
    pub color: ColorChoice,
    /// Takes the computer's seat in place of `level`.
    pub engine: Option<OutsideEngine>,
    pub clock: ClockChoice,
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            size: Size::GO,
            rule: Rule::default(),
            opening: Opening::default(),
            level: Level::default(),
            matched: false,
            color: ColorChoice::Black,
            engine: None,
            clock: ClockChoice::default(),
        }
    }
}

impl Choices {
    pub fn opponent(&self) -> Player {
        let outside = self.engine.clone().map(Player::Outside);
        outside.unwrap_or(Player::Computer(self.level))
    }

    pub fn set_opponent(&mut self, opponent: Player) {
        self.matched = false;
        match opponent {
            Player::Computer(level) => (self.level, self.engine) = (level, None),
            Player::Outside(engine) => self.engine = Some(engine),
            Player::Person | Player::Friend(_) => {}
        }
    }

    pub fn is_matched(&self) -> bool {
        self.matched && self.engine.is_none()
    }

    /// Makes the opponent follow the player's rating.
    pub fn match_opponent(&mut self) {
        (self.matched, self.engine) = (true, None);
        if self.level.rating().is_none() {
            self.level = Level::default();
        }
    }

    pub fn drop_unsuitable_opening(&mut self) {
        if self.opening.suits(self.size, self.rule).is_err() {
            self.opening = Opening::Free;
        }
    }

    pub fn setup(&self, pairing: Pairing) -> Setup {
        let (players, color) = match pairing {
            Pairing::Ai => ([Player::Person, self.opponent()], self.color),
            Pairing::Human => ([Player::Person, Player::Person], ColorChoice::Black),
            Pairing::Watch => ([self.opponent(), self.opponent()], ColorChoice::Black),
        };
        Setup {
            players,
            color,
            size: self.size,
            rule: self.rule,
            opening: self.opening,
            time: self.clock.control(),
            is_matched: self.is_matched(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ClockKind {
    None,
    PerMove,
    PerGame,
}

/// A time control, with the numbers of the kinds that are not chosen kept for later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ClockChoice {
    pub kind: ClockKind,
    pub move_seconds: u32,
    pub game_minutes: u32,
    pub increment_seconds: u32,
}

impl Default for ClockChoice {
    fn default() -> Self {
        Self {
            kind: ClockKind::None,
            move_seconds: 30,
            game_minutes: 10,
            increment_seconds: 5,
        }
    }
}

impl ClockChoice {
    /// The largest of each number.
    pub const MAX: u32 = 600;

    pub fn tidy(&mut self) {
        self.move_seconds = self.move_seconds.clamp(1, Self::MAX);
        self.game_minutes = self.game_minutes.clamp(1, Self::MAX);
        self.increment_seconds = self.increment_seconds.min(Self::MAX);
    }

    pub fn control(self) -> TimeControl {
        let seconds = |count: u32| Duration::from_secs(count.into());
        match self.kind {
            ClockKind::None => TimeControl::Unlimited,
            ClockKind::PerMove => TimeControl::PerMove(seconds(self.move_seconds)),
            ClockKind::PerGame => TimeControl::Increment {
                main: 60 * seconds(self.game_minutes),
                increment: seconds(self.increment_seconds),
            },
        }
    }
}

//! The player's record against the computer's levels: stars, a rating and whom to play next.

use std::collections::{BTreeMap, BTreeSet};

use gomoku_rules::{Color, Level};

use super::rating;
use crate::{Ending, GameId, Help, Versus};

/// Level 1's rating, which leaves a beginner room below it.
const FOOT: i32 = 400;
const FIRST_RATING: i32 = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Star {
    Win,
    WinAsWhite,
    /// A win without hints or undo.
    Unaided,
}

impl Star {
    pub const ALL: [Self; 3] = [Self::Win, Self::WinAsWhite, Self::Unaided];

    pub fn name(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::WinAsWhite => "white",
            Self::Unaided => "unaided",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Outcome {
    Loss,
    Draw,
    Win,
}

impl Outcome {
    const ALL: [Self; 3] = [Self::Loss, Self::Draw, Self::Win];

    fn name(self) -> &'static str {
        ["loss", "draw", "win"][self as usize]
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ladder {
    pub(super) stars: BTreeSet<(Level, Star)>,
    /// Unaided games by their ids, which sort by time.
    pub(super) rated: BTreeMap<String, RatedGame>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct RatedGame(Level, Outcome);

impl Ladder {
    /// On the player's scale. Full strength has none, since it depends on the machine.
    pub fn rating_of(level: Level) -> Option<i32> {
        level.rating().map(|rating| rating + FOOT)
    }

    /// Counts a finished game. Counting it again changes nothing.
    pub fn add_game(&mut self, id: &GameId, versus: Versus, ending: Ending, help: Help) {
        let outcome = match ending.winner() {
            _ if help.arranged => return,
            None => Outcome::Draw,
            Some(winner) if (winner == Color::Black) == versus.person_is_black => Outcome::Win,
            Some(_) => Outcome::Loss,
        };
        let is_unaided = help == Help::default();
        if outcome == Outcome::Win {
            let earned = [true, !versus.person_is_black, is_unaided];
            let earned = Star::ALL.into_iter().zip(earned).filter(|(_, is)| *is);
            (self.stars).extend(earned.map(|(star, _)| (versus.level, star)));
        }
        if is_unaided && Self::rating_of(versus.level).is_some() {
            let game = RatedGame(versus.level, outcome);
            (self.rated.entry(id.as_str().trim().to_ascii_lowercase())).or_insert(game);
        }
    }

    /// Which of [`Star::ALL`] the player has.
    pub fn stars(&self, level: Level) -> [bool; 3] {
        Star::ALL.map(|star| self.stars.contains(&(level, star)))
    }

    /// Before the first rated game, and after each.
    pub fn ratings(&self) -> Vec<i32> {
        let results = self
            .rated
            .values()
            .filter_map(|&RatedGame(level, outcome)| {
                Some((Self::rating_of(level)?, f64::from(outcome as u8) / 2.0))
            });
        rating::history(FIRST_RATING, results)
    }

    /// `None` until a game has been rated.
    pub fn rating(&self) -> Option<i32> {
        self.ratings().into_iter().skip(1).next_back()
    }

    /// One step up after a win and one down after two losses, from the last rated opponent. Only a
    /// win leads past the first level that is unbeaten.
    pub fn suggested(&self) -> Level {
        let mut latest = self.rated.values().rev().copied();
        match (latest.next(), latest.next()) {
            (Some(RatedGame(level, Outcome::Win)), _) => Self::above(level).unwrap_or(level),
            (Some(last @ RatedGame(level, outcome)), before) => {
                let is_stuck = outcome == Outcome::Loss && before == Some(last);
                let level = Self::below(level).filter(|_| is_stuck).unwrap_or(level);
                level.min(self.first_unbeaten())
            }
            (None, _) => self.first_unbeaten(),
        }
    }

    /// The next stronger of the ten levels.
    pub fn above(level: Level) -> Option<Level> {
        let rating = Self::rating_of(level)?;
        numbered().find(|&other| Self::rating_of(other) > Some(rating))
    }

    fn below(level: Level) -> Option<Level> {
        numbered().rfind(|&other| Self::rating_of(other) < Self::rating_of(level))
    }

    /// The level above the strongest that has been beaten, with help or without.
    fn first_unbeaten(&self) -> Level {
        let beaten = numbered().rfind(|&level| self.stars(level)[0]);
        beaten.map_or_else(Level::default, |level| Self::above(level).unwrap_or(level))
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.stars.extend(other.stars);
        for (id, game) in other.rated {
            self.rated.entry(id).or_insert(game);
        }
    }

    /// Such as `3 white`.
    pub(super) fn star_lines(&self) -> Vec<String> {
        let line = |(level, star): &(Level, Star)| format!("{level} {}", star.name());
        self.stars.iter().map(line).collect()
    }

    pub(super) fn read_star(line: &str) -> Option<(Level, Star)> {
        let (level, name) = line.split_once(char::is_whitespace)?;
        let star = Star::ALL
            .into_iter()
            .find(|star| star.name() == name.trim())?;
        Some((level.parse().ok()?, star))
    }

    /// Such as `3 win ID`.
    pub(super) fn game_lines(&self) -> Vec<String> {
        let line = |(id, &RatedGame(level, outcome))| format!("{level} {} {id}", outcome.name());
        self.rated.iter().map(line).collect()
    }

    pub(super) fn read_game(line: &str) -> Option<(String, RatedGame)> {
        let (level, rest) = line.split_once(char::is_whitespace)?;
        let (name, id) = rest.trim().split_once(char::is_whitespace)?;
        let outcome = Outcome::ALL
            .into_iter()
            .find(|outcome| outcome.name() == name)?;
        Some((id.trim().into(), RatedGame(level.parse().ok()?, outcome)))
    }
}

fn numbered() -> impl DoubleEndedIterator<Item = Level> {
    (1..=10).filter_map(Level::numbered)
}

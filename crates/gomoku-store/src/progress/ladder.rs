//! The player's record against the computer's levels: stars, a rating and whom to play next.

use std::collections::{BTreeMap, BTreeSet};

use gomoku_rules::{Color, Level};

use super::rating;
use super::terms::{FOOT, Terms};
use crate::{Ending, GameId, Help, Versus};

/// The ratings that games of version 1 were played against: Classic's, and those of levels 1 to 10.
const RATINGS_OF_VERSION_1: [i32; 11] =
    [600, 400, 570, 830, 1190, 1510, 1780, 2070, 2420, 2710, 2920];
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

/// Where two windows disagree on a game, the earlier of these stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Loss,
    Draw,
    Win,
    /// It is too far on to be left without counting, and has not ended.
    Open,
}

impl Outcome {
    const ALL: [Self; 4] = [Self::Loss, Self::Draw, Self::Win, Self::Open];

    fn name(self) -> &'static str {
        ["loss", "draw", "win", "open"][self as usize]
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ladder {
    pub(super) stars: BTreeSet<(Level, Star)>,
    /// By their ids, which sort by time.
    pub(super) rated: BTreeMap<String, RatedGame>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct RatedGame {
    level: Level,
    outcome: Outcome,
    /// The opponent's rating with its colour and the start. Version 1 stated none.
    against: Option<i32>,
}

/// How a game counts toward the rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counts {
    Not,
    Against(i32),
    /// As it would have when it was played, if it was unaided.
    AsInVersion1,
}

impl From<Option<i32>> for Counts {
    fn from(against: Option<i32>) -> Self {
        against.map_or(Self::Not, Self::Against)
    }
}

fn key(id: &GameId) -> String {
    id.as_str().trim().to_ascii_lowercase()
}

impl Ladder {
    /// Smaller boards are drawn too easily to be rated.
    pub const FEWEST_LINES: i32 = 13;

    /// On the player's scale, from an even start.
    pub fn rating_of(level: Level) -> Option<i32> {
        level.rating().map(|rating| rating + FOOT)
    }

    /// The level, to a tenth, against which a player of this rating should score half.
    pub fn matching(rating: i32, terms: Terms) -> Level {
        let levels = (0..=u8::MAX).filter_map(Level::of_tenths);
        let distance = |&level: &Level| terms.rating_of(level).map(|own| own.abs_diff(rating));
        levels.min_by_key(distance).unwrap_or_default()
    }

    /// Counts a finished game. Counting it again changes nothing.
    pub fn add_game(
        &mut self,
        id: &GameId,
        versus: Versus,
        ending: Ending,
        help: Help,
        counts: Counts,
    ) {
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
            (self.stars).extend(earned.map(|(star, _)| (versus.level.rung(), star)));
        }
        let against = match counts {
            Counts::Against(rating) => Some(rating),
            Counts::AsInVersion1 if versus.level.rating().is_some() => None,
            Counts::AsInVersion1 | Counts::Not => return,
        };
        if is_unaided && !self.has_counted(id) {
            let level = versus.level;
            self.rated.insert(
                key(id),
                RatedGame {
                    level,
                    outcome,
                    against,
                },
            );
        }
    }

    /// Notes that a rated game is under way, so that it cannot be dropped by closing the window.
    pub fn open_game(&mut self, id: &GameId, level: Level, against: i32) {
        let (outcome, against) = (Outcome::Open, Some(against));
        (self.rated.entry(key(id))).or_insert(RatedGame {
            level,
            outcome,
            against,
        });
    }

    /// Counts an open game as lost, or without an id, every one.
    pub fn give_up(&mut self, id: Option<&GameId>) {
        for (own, game) in &mut self.rated {
            if game.outcome == Outcome::Open && id.is_none_or(|id| key(id) == *own) {
                game.outcome = Outcome::Loss;
            }
        }
    }

    pub fn is_open(&self, id: &GameId) -> bool {
        (self.rated.get(&key(id))).is_some_and(|game| game.outcome == Outcome::Open)
    }

    pub fn has_counted(&self, id: &GameId) -> bool {
        self.rated.contains_key(&key(id)) && !self.is_open(id)
    }

    /// The opponent in an open game other than this one.
    pub fn open_besides(&self, id: Option<&GameId>) -> Option<Level> {
        let (own, mut games) = (id.map(key), self.rated.iter());
        let other =
            games.find(|&(id, game)| game.outcome == Outcome::Open && Some(id) != own.as_ref());
        other.map(|(_, game)| game.level)
    }

    /// Which of [`Star::ALL`] the player has.
    pub fn stars(&self, level: Level) -> [bool; 3] {
        Star::ALL.map(|star| self.stars.contains(&(level.rung(), star)))
    }

    fn finished(&self) -> impl DoubleEndedIterator<Item = &RatedGame> {
        self.rated
            .values()
            .filter(|game| game.outcome != Outcome::Open)
    }

    /// Before the first rated game, and after each. Games of version 1 keep what they earned then.
    pub fn ratings(&self) -> Vec<i32> {
        let score = |game: &RatedGame| f64::from(game.outcome as u8) / 2.0;
        let old = self.finished().filter(|game| game.against.is_none());
        let old =
            old.filter_map(|game| Some((game.level.between(&RATINGS_OF_VERSION_1)?, score(game))));
        let mut ratings = rating::history(FIRST_RATING, old);
        let new = self
            .finished()
            .filter_map(|game| Some((game.against?, score(game))));
        ratings.extend(rating::after_games(
            ratings[ratings.len() - 1],
            ratings.len() - 1,
            new,
        ));
        ratings
    }

    /// `None` until a game has been rated.
    pub fn rating(&self) -> Option<i32> {
        self.ratings().into_iter().skip(1).next_back()
    }

    /// The rating, or a newcomer's.
    pub fn current(&self) -> i32 {
        self.rating().unwrap_or(FIRST_RATING)
    }

    /// One step up after a win and one down after two losses, from the last rated opponent. Only a
    /// win leads past the first level that is unbeaten.
    pub fn suggested(&self) -> Level {
        let mut latest = self
            .finished()
            .rev()
            .map(|game| (game.level.rung(), game.outcome));
        match (latest.next(), latest.next()) {
            (Some((level, Outcome::Win)), _) => Self::above(level).unwrap_or(level),
            (Some(last @ (level, outcome)), before) => {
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
            let known = self.rated.entry(id).or_insert(game);
            known.outcome = known.outcome.min(game.outcome);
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

    /// Such as `3.5 win 912 ID`, or from version 1 `3 win ID`.
    pub(super) fn game_lines(&self) -> Vec<String> {
        let line = |(
            id,
            &RatedGame {
                level,
                outcome,
                against,
            },
        )| {
            let against = against
                .map(|rating| format!("{rating} "))
                .unwrap_or_default();
            format!("{level} {} {against}{id}", outcome.name())
        };
        self.rated.iter().map(line).collect()
    }

    pub(super) fn read_game(line: &str) -> Option<(String, RatedGame)> {
        let (level, rest) = line.split_once(char::is_whitespace)?;
        let (name, rest) = rest.trim().split_once(char::is_whitespace)?;
        let outcome = (Outcome::ALL.into_iter()).find(|outcome| outcome.name() == name)?;
        let stated = rest.trim().split_once(char::is_whitespace);
        let stated = stated.and_then(|(rating, id)| Some((rating.parse::<i16>().ok()?, id)));
        let (level, against) = (level.parse().ok()?, stated.map(|(rating, _)| rating.into()));
        let id = stated.map_or(rest, |(_, id)| id).trim();
        Some((
            id.into(),
            RatedGame {
                level,
                outcome,
                against,
            },
        ))
    }
}

fn numbered() -> impl DoubleEndedIterator<Item = Level> {
    (1..=10).filter_map(Level::numbered)
}

//! The player's record at puzzles: a rating, the daily streak and the best rush.

use std::collections::BTreeSet;
use std::fmt;

use jiff::civil::{Date, date};

use super::rating;

/// Days since 1970-01-01 on the player's calendar.
pub type Day = i32;

const FIRST_DAY: Date = date(1970, 1, 1);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PuzzleRecord {
    pub(super) tries: BTreeSet<PuzzleTry>,
    /// The days whose puzzle was solved.
    pub daily: BTreeSet<Day>,
    /// The most puzzles solved in one rush.
    pub best_rush: u32,
}

/// The first answer to a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct PuzzleTry {
    /// Milliseconds since 1970, which put two windows' tries in order.
    time: i64,
    id: String,
    rating: u16,
    outcome: TryOutcome,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum TryOutcome {
    Right,
    Wrong,
    /// It was skipped, or a hint was taken.
    Unrated,
}

impl TryOutcome {
    const ALL: [Self; 3] = [Self::Right, Self::Wrong, Self::Unrated];

    fn name(self) -> &'static str {
        ["right", "wrong", "unrated"][self as usize]
    }
}

impl PuzzleRecord {
    pub fn add_try(&mut self, id: &str, rating: u16, outcome: TryOutcome) {
        let after_last = self.tries.last().map(|last| last.time.saturating_add(1));
        let time = jiff::Timestamp::now().as_millisecond();
        self.tries.insert(PuzzleTry {
            time: time.max(after_last.unwrap_or(time)),
            id: id.to_owned(),
            rating,
            outcome,
        });
    }

    pub fn tried_ids(&self) -> impl Iterator<Item = &str> {
        self.tries.iter().map(|tried| tried.id.as_str())
    }

    /// `first`, and the rating after each rated try.
    pub fn ratings(&self, first: i32) -> Vec<i32> {
        let results = self.tries.iter().filter_map(|tried| match tried.outcome {
            TryOutcome::Right => Some((tried.rating.into(), 1.0)),
            TryOutcome::Wrong => Some((tried.rating.into(), 0.0)),
            TryOutcome::Unrated => None,
        });
        rating::history(first, results)
    }

    /// The days in a row whose puzzle was solved. Today's being still open does not break it.
    pub fn streak(&self, today: Day) -> usize {
        let last = today - Day::from(!self.daily.contains(&today));
        let days = (Day::MIN..=last).rev();
        days.take_while(|day| self.daily.contains(day)).count()
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.tries.extend(other.tries);
        self.daily.extend(other.daily);
        self.best_rush = self.best_rush.max(other.best_rush);
    }

    /// Such as `2026-12-26`.
    pub(super) fn day_lines(&self) -> Vec<String> {
        let date = |&day| {
            FIRST_DAY
                .checked_add(jiff::Span::new().try_days(day).ok()?)
                .ok()
        };
        self.daily
            .iter()
            .filter_map(date)
            .map(|date| date.to_string())
            .collect()
    }

    pub(super) fn read_day(line: &str) -> Option<Day> {
        Some(FIRST_DAY.until(line.parse::<Date>().ok()?).ok()?.get_days())
    }
}

impl PuzzleTry {
    pub(super) fn read(line: &str) -> Option<Self> {
        let [time, id, rating, name] = line.split_whitespace().collect::<Vec<_>>()[..] else {
            return None;
        };
        Some(Self {
            time: time.parse().ok()?,
            id: id.to_owned(),
            rating: rating.parse().ok()?,
            outcome: TryOutcome::ALL
                .into_iter()
                .find(|outcome| outcome.name() == name)?,
        })
    }
}

impl fmt::Display for PuzzleTry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (time, id, rating) = (self.time, &self.id, self.rating);
        write!(f, "{time} {id} {rating} {}", self.outcome.name())
    }
}

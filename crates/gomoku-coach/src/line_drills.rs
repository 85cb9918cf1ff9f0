//! The lines of a repertoire, asked again after ever more days.

use std::collections::{HashMap, HashSet};

use gomoku_rules::record::{Hashes, Key, PositionIndex, Record};
use gomoku_rules::{Color, Move, Position};
use gomoku_store::Day;
use serde::{Deserialize, Serialize};

use crate::schedule::Schedule;
use crate::{fingerprint, position_bytes};

/// The most that are added at a time, and how many of those fall due each day.
pub const MAX_NEW_LINES: usize = 200;
const NEW_LINES_A_DAY: usize = 20;
/// Beyond these, the learnt ones and then those due last are forgotten.
const MAX_LINES: usize = 2_000;
/// A library can have far more lines than are taken, and they need not all be looked at.
const MOST_POSITIONS: usize = 20_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LineDrill {
    /// The same for the same line in any orientation.
    pub id: String,
    /// Of the record that it came from.
    pub name: String,
    pub player: Color,
    start: Position,
    moves: Vec<Move>,
    #[serde(flatten)]
    pub schedule: Schedule,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct LineDrills(Vec<LineDrill>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LinesAdded {
    pub new: usize,
    /// Earlier lines in which the player now has another move, or that now go further.
    pub replaced: usize,
    pub has_more: bool,
}

impl LineDrill {
    /// The line that has led to `end`, up to the player's last stone in it.
    fn new(name: &str, player: Color, mut end: Position) -> Option<Self> {
        while end.to_move() == player || end.moves().last()?.point().is_none() {
            end.undo()?;
        }
        let moves = end.moves().to_vec();
        while end.undo().is_some() {}
        let mut line = Self {
            id: String::new(),
            name: name.to_owned(),
            player,
            start: end,
            moves,
            schedule: Schedule::new(0),
        };
        let keys = line
            .answers()
            .flat_map(|(from, to)| [from.0, to.0].map(u64::to_le_bytes));
        line.id = fingerprint(position_bytes(&line.start).chain(keys.flatten()));
        Some(line)
    }

    /// Each position in which the player is asked, and the one after the answer.
    fn answers(&self) -> impl Iterator<Item = (Key, Key)> {
        let steps = self
            .moves
            .iter()
            .scan(Hashes::of(&self.start), |here, &played| {
                Some((std::mem::replace(here, here.after(played)), *here))
            });
        let own = steps.filter(|(from, _)| from.to_move() == self.player);
        own.map(|(from, to)| (from.key(), to.key()))
    }

    /// The position at its end, with the moves that led there.
    pub(crate) fn end(&self) -> Position {
        let mut end = self.start.clone();
        let _ = self.moves.iter().try_for_each(|&played| end.replay(played));
        end
    }
}

impl LineDrills {
    /// Takes in a record's lines through a position. From there the player has the record's first
    /// move, so that a question has one answer, and the other side has all of its own.
    pub fn add(
        &mut self,
        (record, index): (&Record, &PositionIndex),
        through: &Position,
        (name, player): (&str, Color),
        today: Day,
    ) -> LinesAdded {
        let (mut added, mut waiting, mut seen) =
            (LinesAdded::default(), vec![through.clone()], HashSet::new());
        let (mut answers, mut current) = (HashMap::new(), HashSet::new());
        while let Some(position) = waiting.pop() {
            if added.new == MAX_NEW_LINES || seen.len() == MOST_POSITIONS {
                added.has_more = true;
                break;
            }
            let is_asked = position.to_move() == player;
            let is_new = is_asked || seen.insert(Hashes::of(&position).key());
            let known = index.known(record, &position, None).moves.into_iter();
            let points = known
                .filter_map(Move::point)
                .filter(|&at| is_new && position.check(at).is_ok());
            let points = Vec::from_iter(points.take(if is_asked { 1 } else { usize::MAX }));
            waiting.extend(points.iter().rev().map(|&point| position.after(point)));
            let Some(mut line) = points
                .is_empty()
                .then(|| LineDrill::new(name, player, position))
                .flatten()
            else {
                continue;
            };
            answers.extend(line.answers());
            let due = today.saturating_add((added.new / NEW_LINES_A_DAY) as Day);
            match self.0.iter_mut().find(|known| known.id == line.id) {
                Some(known) if !known.schedule.is_learnt() => {}
                Some(known) => {
                    known.schedule.start_again(due);
                    added.new += 1;
                }
                None => {
                    line.schedule = Schedule::new(due);
                    self.0.push(line.clone());
                    added.new += 1;
                }
            }
            current.insert(line.id);
        }
        for old in self
            .0
            .iter_mut()
            .filter(|it| !it.schedule.is_learnt() && !current.contains(&it.id))
        {
            let differs = old
                .answers()
                .any(|(from, to)| answers.get(&from).is_some_and(|&it| it != to));
            let is_covered = old.answers().all(|(from, _)| answers.contains_key(&from));
            if old.start.rule() == through.rule() && (differs || is_covered) {
                old.schedule.retire();
                added.replaced += 1;
            }
        }
        self.trim();
        added
    }

    pub fn unlearnt(&self) -> impl Iterator<Item = &LineDrill> {
        self.0.iter().filter(|line| !line.schedule.is_learnt())
    }

    /// What to ask today, the longest overdue first.
    pub fn due(&self, today: Day) -> Vec<&LineDrill> {
        let mut due = Vec::from_iter(self.unlearnt().filter(|line| line.schedule.due <= today));
        due.sort_by_key(|line| line.schedule.due);
        due
    }

    /// Notes how the first try at a line went, once it was due.
    pub fn record(&mut self, id: &str, is_right: bool, today: Day) {
        if let Some(line) = self.0.iter_mut().find(|line| line.id == id) {
            line.schedule.record(is_right, today);
        }
    }

    /// Stops drilling the lines of a record as one side.
    pub fn forget(&mut self, name: &str, player: Color) {
        let lines = self
            .0
            .iter_mut()
            .filter(|it| it.name == name && it.player == player);
        lines.for_each(|line| line.schedule.retire());
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        let places: HashMap<_, _> = self
            .0
            .iter()
            .map(|line| line.id.clone())
            .zip(0_usize..)
            .collect();
        for theirs in &other.0 {
            match places.get(&theirs.id).map(|&place| &mut self.0[place]) {
                Some(ours) if ours.schedule.is_older_than(&theirs.schedule) => {
                    *ours = theirs.clone()
                }
                Some(_) => {}
                None => self.0.push(theirs.clone()),
            }
        }
        self.trim();
    }

    fn trim(&mut self) {
        if self.0.len() > MAX_LINES {
            self.0
                .sort_by_key(|line| (line.schedule.is_learnt(), line.schedule.due));
            self.0.truncate(MAX_LINES);
        }
    }
}

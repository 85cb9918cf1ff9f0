//! The player's own mistakes, asked again after ever more days, and a count of their kinds.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use gomoku_rules::Color;
pub use gomoku_store::Day;
use serde::{Deserialize, Serialize};

use crate::{Fault, GameLine, Question, Review, fingerprint, position_bytes};

/// The days to wait after each right answer in a row. One more, and the drill is learnt.
const INTERVALS: [Day; 5] = [1, 3, 7, 14, 30];
const DRILLS_A_GAME: usize = 4;
/// Beyond these, what was touched longest ago is forgotten.
const MAX_DRILLS: usize = 500;
const MAX_GAMES: usize = 500;
/// The summary is of so many of the latest games, so that it follows the player's progress.
const SUMMARY_GAMES: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drill {
    /// The same for the same position.
    pub id: String,
    pub question: Question,
    pub due: Day,
    /// Right answers since the last wrong one.
    streak: usize,
    /// How often it has been answered or come up again, which tells the newer of two copies.
    changes: u32,
}

impl Drill {
    fn is_learnt(&self) -> bool {
        self.streak > INTERVALS.len()
    }

    fn schedule(&mut self, streak: usize, due: Day) {
        (self.streak, self.due) = (streak, due);
        self.changes = self.changes.saturating_add(1);
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct CountedGame {
    id: String,
    day: Day,
    faults: BTreeMap<Fault, u16>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drills {
    drills: Vec<Drill>,
    /// The oldest first.
    games: Vec<CountedGame>,
}

/// Which mistakes the player has made lately.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub games: usize,
    /// Each kind with its count, the most frequent first.
    pub faults: Vec<(Fault, usize)>,
}

impl Drills {
    /// Takes in the mistakes of `side`, which are due at once. Returns whether the game was new.
    pub fn add_game(&mut self, review: &Review, line: &GameLine, side: Color, today: Day) -> bool {
        let id = format!("{}-{side}", review.game);
        if self.games.iter().any(|game| game.id == id) {
            return false;
        }
        let (mut faults, mut questions) = (BTreeMap::<_, u16>::new(), Vec::new());
        let mut last = None;
        for (index, reviewed) in review.moves.iter().enumerate() {
            if reviewed.color != side {
                continue;
            }
            // A threat that both sides overlook for several moves is one mistake.
            let about = reviewed.reply.as_ref().or(reviewed.best.as_ref());
            let this = reviewed.fault.zip(about.map(|about| &about.stones));
            let is_repeat = std::mem::replace(&mut last, this) == this;
            // What only costs a little ground has no one answer, and no one cause.
            let fault = reviewed.fault.filter(|&fault| fault != Fault::GaveGround);
            if let Some(fault) = fault.filter(|_| !is_repeat) {
                *faults.entry(fault).or_default() += 1;
                let is_fair = fault.is_visible() || !reviewed.was_hopeless();
                questions.extend(review.question(line, index).filter(|_| is_fair));
            }
        }
        questions.sort_by_key(|question| !question.fault.is_some_and(Fault::is_visible));
        for question in questions.into_iter().take(DRILLS_A_GAME) {
            self.add(question, today);
        }
        let day = today;
        self.games.push(CountedGame { id, day, faults });
        self.trim();
        true
    }

    fn add(&mut self, question: Question, today: Day) {
        let id = fingerprint(position_bytes(&question.position));
        match self.drills.iter_mut().find(|drill| drill.id == id) {
            Some(drill) => drill.schedule(0, today),
            None => self.drills.push(Drill {
                id,
                question,
                due: today,
                streak: 0,
                changes: 0,
            }),
        }
    }

    fn unlearnt(&self) -> impl Iterator<Item = &Drill> {
        self.drills.iter().filter(|drill| !drill.is_learnt())
    }

    /// How many are still to be learnt.
    pub fn len(&self) -> usize {
        self.unlearnt().count()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// What to ask today, the longest overdue first.
    pub fn due(&self, today: Day) -> Vec<&Drill> {
        let mut due: Vec<_> = self.unlearnt().filter(|drill| drill.due <= today).collect();
        due.sort_by_key(|drill| drill.due);
        due
    }

    /// The next day after today on which one falls due.
    pub fn next_day(&self, today: Day) -> Option<Day> {
        let days = self.unlearnt().map(|drill| drill.due);
        days.filter(|&day| day > today).min()
    }

    /// Notes the first answer to a drill that is due. A wrong one brings it back tomorrow.
    pub fn record(&mut self, id: &str, is_right: bool, today: Day) {
        let is_asked = |drill: &&mut Drill| drill.id == id && drill.due <= today;
        if let Some(drill) = self.drills.iter_mut().find(is_asked) {
            let (streak, wait) = match is_right {
                true => (drill.streak.saturating_add(1), INTERVALS.get(drill.streak)),
                false => (0, INTERVALS.first()),
            };
            drill.schedule(streak, today.saturating_add(*wait.unwrap_or(&1)));
        }
    }

    /// Takes in what another copy of the program has stored meanwhile.
    pub fn merge(&mut self, other: &Self) {
        for theirs in &other.drills {
            match self.drills.iter_mut().find(|ours| ours.id == theirs.id) {
                Some(ours) if ours.changes < theirs.changes => *ours = theirs.clone(),
                Some(_) => {}
                None => self.drills.push(theirs.clone()),
            }
        }
        for theirs in &other.games {
            if self.games.iter().all(|ours| ours.id != theirs.id) {
                self.games.push(theirs.clone());
            }
        }
        self.trim();
    }

    fn trim(&mut self) {
        self.games.sort_by_key(|game| game.day);
        (self.games).drain(..self.games.len().saturating_sub(MAX_GAMES));
        if self.drills.len() > MAX_DRILLS {
            (self.drills).sort_by_key(|drill| (drill.is_learnt(), Reverse(drill.due)));
            self.drills.truncate(MAX_DRILLS);
        }
    }

    pub fn summary(&self) -> Summary {
        let games = &self.games[self.games.len().saturating_sub(SUMMARY_GAMES)..];
        let mut counts = BTreeMap::<_, usize>::new();
        for (&fault, &count) in games.iter().flat_map(|game| &game.faults) {
            *counts.entry(fault).or_default() += usize::from(count);
        }
        let mut faults = Vec::from_iter(counts);
        faults.sort_by_key(|&(_, count)| Reverse(count));
        let games = games.len();
        Summary { games, faults }
    }
}

//! The player's own mistakes, asked again after ever more days, and a count of their kinds.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use gomoku_rules::Color;
pub use gomoku_store::Day;
use serde::{Deserialize, Serialize};

use crate::{Fault, GameLine, Idea, Question, Review, fingerprint, position_bytes};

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
    #[serde(alias = "faults")]
    ideas: BTreeMap<Idea, u16>,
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
    /// Each idea with its count, the most frequent first.
    pub ideas: Vec<(Idea, usize)>,
}

impl Drills {
    /// Takes in the mistakes of `side`, which are due at once. Returns whether the game was new.
    pub fn add_game(&mut self, review: &Review, line: &GameLine, side: Color, today: Day) -> bool {
        let id = format!("{}-{side}", review.game);
        if self.games.iter().any(|game| game.id == id) {
            return false;
        }
        let (mut ideas, mut lessons) = (BTreeMap::<_, u16>::new(), review.lessons(side));
        for idea in lessons
            .iter()
            .filter_map(|&index| review.moves[index].idea())
        {
            *ideas.entry(idea).or_default() += 1;
        }
        let turning = review.turning_move();
        let is_visible = |index: usize| review.moves[index].fault.is_some_and(Fault::is_visible);
        // What only costs a little ground has no one answer.
        lessons.retain(|&index| {
            let reviewed = &review.moves[index];
            let is_proved = reviewed.fault != Some(Fault::GaveGround) && reviewed.is_checked;
            turning == Some(index) || is_visible(index) || is_proved
        });
        lessons.sort_by_key(|&index| (turning != Some(index), !is_visible(index)));
        let questions = lessons
            .into_iter()
            .filter_map(|index| review.question(line, index));
        for question in questions.take(DRILLS_A_GAME) {
            self.add(question, today);
        }
        let day = today;
        self.games.push(CountedGame { id, day, ideas });
        self.trim();
        true
    }

    /// Makes a question due today, and returns its id.
    pub fn add(&mut self, question: Question, today: Day) -> String {
        let id = fingerprint(position_bytes(&question.position));
        match self.drills.iter_mut().find(|drill| drill.id == id) {
            Some(drill) => drill.schedule(0, today),
            None => self.drills.push(Drill {
                id: id.clone(),
                question,
                due: today,
                streak: 0,
                changes: 0,
            }),
        }
        id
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
        for (&idea, &count) in games.iter().flat_map(|game| &game.ideas) {
            *counts.entry(idea).or_default() += usize::from(count);
        }
        let mut ideas = Vec::from_iter(counts);
        ideas.sort_by_key(|&(_, count)| Reverse(count));
        let games = games.len();
        Summary { games, ideas }
    }
}

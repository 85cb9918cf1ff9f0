//! The player's own mistakes, asked again after ever more days, and a count of their kinds.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use gomoku_rules::Color;
pub use gomoku_store::Day;
use serde::{Deserialize, Serialize};

use crate::line_drills::LineDrills;
use crate::schedule::Schedule;
use crate::{Fault, GameLine, Idea, Question, Review, fingerprint, position_bytes};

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
    #[serde(flatten)]
    pub schedule: Schedule,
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
    /// A repertoire's lines, which are drilled apart from the mistakes.
    #[serde(default)]
    pub lines: LineDrills,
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
            Some(drill) => drill.schedule.start_again(today),
            None => self.drills.push(Drill {
                id: id.clone(),
                question,
                schedule: Schedule::new(today),
            }),
        }
        id
    }

    pub fn unlearnt(&self) -> impl Iterator<Item = &Drill> {
        self.drills
            .iter()
            .filter(|drill| !drill.schedule.is_learnt())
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
        let mut due: Vec<_> = self
            .unlearnt()
            .filter(|drill| drill.schedule.due <= today)
            .collect();
        due.sort_by_key(|drill| drill.schedule.due);
        due
    }

    /// The next day after today on which one falls due.
    pub fn next_day(&self, today: Day) -> Option<Day> {
        let days = self.unlearnt().map(|drill| drill.schedule.due);
        days.filter(|&day| day > today).min()
    }

    /// Notes the first answer to a drill that is due. A wrong one brings it back tomorrow.
    pub fn record(&mut self, id: &str, is_right: bool, today: Day) {
        if let Some(drill) = self.drills.iter_mut().find(|drill| drill.id == id) {
            drill.schedule.record(is_right, today);
        }
    }

    /// Takes in what another copy of the program has stored meanwhile.
    pub fn merge(&mut self, other: &Self) {
        for theirs in &other.drills {
            match self.drills.iter_mut().find(|ours| ours.id == theirs.id) {
                Some(ours) if ours.schedule.is_older_than(&theirs.schedule) => {
                    *ours = theirs.clone()
                }
                Some(_) => {}
                None => self.drills.push(theirs.clone()),
            }
        }
        self.lines.merge(&other.lines);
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
            (self.drills)
                .sort_by_key(|drill| (drill.schedule.is_learnt(), Reverse(drill.schedule.due)));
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

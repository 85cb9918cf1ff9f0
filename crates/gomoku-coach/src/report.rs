//! One player's games together: results, the ideas missed most, and how that changes.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use gomoku_rules::game::{NamedOpening, Opening};
use gomoku_rules::record::Record;
use gomoku_rules::{Color, Position, Rule};
use serde::Serialize;

use crate::{Cause, Effort, GameLine, Idea, Question, Review, Reviewed};

/// Fewer reviewed games than this show no change over time.
const FEWEST_FOR_TREND: usize = 6;
/// Some reviews of a few games say less than a quicker look at many.
const WHOLE_REVIEWS: usize = 12;

/// A game of the player's.
#[derive(Clone, Debug)]
pub struct PlayedGame {
    pub record: Record,
    pub color: Color,
    pub review: Option<Review>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Results {
    /// Those without a result too.
    pub games: usize,
    pub wins: usize,
    pub losses: usize,
    pub draws: usize,
}

impl Results {
    fn add(&mut self, game: &PlayedGame) {
        self.games += 1;
        match game.record.result().map(|result| result.winner) {
            Some(Some(winner)) if winner == game.color => self.wins += 1,
            Some(Some(_)) => self.losses += 1,
            Some(None) => self.draws += 1,
            None => {}
        }
    }
}

/// How a game began, from the player's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beginning {
    Named(&'static NamedOpening),
    /// The player chose the colour under this opening rule.
    Chose(Opening),
    /// The opponent did.
    Offered(Opening),
    Other(Opening),
}

impl Beginning {
    fn of(game: &PlayedGame) -> Self {
        let (record, rule) = (&game.record, game.record.info.opening);
        // Players use Renju's names for the first three stones under every rule.
        let mut start = Position::new(record.size(), Rule::Renju);
        for played in record.main_line().into_iter().take(3) {
            let _ = start.replay(played);
        }
        let chooser = GameLine::last_choice(record).map(|choice| choice.by);
        match (NamedOpening::of(&start), chooser) {
            (_, Some(by)) if !rule.has_offers() && by == game.color => Self::Chose(rule),
            (_, Some(_)) if !rule.has_offers() => Self::Offered(rule),
            (Some(named), _) => Self::Named(named),
            (None, _) => Self::Other(rule),
        }
    }
}

/// A move that missed an idea.
#[derive(Clone, Debug)]
pub struct Example {
    /// The game's place among those given.
    pub game: usize,
    pub ply: usize,
    pub reviewed: Reviewed,
    pub question: Question,
    pub has_turned_game: bool,
}

#[derive(Clone, Debug)]
pub struct Habit {
    pub idea: Idea,
    /// Every move that missed it, the most telling first.
    pub examples: Vec<Example>,
}

impl Habit {
    /// How many games turned on it.
    pub fn games_turned(&self) -> usize {
        self.examples.iter().filter(|it| it.has_turned_game).count()
    }

    /// How often it came up in each game of a period, on average.
    pub fn rate(&self, period: &Period) -> f32 {
        let within = |example: &&Example| period.games.contains(&example.game);
        self.examples.iter().filter(within).count() as f32 / period.results.games as f32
    }
}

/// The earlier or the later half of the reviewed games.
#[derive(Clone, Debug)]
pub struct Period {
    pub games: std::ops::RangeInclusive<usize>,
    pub results: Results,
}

#[derive(Clone, Debug, Default)]
pub struct Report {
    pub results: Results,
    /// As Black, and as White.
    pub by_colour: [Results; 2],
    /// The most played first.
    pub by_opening: Vec<(Beginning, Results)>,
    pub reviewed: usize,
    /// How the reviewed losses came about.
    pub causes: BTreeMap<Cause, usize>,
    /// The most frequent first.
    pub habits: Vec<Habit>,
    pub periods: Option<[Period; 2]>,
}

impl Report {
    /// Only so many of the latest games are reviewed.
    pub const MAX_REVIEWED: usize = 200;

    /// The effort for each of so many reviews, so that many games take little longer than a few.
    pub fn effort(reviews: usize) -> Effort {
        let shared = Effort::NORMAL.times(WHOLE_REVIEWS as u32).divided(reviews);
        shared.clamp(Effort::QUICK, Effort::NORMAL)
    }

    /// `games` are in the order in which they were played.
    pub fn of(games: &[PlayedGame]) -> Self {
        let (mut report, mut reviewed) = (Self::default(), Vec::new());
        for (number, game) in games.iter().enumerate() {
            report.add_result(game);
            if let Some(review) = &game.review {
                report.add_review(number, game, review);
                reviewed.push(number);
            }
        }
        (report.by_opening).sort_by_key(|(_, results)| Reverse(results.games));
        for habit in &mut report.habits {
            let telling = |it: &Example| (it.has_turned_game, it.reviewed.cost.to_bits(), it.game);
            (habit.examples).sort_by_key(|example| Reverse(telling(example)));
        }
        (report.habits)
            .sort_by_key(|it| (Reverse((it.examples.len(), it.games_turned())), it.idea));
        report.reviewed = reviewed.len();
        report.periods = (reviewed.len() >= FEWEST_FOR_TREND).then(|| {
            <[_; 2]>::from(reviewed.split_at(reviewed.len() / 2)).map(|half| {
                let mut results = Results::default();
                half.iter().for_each(|&number| results.add(&games[number]));
                let games = half[0]..=half[half.len() - 1];
                Period { games, results }
            })
        });
        report
    }

    fn add_result(&mut self, game: &PlayedGame) {
        self.results.add(game);
        self.by_colour[game.color as usize].add(game);
        let beginning = Beginning::of(game);
        let known = self.by_opening.iter().position(|(it, _)| *it == beginning);
        let at = known.unwrap_or_else(|| {
            self.by_opening.push((beginning, Results::default()));
            self.by_opening.len() - 1
        });
        self.by_opening[at].1.add(game);
    }

    fn add_review(&mut self, number: usize, game: &PlayedGame, review: &Review) {
        let line = GameLine::main(&game.record);
        let turning = review
            .turning()
            .filter(|_| review.loser() == Some(game.color));
        if let Some(turning) = &turning {
            *self.causes.entry(turning.cause).or_default() += 1;
        }
        for index in review.lessons(game.color) {
            let Some((question, idea)) =
                (review.question(&line, index)).zip(review.moves[index].idea())
            else {
                continue;
            };
            let example = Example {
                game: number,
                ply: line.turns[index].ply,
                reviewed: review.moves[index].clone(),
                question,
                has_turned_game: turning.as_ref().is_some_and(|it| it.index == Some(index)),
            };
            match self.habits.iter_mut().find(|habit| habit.idea == idea) {
                Some(habit) => habit.examples.push(example),
                None => self.habits.push(Habit {
                    idea,
                    examples: vec![example],
                }),
            }
        }
    }
}

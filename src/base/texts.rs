//! The words on screen, and the names of the game's own things among them.

use std::time::Duration;

use bevy::prelude::{Deref, Resource};
use gomoku_coach::CoachWords;
use gomoku_rules::game::{NamedOpening, Opening};
use gomoku_rules::record::{Cause, GameResult};
use gomoku_rules::{Color, Level, Move, Rule, Size};
use gomoku_store::{Choices, ClockKind, ColorChoice, Player, Star};
use gomoku_study::StudyError;
use gomoku_words::{Language, Phrase, Value};

#[derive(Resource, Deref)]
pub struct Texts(CoachWords);

impl Texts {
    pub fn new(language: Language) -> Self {
        Self(CoachWords::new(language))
    }

    pub fn rule(&self, rule: Rule) -> String {
        say!(self, "rule-name", rule = rule.name())
    }

    pub fn rule_summary(&self, rule: Rule) -> String {
        say!(self, "rule-summary", rule = rule.name())
    }

    pub fn opening(&self, opening: Opening) -> String {
        say!(self, "opening-name", opening = opening.name())
    }

    pub fn opening_summary(&self, opening: Opening) -> String {
        say!(self, "opening-summary", opening = opening.name())
    }

    /// An opening's name and code, for a list.
    pub fn opening_name(&self, named: &NamedOpening) -> String {
        format!("{} {}", self.name_of(named), named.code)
    }

    pub fn named_opening(&self, named: &NamedOpening) -> String {
        say!(
            self,
            "opening-named",
            name = self.name_of(named),
            code = named.code
        )
    }

    fn name_of(&self, named: &NamedOpening) -> &'static str {
        match self.language() {
            Language::English => named.english,
            Language::Chinese => named.chinese,
        }
    }

    pub fn level(&self, level: Level) -> String {
        say!(self, "level-name", level = level.to_string())
    }

    /// The name of the character who plays at a level.
    pub fn opponent(&self, level: Level) -> String {
        say!(self, "opponent-name", level = selector(level))
    }

    pub fn opponent_with_level(&self, level: Level) -> String {
        match level.rung().number() {
            Some(_) => say!(
                self,
                "name-opponent",
                name = self.opponent(level),
                level = level.to_string()
            ),
            None => say!(self, "name-computer", level = level.to_string()),
        }
    }

    /// One line on how a level plays.
    pub fn opponent_style(&self, level: Level) -> String {
        say!(self, "opponent-style", level = selector(level))
    }

    /// A player as a list of choices names it.
    pub fn player(&self, player: &Player) -> String {
        match player {
            Player::Person => self.get("name-person"),
            Player::Computer(level) if level.rung().number().is_some() => {
                self.opponent_with_level(*level)
            }
            Player::Computer(level) => self.level(*level),
            Player::Outside(engine) => engine.name.clone(),
            Player::Friend(friend) if friend.name.is_empty() => self.get("name-friend"),
            Player::Friend(friend) => friend.name.clone(),
        }
    }

    /// The choices for the next game, in one line.
    pub fn terms(&self, choices: &Choices) -> String {
        let color = self.get(match choices.color {
            ColorChoice::Black => "menu-as-black",
            ColorChoice::White => "menu-as-white",
            ColorChoice::Random => "menu-as-either",
        });
        let mut terms = vec![board_size(choices.size), self.rule(choices.rule), color];
        terms.extend((choices.opening != Opening::Free).then(|| self.opening(choices.opening)));
        let clock = choices.clock;
        terms.extend(match clock.kind {
            ClockKind::None => None,
            ClockKind::PerMove => Some(say!(self, "menu-per-move", seconds = clock.move_seconds)),
            ClockKind::PerGame => Some(say!(
                self,
                "menu-per-game",
                minutes = clock.game_minutes,
                seconds = clock.increment_seconds
            )),
        });
        terms.join(" · ")
    }

    pub fn star(&self, star: Star) -> String {
        say!(self, "star-name", star = star.name())
    }

    pub fn rating_change(&self, before: i32, after: i32) -> String {
        if before == after {
            return say!(self, "rating-unchanged", rating = after);
        }
        let change = format!("{:+}", after - before).replace('-', "−");
        say!(self, "rating-change", rating = after, change)
    }

    pub fn puzzle_theme(&self, theme: gomoku_coach::puzzles::Theme) -> String {
        say!(self, "puzzle-theme", theme = theme.name())
    }

    pub fn played(&self, played: Option<Move>) -> String {
        match played {
            Some(Move::Stone(point)) => point.to_string(),
            Some(Move::Pass) => self.get("moves-pass"),
            None => self.get("moves-note"),
        }
    }

    pub fn result(&self, result: GameResult) -> String {
        self.get(match result.winner {
            Some(Color::Black) => "result-black",
            Some(Color::White) => "result-white",
            None => "result-draw",
        })
    }

    pub fn cause(&self, result: GameResult) -> Option<String> {
        let loser = result.winner.map(|winner| self.color(winner.opponent()));
        let loser = loser.unwrap_or_default();
        Some(match result.cause {
            Cause::Five => self.get("cause-five"),
            Cause::Foul => self.get("cause-foul"),
            Cause::Resignation => say!(self, "cause-resignation", loser),
            Cause::Time => say!(self, "cause-time", loser),
            Cause::Forfeit => say!(self, "cause-forfeit", loser),
            Cause::FullBoard => self.get("cause-full-board"),
            Cause::Agreement => self.get("cause-agreement"),
            Cause::Passes => self.get("cause-passes"),
            Cause::Unknown => return None,
        })
    }
}

/// Fluent matches `[1]` with a number only.
fn selector(level: Level) -> Value {
    (level.rung().number()).map_or_else(|| level.to_string().into(), Value::from)
}

/// Why a database cannot be used.
pub fn study_fault(error: &StudyError) -> Vec<Phrase> {
    let fault = match error {
        StudyError::Newer => "newer",
        StudyError::Foreign => "foreign",
        StudyError::Gone => "gone",
        _ => "other",
    };
    vec![phrase!("fault-database", fault, detail = error.to_string())]
}

pub fn percent(share: f32) -> String {
    format!("{:.0}%", share * 100.0)
}

pub fn board_size(size: Size) -> String {
    format!("{size}×{size}")
}

/// Whole seconds, rounded up so that 0:00 shows only when the time is gone.
pub fn seconds_left(time: Duration) -> u64 {
    time.as_secs() + u64::from(time.subsec_nanos() > 0)
}

pub fn clock(time: Duration) -> String {
    let seconds = seconds_left(time);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

//! A stored game's file: a line that sums it up, a line with the state of play, then SGF.

use std::io::{self, BufRead, Read};
use std::time::Duration;

use gomoku_core::engine::Level;
use gomoku_core::game::{Clocks, Game, Opening, Played, Progress, Seat, TimeControl};
use gomoku_core::record::{GameResult, NodeId, Record};
use gomoku_core::{Color, Rule, Size};
use gomoku_record::{Format, ReadOptions, Source, limits};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::names;
use crate::by_name;
use crate::setup::{OutsideEngine, Player};

const VERSION: u32 = 1;
const LONGEST_LINE: u64 = 1 << 20;
/// A summary's names are for a list; the record has them whole.
const LONGEST_NAME: usize = 200;

/// All that is kept of a game.
#[derive(Clone, Debug)]
pub struct StoredGame {
    pub game: Game,
    /// `None` for a record that was only reviewed.
    pub players: Option<[Player; 2]>,
    pub clocks: Clocks,
    pub help: Help,
    pub earlier: Score,
}

/// What the player has made use of in a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Help {
    /// A hint, a warning or the analysis.
    pub hints: bool,
    /// A move was taken back or made for the computer, or a player was changed.
    pub undo: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// By seat.
    pub wins: [u32; 2],
    pub draws: u32,
}

/// What the library shows of a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    version: u32,
    /// Milliseconds since 1970.
    pub saved: i64,
    pub date: String,
    pub black: String,
    pub white: String,
    #[serde(with = "by_name")]
    pub rule: Rule,
    #[serde(with = "by_name")]
    pub size: Size,
    pub moves: usize,
    pub ending: Option<Ending>,
    pub is_match: bool,
    /// In a person's game against one of our levels.
    pub versus: Option<Versus>,
    pub help: Help,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Black,
    White,
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Versus {
    #[serde(with = "by_name")]
    pub level: Level,
    pub person_is_black: bool,
}

#[derive(Serialize, Deserialize)]
struct State {
    players: Option<[StoredPlayer; 2]>,
    clock: Clock,
    earlier: Score,
    #[serde(with = "by_name")]
    opening: Opening,
    centre: String,
    /// Nodes are counted from 0 in the order of the SGF.
    start: usize,
    cursor: usize,
    black_seat: usize,
    verdict: Option<(Ending, String)>,
    /// Seat, action, and whether it added its node.
    played: Vec<(usize, String, bool)>,
    undone: Vec<(usize, String)>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredPlayer {
    Person,
    Level(#[serde(with = "by_name")] Level),
    Engine(OutsideEngine),
}

/// In milliseconds. With neither `per_move` nor `main` there is no clock.
#[derive(Serialize, Deserialize)]
struct Clock {
    per_move: Option<u64>,
    main: Option<u64>,
    increment: u64,
    left: [u64; 2],
    paused: bool,
}

impl Ending {
    pub fn of(result: GameResult) -> Self {
        match result.winner {
            Some(Color::Black) => Self::Black,
            Some(Color::White) => Self::White,
            None => Self::Draw,
        }
    }

    pub fn winner(self) -> Option<Color> {
        match self {
            Self::Black => Some(Color::Black),
            Self::White => Some(Color::White),
            Self::Draw => None,
        }
    }
}

impl Summary {
    fn of(stored: &StoredGame) -> Self {
        let (game, record) = (&stored.game, stored.game.record());
        let short = |text: &str| text.chars().take(LONGEST_NAME).collect();
        let versus = |level: Level, person| Versus {
            level,
            person_is_black: game.color_of(person) == Color::Black,
        };
        Self {
            version: VERSION,
            saved: jiff::Timestamp::now().as_millisecond(),
            date: short(&record.info.date),
            black: short(&record.info.black),
            white: short(&record.info.white),
            rule: record.rule(),
            size: record.size(),
            moves: record.moves_to(game.live()).len(),
            ending: game.result().map(Ending::of),
            is_match: stored.players.is_some(),
            versus: match stored.players {
                Some([Player::Person, Player::Computer(level)]) => Some(versus(level, Seat::One)),
                Some([Player::Computer(level), Player::Person]) => Some(versus(level, Seat::Two)),
                _ => None,
            },
            help: stored.help,
        }
    }

    pub(super) fn decode(file: &mut impl BufRead) -> io::Result<Self> {
        let summary: Self = read_line(file)?;
        if summary.version > VERSION {
            return Err(io::Error::other("a later version"));
        }
        Ok(summary)
    }
}

fn read_line<T: DeserializeOwned>(file: &mut impl BufRead) -> io::Result<T> {
    let mut line = String::new();
    file.take(LONGEST_LINE).read_line(&mut line)?;
    Ok(serde_json::from_str(line.trim_start_matches('\u{feff}'))?)
}

impl StoredGame {
    pub(super) fn encode(&self) -> io::Result<Vec<u8>> {
        let summary = serde_json::to_vec(&Summary::of(self))?;
        let state = serde_json::to_vec(&State::of(self))?;
        let sgf = gomoku_record::write(self.game.record(), Format::Sgf).bytes;
        Ok([summary, state, sgf].join(&b'\n'))
    }

    pub(super) fn decode(mut file: impl BufRead) -> io::Result<Self> {
        let (summary, state) = (Summary::decode(&mut file)?, read_line::<State>(&mut file)?);
        let mut sgf = Vec::new();
        file.take(limits::BYTES as u64 + 1).read_to_end(&mut sgf)?;
        let document = gomoku_record::read_as(Source::Sgf, &sgf, &ReadOptions::default());
        let record = document
            .map_err(io::Error::other)?
            .games
            .swap_remove(0)
            .record;
        let resumed = state.progress(&record);
        let resumed = resumed.and_then(|progress| Game::resume(record.clone(), progress).ok());
        let players = |stored: [StoredPlayer; 2]| {
            stored.map(|stored_player| match stored_player {
                StoredPlayer::Person => Player::Person,
                StoredPlayer::Level(level) => Player::Computer(level),
                StoredPlayer::Engine(engine) => Player::Outside(engine),
            })
        };
        Ok(Self {
            // If the state does not fit the moves, the moves are what matters.
            game: resumed.unwrap_or_else(|| Game::from_record(record)),
            players: state.players.map(players),
            clocks: state.clock.clocks(),
            help: summary.help,
            earlier: state.earlier,
        })
    }
}

impl State {
    fn of(stored: &StoredGame) -> Self {
        let (record, progress) = (stored.game.record(), stored.game.progress());
        let number = |wanted: NodeId| record.nodes().position(|node| node == wanted).unwrap_or(0);
        let stored_player = |player| match player {
            Player::Person => StoredPlayer::Person,
            Player::Computer(level) => StoredPlayer::Level(level),
            Player::Outside(engine) => StoredPlayer::Engine(engine),
        };
        let played = |p: &Played| (p.seat.index(), names::action_name(p.action), p.added_node);
        let undone = |&(seat, action): &(Seat, _)| (seat.index(), names::action_name(action));
        let verdict = |end: GameResult| (Ending::of(end), names::cause_name(end.cause));
        Self {
            players: stored
                .players
                .clone()
                .map(|players| players.map(stored_player)),
            clock: Clock::of(&stored.clocks),
            earlier: stored.earlier,
            opening: progress.opening,
            centre: progress.centre.to_string(),
            start: number(progress.start),
            cursor: number(progress.cursor),
            black_seat: progress.black.index(),
            verdict: progress.verdict.map(verdict),
            played: progress.played.iter().map(played).collect(),
            undone: progress.undone.iter().map(undone).collect(),
        }
    }

    fn progress(&self, record: &Record) -> Option<Progress> {
        let seat = |index: usize| Seat::BOTH.get(index).copied();
        let played = self.played.iter().map(|(index, action, added_node)| {
            Some(Played {
                seat: seat(*index)?,
                action: names::action(action)?,
                added_node: *added_node,
            })
        });
        let undone = self.undone.iter();
        let undone = undone.map(|(index, action)| seat(*index).zip(names::action(action)));
        let verdict = match &self.verdict {
            Some((ending, cause)) => Some(GameResult {
                winner: ending.winner(),
                cause: names::cause(cause)?,
            }),
            None => None,
        };
        Some(Progress {
            opening: self.opening,
            centre: self.centre.parse().ok()?,
            start: record.nodes().nth(self.start)?,
            black: seat(self.black_seat)?,
            verdict,
            played: played.collect::<Option<_>>()?,
            undone: undone.collect::<Option<_>>()?,
            cursor: record.nodes().nth(self.cursor)?,
        })
    }
}

impl Clock {
    fn of(clocks: &Clocks) -> Self {
        let millis = |time: Duration| time.as_millis() as u64;
        let (per_move, main, increment) = match clocks.control() {
            TimeControl::Unlimited => (None, None, Duration::ZERO),
            TimeControl::PerMove(time) => (Some(time), None, Duration::ZERO),
            TimeControl::Increment { main, increment } => (None, Some(main), increment),
        };
        Self {
            per_move: per_move.map(millis),
            main: main.map(millis),
            increment: millis(increment),
            left: Seat::BOTH.map(|seat| clocks.left(seat).map_or(0, millis)),
            paused: clocks.is_paused(),
        }
    }

    fn clocks(&self) -> Clocks {
        let time = Duration::from_millis;
        let control = match (self.per_move, self.main) {
            (Some(per_move), _) => TimeControl::PerMove(time(per_move)),
            (None, Some(main)) => TimeControl::Increment {
                main: time(main),
                increment: time(self.increment),
            },
            (None, None) => TimeControl::Unlimited,
        };
        let mut clocks = Clocks::with_left(control, self.left.map(time));
        clocks.set_paused(self.paused);
        clocks
    }
}

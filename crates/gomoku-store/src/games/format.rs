//! A stored game's file: a line that sums it up, a line with the state of play, then SGF.
//!
//! The three parts overlap, so each can stand in for some of another that is damaged.

use std::collections::HashSet;
use std::io::{self, ErrorKind};

use gomoku_record::{Format, ReadOptions, Source, Warning, limits};
use gomoku_rules::game::{Game, GameProgress, Seat};
use gomoku_rules::record::{NodeId, Record};
use gomoku_rules::{Rule, Size};
use gomoku_words::{Phrase, phrase};

use super::clock::StoredClock;
use super::state::{self, State};
use super::summary::VERSION;
use super::{StoredGame, Summary, Versus};
use crate::by_name::ByName;
use crate::faults::Faults;
use crate::file;
use crate::json::Fields;
use crate::setup::Player;

/// The two lines of JSON together.
const MAX_HEAD_BYTES: usize = 4 << 20;
pub const MAX_BYTES: u64 = (MAX_HEAD_BYTES + limits::BYTES) as u64;

pub struct Decoded {
    pub stored: StoredGame,
    /// Milliseconds since 1970; 0 if that is lost.
    pub saved: i64,
    pub faults: Faults,
}

pub fn encode(stored: &StoredGame) -> io::Result<Vec<u8>> {
    let summary = Summary::of(stored, jiff::Timestamp::now().as_millisecond());
    let (state, record) = (State::of(stored), stored.game.record());
    // As ordinary passes they are sure to be written, so every node keeps its number.
    let plain = (!state.inserted_passes.is_empty())
        .then(|| state::with_inserted_passes(record, &HashSet::new()));
    let sgf = gomoku_record::write(plain.as_ref().unwrap_or(record), Format::Sgf).bytes;
    let (summary, state) = (serde_json::to_vec(&summary)?, serde_json::to_vec(&state)?);
    if summary.len() + state.len() + 2 > MAX_HEAD_BYTES || sgf.len() > limits::BYTES {
        return Err(ErrorKind::FileTooLarge.into());
    }
    Ok([summary, state, sgf].join(&b'\n'))
}

/// Fails, with the cause, if there is no game to show.
pub fn decode(bytes: &[u8]) -> Result<Decoded, Phrase> {
    let mut faults = Faults::default();
    let text = file::decode(bytes, &mut faults);
    let (head, sgf) = split(&text);
    let head = Head::read(&head[..head.floor_char_boundary(MAX_HEAD_BYTES)]);
    let version = head.summary.get::<u32>("version");
    if let Some(version) = version.filter(|&version| version > VERSION) {
        return Err(phrase!("storage-later", version));
    }
    if !head.is_summary_whole {
        faults.add(|| phrase!("storage-game-summary"));
    }

    let lost = || phrase!("storage-game-lost");
    let read = read_sgf(sgf);
    let has_sgf = read.is_some();
    let (record, is_sgf_whole) = read
        .or_else(|| Some((head.record()?, false)))
        .ok_or_else(lost)?;
    let record = head.complete(record, &mut faults);
    // The outer `None` is damage, and the inner a record that was only reviewed.
    let players = head.state.get::<Option<[Player; 2]>>("players");
    let clock = head.state.get::<StoredClock>("clock");
    let earlier = head.state.get("earlier");
    if !head.state.is_whole() || players.is_none() || clock.is_none() || earlier.is_none() {
        faults.add(|| phrase!("storage-game-state"));
    }
    let players = players.unwrap_or_else(|| head.likely_players());
    let game = head.game(record, is_sgf_whole, players.as_ref(), &mut faults);

    let count = game.record().moves_to(game.live()).len();
    if !has_sgf && count == 0 {
        return Err(lost());
    }
    let total = head.summary.get::<usize>("moves");
    if let Some(total) = total.filter(|&total| total > count) {
        faults.add(|| phrase!("storage-game-short", count, total));
    }
    let stored = StoredGame {
        game,
        players,
        clocks: clock.map(|clock| clock.clocks()).unwrap_or_default(),
        help: head.summary.get("help").unwrap_or_default(),
        rated_against: head.summary.get("rated_against"),
        earlier: earlier.unwrap_or_default(),
        review: head.state.get("review"),
        // It lets the game be deleted, so it is not taken from a broken line.
        review_of: (head.summary.get("review_of")).filter(|_| head.summary.is_whole()),
        draft: head.summary.get("draft"),
    };
    let saved = head.summary.get("saved").unwrap_or_default();
    Ok(Decoded {
        stored,
        saved,
        faults,
    })
}

/// The JSON and the SGF. A name in the JSON can look like SGF, but never starts a line.
fn split(text: &str) -> (&str, &str) {
    let mut start = 0;
    for line in text.split_inclusive('\n') {
        if line.trim_start().starts_with('(') {
            return text.split_at(start);
        }
        start += line.len();
    }
    text.split_at(text.find("(;GM[").unwrap_or(text.len()))
}

/// The record, and whether it is whole.
fn read_sgf(sgf: &str) -> Option<(Record, bool)> {
    let document = gomoku_record::read_as(Source::Sgf, sgf.as_bytes(), &ReadOptions::default());
    let mut games = document.ok()?.games.into_iter();
    let game = games.next()?;
    let is_whole = !game.warnings.iter().any(Warning::is_loss);
    let is_all = games.next().is_none() && sgf.trim_end().ends_with(')');
    Some((game.record, is_whole && is_all))
}

/// What can be read of the two lines of JSON.
struct Head {
    summary: Fields,
    state: Fields,
    is_summary_whole: bool,
}

impl Head {
    fn read(text: &str) -> Self {
        let mut objects = serde_json::Deserializer::from_str(text).into_iter::<Fields>();
        let first = objects.next().and_then(Result::ok);
        let first = first.filter(|first| first.get::<u32>("version").is_some());
        let (line, rest) = match first {
            Some(_) => text.split_at(objects.byte_offset()),
            None => text.trim_start().split_once('\n').unwrap_or((text, "")),
        };
        Self {
            is_summary_whole: serde_json::from_str::<Summary>(line).is_ok(),
            summary: first.unwrap_or_else(|| Fields::of_broken(line)),
            state: serde_json::from_str(rest).unwrap_or_else(|_| Fields::of_broken(text)),
        }
    }

    fn terms(&self) -> Option<(Size, Rule)> {
        let (ByName(size), ByName(rule)) = (self.summary.get("size")?, self.summary.get("rule")?);
        Some((size, rule))
    }

    /// A record without moves, in place of SGF that cannot be read.
    fn record(&self) -> Option<Record> {
        let (size, rule) = self.terms()?;
        let mut record = Record::new(size, rule);
        let info = &mut record.info;
        [info.black, info.white, info.date] =
            ["black", "white", "date"].map(|key| self.summary.get(key).unwrap_or_default());
        info.opening = (self.state.get("opening")).map_or(info.opening, |ByName(opening)| opening);
        Some(record)
    }

    /// Gives the record what its SGF cannot hold.
    fn complete(&self, mut record: Record, faults: &mut Faults) -> Record {
        match (self.state.get("assumed_rule"), self.terms()) {
            (Some(ByName(rule)), _) => record.assume_rule(rule),
            (None, Some((_, rule))) if record.info.rule_assumed => record.assume_rule(rule),
            _ => {}
        }
        if (self.terms()).is_some_and(|terms| terms != (record.size(), record.rule())) {
            faults.add(|| phrase!("storage-game-terms"));
        }
        match self.state.get("inserted_passes") {
            Some(numbers) => state::with_inserted_passes(&record, &numbers),
            None => record,
        }
    }

    fn versus(&self) -> Option<Versus> {
        self.summary.get("versus")
    }

    fn likely_players(&self) -> Option<[Player; 2]> {
        let other = (self.versus()).map_or(Player::Person, |versus| Player::Computer(versus.level));
        let is_match = self.summary.get("is_match") == Some(true);
        is_match.then_some([Player::Person, other])
    }

    fn game(
        &self,
        record: Record,
        is_sgf_whole: bool,
        players: Option<&[Player; 2]>,
        faults: &mut Faults,
    ) -> Game {
        let (nodes, end) = (record.nodes().count(), record.line_end(NodeId::ROOT));
        let has_grown = |game: &Game| game.record().nodes().count() > nodes;
        let passes_end = |game: &Game| game.record().ancestors(game.live()).any(|node| node == end);
        // Where the actions contradict a whole record, the record is what matters.
        let replayed = state::replay(&self.state, &record)
            .filter(|game| !is_sgf_whole || !has_grown(game) || passes_end(game));
        if self.state.is_whole()
            && (replayed.is_none() || state::undone(&self.state, &record).is_none())
        {
            faults.add(|| phrase!("storage-game-misfit"));
        }
        let Some(mut game) = replayed else {
            if !is_sgf_whole {
                faults.add(|| phrase!("storage-game-cut"));
            }
            return self.game_without_history(record, players);
        };
        let cursor =
            (self.state.get("cursor")).and_then(|number| game.record().nodes().nth(number));
        if has_grown(&game) {
            faults.add(|| phrase!("storage-game-rebuilt"));
            game.promote(game.live());
        } else if !is_sgf_whole || cursor.is_none() {
            faults.add(|| phrase!("storage-game-cut"));
        }
        game.go_to(cursor.filter(|_| is_sgf_whole).unwrap_or(game.live()));
        game
    }

    /// The game at the end of its main line, with the person on the colour last held.
    fn game_without_history(&self, record: Record, players: Option<&[Player; 2]>) -> Game {
        let black = match (self.versus(), players) {
            (Some(versus), Some([first, _])) => {
                let is_first_black = versus.person_is_black == (*first == Player::Person);
                if is_first_black { Seat::One } else { Seat::Two }
            }
            _ => (self.state.get("black_seat").and_then(state::seat)).unwrap_or(Seat::One),
        };
        let game = Game::from_record(record);
        let progress = GameProgress {
            black,
            ..game.progress()
        };
        Game::resume(game.record().clone(), progress).unwrap_or(game)
    }
}

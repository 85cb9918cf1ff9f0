//! Finds a player's games in the library or the database, and reviews them on another thread.

use std::collections::HashMap;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

use gomoku_coach::{Coach, GameLine, PlayedGame, Report, Review};
use gomoku_rules::game::Seat;
use gomoku_rules::record::Record;
use gomoku_store::{Fingerprint, GameStore, Home, Player};
use gomoku_study::{Database, Days, Filter, GameRow, StudyError, colour_of, folded};

use crate::base::JobContext;
use crate::study::tasks::{file_in, played_record};

/// A report reads no more of a player's games than this, the latest.
const MAX_GAMES: usize = 5_000;

/// Whom a report is about.
#[derive(Clone, Debug)]
pub enum Subject {
    /// The player, in the library's games against a program.
    Own,
    /// The player whom this filter of the database names.
    Named(Filter),
}

/// A report as far as it has come.
#[derive(Clone, Default)]
pub struct Draft {
    /// `None` for the player's own.
    pub name: Option<String>,
    pub report: Report,
    /// The opponent and the date of each game.
    pub titles: Arc<Vec<String>>,
    pub to_review: usize,
}

/// The reviews that reports have made since the program started.
#[derive(Clone, Default)]
pub struct KnownReviews(Arc<Mutex<HashMap<Fingerprint, Review>>>);

impl KnownReviews {
    fn with<T>(&self, work: impl FnOnce(&mut HashMap<Fingerprint, Review>) -> T) -> Option<T> {
        self.0.lock().ok().map(|mut known| work(&mut known))
    }
}

/// Sends a draft at once, and another after each review, the latest game first.
pub fn make(
    subject: &Subject,
    home: &Home,
    known: &KnownReviews,
    context: &JobContext<Draft>,
) -> Result<(), StudyError> {
    let (name, mut games) = match subject {
        Subject::Own => (None, own_games(home)?),
        Subject::Named(filter) => named_games(filter, home)?,
    };
    games.sort_by_cached_key(|game| Days::read(&game.record.info.date).map(|days| days.first));
    let title = |game: &PlayedGame| {
        let info = &game.record.info;
        let opponent = [&info.white, &info.black][game.color as usize];
        format!("{opponent} {}", info.date).trim().to_owned()
    };
    let titles = Arc::new(Vec::from_iter(games.iter().map(title)));
    let name_of = |game: &PlayedGame| Fingerprint::of_record(&game.record);
    let first = games.len().saturating_sub(Report::MAX_REVIEWED);
    for game in games[first..]
        .iter_mut()
        .filter(|game| game.review.is_none())
    {
        game.review = known
            .with(|known| known.get(&name_of(game)).cloned())
            .flatten();
    }
    let mut waiting = Vec::from_iter((first..games.len()).filter(|&at| games[at].review.is_none()));
    let effort = Report::effort(waiting.len());
    while !context.stop.load(Relaxed) {
        context.report(Draft {
            name: name.clone(),
            report: Report::of(&games),
            titles: titles.clone(),
            to_review: waiting.len(),
        });
        let Some(game) = waiting.pop().map(|at| &mut games[at]) else {
            break;
        };
        let mut coach = Coach::new(effort).with_stop(context.stop.clone());
        game.review = coach.review(&GameLine::main(&game.record), |_| {});
        known.with(|known| known.extend(game.review.clone().map(|it| (name_of(game), it))));
    }
    Ok(())
}

/// The finished games against a program, the oldest first.
fn own_games(home: &Home) -> Result<Vec<PlayedGame>, StudyError> {
    let store = GameStore::at(&home.data);
    let listed = store.list()?.games.into_iter();
    let finished = listed.filter(|(_, game)| game.ending.is_some() && !game.help.arranged);
    let games = finished.take(MAX_GAMES).filter_map(|(id, _)| {
        let stored = store.load(&id).ok()?.stored;
        let seat = match stored.players? {
            [Player::Person, Player::Person] => return None,
            [Player::Person, _] => Seat::One,
            [_, Player::Person] => Seat::Two,
            _ => return None,
        };
        let record = played_record(&stored.game);
        let review = stored.review.and_then(|review| review.read::<Review>());
        Some(PlayedGame {
            review: review
                .filter(|it| !it.is_outdated() && it.belongs_to(&GameLine::main(&record))),
            color: stored.game.color_of(seat),
            record,
        })
    });
    let mut games = Vec::from_iter(games);
    games.reverse();
    Ok(games)
}

fn named_games(
    filter: &Filter,
    home: &Home,
) -> Result<(Option<String>, Vec<PlayedGame>), StudyError> {
    let mut database = Database::open(file_in(home))?;
    let rows = database.find(filter, None, MAX_GAMES)?.games;
    let name = meant_name(&filter.player, &rows);
    let played = |record: Record| {
        let (color, review) = (colour_of(&name, &record.info)?, None);
        Some(PlayedGame {
            record,
            color,
            review,
        })
    };
    let mut games = Vec::new();
    for row in rows.iter().rev() {
        games.extend(played(database.record(row.id)?));
    }
    Ok((Some(name), games))
}

/// The name that was typed, or else the most frequent one that has its words.
fn meant_name(typed: &str, rows: &[GameRow]) -> String {
    let (wanted, mut counts) = (folded(typed.trim()), HashMap::<&str, usize>::new());
    for name in rows.iter().flat_map(|row| [&row.black, &row.white]) {
        *counts.entry(name).or_default() += 1;
    }
    let fits = counts.into_iter().filter_map(|(name, games)| {
        let plain = folded(name);
        let mut words = wanted.split(|c: char| c.is_whitespace() || c == ',');
        (words.all(|word| plain.contains(word))).then_some((plain == wanted, games, name))
    });
    fits.max()
        .map_or(typed.trim(), |(.., name)| name)
        .to_owned()
}

//! The second line of a stored game: the state of play.

use std::collections::HashSet;

use gomoku_rules::game::{Action, Game, GameProgress, Opening, Played, Seat};
use gomoku_rules::record::{GameResult, NodeId, Record, Visit};
use gomoku_rules::{Move, Rule};
use serde::Serialize;

use super::clock::StoredClock;
use super::{Ending, Score, StoredGame, StoredReview, names};
use crate::by_name::ByName;
use crate::json::Fields;
use crate::setup::Player;

/// It is read field by field.
#[derive(Serialize)]
pub struct State {
    players: Option<[Player; 2]>,
    clock: StoredClock,
    earlier: Score,
    opening: ByName<Opening>,
    centre: String,
    /// Nodes are counted from 0 in the order of the SGF.
    start: usize,
    cursor: usize,
    black_seat: usize,
    verdict: Option<(Ending, String)>,
    /// Seat, action, and whether it added its node.
    played: Vec<(usize, String, bool)>,
    undone: Vec<(usize, String)>,
    /// SGF can neither hold a rule that it does not state, nor tell a pass that nobody played.
    #[serde(skip_serializing_if = "Option::is_none")]
    assumed_rule: Option<ByName<Rule>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub inserted_passes: Vec<usize>,
    /// Last, so that damage to it costs no other field.
    #[serde(skip_serializing_if = "Option::is_none")]
    review: Option<StoredReview>,
}

impl State {
    pub fn of(stored: &StoredGame) -> Self {
        let (record, progress) = (stored.game.record(), stored.game.progress());
        let number = |wanted: NodeId| record.nodes().position(|node| node == wanted).unwrap_or(0);
        let played = |p: &Played| (p.seat.index(), p.action.name(), p.added_node);
        let undone = |&(seat, action): &(Seat, _)| (seat.index(), Action::name(action));
        let verdict = |end: GameResult| (Ending::of(end), names::cause_name(end.cause));
        let inserted = |(number, node)| record.is_inserted_pass(node).then_some(number);
        Self {
            players: stored.players.clone(),
            clock: StoredClock::of(&stored.clocks),
            earlier: stored.earlier,
            opening: ByName(progress.opening),
            centre: progress.centre.to_string(),
            start: number(progress.start),
            cursor: number(progress.cursor),
            black_seat: progress.black.index(),
            verdict: progress.verdict.map(verdict),
            played: progress.played.iter().map(played).collect(),
            undone: progress.undone.iter().map(undone).collect(),
            assumed_rule: record.info.rule_assumed.then(|| ByName(record.rule())),
            inserted_passes: record.nodes().enumerate().filter_map(inserted).collect(),
            review: stored.review.clone(),
        }
    }
}

pub fn seat(index: usize) -> Option<Seat> {
    Seat::BOTH.get(index).copied()
}

/// The actions that can be redone.
pub fn undone(state: &Fields, record: &Record) -> Option<Vec<(Seat, Action)>> {
    let undone = state.get::<Vec<(usize, String)>>("undone")?.into_iter();
    let undone = undone.map(|(index, name)| {
        let action = Action::from_name(&name)?;
        let fits = match action {
            Action::Stone(point) | Action::Offer(point) | Action::Keep(point) => {
                record.size().contains(point)
            }
            _ => true,
        };
        seat(index).zip(fits.then_some(action))
    });
    undone.collect()
}

/// Takes the stored actions again, which adds the moves that the record lacks.
pub fn replay(state: &Fields, record: &Record) -> Option<Game> {
    let played = state.get::<Vec<(usize, String, bool)>>("played")?;
    let played = played.into_iter().map(|(index, action, added_node)| {
        Some(Played {
            seat: seat(index)?,
            action: Action::from_name(&action)?,
            added_node,
        })
    });
    let verdict = match state.get::<Option<(Ending, String)>>("verdict")? {
        Some((ending, cause)) => Some(GameResult {
            winner: ending.winner(),
            cause: names::cause(&cause)?,
        }),
        None => None,
    };
    let ByName::<Opening>(opening) = state.get("opening")?;
    opening.suits(record.size(), record.rule()).ok()?;
    let centre = state.get::<String>("centre")?.parse().ok();
    let start = record.nodes().nth(state.get("start")?)?;
    let progress = GameProgress {
        opening,
        centre: centre.filter(|&centre| record.size().contains(centre))?,
        start,
        black: seat(state.get("black_seat")?)?,
        verdict,
        played: played.collect::<Option<_>>()?,
        undone: undone(state, record).unwrap_or_default(),
        cursor: start,
    };
    Game::resume(record.clone(), progress).ok()
}

/// The same record, in which the inserted passes are those with these numbers.
pub fn with_inserted_passes(record: &Record, numbers: &HashSet<usize>) -> Record {
    let mut copy = Record::new(record.size(), record.rule());
    copy.info = record.info.clone();
    let (mut line, mut number) = (Vec::new(), 0);
    for visit in record.walk() {
        let Visit::Enter(node) = visit else {
            line.pop();
            continue;
        };
        let twin = match (line.last(), record.move_at(node)) {
            (None, _) => NodeId::ROOT,
            (Some(&parent), Some(Move::Pass)) if numbers.contains(&number) => {
                copy.append_inserted_pass(parent)
            }
            (Some(&parent), played) => copy.append(parent, played),
        };
        if !record.notes(node).is_empty() {
            *copy.notes_mut(twin) = record.notes(node).clone();
        }
        line.push(twin);
        number += 1;
    }
    copy
}

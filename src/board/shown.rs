//! Works out, once for each change of the game, what the board and the move list show.

use bevy::prelude::*;
use gomoku_rules::game::{Area, Task};
use gomoku_rules::record::{Decision, NodeId, Record};
use gomoku_rules::{Color, Move, Point, Position};

use super::Paint;
use crate::base::{AddToFrame, Step};
use crate::game::{Mode, Session};
use crate::settings::NextGame;

/// The move list holds this many nodes on each side of the cursor, twice the longest game.
const LISTED_NODES: usize = 1_000;
/// One for each point of the largest board, and a pass.
const LISTED_BRANCHES: usize = 22 * 22 + 1;

pub(super) fn plugin(app: &mut App) {
    let shown = Shown::of(app.world().resource::<Session>());
    app.insert_resource(shown)
        .init_resource::<BoardOverride>()
        .add_to_frame(Step::React, give_board_back)
        .add_to_frame(Paint::Position, follow_session);
}

fn give_board_back(mut other: ResMut<BoardOverride>) {
    other.0 = None;
}

/// A position to show in place of the game's. Its owner gives it anew in each frame's `Step::Think`.
#[derive(Resource, Default)]
pub struct BoardOverride(pub Option<OtherPosition>);

pub struct OtherPosition {
    pub position: Position,
    /// Whether a click on it would mean something.
    pub awaits_pick: bool,
    pub hides_fouls: bool,
}

/// The position on screen, and what goes with it.
#[derive(Resource)]
pub struct Shown {
    pub position: Position,
    /// The line through the cursor.
    pub line: Vec<Entry>,
    /// The moves made so far.
    pub move_count: usize,
    /// What follows the cursor, the main continuation first.
    pub branches: Vec<(NodeId, Option<Move>)>,
    pub is_on_main_line: bool,
    /// Empty points that are closed to the side to move.
    pub forbidden: Vec<Point>,
    pub area: Area,
    pub offers: Vec<Point>,
}

/// A node in the move list.
pub struct Entry {
    pub node: NodeId,
    pub number: usize,
    pub color: Color,
    pub played: Option<Move>,
    pub has_comment: bool,
    pub has_alternatives: bool,
}

impl Shown {
    fn bare(position: Position) -> Self {
        Self {
            position,
            line: Vec::new(),
            move_count: 0,
            branches: Vec::new(),
            is_on_main_line: true,
            forbidden: Vec::new(),
            area: Area::Anywhere,
            offers: Vec::new(),
        }
    }

    pub fn of(session: &Session) -> Self {
        if let Mode::SetUp { position, .. } = &session.mode {
            return Self::bare((**position).clone());
        }
        let game = &session.game;
        let (record, cursor) = (game.record(), game.cursor());
        let mut shown = Self::bare(game.viewed().into_owned());
        shown.list_line(record, cursor);
        let branches = record.children(cursor).take(LISTED_BRANCHES);
        shown.branches = branches.map(|node| (node, record.move_at(node))).collect();

        let task = game.step().filter(|_| session.is_live()).map(|s| s.task);
        let position = &shown.position;
        if let (Some(Task::Offer { .. }), Some(seat)) = (task, game.seat_to_act()) {
            let is_closed = |&point: &Point| {
                !game.offers().contains(&point) && game.check(seat, game.action_at(point)).is_err()
            };
            shown.forbidden = position.empty_points().filter(is_closed).collect();
        } else {
            shown.mark_fouls();
        }
        match task {
            Some(Task::Place { area, .. }) => shown.area = area,
            Some(_) => shown.offers = game.offers().to_vec(),
            None => shown.recall_offers(record),
        }
        shown
    }

    /// Shows the fifth moves that were offered, just before and just after one was kept.
    fn recall_offers(&mut self, record: &Record) {
        for choice in record.info.choices.iter().filter(|_| self.is_on_main_line) {
            let since = self.move_count.checked_sub(choice.stones.into());
            if let (Decision::Offers(points), Some(0 | 1)) = (&choice.decision, since) {
                self.offers = self
                    .position
                    .empty_points()
                    .filter(|p| points.contains(p))
                    .collect();
                self.offers
                    .sort_by_key(|offer| points.iter().position(|point| point == offer));
            }
        }
    }

    fn mark_fouls(&mut self) {
        let position = &self.position;
        if position.to_move() == Color::Black && position.outcome().is_none() {
            let is_foul = |&point: &Point| position.forbidden(point).is_some();
            self.forbidden = position.empty_points().filter(is_foul).collect();
        }
    }

    fn list_line(&mut self, record: &Record, cursor: NodeId) {
        let path = record.path(cursor);
        let first_listed = path.len().saturating_sub(LISTED_NODES).max(1);
        let ahead = record.line_from(cursor).skip(1).take(LISTED_NODES);
        let (mut number, mut to_move, mut parent) = (0, Color::Black, None);
        for (depth, node) in path.iter().copied().chain(ahead).enumerate() {
            let (notes, played) = (record.notes(node), record.move_at(node));
            let color = notes.setup.as_ref().and_then(|setup| setup.to_move);
            let color = color.unwrap_or(to_move);
            to_move = played.map_or(color, |_| color.opponent());
            number += usize::from(played.is_some());
            let is_first = parent.is_none_or(|parent| record.first_child(parent) == Some(node));
            parent = Some(node);
            self.is_on_main_line &= is_first;
            if node == cursor {
                self.move_count = number;
            }
            if depth >= first_listed {
                self.line.push(Entry {
                    node,
                    number,
                    color,
                    played,
                    has_comment: !notes.comment.is_empty(),
                    has_alternatives: !is_first || record.next_sibling(node).is_some(),
                });
            }
        }
    }

    /// The stones that were played, with their move numbers.
    pub fn numbered_stones(&self) -> impl Iterator<Item = (usize, Point)> {
        let newest_first = (1..=self.move_count).rev();
        let moves = newest_first.zip(self.position.moves().iter().rev());
        moves.filter_map(|(number, played)| Some((number, played.point()?)))
    }
}

fn follow_session(
    session: Res<Session>,
    other: Res<BoardOverride>,
    next_game: Res<NextGame>,
    mut shows_game: Local<bool>,
    mut shown: ResMut<Shown>,
) {
    let hides_fouls = other.0.as_ref().is_some_and(|other| other.hides_fouls);
    let other = match &other.0 {
        Some(other) => Some(other.position.clone()),
        // Behind the first menu lies the board that it would start.
        None if session.mode == Mode::Idle => Some(Position::new(next_game.size, next_game.rule)),
        None => None,
    };
    let showed_game = std::mem::replace(&mut *shows_game, other.is_none());
    match other {
        Some(position) if showed_game || position != shown.position => {
            *shown = Shown::bare(position);
            if !hides_fouls {
                shown.mark_fouls();
            }
        }
        None if session.is_changed() || !showed_game => *shown = Shown::of(&session),
        _ => {}
    }
}

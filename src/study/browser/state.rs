//! What the database's screen shows, and what can be asked of it.

use std::collections::HashMap;
use std::ops::Range;

use bevy::prelude::*;
use gomoku_rules::record::{NodeId, Record};
use gomoku_rules::{Point, Position, Rule, Size};
use gomoku_study::{Column, Filter, GameRow, Listing, Order, Pattern, Sought};

use super::filter_form::FilterForm;
use crate::base::{Job, Screen};
use crate::study::tasks::{Outcome, Scope};

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum BrowserCommand {
    /// Chooses a game by its place in the table.
    Choose(usize),
    StepGames(isize),
    /// Goes on or back in the chosen game.
    StepMoves(isize),
    /// Sorts by a column, or the other way round if it is sorted so.
    Sort(Column),
    /// Keeps to the games that have the stones on the board.
    Search(SearchKind),
    /// Marks a corner of the pattern.
    Corner(Point),
    Open,
    Leave,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum SearchKind {
    #[default]
    All,
    Position,
    Shifted,
    Pattern,
}

/// Which stones the games must have.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Search {
    pub kind: SearchKind,
    pub position: Option<Position>,
    /// Those that have been marked.
    pub corners: Vec<Point>,
    pub pattern: Option<Pattern>,
}

impl Search {
    pub fn is_marking(&self) -> bool {
        self.kind == SearchKind::Pattern && self.pattern.is_none()
    }

    pub fn scope(&self, filter: &Filter) -> Scope {
        let is_whole = matches!(self.kind, SearchKind::Position | SearchKind::Shifted);
        Scope {
            filter: Filter {
                pattern: self.pattern.clone(),
                is_shifted: self.kind == SearchKind::Shifted,
                ..filter.clone()
            },
            at: self.position.clone().filter(|_| is_whole),
        }
    }
}

/// The chosen game, turned so that it shows what was searched for as that was asked.
pub(super) struct Preview {
    pub id: u32,
    pub record: Record,
    /// The nodes of the line that has it, the place there, and the place on the board.
    pub line: Vec<NodeId>,
    pub found: usize,
    pub cursor: usize,
    pub corners: Option<[Point; 2]>,
}

impl Preview {
    pub fn new(id: u32, mut record: Record, scope: &Scope) -> Self {
        let occurrence = (scope.filter.pattern.as_ref()).and_then(|it| it.find_in(&record));
        let reached = (scope.at.as_ref())
            .and_then(|at| Sought::new(at, scope.filter.is_shifted).find_in(&record));
        let found = occurrence.as_ref().map(|it| (it.node, it.turn)).or(reached);
        found
            .into_iter()
            .for_each(|(_, turn)| record.transform(turn));
        let node = found.map_or(record.line_end(NodeId::ROOT), |(node, _)| node);
        let (line, found) = (
            record.path(record.line_end(node)),
            record.ancestors(node).count() - 1,
        );
        Self {
            corners: occurrence.map(|it| it.corners.map(|at| it.turn.apply(record.size(), at))),
            id,
            record,
            line,
            found,
            cursor: found,
        }
    }

    pub fn position(&self) -> Position {
        self.record.position_at(self.line[self.cursor])
    }
}

#[derive(Resource, Default)]
pub struct Browser {
    /// `None` until it is known.
    pub listing: Option<Listing>,
    /// The place of the chosen game in it.
    pub chosen: usize,
    pub(super) search: Search,
    pub(super) order: Order,
    pub(super) form: FilterForm,
    /// What the listing is of, with the database's version.
    pub(super) asked: Option<(Scope, Order, u64)>,
    pub(super) listing_job: Option<Job<Outcome<Listing>, Listing>>,
    /// The player's own choice, which stays chosen while it is listed.
    pub(super) kept: Option<u32>,
    /// Whether the table is to scroll to the chosen game.
    pub(super) scrolls: bool,
    pub(super) in_view: Range<usize>,
    /// `None` for a game that has gone.
    pub(super) rows: HashMap<u32, Option<GameRow>>,
    pub(super) rows_job: Option<Job<Outcome<Vec<GameRow>>>>,
    pub(super) preview: Option<Preview>,
    /// The game that was last asked for.
    pub(super) previewed: Option<u32>,
    pub(super) preview_job: Option<Job<Outcome<Preview>>>,
    /// The games that Remove has been clicked once for.
    pub(super) removing: Option<Scope>,
    pub(super) way_back: Screen,
}

impl Browser {
    pub(super) fn ids(&self) -> &[u32] {
        self.listing.as_ref().map_or(&[], |listing| &listing.ids)
    }

    /// The chosen game, unless the board is in use for marking.
    pub(super) fn shown_game(&self) -> Option<&Preview> {
        self.preview.as_ref().filter(|_| !self.search.is_marking())
    }

    pub(super) fn position(&self) -> Position {
        let empty = || Position::new(Size::TOURNAMENT, Rule::Freestyle);
        (self
            .shown_game()
            .map(Preview::position)
            .or_else(|| self.search.position.clone()))
        .unwrap_or_else(empty)
    }
}

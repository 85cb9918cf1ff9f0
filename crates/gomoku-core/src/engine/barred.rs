//! Points that the engine may not choose as its move.

use std::cmp::Reverse;

use gomoku_rules::{Point, Position};

use super::board::{Board, Cell};
use super::{Engine, candidates};
use crate::classic;
use crate::error::SearchError;

impl Engine {
    /// Bars points as the move of [`choose_move`](Self::choose_move), [`analyse`](Self::analyse) and
    /// [`balance`](Self::balance), until it is called again. Later moves of a line may use them.
    /// With every legal point barred, those find no move.
    pub fn set_barred(&mut self, points: &[Point]) {
        points.clone_into(&mut self.barred);
    }

    /// For the ways of choosing that do not search: their point, or else Classic's best of the rest.
    pub(super) fn unless_barred(
        &self,
        position: &Position,
        point: Point,
    ) -> Result<Point, SearchError> {
        if !self.barred.contains(&point) {
            return Ok(point);
        }
        let centre = position.size().centre();
        let scores = classic::scores(position).into_iter();
        let open = scores.filter(|(point, _)| !self.barred.contains(point));
        let best = open.max_by_key(|&(point, score)| (score, Reverse(point.distance(centre))));
        best.map(|(point, _)| point).ok_or(SearchError::NoLegalMove)
    }

    /// The root's moves that are not barred. If none is left and it `may_widen`, the moves near
    /// the stones stand in, and then all others.
    pub(super) fn without_barred(
        &self,
        cells: Vec<Cell>,
        board: &mut Board,
        may_widen: bool,
    ) -> Vec<Cell> {
        let open = |mut cells: Vec<Cell>| {
            cells.retain(|cell| !self.barred.contains(&cell.point()));
            cells
        };
        let mut cells = open(cells);
        if cells.is_empty() && may_widen {
            cells = open(candidates::unforced(board));
        }
        if cells.is_empty() && may_widen {
            cells = open(candidates::legal(board, &board.empty_cells().clone()));
        }
        cells
    }
}

//! The moves that the player has barred from the search, which last until the window closes.

use bevy::prelude::Resource;
use gomoku_rules::record::Hashes;
use gomoku_rules::{Move, Point, Position};

#[derive(Resource, Default)]
pub struct Barred {
    /// Whether a click on the board bars a move, and does not play it.
    pub takes_clicks: bool,
    by_position: Vec<(Position, Vec<Point>)>,
}

impl Barred {
    pub fn at(&self, position: &Position) -> &[Point] {
        let found = self.by_position.iter().find(|(at, _)| at == position);
        found.map_or(&[], |(_, points)| points)
    }

    /// A move's mirror images go with it, since they are the same move.
    pub(super) fn toggle(&mut self, position: &Position, point: Point) {
        let (here, mut points) = (Hashes::of(position), self.at(position).to_vec());
        let standard = here
            .standard_move(Move::Stone(point))
            .point()
            .unwrap_or(point);
        let images: Vec<_> = here.images(standard).collect();
        if points.contains(&point) {
            points.retain(|barred| !images.contains(barred));
        } else {
            points.extend(
                position
                    .empty_points()
                    .filter(|empty| images.contains(empty)),
            );
        }
        self.by_position.retain(|(at, _)| at != position);
        self.by_position.push((position.clone(), points));
    }
}

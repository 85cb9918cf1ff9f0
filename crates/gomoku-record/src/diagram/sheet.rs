//! What a diagram shows on each point.

use std::collections::BTreeMap;

use gomoku_rules::record::{Mark, NodeId, Notes, Record};
use gomoku_rules::{Color, Outcome, Point, Position};

const LONGEST_LABEL: usize = 6;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Spot {
    pub stone: Option<Color>,
    /// A label, or else the stone's move number.
    pub text: String,
    pub mark: Option<Mark>,
    pub is_last: bool,
    pub wins: bool,
}

/// The points that show anything.
#[derive(Default)]
pub struct Sheet(pub BTreeMap<Point, Spot>);

impl Sheet {
    pub fn at(record: &Record, node: NodeId) -> Self {
        Self::of(&record.position_at(node), record.notes(node))
    }

    pub fn of(position: &Position, notes: &Notes) -> Self {
        let mut sheet = Self::default();
        for (point, color) in position.stones() {
            sheet.spot(point).stone = Some(color);
        }
        for (number, played) in (1..).zip(position.moves()) {
            if let Some(point) = played.point() {
                sheet.spot(point).text = format!("{number}");
            }
        }
        if let Some(point) = position.last_stone() {
            sheet.spot(point).is_last = true;
        }
        if let Some(Outcome::Five { row, .. }) = position.outcome() {
            row.iter().for_each(|&point| sheet.spot(point).wins = true);
        }
        for &(point, mark) in &notes.marks {
            let spot = sheet.spot(point);
            (spot.mark, spot.text) = (Some(mark), String::new());
        }
        for (point, label) in &notes.labels {
            let printable = label.trim().chars().filter(|&c| is_printable(c));
            sheet.spot(*point).text = printable.take(LONGEST_LABEL).collect();
        }
        sheet
    }

    /// The points that look different in the other sheet.
    pub fn changes<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = Point> + Clone {
        let points = self.0.keys().chain(other.0.keys()).copied();
        points.filter(|point| self.0.get(point) != other.0.get(point))
    }

    fn spot(&mut self, point: Point) -> &mut Spot {
        self.0.entry(point).or_default()
    }
}

/// XML cannot hold the others at all.
fn is_printable(c: char) -> bool {
    !c.is_control() && !matches!(c, '\u{fffe}' | '\u{ffff}')
}

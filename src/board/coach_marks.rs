//! What the coach draws on the board: rings, ghost stones, and the threes and fours.

use bevy::prelude::*;
use gomoku_coach::{RowKind, ThreatRow};
use gomoku_rules::{Color as Side, Point, Position, Score};
use gomoku_words::Sentence;

use super::art::{Art, Shape};
use super::{BoardLayout, Layer, Paint, despawn_all};
use crate::base::{AddToFrame, paint};

pub(super) fn plugin(app: &mut App) {
    let order = (Marking::Tool, Marking::Advice, Marking::Demonstration).chain();
    let is_outdated = resource_changed::<CoachMarks>.or_eager(resource_changed::<BoardLayout>);
    let redraw = (despawn_all::<CoachMark>, draw).chain();
    app.init_resource::<CoachMarks>()
        .init_resource::<MarksDraft>()
        .configure_sets(Update, order.in_set(Paint::CoachMarks))
        .add_to_frame(Paint::Entities, (publish, redraw.run_if(is_outdated)));
}

/// When a system writes to the [`MarksDraft`]. A later one draws over an earlier one.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Marking {
    Tool,
    Advice,
    Demonstration,
}

/// The marks of this frame, which start empty.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct MarksDraft(CoachMarks);

#[derive(Resource, Default, PartialEq)]
pub struct CoachMarks {
    /// The point to play.
    pub target: Option<Point>,
    /// The stones that the coach speaks of.
    pub stones: Vec<Point>,
    /// The empty points that the coach speaks of.
    pub points: Vec<Point>,
    /// The lines that the coach speaks of, each by its ends.
    pub lines: Vec<[Point; 2]>,
    /// The part of the board to look at.
    pub area: Vec<Point>,
    /// A line of play, to be numbered in order.
    pub ghosts: Vec<(Point, Side)>,
    /// The threes and fours on the board.
    pub rows: Vec<ThreatRow>,
    /// The analysis's moves, the best first.
    pub candidates: Vec<(Point, Score)>,
    /// What is remembered of each move.
    pub verdicts: Vec<(Point, String, Tone)>,
    /// An imported database's labels.
    pub labels: Vec<(Point, String)>,
    /// The moves that the analysis leaves out.
    pub barred: Vec<Point>,
    /// Whether the record's variations are left unmarked.
    pub hides_branches: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// Proved to win.
    Win,
    /// Proved to lose.
    Loss,
    Plain,
}

impl CoachMarks {
    /// Shows a line from this position in ghost stones.
    pub fn play_out(&mut self, position: &Position, line: &[Point]) {
        let colors = [position.to_move(), position.to_move().opponent()];
        self.ghosts = line
            .iter()
            .copied()
            .zip(colors.into_iter().cycle())
            .collect();
        (self.target, self.points, self.candidates) = default();
        (self.verdicts, self.labels, self.barred) = default();
    }

    /// A line's first move may be marked as the target instead.
    pub(super) fn numbered_ghosts(&self) -> impl Iterator<Item = (usize, Point, Side)> {
        let all = self
            .ghosts
            .iter()
            .zip(1..)
            .map(|(&(point, color), number)| (number, point, color));
        all.filter(|&(_, point, _)| Some(point) != self.target)
    }

    /// Marks what a sentence speaks of.
    pub fn point_out(&mut self, sentence: &Sentence) {
        (self.stones, self.points) = (sentence.stones.clone(), sentence.points.clone());
        self.lines.clone_from(&sentence.lines);
    }
}

fn publish(mut draft: ResMut<MarksDraft>, mut marks: ResMut<CoachMarks>) {
    marks.set_if_neq(std::mem::take(&mut draft.0));
}

#[derive(Component, Default)]
struct CoachMark;

/// The point that the coach recommends.
#[derive(Component)]
#[require(CoachMark)]
pub struct TargetMark(pub Point);

#[derive(Component)]
#[require(CoachMark)]
pub struct GhostStone(pub Point);

fn draw(marks: Res<CoachMarks>, layout: Res<BoardLayout>, art: Res<Art>, mut commands: Commands) {
    let (palette, cell) = (layout.palette(), layout.cell());
    let over = |point| Layer::OverStones.at(layout.centre(point));
    let ink = paint(palette.coach);
    for &point in &marks.stones {
        commands.spawn((CoachMark, art.sprite(Shape::Ring, ink), over(point)));
    }
    for &point in marks
        .points
        .iter()
        .filter(|&&point| Some(point) != marks.target)
    {
        let place = over(point).with_scale(Vec3::new(0.55, 0.55, 1.0));
        commands.spawn((CoachMark, art.sprite(Shape::Ring, ink), place));
    }
    for ends in &marks.lines {
        let ends = ends.map(|point| layout.centre(point));
        commands.spawn((
            CoachMark,
            Layer::Threats.bar(ends, 0.14 * cell, ink.with_alpha(0.7)),
        ));
    }
    for &point in &marks.area {
        let square = Rect::from_center_size(layout.centre(point), Vec2::splat(cell));
        commands.spawn((
            CoachMark,
            Layer::Shade.rectangle(square, ink.with_alpha(0.3)),
        ));
    }
    if let Some(point) = marks.target {
        commands.spawn((
            TargetMark(point),
            art.sprite(Shape::Target, ink),
            over(point),
        ));
    }
    for (_, point, color) in marks.numbered_ghosts() {
        let ghost = art.sprite(Shape::Ghost(color), Color::WHITE);
        commands.spawn((GhostStone(point), ghost, over(point)));
    }
    for row in &marks.rows {
        // A four's line is thicker than a three's, as well as another colour.
        let (color, width) = match row.kind {
            RowKind::Four => (paint(palette.last_move), 0.16 * cell),
            RowKind::OpenThree => (ink, 0.08 * cell),
        };
        let points = || row.stones.iter().chain(&row.gaps).copied();
        if let Some((first, last)) = points().min().zip(points().max()) {
            let ends = [first, last].map(|point| layout.centre(point));
            commands.spawn((CoachMark, Layer::Threats.bar(ends, width, color)));
        }
        for &gap in &row.gaps {
            let mut place = Layer::Threats.at(layout.centre(gap));
            place.scale = Vec2::splat(1.0 + 6.0 * width / cell).extend(1.0);
            commands.spawn((CoachMark, art.sprite(Shape::StarPoint, color), place));
        }
    }
}

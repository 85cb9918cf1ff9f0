//! Works out what the coach draws on the board.

use std::time::Duration;

use bevy::prelude::*;
use gomoku_core::coach::{Fault, Row, rows};
use gomoku_core::engine::Score;
use gomoku_core::{Color, Point, Position};

use super::{Coaching, Findings, Tool, Tutor};
use crate::board::{BoardLayout, Paint, Shown};
use crate::game::Session;
use crate::input::Aim;
use crate::settings::Settings;
use crate::shell::Shell;
use crate::wake::Waker;

/// The time from one ghost stone to the next.
const BEAT: Duration = Duration::from_millis(450);
/// More ghost stones than this hide the position.
const LONGEST_PREVIEW: usize = 12;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sketch>()
        .add_systems(Update, compose.in_set(Paint::Coach));
}

#[derive(Resource, Default, PartialEq)]
pub struct Sketch {
    /// The point to play.
    pub target: Option<Point>,
    /// The stones that the coach speaks of.
    pub stones: Vec<Point>,
    /// A line of play, to be numbered in order.
    pub ghosts: Vec<(Point, Color)>,
    /// The threes and fours on the board.
    pub rows: Vec<Row>,
    /// The analysis's moves, the best first.
    pub candidates: Vec<(Point, Score)>,
}

pub(super) struct Demonstration {
    position: Position,
    line: Vec<Point>,
    began: Duration,
    /// It can be asked for a few frames before its position is on screen.
    has_been_seen: bool,
}

impl Demonstration {
    pub fn has_been_left(&mut self, shown: &Position) -> bool {
        let is_on_screen = self.position == *shown;
        self.has_been_seen |= is_on_screen;
        self.has_been_seen && !is_on_screen
    }
}

impl Tutor<'_> {
    pub fn demonstrate(&mut self, position: Position, line: Vec<Point>) {
        self.coaching.demonstration = Some(Demonstration {
            position,
            line,
            began: self.time.elapsed(),
            has_been_seen: false,
        });
    }
}

impl Coaching {
    /// The finished review, while it is the tool in use.
    pub fn findings(&self) -> Option<&Findings> {
        let reviewer = self.reviewer.as_ref().filter(|_| self.tool == Tool::Review);
        reviewer?.findings.as_ref()
    }
}

impl Sketch {
    fn play_out(&mut self, position: &Position, line: &[Point]) {
        let colors = [position.to_move(), position.to_move().opponent()];
        self.ghosts = line
            .iter()
            .copied()
            .zip(colors.into_iter().cycle())
            .collect();
        (self.target, self.candidates) = (None, Vec::new());
    }

    fn explain_move(&mut self, findings: &Findings, session: &Session) {
        let Some(reviewed) = findings.of_node(session.game.cursor()) else {
            return;
        };
        let better = reviewed.fault.as_ref().and(reviewed.best.as_ref());
        self.target = better.map(|better| better.point);
        self.stones = match (&reviewed.fault, better.or(reviewed.does.as_ref())) {
            (Some(Fault::Ignores { row, .. }), _) => row.stones.clone(),
            (_, Some(explanation)) => explanation.stones.clone(),
            (_, None) => Vec::new(),
        };
    }
}

pub(super) fn compose(
    coaching: Res<Coaching>,
    session: Res<Session>,
    shown: Res<Shown>,
    settings: Res<Settings>,
    shell: Res<Shell>,
    aim: Res<Aim>,
    layout: Res<BoardLayout>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    mut threats: Local<Option<Vec<Row>>>,
    mut current: ResMut<Sketch>,
) {
    let (position, mut sketch) = (&shown.position, Sketch::default());
    threats.take_if(|_| shown.is_changed());
    if settings.show_threats && position.outcome().is_none() {
        let find = || Color::BOTH.map(|color| rows(position, color)).concat();
        sketch.rows = threats.get_or_insert_with(find).clone();
    }
    match (&coaching.practice, coaching.findings()) {
        (Some(practice), _) => sketch.target = practice.pointed_out,
        (None, Some(findings)) => sketch.explain_move(findings, &session),
        (None, None) => {}
    }
    if let Some(analysis) = &coaching.analysis
        && let Some(report) = &analysis.report
    {
        sketch.candidates = report
            .lines
            .iter()
            .map(|line| (line.moves[0], line.score))
            .collect();
        let aimed = aim.point(&layout).filter(|_| shell.shows_board());
        let hovered = report
            .lines
            .iter()
            .position(|line| Some(line.moves[0]) == aimed);
        if let Some(line) = analysis
            .previewed
            .or(hovered)
            .and_then(|index| report.lines.get(index))
        {
            sketch.play_out(
                position,
                &line.moves[..line.moves.len().min(LONGEST_PREVIEW)],
            );
        }
    }
    if let Some(hint) = coaching.hint.as_ref().and_then(|hint| hint.found.as_ref()) {
        (sketch.target, sketch.stones) = (Some(hint.point), hint.stones.clone());
    }
    if let Some(win) = coaching
        .objection
        .as_ref()
        .and_then(|objection| objection.win.as_ref())
        && session.is_live()
        && coaching.practice.is_none()
    {
        sketch.play_out(position, &win.line[..win.line.len().min(1)]);
    }
    if let Some(shown) = coaching
        .demonstration
        .as_ref()
        .filter(|shown| shown.position == *position)
        && sketch.ghosts.is_empty()
    {
        let beats = (time.elapsed() - shown.began).div_duration_f32(BEAT) as usize + 1;
        sketch.play_out(position, &shown.line[..beats.min(shown.line.len())]);
        if beats < shown.line.len() {
            waker.after((shown.began + BEAT * beats as u32).saturating_sub(time.elapsed()));
        }
    }
    current.set_if_neq(sketch);
}

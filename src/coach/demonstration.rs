//! Plays a line out in ghost stones, one after another.

use std::time::Duration;

use bevy::prelude::*;
use gomoku_rules::{Point, Position};

use super::tool::UseTool;
use crate::base::Waker;
use crate::board::{Marking, MarksDraft, Shown};

/// The time from one ghost stone to the next.
const BEAT: Duration = Duration::from_millis(450);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Demonstration>()
        .add_systems(Update, play.in_set(Marking::Demonstration));
}

#[derive(Resource, Default)]
pub struct Demonstration(Option<Line>);

struct Line {
    position: Position,
    moves: Vec<Point>,
    /// It can be asked for a few frames before its position is on screen.
    began: Option<Duration>,
}

impl Demonstration {
    /// It lasts until its position leaves the screen.
    pub fn start(&mut self, position: Position, moves: Vec<Point>) {
        self.0 = (!moves.is_empty()).then_some(Line {
            position,
            moves,
            began: None,
        });
    }

    pub fn stop(&mut self) {
        self.0 = None;
    }

    pub fn is_on(&self) -> bool {
        self.0.is_some()
    }
}

fn play(
    shown: Res<Shown>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    mut tool_changes: MessageReader<UseTool>,
    mut demonstration: ResMut<Demonstration>,
    mut marks: ResMut<MarksDraft>,
) {
    let is_put_away = tool_changes.read().count() > 0;
    let is_on_screen = |line: &Line| line.position == shown.position;
    (demonstration.0).take_if(|line| is_put_away || (line.began.is_some() && !is_on_screen(line)));
    let Some(line) = demonstration.0.as_mut().filter(|line| is_on_screen(line)) else {
        return;
    };
    let passed = time.elapsed() - *line.began.get_or_insert(time.elapsed());
    let beats = passed.div_duration_f32(BEAT) as usize + 1;
    if marks.ghosts.is_empty() {
        marks.play_out(&line.position, &line.moves[..beats.min(line.moves.len())]);
    }
    if beats < line.moves.len() {
        waker.after((BEAT * beats as u32).saturating_sub(passed));
    }
}

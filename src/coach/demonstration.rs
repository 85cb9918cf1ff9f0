//! Plays a line of the review or the analysis out in ghost stones, one after another.

use bevy::prelude::*;
use gomoku_coach::exercise::Playback;
use gomoku_rules::{Point, Position};

use super::tool::UseTool;
use crate::base::{AddToFrame, Waker};
use crate::board::{BoardOverride, Marking, MarksDraft, Shown};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Demonstration>()
        .add_to_frame(Marking::Demonstration, play);
}

#[derive(Resource, Default)]
pub struct Demonstration(Option<Line>);

struct Line {
    position: Position,
    moves: Vec<Point>,
    /// It can be asked for a few frames before its position is on screen.
    playback: Option<Playback>,
}

impl Demonstration {
    /// It lasts until its position leaves the screen.
    pub fn start(&mut self, position: Position, moves: Vec<Point>) {
        self.0 = (!moves.is_empty()).then_some(Line {
            position,
            moves,
            playback: None,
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
    other: Res<BoardOverride>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    mut tool_changes: MessageReader<UseTool>,
    mut demonstration: ResMut<Demonstration>,
    mut marks: ResMut<MarksDraft>,
) {
    let is_put_away = tool_changes.read().count() > 0 || other.0.is_some();
    let is_on_screen = |line: &Line| line.position == shown.position;
    (demonstration.0)
        .take_if(|line| is_put_away || (line.playback.is_some() && !is_on_screen(line)));
    let Some(line) = demonstration.0.as_mut().filter(|line| is_on_screen(line)) else {
        return;
    };
    let playback = match &mut line.playback {
        Some(playback) => {
            playback.pass_time(time.delta());
            playback
        }
        unbegun => unbegun.insert(Playback::new(1, line.moves.len())),
    };
    if marks.ghosts.is_empty() {
        marks.play_out(&line.position, &line.moves[..playback.shown()]);
    }
    if let Some(wait) = playback.next_change() {
        waker.after(wait);
    }
}

//! Shows a line of the review, the analysis or a hint in ghost stones. A short one plays by itself,
//! and a long win shows its plan and waits to be stepped through.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use gomoku_coach::Plan;
use gomoku_coach::exercise::Playback;
use gomoku_rules::{Point, Position};

use super::tool::UseTool;
use crate::base::{AddIntent, AddToFrame, Texts, Waker};
use crate::board::{BoardOverride, Marking, MarksDraft, Shown};
use crate::widgets;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Demonstration>()
        .add_intent::<DemonstrationCommand>()
        .add_to_frame(Marking::Demonstration, play);
}

#[derive(Message, Clone, Copy)]
enum DemonstrationCommand {
    /// Goes so many moves on or back.
    Step(isize),
    Stop,
}

#[derive(Resource, Default)]
pub struct Demonstration(Option<Line>);

struct Line {
    position: Position,
    moves: Vec<Point>,
    plan: Option<Plan>,
    /// Whether the panel that began it tells the plan.
    is_told: bool,
    /// It can be asked for a few frames before its position is on screen.
    playback: Option<Playback>,
}

impl Demonstration {
    /// It lasts until its position leaves the screen.
    pub fn start(&mut self, position: Position, moves: Vec<Point>) {
        self.0 = (!moves.is_empty()).then(|| Line {
            plan: Plan::of(&position, &moves),
            position,
            moves,
            is_told: false,
            playback: None,
        });
    }

    /// The same for a line whose plan is on screen already.
    pub fn start_told(&mut self, position: Position, moves: Vec<Point>) {
        self.start(position, moves);
        self.0.iter_mut().for_each(|line| line.is_told = true);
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
    texts: Res<Texts>,
    mut tool_changes: MessageReader<UseTool>,
    mut commands: MessageReader<DemonstrationCommand>,
    mut demonstration: ResMut<Demonstration>,
    mut marks: ResMut<MarksDraft>,
) {
    let (mut is_put_away, mut steps) = (tool_changes.read().count() > 0 || other.0.is_some(), None);
    for &command in commands.read() {
        match command {
            DemonstrationCommand::Step(by) => *steps.get_or_insert(0) += by,
            DemonstrationCommand::Stop => is_put_away = true,
        }
    }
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
        unbegun if line.plan.is_some() => unbegun.insert(Playback::waiting(0, line.moves.len())),
        unbegun => unbegun.insert(Playback::new(1, line.moves.len())),
    };
    steps.into_iter().for_each(|step| playback.step(step));
    if let Some(plan) = line.plan.as_ref().filter(|_| marks.ghosts.is_empty()) {
        marks.point_out(&texts.plan(plan, line.position.to_move()));
        marks.target = Some(line.moves[0]);
    }
    if marks.ghosts.is_empty() && playback.shown() > 0 {
        marks.play_out(&line.position, &line.moves[..playback.shown()]);
    }
    if let Some(wait) = playback.next_change() {
        waker.after(wait);
    }
}

pub fn panel(
    InMut(ui): InMut<Ui>,
    demonstration: Res<Demonstration>,
    texts: Res<Texts>,
    mut commands: Commands,
) {
    let Some((line, playback)) = (demonstration.0.as_ref()).and_then(|it| Some((it, it.playback?)))
    else {
        return;
    };
    if let Some(plan) = line.plan.as_ref().filter(|_| !line.is_told) {
        widgets::sentence(ui, &texts, &texts.plan(plan, line.position.to_move()), 13.0);
    }
    let step = |label, by| texts.button(label, DemonstrationCommand::Step(by));
    let row = [
        step("line-step-back", -1).enabled(playback.shown() > 0),
        step("line-step-on", 1).enabled(!playback.is_at_end()),
    ];
    widgets::button_row(
        ui,
        row.into_iter().filter(|_| line.moves.len() > 1),
        &mut commands,
    );
    let stop = texts.button("line-put-away", DemonstrationCommand::Stop);
    widgets::button_row(ui, (!line.is_told).then_some(stop), &mut commands);
}

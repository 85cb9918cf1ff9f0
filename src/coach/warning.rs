//! Checks a person's move, and holds the game while it warns of one that loses by force.

use bevy::prelude::*;
use gomoku_coach::{Effort, Objection};
use gomoku_rules::game::{Action, Task};

use super::asking::ask;
use crate::base::{AddIntent, AddToFrame, Job, Jobs, Step, Texts};
use crate::board::{Marking, MarksDraft, Shown};
use crate::game::{Mode, PauseReasons, Session};
use crate::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Warning>()
        .add_intent::<PlayOn>()
        .add_to_frame(Step::Collect, collect)
        .add_to_frame(Step::React, check_last_move)
        .add_to_frame(Marking::Advice, mark);
}

/// Lets a move stand in spite of the warning.
#[derive(Message)]
pub struct PlayOn;

#[derive(Resource, Default)]
pub struct Warning {
    check: Option<Job<Option<Objection>>>,
    pub objection: Option<Objection>,
}

fn collect(mut play_on: MessageReader<PlayOn>, mut warning: ResMut<Warning>) {
    if play_on.read().count() > 0 {
        *warning = default();
    }
    if let Some(Ok(Some(objection))) = Job::finish(&mut warning.check) {
        warning.objection = Some(objection);
    }
}

fn check_last_move(
    jobs: Res<Jobs>,
    session: Res<Session>,
    settings: Res<Settings>,
    mut checked: Local<u64>,
    mut warning: ResMut<Warning>,
    mut pauses: ResMut<PauseReasons>,
) {
    let is_wanted = settings.warn_of_losses && session.mode == Mode::Play && session.takes_advice();
    let is_new = std::mem::replace(&mut *checked, session.revision()) != session.revision();
    if is_new || !is_wanted {
        *warning = default();
    }
    let goes_on = session
        .game
        .step()
        .is_some_and(|step| step.task == Task::Move);
    if let (true, Some(Action::Stone(point))) =
        (is_new && is_wanted && goes_on, session.own_action())
    {
        let mut before = session.game.position().clone();
        before.undo();
        // The computer waits for the check, so it should end within the usual pause.
        warning.check = Some(ask(&jobs, Effort::QUICK, move |coach| {
            coach.objection(&before, point)
        }));
    }
    pauses.warning = warning.check.is_some() || warning.objection.is_some();
}

fn mark(
    warning: Res<Warning>,
    session: Res<Session>,
    pauses: Res<PauseReasons>,
    shown: Res<Shown>,
    texts: Res<Texts>,
    mut marks: ResMut<MarksDraft>,
) {
    if let Some(objection) = warning
        .objection
        .as_ref()
        .filter(|_| session.is_live() && !pauses.away)
    {
        marks.point_out(&texts.objection(objection));
        marks.play_out(&shown.position, &[objection.reply.point]);
    }
}

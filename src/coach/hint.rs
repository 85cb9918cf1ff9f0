//! The hint, in steps: the kind of move, then the place, then the move and its line.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use gomoku_core::Position;
use gomoku_core::coach::{Effort, Hint, HintStep};

use super::exercise::Practice;
use super::{AskHint, ask};
use crate::base::{AddIntent, Job, Jobs, Step, Texts, shortcuts};
use crate::board::{Marking, MarksDraft, Shown};
use crate::game::{GameCommand, Holds, Session};
use crate::widgets::{self, Themed, button};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hinting>()
        .add_intent::<AskHint>()
        .add_systems(
            Update,
            (
                ask_or_tell_more.in_set(Step::Collect),
                mark.in_set(Marking::Advice),
            ),
        );
}

#[derive(Resource, Default)]
pub struct Hinting(Option<Asked>);

struct Asked {
    position: Position,
    job: Option<Job<Option<Hint>>>,
    found: Option<Hint>,
    step: HintStep,
}

fn ask_or_tell_more(
    jobs: Res<Jobs>,
    session: Res<Session>,
    holds: Res<Holds>,
    practice: Res<Practice>,
    mut requests: MessageReader<AskHint>,
    mut hinting: ResMut<Hinting>,
    mut game: MessageWriter<GameCommand>,
) {
    for _ in requests.read() {
        let position = match &practice.0 {
            Some(exercise) if exercise.can_be_hinted() => exercise.position.clone(),
            None if !holds.away && session.can_be_hinted() => {
                game.write(GameCommand::Advised);
                session.game.viewed().into_owned()
            }
            _ => continue,
        };
        match hinting
            .0
            .as_mut()
            .filter(|asked| asked.position == position)
        {
            Some(asked) => asked.step = asked.step.next().unwrap_or(asked.step),
            None => {
                let asked = position.clone();
                let job = Some(ask(&jobs, Effort::NORMAL, move |coach| coach.hint(&asked)));
                hinting.0 = Some(Asked {
                    position,
                    job,
                    found: None,
                    step: HintStep::Kind,
                });
            }
        }
    }
    if let Some(asked) = &mut hinting.0
        && let Some(finished) = Job::finish(&mut asked.job)
    {
        asked.found = finished.ok().flatten();
        hinting.0.take_if(|asked| asked.found.is_none());
    }
}

fn mark(
    shown: Res<Shown>,
    texts: Res<Texts>,
    mut hinting: ResMut<Hinting>,
    mut marks: ResMut<MarksDraft>,
) {
    hinting.0.take_if(|asked| asked.position != shown.position);
    let Some(Asked {
        found: Some(hint),
        step,
        ..
    }) = &hinting.0
    else {
        return;
    };
    marks.point_out(&texts.hint(hint, *step));
    match step {
        HintStep::Kind => {}
        HintStep::Place => marks.area = std::mem::take(&mut marks.points),
        HintStep::Move => {
            marks.play_out(&shown.position, &hint.line);
            marks.target = Some(hint.explanation.point);
        }
    }
}

pub fn panel(
    InMut(ui): InMut<Ui>,
    hinting: Res<Hinting>,
    texts: Res<Texts>,
    mut commands: Commands,
) {
    let Some(asked) = &hinting.0 else {
        return;
    };
    widgets::callout(ui, ui.colors().accent_wash, |ui| {
        let Some(hint) = &asked.found else {
            ui.label(texts.get("hint-working"));
            return;
        };
        widgets::sentence(ui, &texts, &texts.hint(hint, asked.step), 14.0);
        let more = asked.step.next().map(|next| match next {
            HintStep::Move => "hint-show-move",
            _ => "hint-show-place",
        });
        let more = more.map(|label| button(texts.get(label), AskHint).key(shortcuts::HINT));
        widgets::button_row(ui, more, &mut commands);
    });
}

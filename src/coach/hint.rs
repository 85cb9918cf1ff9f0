//! The hint, in steps: the kind of move, then the place, then the move and its line.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use gomoku_coach::{Coach, Effort, Hint, HintStep};
use gomoku_rules::Position;

use super::analysis::{AnalysisMemory, Recall, verdicts};
use super::asking::{AskHint, ask};
use super::demonstration::Demonstration;
use super::exercise::Practice;
use crate::base::{AddIntent, AddToFrame, Job, Jobs, Step, Texts, shortcuts};
use crate::board::{Marking, MarksDraft, Shown};
use crate::game::{GameCommand, PauseReasons, Session};
use crate::widgets::{self, Themed};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hinting>()
        .add_intent::<AskHint>()
        .add_to_frame(Step::Collect, (ask_or_tell_more, agree_with_analysis))
        .add_to_frame(Marking::Advice, mark);
}

#[derive(Resource, Default)]
pub struct Hinting(Option<Asked>);

struct Asked {
    position: Position,
    job: Option<Job<Option<Hint>>>,
    found: Option<Hint>,
    step: HintStep,
    /// Stores the hint's win for the analysis.
    sharing: Option<Job<()>>,
    is_shared: bool,
}

fn ask_or_tell_more(
    jobs: Res<Jobs>,
    session: Res<Session>,
    pauses: Res<PauseReasons>,
    practice: Res<Practice>,
    mut requests: MessageReader<AskHint>,
    mut hinting: ResMut<Hinting>,
    mut game: MessageWriter<GameCommand>,
) {
    for _ in requests.read() {
        let position = match &practice.0 {
            Some(exercise) if exercise.takes_coachs_hint() => exercise.position(),
            None if !pauses.away && session.can_be_hinted() => {
                if !session.takes_advice() {
                    game.write(GameCommand::AskForAdvice(AskHint.into()));
                    continue;
                }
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
                    sharing: None,
                    is_shared: false,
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

/// Where verdicts are on screen too, the hint and they take the quicker proof from each other.
fn agree_with_analysis(
    jobs: Res<Jobs>,
    memory: Res<AnalysisMemory>,
    mut recall: ResMut<Recall>,
    mut hinting: ResMut<Hinting>,
) {
    let Some(asked) = hinting.0.as_mut().filter(|asked| asked.job.is_none()) else {
        return;
    };
    if Job::finish(&mut asked.sharing).is_some() {
        recall.is_stale = true;
    }
    let (Some(hint), Some(known)) = (&asked.found, recall.of(&asked.position)) else {
        return;
    };
    let proved = known.moves.first().and_then(verdicts::forced_win);
    let position = asked.position.clone();
    match (hint.explanation.win.clone(), proved) {
        (Some(own), proved) if proved.as_ref().is_none_or(|it| own.moves < it.moves) => {
            if std::mem::replace(&mut asked.is_shared, true) {
                return;
            }
            let memory = memory.clone();
            // The analysis reports a memory that fails.
            let share = move |_: &_| _ = verdicts::remember_win(&memory, &position, &own);
            asked.sharing = Some(jobs.start(share));
        }
        (own, Some(win)) if own.as_ref() != Some(&win) => {
            let hint = move |coach: &mut Coach| coach.hint_at(&position, win);
            asked.job = Some(ask(&jobs, Effort::NORMAL, hint));
        }
        _ => {}
    }
}

fn mark(
    shown: Res<Shown>,
    texts: Res<Texts>,
    mut hinting: ResMut<Hinting>,
    mut demonstration: ResMut<Demonstration>,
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
        HintStep::Move if hint.explanation.plan.is_some() => {
            marks.target = Some(hint.explanation.point);
            if !demonstration.is_on() {
                demonstration.start_told(shown.position.clone(), hint.line.clone());
            }
        }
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
        let more = more.map(|label| texts.button(label, AskHint).key(shortcuts::HINT));
        widgets::button_row(ui, more, &mut commands);
    });
}

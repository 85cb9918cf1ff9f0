//! Runs the solver: on request, and on each win or loss that the search sees.
//!
//! Its proofs go into the memory, and its answer is read from there like all the rest.

use bevy::prelude::*;
use gomoku_coach::{Coach, Effort, NoWin};
use gomoku_core::{ForcedWin, Line};
use gomoku_rules::Position;
use gomoku_study::{Basis, Memory, StudyVerdict};

use super::search::{Analysis, Answer, Search, Solved};
use super::verdicts::{read, remember_win};
use super::{AnalysisMemory, Barred, Recall};
use crate::base::{Job, JobContext, Jobs, Notices, Texts};
use crate::coach::demonstration::Demonstration;
use crate::game::{Edit, GameCommand, Session};

pub(super) fn find_win(memory: &Memory, position: &Position, context: &JobContext) -> Solved {
    let found = Coach::new(Effort::NORMAL)
        .with_stop(context.stop.clone())
        .find_win(position);
    if let Ok(win) = &found {
        remember_win(memory, position, win)?;
    }
    Ok((read(memory, position)?, found.err()))
}

/// Answers with the panel's first line, which may be an earlier and quicker proof.
pub(super) fn answer(
    session: Res<Session>,
    texts: Res<Texts>,
    barred: Res<Barred>,
    mut analysis: ResMut<Analysis>,
    mut recall: ResMut<Recall>,
    mut memory: ResMut<AnalysisMemory>,
    mut notices: ResMut<Notices>,
    mut demonstration: ResMut<Demonstration>,
    mut game: MessageWriter<GameCommand>,
) {
    let Some(search) = &mut analysis.0 else {
        return;
    };
    let (known, no_win) = match Job::finish(&mut search.solving) {
        Some(Ok(Ok(solved))) => solved,
        Some(Ok(Err(error))) if memory.give_up(&error, &mut notices) => return analysis.0 = None,
        _ => return,
    };
    recall.replace(&search.position, known);
    let win = search.win(&recall, &barred);
    let moves = win.as_ref().map(|win| win.moves);
    let color = texts.color(search.position.to_move());
    let remark = match (win, search.proof(&recall), no_win) {
        (Some(ForcedWin { line, moves }), ..) => {
            let cursor = session.game.cursor();
            game.write(GameCommand::Edit(Edit::Line(cursor, line.clone())));
            let is_bound = line.len().div_ceil(2) < moves;
            demonstration.start(search.position.clone(), line);
            match is_bound {
                true => phrase!("analysis-found-within", color, moves),
                false => phrase!("analysis-found", color, moves),
            }
        }
        (None, Some(own), _) if own.score.is_win() => {
            phrase!("analysis-found-barred", color)
        }
        (None, Some(_), _) | (.., Some(NoWin::None)) => phrase!("analysis-none", color),
        _ => phrase!("analysis-unknown", color),
    };
    let key = remark.key;
    search.answer = Some(Answer { key, moves });
    // Until the new remark is made, an earlier answer would pass for it.
    notices.set_remark(None);
    game.write(GameCommand::Remark(remark));
}

/// The search goes on after the answer, which must not stand beside a proof that outdoes it.
pub(super) fn correct_answer(
    texts: Res<Texts>,
    recall: Res<Recall>,
    barred: Res<Barred>,
    mut analysis: ResMut<Analysis>,
    mut notices: ResMut<Notices>,
    mut demonstration: ResMut<Demonstration>,
) {
    let Some(search) = &mut analysis.0 else {
        return;
    };
    let Some(told) = (search.answer.as_ref()).filter(|it| it.is_on_screen(&notices)) else {
        return;
    };
    let moves = search.win(&recall, &barred).map(|win| win.moves);
    let is_lost = search.proof(&recall).is_some_and(|own| own.score.is_loss());
    let color = texts.color(search.position.to_move());
    let remark = match moves {
        Some(moves) if told.moves != Some(moves) => {
            phrase!("analysis-found-since", color, moves)
        }
        None if is_lost && told.key == "analysis-unknown" => {
            phrase!("analysis-none", color)
        }
        _ => return,
    };
    let key = remark.key;
    search.answer = Some(Answer { key, moves });
    notices.set_remark(remark);
    demonstration.stop();
}

/// Has the solver try each win or loss that the search sees, one at a time.
pub(super) fn prove(
    jobs: Res<Jobs>,
    memory: Res<AnalysisMemory>,
    recall: Res<Recall>,
    barred: Res<Barred>,
    mut analysis: ResMut<Analysis>,
) {
    let is_free = |search: &&mut Search| search.proving.is_none() && search.surveying.is_none();
    let Some(search) = analysis.0.as_mut().filter(is_free) else {
        return;
    };
    let lines = search.lines(&recall, &barred).into_iter();
    let is_new = |it: &StudyVerdict| !search.tried.contains(&(it.line[0], it.score));
    if let Some(seen) = lines.filter_map(|it| to_prove(search, it)).find(is_new) {
        search.tried.push((seen.line[0], seen.score));
        let (memory, position) = (memory.clone(), search.position.clone());
        let job = jobs.start(move |context| {
            gomoku_study::prove_line(&memory, &position, &seen, &context.stop)
        });
        search.proving = Some(job.open_ended());
    }
}

/// A win or a loss without a proved length, or a quicker win that the search sees for the move.
fn to_prove(search: &Search, known: &StudyVerdict) -> Option<StudyVerdict> {
    if !known.is_proved() || known.moves_to_five().is_none() {
        return known.score.is_decided().then(|| known.clone());
    }
    let report = search.report.as_ref()?;
    let is_quicker = |seen: &&Line| {
        seen.moves[0] == known.line[0] && known.score.is_win() && seen.score > known.score
    };
    report
        .lines
        .iter()
        .find(is_quicker)
        .map(|seen| StudyVerdict {
            score: seen.score,
            depth: report.depth,
            basis: Basis::Search,
            line: seen.moves.clone(),
        })
}

//! Fetches what is remembered of the position on screen, and writes it on the board.

use std::path::PathBuf;

use bevy::prelude::*;
use gomoku_core::{ForcedWin, book};
use gomoku_rules::Position;
use gomoku_rules::record::Hashes;
use gomoku_study::{Basis, Location, Memory, Remembered, StudyError, StudyVerdict};

use super::search::{Analysis, LINES, Search};
use super::{Barred, verdicts};
use crate::ai::BookProofs;
use crate::base::texts::study_fault;
use crate::base::{Job, Jobs, Notices, Texts};
use crate::board::{MarksDraft, Shown, Tone};
use crate::settings::HomeFolder;

pub(super) fn plugin(app: &mut App) {
    let home = app.world().resource::<HomeFolder>();
    let location = Location::of("analysis.sqlite", &home.local, &home.data);
    let (path, memory) = (location.path.clone(), Memory::at(location));
    let (known, file) = (memory.clone(), path.clone());
    // A game alone is no reason to make the file.
    let proved =
        move |position: &Position| file.exists().then(|| known.proved_score(position).ok())??;
    app.init_resource::<Recall>()
        .insert_resource(BookProofs(book::Proofs::with(proved)))
        .insert_resource(AnalysisMemory {
            path: Some(path),
            memory,
        });
}

#[derive(Resource, Deref)]
pub struct AnalysisMemory {
    #[deref]
    memory: Memory,
    /// `None` once the file has failed.
    path: Option<PathBuf>,
}

impl AnalysisMemory {
    /// Goes on without the file, which is left as it is. Returns whether that is news.
    pub(super) fn give_up(&mut self, error: &StudyError, notices: &mut Notices) -> bool {
        let Some(path) = self.path.take() else {
            return false;
        };
        let (path, cause) = (path.display().to_string(), study_fault(error));
        notices.report(phrase!("problem-analysis-file", path, cause));
        self.memory = Memory::default();
        true
    }
}

#[derive(Resource, Default)]
pub struct Recall {
    /// Set by a feature that shows it without the analysis.
    pub is_wanted: bool,
    /// Set by whoever has added to the memory.
    pub is_stale: bool,
    position: Option<Position>,
    job: Option<Job<Result<Remembered, StudyError>>>,
    remembered: Remembered,
}

impl Recall {
    pub fn of(&self, position: &Position) -> Option<&Remembered> {
        (self.position.as_ref() == Some(position)).then_some(&self.remembered)
    }

    /// Takes what another job has just read, in place of a reading that may be older.
    pub(super) fn replace(&mut self, position: &Position, remembered: Remembered) {
        if self.position.as_ref() == Some(position) {
            (self.remembered, self.job, self.is_stale) = (remembered, None, true);
        }
    }
}

impl Search {
    /// The best moves that are not barred, without mirror images.
    pub(super) fn lines<'a>(&self, recall: &'a Recall, barred: &Barred) -> Vec<&'a StudyVerdict> {
        let here = Hashes::of(&self.position);
        let barred = barred.at(&self.position).iter();
        let mut seen: Vec<_> = barred.map(|&point| here.key_after(point)).collect();
        let is_new = |verdict: &&StudyVerdict| {
            let key = here.key_after(verdict.line[0]);
            (!seen.contains(&key)).then(|| seen.push(key)).is_some()
        };
        let moves = recall
            .of(&self.position)
            .into_iter()
            .flat_map(|known| &known.moves);
        moves.filter(is_new).take(LINES).collect()
    }

    /// The first line, if it is proved to win.
    pub(super) fn win(&self, recall: &Recall, barred: &Barred) -> Option<ForcedWin> {
        verdicts::forced_win(self.lines(recall, barred).first()?)
    }

    /// What is proved of the position, whichever moves are barred.
    pub(super) fn proof<'a>(&self, recall: &'a Recall) -> Option<&'a StudyVerdict> {
        let own = recall.of(&self.position)?.verdict.as_ref();
        own.filter(|own| own.is_proved())
    }
}

pub(super) fn follow_board(
    jobs: Res<Jobs>,
    shown: Res<Shown>,
    mut analysis: ResMut<Analysis>,
    mut memory: ResMut<AnalysisMemory>,
    mut recall: ResMut<Recall>,
    mut notices: ResMut<Notices>,
) {
    let wanted = (recall.is_wanted || analysis.0.is_some()).then_some(&shown.position);
    if recall.position.as_ref() != wanted {
        *recall = Recall {
            is_wanted: recall.is_wanted,
            is_stale: true,
            position: wanted.cloned(),
            ..default()
        };
    }
    match Job::finish(&mut recall.job) {
        Some(Ok(Ok(remembered))) => recall.remembered = remembered,
        Some(Ok(Err(error))) if memory.give_up(&error, &mut notices) => analysis.0 = None,
        _ => {}
    }
    if let Some(position) = wanted.filter(|_| recall.is_stale && recall.job.is_none()) {
        let (memory, position) = (memory.clone(), position.clone());
        recall.job = Some(jobs.start(move |_| verdicts::read(&memory, &position)));
        recall.is_stale = false;
    }
}

pub(super) fn mark(recall: Res<Recall>, texts: Res<Texts>, mut marks: ResMut<MarksDraft>) {
    let Remembered {
        moves,
        others,
        labels,
        ..
    } = &recall.remembered;
    let moves = moves.iter().map(|verdict| {
        let (text, tone) = on_board(&texts, verdict);
        (verdict.line[0], text, tone)
    });
    let others = others
        .iter()
        .map(|&(point, tag)| (point, tag.unwrap_or('●').into(), Tone::Plain));
    marks.verdicts = moves.chain(others).collect();
    marks.labels.clone_from(labels);
}

/// A letter and a length for a win or a loss that is settled, and else the win rate.
fn on_board(texts: &Texts, verdict: &StudyVerdict) -> (String, Tone) {
    let wins = verdict.score.is_win();
    let letter = texts.get(if wins { "verdict-win" } else { "verdict-loss" });
    let length = verdict.moves_to_five().map(|moves| moves.to_string());
    let settled = letter + &length.unwrap_or_default();
    match verdict.basis {
        Basis::Proof if wins => (settled, Tone::Win),
        Basis::Proof => (settled, Tone::Loss),
        Basis::Claim if verdict.score.is_decided() => (settled.to_lowercase(), Tone::Plain),
        Basis::Claim | Basis::Search => (
            format!("{:.0}", verdicts::win_rate(verdict) * 100.0),
            Tone::Plain,
        ),
    }
}

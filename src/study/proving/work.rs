//! The prover on another thread, and the files by which it goes on after a restart.

use std::path::{Path, PathBuf};

use gomoku_core::{ForcedWin, Limits};
use gomoku_prover::{Proved, Prover, Settings, Standing, work_file_name};
use gomoku_record::{Format, Game};
use gomoku_rules::{Position, Score};
use gomoku_study::{Basis, Memory, StudyError, StudyVerdict};

use crate::base::{JobContext, spare_cores};
use crate::coach::analysis::verdicts::remember_win;

/// Holds the line that is being proved, for as long as it is.
pub fn current_file(folder: &Path) -> PathBuf {
    folder.join("current.sgf")
}

pub fn proof_file(folder: &Path, position: &Position) -> PathBuf {
    folder.join(work_file_name(position)).with_extension("sgf")
}

/// The line that was being proved when the window was closed.
pub fn interrupted(folder: &Path) -> Option<Position> {
    Some(Game::open(current_file(folder)).ok()?.first()?.position())
}

/// Works until the job is stopped or there is no more to do. An error names its file and its cause.
pub fn prove(
    folder: &Path,
    position: &Position,
    memory: &Memory,
    comment: impl Fn(&Standing) -> String,
    context: &JobContext<Standing>,
) -> Result<Standing, String> {
    let settings = Settings {
        threads: spare_cores(),
        work_file: Some(folder.join(work_file_name(position))),
        ..Settings::default()
    };
    let mut prover = Prover::new(position, settings).map_err(|error| error.to_string())?;
    let mut kept = Vec::new();
    let mut keep = |standing: &Standing| {
        // The analysis says so itself when its file fails, and the proof is worth finishing.
        let _ = remember(memory, position, standing, &mut kept);
    };
    let report = |standing: &Standing| {
        keep(standing);
        context.report(standing.clone());
    };
    let limits = Limits::none().with_stop(context.stop.clone());
    let standing = prover.run(&limits, report).map_err(|it| it.to_string())?;
    keep(&standing);
    let path = proof_file(folder, position);
    // The player may have written in an earlier copy.
    if let Some(record) = prover.record(comment(&standing)).filter(|_| !path.exists()) {
        let saved =
            gomoku_record::save_file(&path, gomoku_record::write(&record, Format::Sgf).bytes);
        saved.map_err(|error| format!("{}: {error}", path.display()))?;
    }
    Ok(standing)
}

/// Keeps each defence that is settled and not yet `kept`, and in the end the position itself.
fn remember(
    memory: &Memory,
    position: &Position,
    standing: &Standing,
    kept: &mut Vec<Position>,
) -> Result<(), StudyError> {
    let win = |Proved { moves, line }: Proved| ForcedWin { line, moves };
    let defended = (standing.first_move).map_or_else(|| position.clone(), |it| position.after(it));
    for reply in &standing.replies {
        let reached = defended.after(reply.point);
        if let Some(proved) = reply.proved.clone().filter(|_| !kept.contains(&reached)) {
            remember_win(memory, &reached, &win(proved))?;
            kept.push(reached);
        }
    }
    match standing.proved.clone() {
        Some(proved) if standing.first_move.is_some() => {
            remember_win(memory, position, &win(proved))
        }
        Some(Proved { moves, line }) => {
            let lost = StudyVerdict {
                score: Score::loss_in(2 * moves),
                depth: 0,
                basis: Basis::Proof,
                line,
            };
            memory.remember(position, lost)
        }
        None => Ok(()),
    }
}

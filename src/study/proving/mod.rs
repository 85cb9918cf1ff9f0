//! Proves a line in the background, whatever else the player does, and through restarts.

mod against;
mod panel;
mod state;
mod work;

use std::path::Path;

use bevy::prelude::*;
use gomoku_prover::Standing;
use gomoku_record::Game;
use gomoku_rules::Position;

use crate::base::{AddIntent, AddToFrame, Job, Jobs, Notices, Step, Texts};
use crate::board::Shown;
use crate::coach::analysis::{AnalysisMemory, Recall};
use crate::files::OpenCommand;
use crate::settings::HomeFolder;

pub use against::offer_to_play_against;
pub use panel::{proof_in_background, proof_panel};
pub use state::{Attempt, ProofCommand, Proving};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Proving>()
        .add_intent::<ProofCommand>()
        .add_systems(PostStartup, go_on)
        .add_to_frame(Step::Collect, collect)
        .add_to_frame(Step::React, (handle_commands, against::begin));
}

#[derive(bevy::ecs::system::SystemParam)]
struct Starter<'w> {
    jobs: Res<'w, Jobs>,
    home: Res<'w, HomeFolder>,
    memory: Res<'w, AnalysisMemory>,
    texts: Res<'w, Texts>,
    proving: ResMut<'w, Proving>,
}

impl Starter<'_> {
    fn start(&mut self, position: Position) {
        let (folder, memory, own) = (self.home.proofs(), self.memory.clone(), position.clone());
        let language = self.texts.language();
        let comment = move |it: &Standing| panel::summary(&Texts::new(language), it);
        let prove = move |context: &_| work::prove(&folder, &own, &memory, comment, context);
        self.proving.0 = Some(Attempt {
            position,
            standing: None,
            job: Some(self.jobs.start(prove).open_ended()),
        });
    }
}

fn go_on(mut starter: Starter) {
    if let Some(position) = work::interrupted(&starter.home.proofs()) {
        starter.start(position);
    }
}

fn handle_commands(
    shown: Res<Shown>,
    mut commands: MessageReader<ProofCommand>,
    mut starter: Starter,
    mut notices: ResMut<Notices>,
    mut open: MessageWriter<OpenCommand>,
) {
    for command in commands.read() {
        let folder = starter.home.proofs();
        match (command, &mut starter.proving.0) {
            (ProofCommand::Start, _) => match note_current(&folder, &shown.position) {
                Ok(()) => starter.start(shown.position.clone()),
                Err(cause) => notices.report(phrase!("problem-proof", cause)),
            },
            (ProofCommand::Stop, Some(attempt)) => attempt.job.iter().for_each(Job::hurry),
            (ProofCommand::Open, Some(attempt)) if attempt.is_running() => {
                let line = std::fs::read_to_string(work::current_file(&folder));
                open.write_batch(line.map(OpenCommand::Text));
            }
            (ProofCommand::Open, Some(attempt)) => {
                open.write(OpenCommand::File(
                    work::proof_file(&folder, &attempt.position),
                    None,
                ));
            }
            _ => {}
        }
    }
}

fn note_current(folder: &Path, position: &Position) -> Result<(), String> {
    std::fs::create_dir_all(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    let saved = Game::from(position).save(work::current_file(folder));
    saved.map(drop).map_err(|error| error.to_string())
}

fn collect(
    home: Res<HomeFolder>,
    mut proving: ResMut<Proving>,
    mut recall: ResMut<Recall>,
    mut notices: ResMut<Notices>,
) {
    let Some(attempt) = &mut proving.0 else {
        return;
    };
    let (latest, outcome) = Job::finish_or_latest(&mut attempt.job);
    recall.is_stale |= latest.is_some() || outcome.is_some();
    attempt.standing = latest.or(attempt.standing.take());
    if outcome.is_some() {
        let _ = std::fs::remove_file(work::current_file(&home.proofs()));
    }
    match outcome {
        Some(Ok(Ok(standing))) => {
            attempt.standing = Some(standing);
        }
        Some(Ok(Err(cause))) => {
            notices.report(phrase!("problem-proof", cause));
            proving.0 = None;
        }
        Some(Err(_)) => proving.0 = None,
        None => {}
    }
}

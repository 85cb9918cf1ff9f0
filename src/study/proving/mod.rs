//! Proves a line in the background, whatever else the player does, and through restarts.

mod against;
mod panel;
mod state;
mod work;

use std::path::Path;

use bevy::prelude::*;
use gomoku_checker::Claim;
use gomoku_prover::Standing;
use gomoku_record::Game;
use gomoku_rules::Position;

use crate::base::{AddIntent, AddToFrame, Job, Jobs, Notices, Step, Texts};
use crate::board::Shown;
use crate::coach::analysis::{ANALYSIS, AnalysisMemory, Recall};
use crate::coach::tool::UseTool;
use crate::files::OpenCommand;
use crate::game::{GameCommand, GameEvent, PauseReasons, Session, Walk};
use crate::settings::HomeFolder;

pub use against::offer_to_play_against;
pub use panel::{proof_in_background, proof_panel};
pub use state::{Attempt, ProofCommand, Proving};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Proving>()
        .add_intent::<ProofCommand>()
        .add_systems(PostStartup, go_on)
        .add_to_frame(Step::Collect, collect)
        .add_to_frame(Step::React, (handle_commands, against::begin, arrive));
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
        let comment = move |it: &Standing| {
            let texts = Texts::new(language);
            format!(
                "{}\n{}",
                panel::summary(&texts, it, false),
                texts.get("proof-line-ends")
            )
        };
        let prove = move |context: &_| work::prove(&folder, &own, &memory, comment, context);
        self.proving.0 = Some(Attempt {
            position,
            standing: None,
            is_sought: false,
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
                attempt.is_sought = true;
            }
            (ProofCommand::OpenEarlier, _) => {
                open.write(OpenCommand::File(
                    work::proof_file(&folder, &shown.position),
                    None,
                ));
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

/// Shows a proof from where it begins, and a line that is being proved with how that stands.
fn arrive(
    session: Res<Session>,
    pauses: Res<PauseReasons>,
    mut events: MessageReader<GameEvent>,
    mut proving: ResMut<Proving>,
    mut commands: Commands,
) {
    let is_new = events
        .read()
        .filter(|it| matches!(it, GameEvent::Replaced))
        .count()
        > 0;
    if is_new
        && session.is_studied()
        && session.game.is_at_live()
        && let Ok((start, _)) = Claim::find(session.game.record())
    {
        commands.write_message(GameCommand::Walk(Walk::To(start)));
    }
    if let Some(attempt) = proving.0.as_mut().filter(|it| it.is_sought && !pauses.away)
        && session.is_studied()
        && *session.game.viewed() == attempt.position
    {
        attempt.is_sought = false;
        commands.write_message(UseTool(Some(ANALYSIS)));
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

//! Study's own features: the game database with its screen and explorer, repertoires and their drills,
//! problem sets, the report, the prover, and another engine's opinion.

pub mod browser;
mod database;
mod due_lines;
mod explorer;
mod explorer_panel;
mod explorer_state;
mod exporting;
mod importing;
mod line_drill;
mod opinion;
mod past_imports;
pub mod proving;
pub mod repertoire;
mod report;
mod requests;
pub mod sets;
mod tasks;
mod waiting;

use bevy::prelude::*;

pub use browser::Browser;
pub use database::GameDatabase;
pub use due_lines::{DueLinesDialog, StartDueLines};
pub use explorer::EXPLORER;
pub use explorer_panel::explorer_panel;
pub use explorer_state::Explorer;
pub use exporting::ExportDialog;
pub use importing::ImportDialog;
pub use line_drill::DrillLine;
pub use opinion::{AskOpinion, SecondOpinion, opinion_panel};
pub use past_imports::PastImportsDialog;
pub use repertoire::REPERTOIRE;
pub use report::{OpenReport, Subject};
pub use requests::{ShowGames, open_renju_board};
pub use tasks::{DatabaseCommand, Scope};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        database::plugin,
        explorer::plugin,
        browser::plugin,
        importing::plugin,
        line_drill::plugin,
        proving::plugin,
        report::plugin,
        repertoire::plugin,
        due_lines::plugin,
        sets::plugin,
        opinion::plugin,
    ));
}

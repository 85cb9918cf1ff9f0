//! Study's own features: the game database with its explorer and dialogs, the report, the prover, and the drill of a line.

mod browser;
mod database;
mod explorer;
mod explorer_panel;
mod explorer_state;
mod exporting;
mod filter_form;
mod importing;
mod line_drill;
mod past_imports;
pub mod proving;
mod report;
mod requests;
mod tasks;

use bevy::prelude::*;

pub use browser::DatabaseDialog;
pub use database::GameDatabase;
pub use explorer::EXPLORER;
pub use explorer_panel::explorer_panel;
pub use explorer_state::Explorer;
pub use exporting::ExportDialog;
pub use importing::ImportDialog;
pub use line_drill::DrillLine;
pub use past_imports::PastImportsDialog;
pub use report::{OpenReport, Subject};
pub use requests::open_renju_board;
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
    ));
}

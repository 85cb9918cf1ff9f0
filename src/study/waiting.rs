//! What stands in place of the database's games until they are there.

use bevy_egui::egui::Ui;

use super::GameDatabase;
use crate::base::Texts;
use crate::base::texts::percent;
use crate::widgets;

pub(super) fn show_wait(ui: &mut Ui, texts: &Texts, database: &GameDatabase) {
    match database.upgraded {
        Some(share) => {
            widgets::note(
                ui,
                say!(texts, "database-upgrading", share = percent(share)),
            );
            widgets::progress_bar(ui, share);
        }
        None => widgets::note(ui, texts.get("file-working")),
    }
}

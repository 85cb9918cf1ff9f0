//! The programs that can take a seat, as forms offer them.

use bevy_egui::egui::Ui;
use gomoku_rules::Level;
use gomoku_store::{Player, StoredSettings};

use crate::base::Texts;
use crate::widgets::{self, form_row};

/// Every level, then the outside engines.
pub fn programs(settings: &StoredSettings) -> Vec<Player> {
    let outside = settings.engines.iter().cloned().map(Player::Outside);
    Level::all().map(Player::Computer).chain(outside).collect()
}

/// The time for a move, if any of these players goes by it.
pub fn thinking_time(
    ui: &mut Ui,
    texts: &Texts,
    players: &[Player],
    settings: &mut StoredSettings,
) {
    let is_timed = |p: &Player| matches!(p, Player::Computer(Level::MAX) | Player::Outside(_));
    if players.iter().any(is_timed) {
        form_row(ui, texts.get("menu-thinking"), |ui| {
            let (range, unit) = (
                1..=StoredSettings::MAX_THINKING_SECONDS,
                "unit-seconds-a-move",
            );
            widgets::number(ui, &mut settings.thinking_seconds, range, texts.get(unit));
        });
    }
}

//! The programs that can take a seat, as forms offer them.

use bevy_egui::egui::{Slider, Ui, WidgetInfo};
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

/// The level to a tenth, if the player is one of the ten.
pub fn fine_level(ui: &mut Ui, texts: &Texts, player: &mut Player) {
    let Player::Computer(level) = player else {
        return;
    };
    let Some(whole) = level.rung().number() else {
        return;
    };
    let mut tenths = 10 * whole + level.decimal();
    form_row(ui, texts.get("menu-level"), |ui| {
        ui.spacing_mut().slider_width = ui.available_width() - 44.0;
        let slider = ui.add(
            Slider::new(&mut tenths, 10..=100)
                .show_value(false)
                .smart_aim(false),
        );
        let value = f64::from(tenths) / 10.0;
        slider.widget_info(|| WidgetInfo::slider(true, value, texts.get("menu-level")));
        *level = Level::of_tenths(tenths).unwrap_or(*level);
        ui.label(level.to_string());
    });
}

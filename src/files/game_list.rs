//! A long list of games to search and pick from.

use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{FontId, Sense, StrokeKind, Ui, WidgetInfo, WidgetType, vec2};
use gomoku_rules::record::GameResult;

use crate::base::Texts;
use crate::widgets::{self, Themed, theme};

pub const ROW_HEIGHT: f32 = 46.0;
pub(super) const SIDE_BUTTON_WIDTH: f32 = 72.0;
/// A row shows fewer, and laying out a whole name of any length would hold up the frame.
const LONGEST_LINE: usize = 300;

/// What has been typed, and the rows that it leaves.
#[derive(Default)]
pub(super) struct GameList {
    search: String,
    /// Kept with the length of the list, as a file can hold a million games.
    found: Option<(usize, Vec<usize>)>,
}

/// A game's two lines in a list.
pub struct ListedGame {
    pub players: String,
    pub details: String,
}

impl GameList {
    /// Draws the search field and the rows that are in view, and returns the one that was picked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        texts: &Texts,
        length: usize,
        height: f32,
        row: impl Fn(usize) -> ListedGame,
        mut side_button: Option<&mut dyn FnMut(&mut Ui, usize)>,
    ) -> Option<usize> {
        let field = widgets::text_field(ui, &mut self.search, texts.get("list-search"));
        self.found
            .take_if(|(known, _)| *known != length || field.changed());
        let wanted = gomoku_study::folded(&self.search);
        let is_found = |&index: &usize| {
            let text = std::cell::LazyCell::new(|| {
                let ListedGame { players, details } = row(index);
                gomoku_study::folded(&format!("{players} {details}"))
            });
            wanted.split_whitespace().all(|word| text.contains(word))
        };
        let find = || (length, (0..length).filter(is_found).collect());
        let (_, found) = self.found.get_or_insert_with(find);
        let mut picked = found
            .first()
            .copied()
            .filter(|_| widgets::is_entered(&field));
        if found.is_empty() {
            ui.weak(texts.get("list-nothing"));
        }
        let area = widgets::scroll_area("games", height);
        area.show_rows(ui, ROW_HEIGHT, found.len(), |ui, in_view| {
            widgets::scroll_by_keys(ui);
            for &index in &found[in_view] {
                ui.horizontal(|ui| {
                    let aside = side_button
                        .as_ref()
                        .map_or(0.0, |_| SIDE_BUTTON_WIDTH + 6.0);
                    if row_button(ui, row(index), ui.available_width() - aside) {
                        picked = Some(index);
                    }
                    if let Some(button) = &mut side_button {
                        button(ui, index);
                    }
                });
            }
        });
        picked
    }
}

pub fn pairing(black: &str, white: &str) -> Option<String> {
    (!black.is_empty() || !white.is_empty()).then(|| format!("{black} – {white}"))
}

pub fn outcome(texts: &Texts, result: Option<GameResult>, moves: usize) -> String {
    let result = result.map_or_else(|| texts.get("list-unfinished"), |end| texts.result(end));
    joined(&[&result, &say!(texts, "list-moves", moves)])
}

pub fn joined(parts: &[&String]) -> String {
    let known = parts.iter().filter(|part| !part.is_empty());
    known
        .map(|part| part.as_str())
        .collect::<Vec<_>>()
        .join(" · ")
}

pub fn row_button(ui: &mut Ui, ListedGame { players, details }: ListedGame, width: f32) -> bool {
    let (rect, response) = ui.allocate_exact_size(vec2(width, ROW_HEIGHT), Sense::click());
    let name = || format!("{players}\n{details}");
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, name()));
    let look = ui.style().interact(&response);
    let kind = StrokeKind::Inside;
    (ui.painter()).rect(rect, theme::CORNER, look.bg_fill, look.bg_stroke, kind);
    let small = FontId::proportional(12.0);
    for (text, font, color, down) in [
        (players, theme::bold(14.0), ui.colors().ink, 6.0),
        (details, small, ui.colors().muted, 25.0),
    ] {
        let text = text.chars().take(LONGEST_LINE).collect();
        let mut job = LayoutJob::simple_singleline(text, font, color);
        job.wrap = TextWrapping::truncate_at_width(width - 20.0);
        let galley = ui.painter().layout_job(job);
        ui.painter()
            .galley(rect.min + vec2(10.0, down), galley, color);
    }
    response.clicked()
}

//! Wrapped text in which no line starts with a closing mark, as Chinese typesetting asks.

use std::sync::Arc;

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Color32, FontId, Galley, Response, Ui};

const CLOSING_MARKS: &str = "，。、；：！？）”";
/// egui cannot be told where not to break, so the lines are narrowed by steps until it does not.
const STEP: f32 = 7.0;
const MAX_STEPS: u8 = 6;

pub(super) fn wrap(ui: &Ui, job: &LayoutJob) -> Arc<Galley> {
    let narrowed = |steps: u8| {
        let mut job = job.clone();
        job.wrap.max_width = ui.available_width() - STEP * f32::from(steps);
        ui.painter().layout_job(job)
    };
    let is_tidy = |galley: &Arc<Galley>| {
        let mut firsts = galley.rows.iter().filter_map(|row| row.glyphs.first());
        !firsts.any(|first| CLOSING_MARKS.contains(first.chr))
    };
    (0..=MAX_STEPS)
        .map(narrowed)
        .find(is_tidy)
        .unwrap_or_else(|| narrowed(0))
}

pub fn paragraph(ui: &mut Ui, text: String, size: f32, color: Color32) -> Response {
    let job = LayoutJob::simple(text, FontId::proportional(size), color, f32::INFINITY);
    ui.label(wrap(ui, &job))
}

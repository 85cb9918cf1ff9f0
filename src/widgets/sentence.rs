//! A sentence of the coach, whose terms explain themselves on hover or click.

use std::ops::Range;

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{
    CursorIcon, FontId, Galley, Label, Rect, RichText, Sense, Stroke, TextFormat, Ui, Vec2,
};
use gomoku_words::{Sentence, Span, Term};

use super::theme::{self, Themed};
use super::wrapping::wrap;
use super::{announced, callout};
use crate::base::Texts;

pub fn sentence(ui: &mut Ui, texts: &Texts, sentence: &Sentence, size: f32) {
    if sentence.is_empty() {
        return;
    }
    let (job, terms) = lay_out(ui, sentence, size);
    let galley = wrap(ui, &job);
    // Tab passes over it: the help has every term.
    let response = announced(ui.add(Label::new(galley.clone()).sense(Sense::CLICK)));
    let pointed = response.hover_pos().and_then(|pointer| {
        let index = character_at(&galley, pointer - response.rect.min)?;
        let found = terms.iter().find(|(range, _)| range.contains(&index));
        found.map(|&(_, term)| term)
    });
    let pin = ui.id().with(galley.text());
    let mut pinned: Option<Term> = ui.data(|data| data.get_temp(pin)).flatten();
    if response.clicked() {
        pinned = pointed.filter(|&term| pinned != Some(term));
        ui.data_mut(|data| data.insert_temp(pin, pinned));
    }
    if let Some(term) = pointed {
        ui.ctx().set_cursor_icon(CursorIcon::Help);
        if pinned != pointed {
            response.on_hover_ui_at_pointer(|ui| define(ui, texts, term));
        }
    }
    if let Some(term) = pinned {
        callout(ui, ui.colors().well, |ui| define(ui, texts, term));
    }
}

/// The text, and which of its characters are each term's.
fn lay_out(ui: &Ui, sentence: &Sentence, size: f32) -> (LayoutJob, Vec<(Range<usize>, Term)>) {
    let colors = ui.colors();
    let plain = TextFormat::simple(FontId::proportional(size), colors.ink);
    let (mut job, mut terms) = (LayoutJob::default(), Vec::new());
    for span in &sentence.spans {
        match span {
            Span::Text(text) => job.append(text, 0.0, plain.clone()),
            Span::Point(point) => {
                let bold = TextFormat::simple(theme::bold(size), colors.ink);
                job.append(&point.to_string(), 0.0, bold);
            }
            Span::Term(term, text) => {
                let start = job.text.chars().count();
                terms.push((start..start + text.chars().count(), *term));
                let underline = Stroke::new(1.0, colors.accent);
                job.append(
                    text,
                    0.0,
                    TextFormat {
                        underline,
                        ..plain.clone()
                    },
                );
            }
        }
    }
    (job, terms)
}

fn character_at(galley: &Galley, place: Vec2) -> Option<usize> {
    let boxes = galley.rows.iter().flat_map(|row| {
        let letters = row.glyphs.iter().map(|glyph| {
            let across = row.pos.x + glyph.pos.x..=row.pos.x + glyph.max_x();
            Rect::from_x_y_ranges(across, row.rect().y_range())
        });
        letters.chain(row.ends_with_newline.then_some(Rect::NOTHING))
    });
    boxes
        .into_iter()
        .position(|letter| letter.contains(place.to_pos2()))
}

fn define(ui: &mut Ui, texts: &Texts, term: Term) {
    ui.label(theme::bold_text(texts.term(term), 13.0));
    ui.label(RichText::new(texts.explain(term)).size(13.0));
}

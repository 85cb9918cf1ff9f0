//! A full Chinese font from the system, for what other people wrote.

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::FontData;
use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use fontique::{Collection, CollectionOptions, QueryFont, QueryStatus, Script, SourceCache};
use skrifa::MetadataProvider;

use crate::base::{Front, Job, Jobs, Waker};
use crate::game::Session;
use crate::widgets::font_families;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, borrow_system_font);
}

/// Finding the font takes time, so it is done only once there may be text that is not ours.
fn borrow_system_font(
    session: Res<Session>,
    front: Res<Front>,
    jobs: Res<Jobs>,
    waker: Res<Waker>,
    mut contexts: EguiContexts,
    mut has_looked: Local<bool>,
    mut job: Local<Option<Job<Option<FontData>>>>,
) {
    let (record, cursor) = (session.game.record(), session.game.cursor());
    let is_needed = front.has_dialog()
        || !record.notes(cursor).is_empty()
        || !(record.info.black.is_ascii() && record.info.white.is_ascii())
        || session.is_studied();
    if is_needed && !std::mem::replace(&mut *has_looked, true) {
        *job = Some(jobs.start(|_| find()));
    }
    if let Ok(ctx) = contexts.ctx_mut()
        && let Some(Ok(Some(data))) = Job::finish(&mut job)
    {
        let last = |family| InsertFontFamily {
            family,
            priority: FontPriority::Lowest,
        };
        ctx.add_font(FontInsert::new(
            "system",
            data,
            font_families().map(last).into(),
        ));
        waker.now();
    }
}

/// The font that the system itself would set Chinese in.
fn find() -> Option<FontData> {
    let (mut fonts, mut files) = (
        Collection::new(CollectionOptions::default()),
        SourceCache::default(),
    );
    let (mut query, mut found) = (fonts.query(&mut files), None);
    query.set_fallbacks((Script::from_bytes(*b"Hani"), "zh-CN"));
    query.matches_with(|font| {
        found = load(font);
        found
            .as_ref()
            .map_or(QueryStatus::Continue, |_| QueryStatus::Stop)
    });
    found
}

/// egui panics on a font that it cannot read, so each is tried here first.
fn load(font: &QueryFont) -> Option<FontData> {
    let face = skrifa::FontRef::from_index(font.blob.data(), font.index).ok()?;
    face.outline_glyphs().get(face.charmap().map('棋')?)?;
    // The file stays mapped, so only the glyphs in use take memory. egui would copy it twice.
    let file = Box::leak(Box::new(font.blob.clone()));
    Some(FontData {
        index: font.index,
        ..FontData::from_static(file.data())
    })
}

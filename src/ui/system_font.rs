//! Borrows the system's fonts for whatever is on screen that the embedded ones cannot draw.

use std::collections::HashSet;

use bevy::prelude::*;
use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use bevy_egui::egui::{Context, FontData, FontFamily, Shape};
use bevy_egui::{EguiContext, EguiFullOutput, EguiPostUpdateSet, PrimaryEguiContext};
use fontique::{
    Collection, CollectionOptions, FamilyId, QueryFont, QueryStatus, Script, SourceCache,
};
use icu_properties::{CodePointMapData, PropertyNamesShort, props};
use skrifa::{FontRef, MetadataProvider};

use crate::base::{Job, Jobs, Waker};
use crate::widgets::font_families;

/// Each of these may have a font of its own for Han characters. Chinese matches the embedded one.
const LOCALES: [&str; 4] = ["zh-CN", "ja", "zh-TW", "ko"];

pub(super) fn plugin(app: &mut App) {
    let borrow = borrow_system_fonts
        .after(EguiPostUpdateSet::EndPass)
        .before(EguiPostUpdateSet::ProcessOutput);
    app.add_systems(PostUpdate, borrow);
}

/// It reads what egui has painted, so no panel has to ask.
fn borrow_system_fonts(
    jobs: Res<Jobs>,
    waker: Res<Waker>,
    egui: Single<(&mut EguiContext, &EguiFullOutput), With<PrimaryEguiContext>>,
    mut seen: Local<SeenCharacters>,
    mut job: Local<Option<Job<Vec<FontInsert>>>>,
) {
    let (mut context, output) = egui.into_inner();
    let ctx = context.get_mut();
    if let Some(found) = Job::finish(&mut job) {
        (found.into_iter().flatten()).for_each(|font| ctx.add_font(font));
        waker.now();
    } else if let (None, Some(output)) = (&*job, &output.0) {
        let missing = seen.newly_missing(ctx, output.shapes.iter().map(|it| &it.shape));
        if !missing.is_empty() {
            let system = || Collection::new(CollectionOptions::default());
            *job = Some(jobs.start(move |_| fonts_for(missing, &mut system())));
        }
    }
}

/// Each character is looked for once, since that takes time.
#[derive(Default)]
pub struct SeenCharacters(HashSet<char>);

impl SeenCharacters {
    /// The characters of these shapes that are new, and that no font in use has.
    pub fn newly_missing<'a>(
        &mut self,
        ctx: &Context,
        shapes: impl Iterator<Item = &'a Shape>,
    ) -> Vec<char> {
        let mut new = Vec::new();
        shapes.for_each(|shape| self.collect(shape, &mut new));
        if !new.is_empty() {
            // egui's own `has_glyph` denies all that is in the font of its replacement character.
            ctx.fonts(|fonts| {
                let fonts = fonts.definitions();
                for name in &fonts.families[&FontFamily::Proportional] {
                    let font = &fonts.font_data[name];
                    new.retain(|&c| !draws(&font.font, font.index, c));
                }
            });
        }
        new
    }

    fn collect(&mut self, shape: &Shape, new: &mut Vec<char>) {
        match shape {
            Shape::Vec(shapes) => shapes.iter().for_each(|shape| self.collect(shape, new)),
            Shape::Text(text) => {
                let characters = text.galley.text().chars();
                new.extend(characters.filter(|&c| !c.is_ascii() && self.0.insert(c)));
            }
            _ => {}
        }
    }
}

/// Fonts that have these characters: the system's choice for their scripts, and else any.
pub fn fonts_for(mut missing: Vec<char>, system: &mut Collection) -> Vec<FontInsert> {
    let mut scripts: Vec<_> = missing.iter().filter_map(|&c| script_of(c)).collect();
    scripts.sort();
    scripts.dedup();
    let mut preferred: Vec<FamilyId> = Vec::new();
    for script in scripts {
        for locale in LOCALES {
            preferred.extend(system.fallback_families((script, locale)));
        }
    }
    // macOS has fonts that only draw a box for every character.
    let is_real = |name: &&str| !name.starts_with('.') && *name != "LastResort";
    let mut others = Vec::from_iter(system.family_names().filter(is_real).map(str::to_owned));
    others.sort();
    preferred.extend(others.iter().filter_map(|name| system.family_id(name)));

    let (mut files, mut found) = (SourceCache::default(), Vec::new());
    let mut query = system.query(&mut files);
    query.set_families(preferred);
    query.matches_with(|font| {
        let before = missing.len();
        missing.retain(|&c| !draws(font.blob.data(), font.index, c));
        if missing.len() < before {
            found.push(as_last_resort(font));
        }
        match missing.is_empty() {
            true => QueryStatus::Stop,
            false => QueryStatus::Continue,
        }
    });
    found
}

fn script_of(c: char) -> Option<Script> {
    let script = CodePointMapData::<props::Script>::new().get(c);
    let code = PropertyNamesShort::<props::Script>::new().get(script)?;
    Some(Script::from_bytes(code.as_bytes().try_into().ok()?))
}

/// egui panics on a font that it cannot read, and draws only outlines.
fn draws(file: &[u8], index: u32, c: char) -> bool {
    FontRef::from_index(file, index).is_ok_and(|face| {
        let glyph = face.charmap().map(c);
        glyph.is_some_and(|glyph| face.outline_glyphs().get(glyph).is_some())
    })
}

fn as_last_resort(font: &QueryFont) -> FontInsert {
    // The file stays mapped, so only the glyphs in use take memory. egui would copy it twice.
    let file = Box::leak(Box::new(font.blob.clone()));
    let data = FontData {
        index: font.index,
        ..FontData::from_static(file.data())
    };
    let last = |family| InsertFontFamily {
        family,
        priority: FontPriority::Lowest,
    };
    let name = format!("system {} {}", file.id(), font.index);
    FontInsert::new(&name, data, font_families().map(last).into())
}

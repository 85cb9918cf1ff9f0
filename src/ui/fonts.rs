//! The embedded fonts, and a full Chinese font from the system for what other people wrote.

use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use bevy_egui::egui::{FontData, FontDefinitions, FontFamily};
use skrifa::MetadataProvider;

use crate::game::Session;
use crate::shell::Shell;
use crate::wake::Waker;

pub(super) const BOLD: &str = "bold";

/// Regular and then bold: each a Latin font, and one with the 3,755 common Chinese characters.
pub const EMBEDDED_FONTS: [[&[u8]; 2]; 2] = [
    [
        include_bytes!("../../assets/fonts/Inter-Regular.otf"),
        include_bytes!("../../assets/fonts/NotoSansSC-Regular.otf"),
    ],
    [
        include_bytes!("../../assets/fonts/Inter-SemiBold.otf"),
        include_bytes!("../../assets/fonts/NotoSansSC-Bold.otf"),
    ],
];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, borrow_system_font);
}

pub(super) fn definitions() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let symbols = fonts.families[&FontFamily::Proportional].clone();
    for (family, files) in families().into_iter().zip(EMBEDDED_FONTS) {
        let ours = ["latin", "chinese"].map(|script| format!("{family} {script}"));
        let data = files.map(|bytes| Arc::new(FontData::from_static(bytes)));
        fonts.font_data.extend(ours.clone().into_iter().zip(data));
        let names = ours.into_iter().chain(symbols.clone()).collect();
        fonts.families.insert(family, names);
    }
    fonts
}

fn families() -> [FontFamily; 2] {
    [FontFamily::Proportional, FontFamily::Name(BOLD.into())]
}

/// The font is some 20 MB, so it is read only once there may be text that is not ours.
fn borrow_system_font(
    session: Res<Session>,
    shell: Res<Shell>,
    waker: Res<Waker>,
    mut contexts: EguiContexts,
    mut has_looked: Local<bool>,
) {
    let (record, cursor) = (session.game.record(), session.game.cursor());
    let is_needed = shell.dialog.is_some()
        || !record.notes(cursor).is_empty()
        || !(record.info.black.is_ascii() && record.info.white.is_ascii())
        || session.is_studied();
    let (false, true, Ok(ctx)) = (*has_looked, is_needed, contexts.ctx_mut()) else {
        return;
    };
    *has_looked = true;
    let (ctx, waker) = (ctx.clone(), waker.clone());
    std::thread::spawn(move || {
        if let Some(data) = candidates().into_iter().find_map(load) {
            let last = |family| InsertFontFamily {
                family,
                priority: FontPriority::Lowest,
            };
            ctx.add_font(FontInsert::new("system", data, families().map(last).into()));
            waker.now();
        }
    });
}

/// Files, each with the number of a face in it, the best first.
fn candidates() -> Vec<(PathBuf, u32)> {
    let listed = |pattern| {
        let mut fc_list = Command::new("fc-list");
        let output = fc_list.args(["-f", "%{index} %{file}\n", pattern]).output();
        let text = output.map(|output| output.stdout).unwrap_or_default();
        let face = |line: &str| {
            let (index, file) = line.split_once(' ')?;
            Some((PathBuf::from(file), index.parse().ok()?))
        };
        let text = String::from_utf8_lossy(&text);
        text.lines().filter_map(face).collect::<Vec<_>>()
    };
    let usual = [
        r"C:\Windows\Fonts\msyh.ttc",
        r"C:\Windows\Fonts\simsun.ttc",
        "/System/Library/Fonts/Hiragino Sans GB.ttc",
        "/System/Library/Fonts/STHeiti Light.ttc",
    ];
    let patterns = ["Noto Sans CJK SC:style=Regular", ":lang=zh-tw", ":lang=zh"];
    let found = patterns.into_iter().flat_map(listed);
    found.chain(usual.map(|path| (path.into(), 0))).collect()
}

/// egui panics on a font that it cannot read, so each is tried here first.
fn load((path, index): (PathBuf, u32)) -> Option<FontData> {
    let bytes = std::fs::read(path).ok()?;
    let face = skrifa::FontRef::from_index(&bytes, index).ok()?;
    let glyph = face.charmap().map('棋')?;
    face.outline_glyphs().get(glyph)?;
    Some(FontData {
        index,
        ..FontData::from_owned(bytes)
    })
}

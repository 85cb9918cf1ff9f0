//! The embedded fonts.

use std::sync::Arc;

use bevy_egui::egui::{FontData, FontDefinitions, FontFamily};

pub(super) const BOLD: &str = "bold";

/// Regular and then bold: each one with the alphabets, and one with kana and the 3,755 common Chinese
/// characters.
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

pub(super) fn definitions() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let symbols = fonts.families[&FontFamily::Proportional].clone();
    for (family, files) in font_families().into_iter().zip(EMBEDDED_FONTS) {
        let ours = ["latin", "chinese"].map(|script| format!("{family} {script}"));
        let data = files.map(|bytes| Arc::new(FontData::from_static(bytes)));
        fonts.font_data.extend(ours.clone().into_iter().zip(data));
        let names = ours.into_iter().chain(symbols.clone()).collect();
        fonts.families.insert(family, names);
    }
    fonts
}

pub fn font_families() -> [FontFamily; 2] {
    [FontFamily::Proportional, FontFamily::Name(BOLD.into())]
}

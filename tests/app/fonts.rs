//! Points can be told apart, and people's names can be read.

use std::sync::Arc;

use bevy_egui::egui::{Color32, Context, FontId, Pos2, RawInput, Shape};
use fontique::{Blob, Collection, CollectionOptions};
use gomoku::ui::system_font::{SeenCharacters, fonts_for};
use gomoku::widgets::EMBEDDED_FONTS;
use gomoku::widgets::theme::apply_theme;
use gomoku_store::Theme;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::DrawSettings;
use skrifa::outline::pen::PathElement;
use skrifa::{FontRef, MetadataProvider};

fn outline(font: &[u8], letter: char) -> Vec<PathElement> {
    let (font, mut path) = (FontRef::new(font).unwrap(), Vec::new());
    let glyph = font.charmap().map(letter).unwrap();
    let settings = DrawSettings::unhinted(Size::unscaled(), LocationRef::default());
    let glyph = font.outline_glyphs().get(glyph).unwrap();
    glyph.draw(settings, &mut path).unwrap();
    path
}

#[test]
fn l_has_a_tail_and_capital_i_has_serifs_and_1_has_neither() {
    for [latin, _] in EMBEDDED_FONTS {
        let is_curve = |part: &PathElement| matches!(part, PathElement::CurveTo { .. });
        let has_curve = |letter| outline(latin, letter).iter().any(is_curve);
        assert!(has_curve('l') && !has_curve('I'));
        let corners = |letter| outline(latin, letter).len() - 1;
        assert!(corners('I') >= 12 && corners('1') < 12);
    }
}

/// The characters for which a font is sought, in a frame that paints `text`.
fn missing(ctx: &Context, seen: &mut SeenCharacters, text: &str) -> String {
    let mut output = ctx.run_ui(RawInput::default(), |ui| {
        let galley = (ui.painter()).layout_no_wrap(text.into(), FontId::default(), Color32::BLACK);
        let shape = Shape::galley(Pos2::ZERO, galley, Color32::BLACK);
        ui.painter().add(Shape::Vec(vec![shape]));
    });
    output.textures_delta.clear();
    let shapes = output.shapes.iter().map(|it| &it.shape);
    String::from_iter(seen.newly_missing(ctx, shapes))
}

#[test]
fn kana_and_the_alphabets_of_players_names_are_embedded_in_both_weights() {
    let mut text = String::from_iter(('ぁ'..='ゖ').chain('ァ'..='ヿ').chain('｡'..='ﾟ'));
    text += "々〆「」、。～ Ștefan Łukasz Õ Nguyễn Đức Şahin İ Їжакевич Ґ Өлзий Үү Қ Γιώργος";
    for weight in EMBEDDED_FONTS {
        let [latin, chinese] = weight.map(|font| FontRef::new(font).unwrap().charmap());
        let is_missing = |&c: &char| latin.map(c).or(chinese.map(c)).is_none();
        assert_eq!(String::from_iter(text.chars().filter(is_missing)), "");
    }
}

#[test]
fn a_font_is_sought_once_for_each_painted_character_that_is_not_embedded() {
    let (ctx, mut seen) = (Context::default(), SeenCharacters::default());
    apply_theme(&ctx, Theme::default());
    let text = "中村 しげる 澤 김 ก 澤";
    assert_eq!(missing(&ctx, &mut seen, text), "澤김ก");
    assert_eq!(missing(&ctx, &mut seen, text), "");
}

#[test]
fn each_script_gets_a_font_that_has_it() {
    // Ours stand in for the system's here, behind egui's own.
    let mut system = Collection::new(CollectionOptions {
        shared: false,
        system_fonts: false,
    });
    for font in EMBEDDED_FONTS[0] {
        system.register_fonts(Blob::new(Arc::new(font)), None);
    }
    let (ctx, text) = (Context::default(), "ễの棋ก");
    let missing = || missing(&ctx, &mut SeenCharacters::default(), text);
    assert_eq!(missing(), text);
    let fonts = fonts_for(text.chars().collect(), &mut system);
    assert_eq!(fonts.len(), 2);
    fonts.into_iter().for_each(|font| ctx.add_font(font));
    assert_eq!(missing(), "ก");
}

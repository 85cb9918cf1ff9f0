//! Every key is in every language, and every character is in the embedded fonts.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use gomoku::base::{Palette, Texts};
use gomoku::widgets::EMBEDDED_FONTS;
use gomoku_rules::game::{NamedOpening, Opening};
use gomoku_rules::{Level, Rule};
use gomoku_store::{Star, Theme};
use gomoku_words::Language;
use skrifa::{FontRef, MetadataProvider};

/// Each key of a language, with the variables that its message uses.
fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let mut messages: Vec<(_, BTreeSet<_>)> = Vec::new();
    for line in language.source().lines() {
        if line.starts_with(|c: char| c.is_ascii_lowercase()) {
            messages.push((line.split(' ').next().unwrap(), BTreeSet::new()));
        }
        let variables = line
            .split('$')
            .skip(1)
            .filter_map(|rest| rest.split(' ').next());
        if let Some((_, used)) = messages.last_mut() {
            used.extend(variables);
        }
    }
    messages.into_iter().collect()
}

fn source_code(folder: &Path) -> String {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let code = paths.map(|path| match path.is_dir() {
        true => source_code(&path),
        false => fs::read_to_string(path).unwrap(),
    });
    code.collect()
}

/// The app's string literals, and the code between them.
fn literals() -> Vec<String> {
    let folders = [
        "src",
        "crates/gomoku-words/src",
        "crates/gomoku-store/src",
        "crates/gomoku-coach/src/course",
        "crates/gomoku-coach/src/exercise",
        "crates/gomoku-coach/src/sets",
        "crates/gomoku-coach/src/wording",
    ];
    let code = folders
        .map(|folder| source_code(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)))
        .concat();
    code.split('"').map(str::to_owned).collect()
}

#[test]
fn both_languages_have_the_same_keys_and_variables() {
    assert_eq!(messages(Language::English), messages(Language::Chinese));
}

#[test]
fn the_code_uses_every_key_and_no_other() {
    let is_word = |word: &str| !word.is_empty() && word.bytes().all(|c| c.is_ascii_lowercase());
    let is_key = |text: &&str| text.contains('-') && text.split('-').all(is_word);
    let literals = literals();
    let used: BTreeSet<_> = literals.iter().map(String::as_str).filter(is_key).collect();
    let defined: BTreeSet<_> = messages(Language::English).into_keys().collect();
    assert_eq!(
        Vec::from_iter(used.symmetric_difference(&defined)),
        [&""; 0]
    );
}

#[test]
fn every_rule_and_opening_has_words_of_its_own() {
    for texts in Language::ALL.map(Texts::new) {
        let rules = Rule::ALL
            .iter()
            .flat_map(|&r| [texts.rule(r), texts.rule_summary(r)]);
        let openings = Opening::ALL.map(|o| [texts.opening(o), texts.opening_summary(o)]);
        let words: BTreeSet<_> = rules.chain(openings.into_iter().flatten()).collect();
        assert_eq!(words.len(), 2 * (Rule::ALL.len() + Opening::ALL.len()));
    }
}

#[test]
fn every_opponent_star_and_puzzle_theme_has_words_of_its_own() {
    for texts in Language::ALL.map(Texts::new) {
        let opponents = Level::all().flat_map(|l| [texts.opponent(l), texts.opponent_style(l)]);
        let themes = gomoku_coach::puzzles::Theme::ALL.map(|theme| texts.puzzle_theme(theme));
        let stars = Star::ALL.map(|star| texts.star(star));
        let words: Vec<_> = opponents.chain(themes).chain(stars).collect();
        assert_eq!(BTreeSet::from_iter(&words).len(), words.len());
    }
}

#[test]
fn the_embedded_fonts_have_every_character_on_screen() {
    let mut text = literals().concat();
    text.extend(Language::ALL.map(Language::source));
    text.extend(
        NamedOpening::ALL
            .iter()
            .flat_map(|named| [named.english, named.chinese]),
    );
    for weight in EMBEDDED_FONTS {
        let [latin, chinese] = weight.map(|font| FontRef::new(font).unwrap().charmap());
        let is_missing = |&c: &char| c != '\n' && latin.map(c).or(chinese.map(c)).is_none();
        let missing: BTreeSet<_> = text.chars().filter(is_missing).collect();
        assert!(missing.is_empty(), "{missing:?}: run scripts/subset-fonts");
        let is_han = |&(code, _): &(u32, _)| (0x4e00..0xa000).contains(&code);
        assert!(chinese.mappings().filter(is_han).count() >= 3_755);
    }
}

#[test]
fn text_stands_out_from_its_ground_in_every_theme() {
    let light = |color| {
        let linear = bevy_egui::egui::Rgba::from(color);
        0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
    };
    for theme in Theme::ALL {
        let p = Palette::of(theme);
        let grounds = [
            p.paper,
            p.well,
            p.button,
            p.accent_wash,
            p.selection,
            p.remark_wash,
            p.alarm_wash,
        ];
        let others = [
            (p.muted, p.paper),
            (p.muted, p.well),
            (p.muted, p.accent_wash),
            (p.accent, p.paper),
            (p.on_accent, p.accent),
            (p.alarm, p.alarm_wash),
            (p.caution, p.well),
            (p.coordinates, p.board),
        ];
        for (ink, ground) in grounds
            .map(|ground| (p.ink, ground))
            .into_iter()
            .chain(others)
        {
            let ratio: f32 = light(ink) / light(ground);
            assert!(
                ratio.max(1.0 / ratio) >= 4.5,
                "{theme:?}: {ink:?} on {ground:?}"
            );
        }
    }
}

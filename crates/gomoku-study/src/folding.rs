//! Text as a search compares it.

use caseless::Caseless;
use gomoku_rules::Color;
use gomoku_rules::record::Info;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::canonical_combining_class;

/// Without case, accents or full-width forms, in any script.
///
/// The game database stores this, so a change needs a new version of it.
pub fn folded(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let letters = text.nfkd().default_case_fold().nfkd();
    let mut plain = String::with_capacity(text.len());
    for letter in letters.filter(|&letter| canonical_combining_class(letter) == 0) {
        // Unicode takes neither ł, ø and đ apart, nor dashes and apostrophes.
        let is_latin = matches!(letter, '\u{c0}'..='\u{2bc}' | '\u{2010}'..='\u{201f}');
        match deunicode::deunicode_char(letter).filter(|_| is_latin) {
            Some(ascii) => plain += &ascii.to_ascii_lowercase(),
            None => plain.push(letter),
        }
    }
    plain
}

/// The folded words, sorted, since a surname may come first or last.
pub(crate) fn words(text: &str) -> Vec<String> {
    let text = folded(text);
    let words = text.split(|letter: char| !letter.is_alphanumeric());
    let mut words = Vec::from_iter(words.filter(|word| !word.is_empty()).map(String::from));
    words.sort_unstable();
    words
}

/// The colour that the player of this whole name had in a game.
pub fn colour_of(name: &str, info: &Info) -> Option<Color> {
    let wanted = words(name);
    let is_named = |other: &str| match wanted.is_empty() {
        // A nickname may have no letter at all.
        true => !name.trim().is_empty() && name.trim() == other.trim(),
        false => wanted == words(other),
    };
    let sides = [(Color::Black, &info.black), (Color::White, &info.white)];
    // Two nicknames may differ only in their punctuation.
    let exact = sides
        .iter()
        .find(|(_, other)| is_named(other) && name == *other);
    exact
        .or_else(|| sides.iter().find(|(_, other)| is_named(other)))
        .map(|&(color, _)| color)
}

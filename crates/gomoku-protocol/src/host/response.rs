//! What the lines of a hosted engine mean.

use gomoku_rules::Rule;

use crate::Xy;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Response {
    Ok,
    Point(Xy),
    Suggest(Xy),
    /// An answer to `ABOUT` in the standard form, by the name in it.
    About(String),
    Error(String),
    Unknown(String),
    Other,
}

impl Response {
    pub fn parse(line: &str) -> Self {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let rest = rest.trim_start();
        let reason = || if rest.is_empty() { word } else { rest }.to_owned();
        match word.trim_end_matches(':').to_ascii_uppercase().as_str() {
            "OK" => Self::Ok,
            "ERROR" => Self::Error(reason()),
            "UNKNOWN" => Self::Unknown(reason()),
            "MESSAGE" | "DEBUG" | "INFO" => Self::Other,
            "SUGGEST" => leading_point(rest).map_or(Self::Other, Self::Suggest),
            _ => leading_point(line)
                .map(Self::Point)
                .or_else(|| name(line).map(Self::About))
                .unwrap_or(Self::Other),
        }
    }
}

/// Whether a complaint is about the rule, by its words.
pub(super) fn mentions_rule(complaint: &str, rule: Rule) -> bool {
    let last_word = rule.name().rsplit('-').next().unwrap_or_default();
    let mut words = complaint.split(|c: char| !c.is_ascii_alphabetic());
    words.any(|word| {
        ["rule", "rules", last_word]
            .iter()
            .any(|name| word.eq_ignore_ascii_case(name))
    })
}

/// The `x,y` that a line begins with. Piskvork ignores what follows, so engines put text there.
pub(super) fn leading_point(text: &str) -> Option<Xy> {
    let (x, rest) = text.split_once(',')?;
    let rest = rest.trim_start();
    let is_past_number =
        |&(index, c): &(usize, char)| !c.is_ascii_digit() && (index, c) != (0, '-');
    let end = rest.char_indices().find(is_past_number);
    let y = &rest[..end.map_or(rest.len(), |(index, _)| index)];
    Some((x.trim().parse().ok()?, y.parse().ok()?))
}

fn name(line: &str) -> Option<String> {
    let (_, rest) = line.split_once("name=\"")?;
    Some(rest.split_once('"')?.0.trim().to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_that_begins_with_coordinates_is_a_move() {
        for line in ["7,8", "7, 8", "7 ,\t8", "7,8 depth 12", "7,8,1", "7,8-9"] {
            assert_eq!(Response::parse(line), Response::Point((7, 8)), "{line}");
        }
        for line in ["DEBUG 7,8", "message 7,8", "depth 7,8", "7", "7,", "7,-"] {
            assert_eq!(Response::parse(line), Response::Other, "{line}");
        }
    }

    #[test]
    fn text_may_follow_an_ok_or_a_suggestion() {
        assert_eq!(Response::parse("ok - all is well"), Response::Ok);
        assert_eq!(
            Response::parse("SUGGEST 1,2 forced"),
            Response::Suggest((1, 2))
        );
    }
}

//! The players, tournaments and rules of a `.rif`, which its games name by their ids.

use std::collections::HashMap;

use gomoku_rules::Rule;
use gomoku_rules::game::Opening;
use gomoku_rules::record::Record;
use quick_xml::escape::unescape;
use quick_xml::events::BytesStart;

use crate::{Days, terms};

/// A long name must not be copied into a million games.
const LONGEST_TEXT: usize = 200;
/// The memory for an entry while its table grows, without its texts.
const ENTRY_BYTES: usize = 512;

#[derive(Default)]
pub struct Tables {
    players: HashMap<String, String>,
    tournaments: HashMap<String, Tournament>,
    rules: HashMap<String, Rules>,
}

struct Tournament {
    name: String,
    date: String,
    rule: String,
}

#[derive(Clone, Copy)]
struct Rules {
    rule: Rule,
    is_stated: bool,
    opening: Opening,
}

pub struct Attributes(Vec<(String, String)>);

/// Entities that XML does not define stay as they are written.
pub fn unescaped(text: &str) -> String {
    let plain = unescape(text).unwrap_or(text.into());
    plain.replace("\r\n", "\n").replace('\r', "\n")
}

impl Attributes {
    pub fn of(element: &BytesStart) -> Self {
        let mut attributes = element.attributes();
        let pairs = attributes.with_checks(false).map_while(Result::ok);
        let pairs = pairs.map(|pair| (pair.key.0.to_ascii_lowercase(), unescaped(&pair.value)));
        Self(pairs.take(64).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn get(&self, wanted: &str) -> String {
        let found = self.0.iter().find(|(name, _)| name == wanted);
        found.map_or("", |(_, value)| value.trim()).to_owned()
    }

    fn short(&self, wanted: &str) -> String {
        self.get(wanted).chars().take(LONGEST_TEXT).collect()
    }
}

impl Tables {
    /// Adds a `player`, a `tournament` or a `rule`, and returns the memory that it takes.
    pub fn add(&mut self, element: &str, entry: &Attributes) -> usize {
        let id = entry.get("id");
        match element {
            "player" => drop(self.players.insert(id, player_name(entry))),
            "rule" => drop(
                self.rules
                    .insert(id, rules(&entry.short("name"), &entry.get("category"))),
            ),
            _ => {
                let (name, date, rule) = (entry.short("name"), date(entry), entry.short("rule"));
                self.tournaments.insert(id, Tournament { name, date, rule });
            }
        }
        let texts = entry.0.iter().map(|(_, value)| 2 * value.len());
        ENTRY_BYTES + texts.sum::<usize>()
    }

    /// Fills in what a game's ids stand for.
    pub fn look_up(&self, game: &Attributes, record: &mut Record) {
        let (tournament, own_rule) = (
            self.tournaments.get(&game.get("tournament")),
            game.get("rule"),
        );
        let rule_id = match tournament {
            Some(tournament) if own_rule.is_empty() => &tournament.rule,
            _ => &own_rule,
        };
        let rules = match (rule_id.as_str(), self.rules.get(rule_id)) {
            (_, Some(&listed)) => listed,
            ("1", None) => rules("Classic", "1"),
            ("24", None) => rules("Soosyrv-8", "1"),
            ("25", None) => rules("Taraguchi-10", "1"),
            (_, None) => rules("", ""),
        };
        match rules.is_stated {
            true => record.set_rule(rules.rule),
            false => record.assume_rule(rules.rule),
        }
        let info = &mut record.info;
        info.opening = rules.opening;
        let player = |color| {
            self.players
                .get(&game.get(color))
                .cloned()
                .unwrap_or_default()
        };
        (info.black, info.white) = (player("black"), player("white"));
        if let Some(tournament) = tournament {
            (info.event, info.date) = (tournament.name.clone(), tournament.date.clone());
        }
    }
}

/// `Ming Shili (示例明)`, so that a search finds either.
fn player_name(player: &Attributes) -> String {
    let latin = format!("{} {}", player.short("name"), player.short("surname"));
    match (latin.trim(), player.short("native_name")) {
        ("", native) => native,
        (latin, native) if native.is_empty() || native == latin => latin.to_owned(),
        (latin, native) => format!("{latin} ({native})"),
    }
}

/// Its start, else its end, else its year and month.
fn date(tournament: &Attributes) -> String {
    let year = tournament.short("year");
    let vague = match tournament.get("month").parse() {
        Ok(month @ 1..=12_u8) => format!("{year}-{month:02}"),
        _ => year,
    };
    let mut dates = [tournament.short("start"), tournament.short("end"), vague].into_iter();
    let readable = dates.find(|date| Days::read(date).is_some());
    readable.unwrap_or_else(|| {
        Some(tournament.short("start"))
            .filter(|start| !start.starts_with("0000"))
            .unwrap_or_default()
    })
}

/// Category 1 is Renju and 2 is Gomoku, won by exactly five, whatever the name says.
fn rules(name: &str, category: &str) -> Rules {
    let rule = match category {
        "1" => Rule::Renju,
        "2" => Rule::Standard,
        _ if name.to_lowercase().contains("gomoku") => Rule::Standard,
        _ => terms::rule_in_words(name).unwrap_or(Rule::Renju),
    };
    let is_classic = rule == Rule::Renju && name.eq_ignore_ascii_case("classic");
    Rules {
        rule,
        is_stated: category == "1" || category == "2",
        opening: if is_classic {
            Opening::Rif
        } else {
            terms::opening(name)
        },
    }
}

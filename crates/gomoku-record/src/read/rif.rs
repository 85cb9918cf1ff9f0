//! RenjuNet's `.rif`: a database in XML, read as a stream of events.
//!
//! The tables of players and tournaments can follow the games, so it is read twice: for them first.

use std::collections::HashMap;

use gomoku_core::game::Opening;
use gomoku_core::record::move_text;
use gomoku_core::record::{NodeId, Record};
use gomoku_core::{Color, Move, Rule, Size};
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::builder::{Builder, extend_comment};
use super::lists::play_scanned;
use super::text::{LineCounter, line_at, words};
use super::{Loaded, Spill};
use crate::limits::{self, Budget};
use crate::problem::excerpt;
use crate::{Limit, ReadError, Warning, terms};

#[derive(Default)]
struct Database {
    budget: Budget,
    has_tables: bool,
    has_whole_game: bool,
    games: Vec<Loaded>,
    players: HashMap<String, String>,
    tournaments: HashMap<String, Tournament>,
    rules: HashMap<String, Rules>,
    /// Whether some game has a move or a result. XML of other kinds has `game` elements too.
    has_content: bool,
    open_game: Option<Game>,
}

struct Tournament {
    name: String,
    start: String,
    rule: String,
}

#[derive(Clone, Copy)]
struct Rules {
    rule: Rule,
    is_stated: bool,
    opening: Opening,
}

struct Game {
    attributes: Attributes,
    moves: String,
    moves_line: usize,
    info: String,
    /// The first element that RenjuNet's games do not have, and its line.
    stranger: Option<(usize, String)>,
}

struct Attributes(Vec<(String, String)>);

pub fn declared_encoding(text: &str) -> Option<String> {
    let Ok(Event::Decl(declaration)) = quick_xml::Reader::from_str(text).read_event() else {
        return None;
    };
    Some(declaration.encoding()?.ok()?.to_string())
}

pub fn read(text: &str, spill: &mut Spill) -> Result<Vec<Loaded>, ReadError> {
    let mut database = Database::default();
    scan(text, &mut database, spill)?;
    (database.budget, database.open_game, database.has_whole_game) = Default::default();
    database.has_tables = true;
    let truncated = scan(text, &mut database, spill)?;
    if !database.has_content && database.has_whole_game {
        let cause = "this XML is not RenjuNet's, whose games have their moves as text in `<move>`";
        return Err(ReadError::at_line(1, cause));
    }
    match database.games.last_mut() {
        Some(last) if truncated => Warning::Truncated.add_to(&mut last.warnings),
        None if truncated => {
            let cause = "the file ends before its first game does";
            return Err(ReadError::at_line(line_at(text, text.len()), cause));
        }
        _ => {}
    }
    Ok(database.games)
}

/// Returns whether the text is cut short.
fn scan(text: &str, database: &mut Database, spill: &mut Spill) -> Result<bool, ReadError> {
    let mut reader = quick_xml::Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().allow_dangling_amp = true;
    let mut open_elements = Vec::new();
    let mut lines = LineCounter::new(text);
    loop {
        let content = match reader.read_event() {
            Ok(Event::Start(element)) => {
                let line = lines.at(reader.buffer_position() as usize);
                let name = element.name().0.to_ascii_lowercase();
                database.open(&name, &element, line)?;
                open_elements.push(name);
                limits::check(open_elements.len(), Limit::Nesting)?;
                continue;
            }
            Ok(Event::End(_)) => {
                if open_elements.pop().as_deref() == Some("game") {
                    database.close_game(spill)?;
                }
                continue;
            }
            Ok(Event::Text(content)) => content.to_string(),
            Ok(Event::CData(content)) => content.to_string(),
            Ok(Event::GeneralRef(name)) => unescaped(&format!("&{};", &*name)),
            Ok(Event::Eof) => return Ok(!open_elements.is_empty()),
            Ok(_) => continue,
            Err(error) => {
                let offset = reader.error_position() as usize;
                let rest = text.as_bytes().get(offset..).unwrap_or_default();
                if database.has_whole_game && !rest.contains(&b'>') {
                    return Ok(true);
                }
                return Err(ReadError::at_line(line_at(text, offset), error));
            }
        };
        match (&mut database.open_game, open_elements.last()) {
            (Some(game), Some(element)) if element == "move" => game.moves += &content,
            (Some(game), Some(element)) if element == "info" => game.info += &content,
            _ => {}
        }
    }
}

/// Entities that XML does not define stay as they are written.
fn unescaped(text: &str) -> String {
    let plain = unescape(text).unwrap_or(text.into());
    plain.replace("\r\n", "\n").replace('\r', "\n")
}

impl Attributes {
    fn of(element: &BytesStart) -> Self {
        let mut attributes = element.attributes();
        let pairs = attributes.with_checks(false).map_while(Result::ok);
        let pairs = pairs.map(|pair| (pair.key.0.to_ascii_lowercase(), unescaped(&pair.value)));
        Self(pairs.take(64).collect())
    }

    fn get(&self, wanted: &str) -> String {
        let found = self.0.iter().find(|(name, _)| name == wanted);
        found.map_or("", |(_, value)| value.trim()).to_owned()
    }
}

impl Database {
    fn open(&mut self, name: &str, element: &BytesStart, line: usize) -> Result<(), ReadError> {
        self.budget.add_items(1)?;
        let attributes = Attributes::of(element);
        let get = |name| attributes.get(name);
        match (name, &mut self.open_game) {
            ("info", _) => {}
            (_, Some(game)) if name != "game" && (name != "move" || !attributes.0.is_empty()) => {
                game.stranger
                    .get_or_insert_with(|| (line, excerpt(&format!("<{name}>"))));
            }
            ("move", Some(game)) => {
                game.moves.push(' ');
                game.moves_line = line;
            }
            ("player" | "tournament" | "rule", _) if self.has_tables => {}
            ("player", _) => {
                let name = format!("{} {}", get("name"), get("surname"));
                self.players.insert(get("id"), name.trim().to_owned());
            }
            ("tournament", _) => {
                let (name, start, rule) = (get("name"), get("start"), excerpt(&get("rule")));
                let tournament = Tournament { name, start, rule };
                self.tournaments.insert(get("id"), tournament);
            }
            ("rule", _) => {
                self.rules
                    .insert(get("id"), rules(&get("name"), &get("category")));
            }
            ("game", Some(_)) => {
                return Err(ReadError::at_line(line, "a game starts inside another"));
            }
            ("game", None) => {
                self.open_game = Some(Game {
                    attributes,
                    moves: String::new(),
                    moves_line: line,
                    info: String::new(),
                    stranger: None,
                });
            }
            _ => {}
        }
        Ok(())
    }

    fn close_game(&mut self, spill: &mut Spill) -> Result<(), ReadError> {
        let Some(game) = self.open_game.take() else {
            return Ok(());
        };
        self.has_whole_game = true;
        if !self.has_tables {
            return self.budget.add_game();
        }
        let get = |name| game.attributes.get(name);
        let mut builder = Builder::new(Size::TOURNAMENT, Rule::Renju, &mut self.budget)?;
        play_until_damage(&mut builder, &game.moves, game.moves_line)?;
        if let Some((line, found)) = game.stranger {
            builder.warn(Warning::Ignored { line, found });
        }
        let record = &mut builder.record;
        record.info.result = match get("bresult").replace(',', ".").parse::<f32>() {
            Ok(1.0) => Some(terms::bare_result(Some(Color::Black))),
            Ok(0.5) => Some(terms::bare_result(None)),
            Ok(0.0) => Some(terms::bare_result(Some(Color::White))),
            _ => None,
        };
        self.has_content |=
            record.info.result.is_some() || record.first_child(NodeId::ROOT).is_some();
        let mut comment = game.info.trim().to_owned();
        for (name, title) in [("swap", "Swaps"), ("alt", "Fifth moves offered")] {
            if !get(name).is_empty() {
                extend_comment(&mut comment, &format!("{title}: {}", get(name)));
            }
        }
        if !comment.is_empty() {
            record.notes_mut(NodeId::ROOT).comment = comment;
        }
        if !get("round").is_empty() {
            record.notes_mut(NodeId::ROOT).other = vec![("RO".to_owned(), vec![get("round")])];
        }
        let mut loaded = builder.finish();
        self.look_up(&game.attributes, &mut loaded.record);
        spill.push(&mut self.games, loaded)
    }

    /// Fills in what the game's ids stand for.
    fn look_up(&self, game: &Attributes, record: &mut Record) {
        // A long name must not be copied into a million games.
        let short = |text: &String| text.chars().take(200).collect::<String>();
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
                .map(short)
                .unwrap_or_default()
        };
        (info.black, info.white) = (player("black"), player("white"));
        if let Some(tournament) = tournament {
            (info.event, info.date) = (short(&tournament.name), short(&tournament.start));
        }
    }
}

/// Category 1 is Renju and 2 is Gomoku, won by exactly five, whatever the name says.
fn rules(name: &str, category: &str) -> Rules {
    let rule = match category {
        "1" => Rule::Renju,
        "2" => Rule::Standard,
        _ if name.to_lowercase().contains("gomoku") => Rule::Standard,
        _ => Rule::Renju,
    };
    Rules {
        rule,
        is_stated: category == "1" || category == "2",
        opening: terms::opening(name),
    }
}

/// One mistyped game must not make a whole database unreadable.
fn play_until_damage(builder: &mut Builder, moves: &str, line: usize) -> Result<(), ReadError> {
    for word in words(moves) {
        // Numbers that do not count moves are another program's coordinates.
        let is_number = word.bytes().all(|byte| byte.is_ascii_digit());
        match move_text::scan(word) {
            _ if word == "--" => builder.play(Move::Pass)?,
            Ok(scanned) if !is_number => play_scanned(builder, scanned)?,
            _ => {
                let found = excerpt(word);
                builder.cut(Warning::NotAMove { line, found });
                break;
            }
        }
    }
    Ok(())
}

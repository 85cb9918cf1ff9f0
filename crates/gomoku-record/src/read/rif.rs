//! RenjuNet's `.rif`: a database in XML, read as a stream of events.
//!
//! The tables of players and tournaments can follow the games, so it is read twice: for them first.

use gomoku_rules::record::NodeId;
use gomoku_rules::{Color, Rule, Size};
use quick_xml::events::{BytesStart, Event};

use super::GameSink;
use super::builder::{Builder, COPIES, extend_comment};
use super::lists::play_words;
use super::rif_tables::{Attributes, Tables, unescaped};
use super::text::{LineCounter, line_at};
use crate::budget::{self, Budget};
use crate::problem::excerpt;
use crate::{Fault, Limit, ReadError, Warning, terms};

/// The memory for a game's comment and round, without their texts.
const NOTES_BYTES: usize = 448;

#[derive(Default)]
struct Database {
    budget: Budget,
    has_tables: bool,
    has_whole_game: bool,
    tables: Tables,
    /// Whether some game has a move or a result. XML of other kinds has `game` elements too.
    has_content: bool,
    open_game: Option<OpenGame>,
}

struct OpenGame {
    attributes: Attributes,
    moves: String,
    moves_line: usize,
    info: String,
    /// The first element that RenjuNet's games do not have, and its line.
    stranger: Option<(usize, String)>,
}

pub fn declared_encoding(text: &str) -> Option<String> {
    let Ok(Event::Decl(declaration)) = quick_xml::Reader::from_str(text).read_event() else {
        return None;
    };
    Some(declaration.encoding()?.ok()?.to_string())
}

pub fn read(text: &str, sink: &mut GameSink) -> Result<(), ReadError> {
    let mut database = Database {
        budget: sink.budget(),
        ..Database::default()
    };
    scan(text, &mut database, sink)?;
    database.budget.recount();
    (database.open_game, database.has_whole_game) = Default::default();
    database.has_tables = true;
    let truncated = scan(text, &mut database, sink)?;
    if !database.has_content && database.has_whole_game {
        return Err(ReadError::at_line(1, Fault::NotRenjuNet));
    }
    match sink.games.last_mut() {
        Some(last) if truncated => Warning::Truncated.add_to(&mut last.warnings),
        None if truncated => {
            return Err(ReadError::at_line(
                line_at(text, text.len()),
                Fault::EndsInGame,
            ));
        }
        _ => {}
    }
    Ok(())
}

/// Returns whether the text is cut short.
fn scan(text: &str, database: &mut Database, sink: &mut GameSink) -> Result<bool, ReadError> {
    let mut reader = quick_xml::Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().allow_dangling_amp = true;
    let mut open_elements = Vec::new();
    let mut lines = LineCounter::new(text);
    loop {
        let (start, event) = (reader.buffer_position(), reader.read_event());
        let length = (reader.buffer_position() - start) as usize;
        let game = database.open_game.as_ref();
        let gathered = game.map_or(0, |game| game.moves.len() + game.info.len());
        database.budget.check_room((length + gathered) * COPIES)?;
        let content = match event {
            Ok(Event::Start(element)) => {
                let line = lines.at(reader.buffer_position() as usize);
                let name = element.name().0.to_ascii_lowercase();
                database.open(&name, &element, line)?;
                open_elements.push(excerpt(&name));
                budget::check(open_elements.len(), Limit::Nesting)?;
                continue;
            }
            Ok(Event::End(_)) => {
                if open_elements.pop().as_deref() == Some("game") {
                    database.close_game(sink)?;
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
                let cause = Fault::Xml(error.to_string());
                return Err(ReadError::at_line(line_at(text, offset), cause));
            }
        };
        match (&mut database.open_game, open_elements.last()) {
            (Some(game), Some(element)) if element == "move" => game.moves += &content,
            (Some(game), Some(element)) if element == "info" => game.info += &content,
            _ => {}
        }
    }
}

impl Database {
    fn open(&mut self, name: &str, element: &BytesStart, line: usize) -> Result<(), ReadError> {
        self.budget.add_items(1)?;
        let attributes = Attributes::of(element);
        match (name, &mut self.open_game) {
            ("info", _) => {}
            (_, Some(game)) if name != "game" && (name != "move" || !attributes.is_empty()) => {
                game.stranger
                    .get_or_insert_with(|| (line, excerpt(&format!("<{name}>"))));
            }
            ("move", Some(game)) => {
                game.moves.push(' ');
                game.moves_line = line;
            }
            ("player" | "tournament" | "rule", _) if !self.has_tables => {
                self.budget
                    .add_lasting(self.tables.add(name, &attributes))?;
            }
            ("game", Some(_)) => {
                return Err(ReadError::at_line(line, Fault::GameInGame));
            }
            ("game", None) => {
                self.open_game = Some(OpenGame {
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

    fn close_game(&mut self, sink: &mut GameSink) -> Result<(), ReadError> {
        let Some(game) = self.open_game.take() else {
            return Ok(());
        };
        self.has_whole_game = true;
        if !self.has_tables {
            return self.budget.add_game();
        }
        let get = |name| game.attributes.get(name);
        let mut builder = Builder::new(Size::TOURNAMENT, Rule::Renju, &mut self.budget)?;
        play_words(&mut builder, &game.moves, game.moves_line, |point| point)?;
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
        let round = get("round");
        if !comment.is_empty() || !round.is_empty() {
            let notes = record.notes_mut(NodeId::ROOT);
            notes.comment = comment;
            notes.other =
                Vec::from_iter((!round.is_empty()).then(|| ("RO".to_owned(), vec![round])));
        }
        self.tables.look_up(&game.attributes, record);
        let notes = record.notes(NodeId::ROOT);
        let bytes = usize::from(!notes.is_empty()) * NOTES_BYTES
            + notes.comment.capacity()
            + get("round").len();
        builder.may_be_standard = true;
        let loaded = builder.finish()?;
        self.budget.add_bytes(bytes)?;
        sink.push(loaded)
    }
}

//! SGF, in UTF-8.

use gomoku_rules::game::Opening;
use gomoku_rules::record::{NodeId, Notes, Record, Setup, Visit};
use gomoku_rules::{Color, Move, Point, Rule, Size};

use super::growth::growth;
use crate::terms;

const LINE_WIDTH: usize = 72;
/// More bytes than are written between two calls of `make_room`.
const ROOM: usize = 256;

struct Writer {
    text: String,
    line_start: usize,
    size: Size,
}

pub fn write<'a>(records: impl Iterator<Item = &'a Record>) -> String {
    records.fold(String::new(), add_game)
}

fn add_game(text: String, record: &Record) -> String {
    let mut out = Writer {
        line_start: text.len(),
        text,
        size: record.size(),
    };
    let opens_tree = |node| {
        let is_only_child = |parent| record.children(parent).nth(1).is_none();
        !record.parent(node).is_some_and(is_only_child)
    };
    // The side to move after each node of the current line.
    let mut turns = Vec::new();
    for visit in record.walk() {
        match visit {
            Visit::Enter(node) => {
                let turn = turns.last().copied().unwrap_or(Color::Black);
                out.open(node, opens_tree(node));
                turns.push(match is_implied(record, node) {
                    true => turn.opponent(),
                    false => out.node(record, node, turn),
                });
            }
            Visit::Leave(node) => {
                turns.pop();
                out.make_room();
                out.text.extend(opens_tree(node).then_some(')'));
            }
        }
    }
    out.text + "\n"
}

/// Whether the node is a pass that a reader will insert again. Written out, it would count as played.
fn is_implied(record: &Record, node: NodeId) -> bool {
    let is_plain_move = |next| record.move_at(next).is_some() && record.notes(next).setup.is_none();
    let mut children = record.children(node);
    record.is_inserted_pass(node)
        && record.notes(node).is_empty()
        && children.next().is_some_and(is_plain_move)
        && children.next().is_none()
}

impl Writer {
    fn make_room(&mut self) {
        let more = growth(self.text.len(), self.text.capacity(), ROOM);
        self.text.reserve_exact(more);
    }

    fn open(&mut self, node: NodeId, opens_tree: bool) {
        self.make_room();
        if opens_tree && node != NodeId::ROOT || self.text.len() - self.line_start > LINE_WIDTH {
            self.text.push('\n');
            self.line_start = self.text.len();
        }
        self.text.extend(opens_tree.then_some('('));
    }

    /// Returns who moves after the node.
    fn node(&mut self, record: &Record, node: NodeId, mut turn: Color) -> Color {
        let is_root = node == NodeId::ROOT;
        self.text.push(';');
        if is_root {
            self.header(record);
        }
        let notes = record.notes(node);
        if let Some(setup) = &notes.setup {
            self.setup(setup);
            turn = setup.to_move.unwrap_or(turn);
        }
        if let Some(played) = record.move_at(node) {
            self.text.extend([letter(turn), "["]);
            if let Move::Stone(point) = played {
                self.text.extend(coordinates(self.size, point));
            }
            self.text.push(']');
            turn = turn.opponent();
        }
        if !notes.is_empty() {
            self.notes(notes, is_root);
        }
        turn
    }

    fn header(&mut self, record: &Record) {
        let (info, version) = (&record.info, env!("CARGO_PKG_VERSION"));
        self.text += &format!("GM[4]FF[4]CA[UTF-8]AP[Gomoku:{version}]SZ[{}]", self.size);
        // The words that the game came with are used again while they are still true.
        let kept = |wanted: &str| {
            let mut other = record.notes(NodeId::ROOT).other.iter();
            other.find(|(name, _)| name == wanted)?.1.first().cloned()
        };
        let rules = ((!info.rule_assumed).then_some(record.rule()), info.opening);
        let rule = kept("RU")
            .filter(|text| (terms::rule(text), terms::opening(text)) == rules)
            .unwrap_or_else(|| terms::rule_text(record));
        let ours = info.result.map(terms::result_text).unwrap_or_default();
        let result = kept("RE").filter(|text| terms::result(text) == terms::result(&ours));
        let result = result.unwrap_or(ours);
        let cause = (info.result).and_then(|end| terms::name_of(terms::CAUSE_NAMES, end.cause));
        let names = ["RU", "PB", "PW", "DT", "EV", "RE"];
        let values = [
            &rule,
            &info.black,
            &info.white,
            &info.date,
            &info.event,
            &result,
        ];
        for (name, value) in names.into_iter().zip(values) {
            self.property(name, Some(value).filter(|value| !value.is_empty()));
        }
        self.property("CAUSE", cause);
        let choices = Vec::from_iter(info.choices.iter().map(ToString::to_string)).join(", ");
        self.property("CHOICES", Some(choices).filter(|text| !text.is_empty()));
        let is_default = record.rule() == Rule::Freestyle && info.opening == Opening::Free;
        self.property(
            "ASSUMED",
            (info.rule_assumed && !is_default).then(|| record.rule().name()),
        );
    }

    fn setup(&mut self, setup: &Setup) {
        let stones = setup.outcome();
        let kinds = [Some(Color::Black), Some(Color::White), None];
        for (name, kind) in ["AB", "AW", "AE"].into_iter().zip(kinds) {
            let of_kind = stones.iter().filter(|(_, stone)| **stone == kind);
            self.points(name, of_kind.map(|(&point, _)| point));
        }
        self.property("PL", setup.to_move.map(letter));
    }

    fn notes(&mut self, notes: &Notes, is_root: bool) {
        let size = self.size;
        self.property("C", Some(&notes.comment).filter(|text| !text.is_empty()));
        if !notes.labels.is_empty() {
            self.text += "LB";
        }
        for (point, label) in &notes.labels {
            self.text.push('[');
            self.text.extend(coordinates(size, *point));
            self.text.push(':');
            self.escaped(label, &['\\', ']', ':']);
            self.text.push(']');
        }
        for &(name, kind) in terms::MARK_NAMES {
            let of_kind = notes.marks.iter().filter(|(_, mark)| *mark == kind);
            self.points(name, of_kind.map(|&(point, _)| point));
        }
        for (name, values) in &notes.other {
            // A rule or a size further on was ignored with a warning, and would be again.
            let in_header = name == "RU" || name == "SZ" || is_root && name == "RE";
            if !in_header && !name.is_empty() && name.bytes().all(|b| b.is_ascii_uppercase()) {
                self.property(name, values);
            }
        }
    }

    fn points(&mut self, name: &str, points: impl Iterator<Item = Point>) {
        let size = self.size;
        self.property(
            name,
            points.map(|p| String::from_iter(coordinates(size, p))),
        );
    }

    /// Writes nothing if there are no values.
    fn property(&mut self, mut name: &str, values: impl IntoIterator<Item = impl AsRef<str>>) {
        for value in values {
            self.text.extend([std::mem::take(&mut name), "["]);
            self.escaped(value.as_ref(), &['\\', ']']);
            self.text.push(']');
        }
    }

    fn escaped(&mut self, text: &str, special: &[char]) {
        for (index, c) in text.char_indices() {
            self.make_room();
            // A text that ends in `;B[hh` would be read as one that has lost its own `]`.
            let opens_move = c == '[' && index + "[hh".len() == text.len();
            (self.text).extend((special.contains(&c) || opens_move).then_some('\\'));
            self.text.push(c);
        }
    }
}

fn letter(color: Color) -> &'static str {
    match color {
        Color::Black => "B",
        Color::White => "W",
    }
}

fn coordinates(size: Size, point: Point) -> [char; 2] {
    let (x, y) = size.offset_from_top(point);
    [x, y].map(|index| char::from(b'a'.wrapping_add(index as u8)))
}

//! Cuts annotated games into diagrams: the main line first, and then each variation.

use std::collections::VecDeque;

use gomoku_rules::record::{NodeId, Record};
use gomoku_rules::{Color, Move};

use super::parts::{Arrangement, Booklet, Figure, Section};
use crate::Loss;

pub const MAX_DIAGRAMS: usize = 2_000;
/// A diagram ends after so many moves, or at a comment once it has the fewer.
const MOST_MOVES: usize = 30;
const FEWEST_MOVES: usize = 8;
/// Or once its comments have so many bytes, which about fill the space beside it.
const MOST_TEXT: usize = 600;

/// The few words that a game's pages need. In them, `#` stands for a number.
pub struct Captions {
    pub language: String,
    /// For a game that is alone, and has no name or players. It may be empty.
    pub title: String,
    pub diagram: String,
    pub moves: String,
    pub variation: String,
    pub game: String,
    pub pass: String,
}

impl Default for Captions {
    fn default() -> Self {
        Self {
            language: "en".into(),
            title: String::new(),
            diagram: "Diagram #".into(),
            moves: "moves #".into(),
            variation: "variation from diagram #".into(),
            game: "Game #".into(),
            pass: "pass".into(),
        }
    }
}

fn numbered(words: &str, number: impl ToString) -> String {
    words.replace('#', &number.to_string())
}

fn joined(parts: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(" · ")
}

impl Booklet {
    pub fn of_games<'a>(records: impl IntoIterator<Item = &'a Record>, captions: Captions) -> Self {
        let (mut booklet, mut room) = (Self::default(), MAX_DIAGRAMS);
        let mut records = records.into_iter().zip(1..).peekable();
        while let Some((record, number)) = records.next() {
            let untitled =
                match number == 1 && records.peek().is_none() && !captions.title.is_empty() {
                    true => captions.title.clone(),
                    false => numbered(&captions.game, number),
                };
            let (figures, is_whole) = figures(record, &captions, room);
            room -= figures.len();
            if !figures.is_empty() {
                booklet.sections.push(section(record, untitled, figures));
            }
            if !is_whole {
                booklet.losses.push(Loss::Diagrams(MAX_DIAGRAMS));
                break;
            }
        }
        booklet.title =
            (booklet.sections.first()).map_or_else(String::new, |it| it.heading.clone());
        booklet.language = captions.language;
        booklet
    }
}

fn section(record: &Record, untitled: String, figures: Vec<Figure>) -> Section {
    let info = &record.info;
    let result = record.result().map(|result| match result.winner {
        Some(Color::Black) => "1–0",
        Some(Color::White) => "0–1",
        None => "½–½",
    });
    let details = [&*info.event, &info.date, result.unwrap_or_default()];
    Section {
        heading: match info.black.is_empty() && info.white.is_empty() {
            true => record
                .notes(NodeId::ROOT)
                .text("GN")
                .map_or(untitled, String::from),
            false => format!("● {} – ○ {}", info.black, info.white),
        },
        details: joined(details.map(String::from)),
        arrangement: Arrangement::Commented,
        figures,
    }
}

/// At most `room` diagrams, and whether they are all.
fn figures(record: &Record, captions: &Captions, room: usize) -> (Vec<Figure>, bool) {
    // Each line by its first node, the moves before that, and the diagram that it leaves.
    let (mut figures, mut lines) = (Vec::new(), VecDeque::from([(NodeId::ROOT, 0, None)]));
    while let Some((first, mut number, mut origin)) = lines.pop_front() {
        let (mut moves, mut comments) = (0, Vec::<(String, String)>::new());
        for node in record.line_from(first) {
            if figures.len() == room {
                return (figures, false);
            }
            let (notes, played) = (record.notes(node), record.move_at(node));
            if node != first {
                let others =
                    std::iter::successors(record.next_sibling(node), |&it| record.next_sibling(it));
                lines.extend(others.map(|other| (other, number, Some(figures.len() + 1))));
            }
            (number, moves) = (
                number + usize::from(played.is_some()),
                moves + usize::from(played.is_some()),
            );
            // A pass has no stone to bear its number.
            if !notes.comment.trim().is_empty() || played == Some(Move::Pass) {
                let name = played.map(|it| {
                    it.point()
                        .map_or(captions.pass.clone(), |at| at.to_string())
                });
                let about = name.map(|name| format!("{number} {name}"));
                comments.push((about.unwrap_or_default(), notes.comment.trim().to_owned()));
            }
            let next = record.first_child(node);
            let is_due = moves >= MOST_MOVES
                || moves >= FEWEST_MOVES && !notes.comment.is_empty()
                || moves > 0 && comments.iter().map(|it| it.1.len()).sum::<usize>() > MOST_TEXT
                || !notes.labels.is_empty()
                || !notes.marks.is_empty();
            let is_set_up_anew =
                |next| record.notes(next).setup.is_some() && (moves > 0 || notes.setup.is_some());
            if is_due || next.is_none_or(is_set_up_anew) {
                let span = (moves > 1).then(|| format!("{}–{number}", number + 1 - moves));
                let caption = [
                    Some(numbered(&captions.diagram, figures.len() + 1)),
                    span.map(|span| numbered(&captions.moves, span)),
                    origin
                        .take()
                        .map(|origin| numbered(&captions.variation, origin)),
                ];
                figures.push(Figure {
                    caption: joined(caption.into_iter().flatten()),
                    position: record.position_at(node),
                    notes: notes.clone(),
                    numbered: (std::mem::take(&mut moves), number),
                    comments: std::mem::take(&mut comments),
                });
            }
        }
    }
    (figures, true)
}

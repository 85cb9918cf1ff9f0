//! Diagrams in black and white for a printer. A page has many, so they share their boards.

use std::fmt::Write;

use gomoku_rules::record::{Mark, Notes, is_star_point};
use gomoku_rules::{Color, Point, Position, Size};
use quick_xml::escape::escape;

use super::sheet::Sheet;

const CELL: i32 = 20;

fn centre(size: Size, point: Point) -> (i32, i32) {
    let (x, y) = size.offset_from_top(point);
    (CELL * x, CELL * y)
}

/// The empty board that diagrams of this size refer to.
pub fn print_board(size: Size) -> String {
    let (last, far) = (size.lines() - 1, CELL * (size.lines() - 1));
    let (mut lines, mut names) = (String::new(), String::new());
    for index in 0..=last {
        let (at, letter) = (CELL * index, char::from(b'a' + index as u8));
        let (below, number) = (far + 21, last + 1 - index);
        let _ = write!(lines, "M0 {at}H{far}M{at} 0V{far}");
        let _ = write!(
            names,
            r#"<text x="{at}" y="{below}">{letter}</text><text x="-19" y="{}">{number}</text>"#,
            at + 4
        );
    }
    let stars = size.points().filter(|&point| is_star_point(size, point));
    let stars = String::from_iter(stars.map(|point| {
        let (x, y) = centre(size, point);
        format!(r#"<circle cx="{x}" cy="{y}" r="2.2"/>"#)
    }));
    format!(
        r#"<g id="board{size}"><path d="{lines}" stroke="black" stroke-width=".5"/><path d="M0 0H{far}V{far}H0z" fill="none" stroke="black" stroke-width="1.4"/>{stars}<g font-size="11">{names}</g></g>"#
    )
}

/// The last `numbered` moves have their numbers, which end at `last_number`.
pub fn print_diagram(
    position: &Position,
    notes: &Notes,
    numbered: usize,
    last_number: usize,
) -> String {
    let (size, mut sheet) = (position.size(), Sheet::of(position, notes));
    let newest_first = position.moves().iter().rev().map(|played| played.point());
    for (age, point) in newest_first.enumerate() {
        let is_plain =
            |&at: &Point| notes.label(at).is_none() && notes.marks.iter().all(|it| it.0 != at);
        if let Some(spot) = point.filter(is_plain).and_then(|at| sheet.0.get_mut(&at)) {
            let number = (age < numbered).then(|| last_number.saturating_sub(age).to_string());
            spot.text = number.unwrap_or_default();
        }
    }
    let side = CELL * (size.lines() - 1) + 40;
    let mut svg = format!(r##"<svg viewBox="-28 -12 {side} {side}"><use href="#board{size}"/>"##);
    for (&point, spot) in &sheet.0 {
        let (x, y) = centre(size, point);
        let (ground, ink) = match spot.stone {
            Some(Color::Black) => ("b", r#" class="on""#),
            Some(Color::White) => ("w", ""),
            None => ("e", ""),
        };
        let _ = write!(
            svg,
            r#"<circle class="{ground}" cx="{x}" cy="{y}" r="9.5"/>"#
        );
        let mark = spot.mark.map(|mark| match mark {
            Mark::Circle => "○",
            Mark::Square => "□",
            Mark::Triangle => "△",
            Mark::Cross => "×",
        });
        if let Some(text) = Some(&*spot.text).filter(|text| !text.is_empty()).or(mark) {
            let ems: f32 = text
                .chars()
                .map(|c| if c.is_ascii() { 0.6 } else { 1.0 })
                .sum();
            let (font, text) = (f32::min(13.0, 14.5 / ems), escape(text));
            let y = y as f32 + 0.36 * font;
            let _ = write!(
                svg,
                r#"<text{ink} x="{x}" y="{y:.1}" font-size="{font:.1}">{text}</text>"#
            );
        }
    }
    svg + "</svg>"
}

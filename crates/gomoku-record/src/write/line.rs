//! The formats that hold one line of moves: move text and PSQ.

use gomoku_core::record::{NodeId, Record, move_text};
use gomoku_core::{Color, Move, Position, Rule};

use crate::Loss;

pub fn text(record: &Record, losses: &mut Vec<Loss>) -> String {
    match &main_line(record, losses)[..] {
        [] => "*\n".to_owned(),
        moves => move_text::write(moves) + "\n",
    }
}

pub fn text_with_result(record: &Record, losses: &mut Vec<Loss>) -> String {
    let result = match record.result().map(|result| result.winner) {
        Some(Some(Color::Black)) => "1-0",
        Some(Some(Color::White)) => "0-1",
        Some(None) => "1/2-1/2",
        None => "*",
    };
    let line = format!(
        "{} {result}\n",
        move_text::write(&main_line(record, losses))
    );
    line.trim_start().to_owned()
}

pub fn psq(record: &Record, losses: &mut Vec<Loss>) -> String {
    let size = record.size();
    // Piskvork takes any other level than 0 for an engine, and its name for the engine's file.
    let mut lines = vec![format!("Piskvorky {size}x{size}, 0:0, 0")];
    for (number, played) in (1..).zip(main_line(record, losses)) {
        let Some(point) = played.point() else {
            losses.push(Loss::Pass(number));
            break;
        };
        let (x, y) = size.offset_from_top(point);
        lines.push(format!("{},{},0", x + 1, y + 1));
    }
    lines.extend([&record.info.black, &record.info.white].map(|name| psq_name(name)));
    lines.push("-1".to_owned());
    // Only the judge's line can name the rule or a draw, and it must state a result.
    let digit = record.result().map(|result| match result.winner {
        None => 0,
        Some(Color::Black) => 1,
        Some(Color::White) => 2,
    });
    let rule = if record.info.rule_assumed {
        ""
    } else {
        record.rule().name()
    };
    let needs_rule = !record.info.rule_assumed && record.rule() != Rule::Freestyle;
    if let Some(digit) = digit.filter(|&digit| digit == 0 || needs_rule) {
        lines.push(format!("{digit},{rule}"));
    }
    lines.join("\r\n") + "\r\n"
}

/// A name on one line, which no reader can take for a move or a status.
fn psq_name(name: &str) -> String {
    let name = name.replace(char::is_control, " ");
    match name.trim() {
        "" => "?".to_owned(),
        name if name.starts_with(char::is_alphabetic)
            && !name.to_lowercase().starts_with("piskvor") =>
        {
            name.to_owned()
        }
        name => format!("\"{name}\""),
    }
}

/// Moves that lead to the main line's last position.
fn main_line(record: &Record, losses: &mut Vec<Loss>) -> Vec<Move> {
    let mut nodes = record.line_from(NodeId::ROOT);
    if !nodes.any(|node| record.notes(node).setup.is_some()) {
        return record.main_line();
    }
    losses.push(Loss::Setup);
    moves_for(record.position_at(record.line_end(NodeId::ROOT)))
}

/// Moves that lead from an empty board to a position: its set-up stones by turns, with passes where
/// a side has none left, then its own moves.
pub fn moves_for(mut position: Position) -> Vec<Move> {
    let played = position.moves().to_vec();
    while position.undo().is_some() {}
    let mut stones = Color::BOTH.map(|color| {
        let own = position.stones().filter(move |&(_, owner)| owner == color);
        own.map(|(point, _)| Move::Stone(point))
    });
    let (mut moves, mut placed, mut turn) = (Vec::new(), 0, Color::Black);
    while placed < position.stone_count() || turn != position.to_move() {
        let stone = stones[turn as usize].next();
        placed += usize::from(stone.is_some());
        moves.push(stone.unwrap_or(Move::Pass));
        turn = turn.opponent();
    }
    moves.extend(played);
    moves
}

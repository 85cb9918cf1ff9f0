//! The formats that hold one line of moves: move text and PSQ.

use gomoku_rules::record::{NodeId, Record, move_text};
use gomoku_rules::{Color, Move, Position, Rule};

use crate::Loss;

/// In bytes.
const LONGEST_NAME: usize = 250;

pub fn text(record: &Record, losses: &mut Vec<Loss>) -> Vec<u8> {
    match &main_line(record, losses)[..] {
        [] => "*\n".into(),
        moves => (move_text::write(moves) + "\n").into(),
    }
}

pub fn text_with_result(record: &Record, losses: &mut Vec<Loss>) -> Vec<u8> {
    let result = match record.result().map(|result| result.winner) {
        Some(Some(Color::Black)) => "1-0",
        Some(Some(Color::White)) => "0-1",
        Some(None) => "1/2-1/2",
        None => "*",
    };
    let moves = move_text::write(&main_line(record, losses));
    let space = if moves.is_empty() { "" } else { " " };
    (moves + space + result + "\n").into()
}

pub fn psq(record: &Record, losses: &mut Vec<Loss>) -> Vec<u8> {
    let size = record.size();
    // Piskvork takes any other level than 0 for an engine.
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
    (lines.join("\r\n") + "\r\n").into()
}

/// Piskvork takes a name without `homo-` for an engine's file, and so the rest of a line that is
/// longer than its buffer of 260 bytes.
fn psq_name(name: &str) -> String {
    let name = &name[..name.floor_char_boundary(LONGEST_NAME)];
    format!("homo-{}", name.replace(char::is_control, " ").trim())
}

/// Moves that lead to the main line's last position.
pub fn main_line(record: &Record, losses: &mut Vec<Loss>) -> Vec<Move> {
    let mut nodes = record.line_from(NodeId::ROOT);
    if !nodes.any(|node| record.notes(node).setup.is_some()) {
        return record.main_line();
    }
    losses.push(Loss::Setup);
    moves_for(record.final_position())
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

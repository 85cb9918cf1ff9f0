//! What is copied for a chat reads back.

use gomoku_record::{moves_text, web_link};
use gomoku_rules::record::{NodeId, move_text};
use gomoku_rules::{Color, Move, Position, Rule, Size};

use crate::{at, game, record};

fn played(mut position: Position, moves: &str) -> Position {
    (move_text::parse(moves).unwrap().into_iter()).for_each(|it| position.replay(it).unwrap());
    position
}

fn set_up(size: Size, to_move: Color) -> Position {
    let stones = [
        (at("c3"), Color::Black),
        (at("d3"), Color::White),
        (at("a9"), Color::White),
    ];
    Position::set_up(size, Rule::Freestyle, stones, to_move).unwrap()
}

#[test]
fn moves_and_links_keep_the_board_and_the_rule() {
    for &rule in Rule::ALL {
        for lines in [5, 13, 15, 19, 22] {
            let position = played(Position::new(Size::new(lines).unwrap(), rule), "c3 a1 e5");
            for text in [moves_text(&position), web_link(&position).unwrap()] {
                let record = record(&text);
                assert_eq!(
                    record.position_at(record.line_end(NodeId::ROOT)),
                    position,
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn set_up_stones_and_passes_read_back() {
    let mut passed = played(Position::new(Size::TOURNAMENT, Rule::Freestyle), "h8 h9");
    passed.replay(Move::Pass).unwrap();
    let puzzles = Color::BOTH.map(|color| set_up(Size::TOURNAMENT, color));
    for start in puzzles.into_iter().chain([passed]) {
        for position in [start.clone(), played(start, "k11 k12")] {
            for text in [moves_text(&position), web_link(&position).unwrap()] {
                let record = game(&text).record;
                let read = record.position_at(record.line_end(NodeId::ROOT));
                assert!(read.stones().eq(position.stones()), "{text}");
                assert_eq!(
                    (read.size(), read.to_move()),
                    (position.size(), position.to_move()),
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn there_is_no_link_that_no_web_board_would_open() {
    assert_eq!(web_link(&set_up(Size::GO, Color::Black)), None);
    assert_eq!(web_link(&Position::new(Size::GO, Rule::Freestyle)), None);
}

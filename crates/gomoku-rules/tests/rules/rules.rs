//! The rules by example. `X` is Black.

use gomoku_rules::{Color, Forbidden, IllegalMove, Move, Outcome, Point, Position, Rule, Size};

use crate::{after, at};

/// A square board drawn row by row from the top.
fn diagram(rule: Rule, to_move: Color, picture: &str) -> Position {
    let size = Size::new(picture.lines().count() as i32).unwrap();
    let marks = picture.lines().zip(0..).flat_map(|(row, y)| {
        row.split_whitespace()
            .zip(0..)
            .map(move |(mark, x)| (mark, x, y))
    });
    let stones = marks.filter(|&(mark, ..)| mark != ".").map(|(mark, x, y)| {
        (
            size.point_from_top(x, y).unwrap(),
            if mark == "X" {
                Color::Black
            } else {
                Color::White
            },
        )
    });
    Position::set_up(size, rule, stones, to_move).unwrap()
}

/// Who has won once the `*` of a row along the top edge is played by `color`.
fn winner_of_row(rule: Rule, color: Color, row: &str) -> Option<Color> {
    let size = Size::new(row.len() as i32).unwrap();
    let point = |x: usize| size.point_from_top(x as i32, 0).unwrap();
    let stones = row.char_indices().filter_map(|(x, mark)| match mark {
        '+' => Some((point(x), color)),
        '-' => Some((point(x), color.opponent())),
        _ => None,
    });
    let mut position = Position::set_up(size, rule, stones, color).unwrap();
    position
        .replay(Move::Stone(point(row.find('*').unwrap())))
        .unwrap();
    position.outcome().and_then(Outcome::winner)
}

#[test]
fn each_rule_has_its_own_winning_rows() {
    let (black, white) = (Some(Color::Black), Some(Color::White));
    // `+` is the mover's, `-` the opponent's. Winners under freestyle, standard, Renju, Caro
    // and Exact Caro.
    for (color, row, winners) in [
        (Color::Black, ".++*+..", [None; 5]),
        (Color::Black, "++*++..", [black; 5]),
        (Color::Black, "++*++-.", [black; 5]),
        (Color::Black, "-++*++-", [black, black, black, None, None]),
        (Color::Black, "-++*++.-", [black; 5]),
        (Color::Black, "-++*+++-", [black, None, white, black, None]),
        (Color::White, ".++*+++.", [white, None, white, white, None]),
    ] {
        let found: Vec<_> = Rule::ALL
            .iter()
            .map(|&rule| winner_of_row(rule, color, row))
            .collect();
        assert_eq!(found, winners, "{color} in {row}");
    }
}

#[test]
fn a_five_from_corner_to_corner_is_reported_in_order() {
    let position = after(Rule::Freestyle, 5, "a1 b1 b2 c1 e5 d1 d4 a2 c3");
    let row = ["a1", "b2", "c3", "d4", "e5"].map(at).to_vec();
    assert_eq!(
        position.outcome(),
        Some(&Outcome::Five {
            winner: Color::Black,
            row
        })
    );
}

#[test]
fn a_row_does_not_wrap_around_the_edge() {
    assert_eq!(
        after(Rule::Freestyle, 7, "e1 a7 f1 b7 g1 c7 a2 e7 b2").outcome(),
        None
    );
}

#[test]
fn a_full_board_without_a_five_is_a_draw() {
    let mut position = diagram(
        Rule::Freestyle,
        Color::Black,
        "X X O O X
         O O X X O
         X X O O X
         O O X X O
         X X O O .",
    );
    position.play(at("e1")).unwrap();
    assert_eq!(position.outcome(), Some(&Outcome::Draw));
}

#[test]
fn an_undone_stone_is_in_no_row() {
    let mut position = after(Rule::Freestyle, 15, "a1 a2 b1 b2 c1 c2 d1 d2 e1");
    assert_eq!(position.play(at("e2")), Err(IllegalMove::GameOver));
    for _ in 0..3 {
        position.undo();
    }
    position.play(at("e1")).unwrap();
    assert_eq!(
        (position.outcome(), position.stone_at(at("d1"))),
        (None, None)
    );
}

#[test]
fn a_taken_or_absent_point_is_refused() {
    let mut position = after(Rule::Freestyle, 15, "h8");
    assert_eq!(
        position.play(at("h8")),
        Err(IllegalMove::Occupied(at("h8")))
    );
    assert_eq!(
        position.play(at("p1")),
        Err(IllegalMove::OffBoard(at("p1")))
    );
    assert_eq!(position.moves().len(), 1);
    for text in ["", "h", "h0", "h23", "w1", "8h", "h8 ", "é1"] {
        assert!(text.parse::<Point>().is_err(), "{text}");
    }
}

#[test]
fn renju_forbids_two_open_threes_to_black_alone() {
    let cross = "O . . . . . O
                 . . . . . . .
                 . . . X . . .
                 . . X . X . .
                 . . . X . . .
                 . . . . . . .
                 O . . . . . O";
    let mut position = diagram(Rule::Renju, Color::Black, cross);
    assert_eq!(position.forbidden(at("d4")), Some(Forbidden::DoubleThree));
    assert_eq!(position.forbidden(at("b4")), None);
    assert!(position.play(at("d4")).is_err());
    assert_eq!(
        diagram(Rule::Renju, Color::White, cross).check(at("d4")),
        Ok(())
    );
    assert_eq!(
        diagram(Rule::Standard, Color::Black, cross).check(at("d4")),
        Ok(())
    );
}

#[test]
fn every_forbidden_point_is_found_with_its_reason() {
    let rows = include_str!("renju-forbidden.tsv").lines().skip(2);
    let rows = Vec::from_iter(rows.map(|row| Vec::from_iter(row.split('\t'))));
    assert_eq!(rows.len(), 277);
    for row in rows {
        let position = after(Rule::Renju, 15, row[1]);
        let reasons = position
            .empty_points()
            .filter_map(|p| Some(format!("{p}:{}", position.forbidden(p)?)));
        let mut found: Vec<_> = reasons.collect();
        let mut expected: Vec<_> = row[2].split(' ').filter(|&word| word != "-").collect();
        found.sort();
        expected.sort();
        assert_eq!(found, expected, "{}", row[1]);
    }
}

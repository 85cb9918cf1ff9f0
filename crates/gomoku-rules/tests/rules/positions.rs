//! Positions in any move order and orientation, and edits that are taken back.

use gomoku_rules::game::Game;
use gomoku_rules::record::{Hashes, NodeId, PositionIndex, Record, Setup, Symmetry, move_text};
use gomoku_rules::{Color, Move, Position, Rule, Size};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::{at, seeded};

fn position(moves: &str) -> Position {
    let record = tree(&[moves]);
    record.position_at(record.line_end(NodeId::ROOT))
}

fn node(record: &mut Record, line: &str) -> NodeId {
    let moves = move_text::parse(line).unwrap().into_iter();
    moves.fold(NodeId::ROOT, |node, played| {
        record.add_move(node, played).unwrap()
    })
}

fn tree(lines: &[&str]) -> Record {
    let mut record = Record::new(Size::TOURNAMENT, Rule::Freestyle);
    lines.iter().for_each(|line| _ = node(&mut record, line));
    record
}

fn key(moves: &str) -> u64 {
    Hashes::of(&position(moves)).key().0
}

#[test]
fn a_key_ignores_move_order_and_orientation_and_nothing_else() {
    assert_eq!(key("h8 i9 j8"), key("j8 i9 h8"));
    assert_eq!(key("h8 i9 j8"), key("h8 g7 h6"));
    for other in ["i9 h8 j8", "h8 i9 j8 pass", "i8 j9 k8"] {
        assert_ne!(key("h8 i9 j8"), key(other), "{other}");
    }
    assert_ne!(key(""), Hashes::new(Size::GO, [], Color::Black).key().0);
}

#[test]
fn another_order_and_orientation_shows_the_moves_and_labels_turned() {
    let mut record = tree(&["h8 i9 j8 i7", "h8 i9 j8 k8"]);
    let known_at = node(&mut record, "h8 i9 j8");
    record.notes_mut(known_at).set_label(at("i7"), "A");
    let index = PositionIndex::new(&record);
    let known = index.known(&record, &position("h6 g7 h8"), None);
    assert_eq!(move_text::write(&known.moves), "i7h5");
    assert_eq!(known.labels, [(at("i7"), "A".to_owned())]);
    assert_eq!(known.twins, [known_at]);
}

#[test]
fn a_move_that_leads_into_the_record_is_known_until_its_line_is_deleted() {
    let mut record = tree(&["h8 i9 j8"]);
    let mut index = PositionIndex::new(&record);
    let moves = |index: &PositionIndex, record: &Record, line| {
        move_text::write(&index.known(record, &position(line), None).moves)
    };
    assert_eq!(moves(&index, &record, "j8 i9"), "h8");
    let added = node(&mut record, "h8 a1 b2");
    index.catch_up(&record);
    assert_eq!(moves(&index, &record, "h8 o15"), "n14");
    record.delete(added);
    assert_eq!(moves(&index, &record, "h8 o15"), "");
}

fn any_move(size: Size, number: usize) -> Move {
    size.points()
        .nth(number % 40)
        .map_or(Move::Pass, Move::Stone)
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn a_walk_has_the_position_of_every_node(lines in 5..7, steps in vec((0..99_usize, 0..99_usize), 0..40)) {
        let size = Size::new(lines).unwrap();
        let (mut record, mut nodes) = (Record::new(size, Rule::Freestyle), vec![NodeId::ROOT]);
        for (parent, number) in steps {
            let (parent, played) = (nodes[parent % nodes.len()], any_move(size, number));
            if let (Some(point), 0) = (played.point(), number % 7) {
                let node = record.append(parent, None);
                let stones = vec![(point, Color::BOTH.get(number % 3).copied())];
                record.notes_mut(node).setup = Some(Box::new(Setup { stones, to_move: Some(Color::White) }));
                nodes.push(node);
            } else {
                nodes.extend(record.add_move(parent, played));
            }
        }
        let mut turned = record.clone();
        turned.transform(Symmetry::RotateLeft);
        let mut visited = 0;
        record.each_place(&mut |place| {
            let position = record.position_at(place.node);
            assert_eq!(place.hashes, Hashes::of(&position));
            assert!(place.stones().eq(position.stones()));
            assert_eq!(place.hashes.key(), Hashes::of(&turned.position_at(place.node)).key());
            visited += 1;
        });
        prop_assert_eq!(visited, record.nodes().count());
    }

    #[test]
    fn every_edit_is_taken_back_and_made_again(edits in vec((0..7_u8, 0..99_usize), 1..40)) {
        let mut game = Game::from_record(tree(&["h8 i9 j8", "h8 g7"]));
        let look = |game: &Game| (game.record().clone(), game.live(), game.position().clone());
        let (mut looks, mut changes) = (vec![look(&game)], Vec::new());
        for (kind, number) in edits {
            let nodes: Vec<_> = game.record().nodes().collect();
            let node = nodes[number % nodes.len()];
            game.go_to(node);
            changes.push(match kind {
                0 => game.turn(Symmetry::ALL[number % 8]),
                1 => game.change(|game| game.delete(node)),
                2 => game.change(|game| game.promote(node)),
                3 => game.change(|game| game.notes_mut(node).set_label(at("b1"), &number.to_string())),
                _ => game.change(|game| _ = game.explore(any_move(Size::TOURNAMENT, number))),
            });
            looks.push(look(&game));
        }
        let mut undone = Vec::new();
        while let Some(change) = changes.pop() {
            undone.push(game.revert(change));
            prop_assert_eq!(&look(&game), &looks[changes.len()]);
        }
        for (change, expected) in undone.into_iter().rev().zip(&looks[1..]) {
            game.revert(change);
            prop_assert_eq!(&look(&game), expected);
        }
    }
}

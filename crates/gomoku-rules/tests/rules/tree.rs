//! The record's tree.

use gomoku_rules::record::{NodeId, Record, Symmetry, is_star_point};
use gomoku_rules::{Color, Move, Position, Rule, Size};
use proptest::prelude::*;

use crate::{at, seeded};

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn edits_keep_the_tree_like_a_plain_list_of_children(
        edits in prop::collection::vec((0..4_u8, 0..100_usize), 1..60),
    ) {
        let mut record = Record::new(Size::TOURNAMENT, Rule::Freestyle);
        let mut children = std::collections::HashMap::from([(NodeId::ROOT, Vec::new())]);
        for (edit, choice) in edits {
            let nodes: Vec<_> = record.nodes().collect();
            let node = nodes[choice % nodes.len()];
            match edit {
                0 => {
                    children.values_mut().for_each(|list| list.retain(|&child| child != node));
                    record.delete(node);
                }
                1 => {
                    let path = record.path(node);
                    children.values_mut().for_each(|list| list.sort_by_key(|c| !path.contains(c)));
                    record.promote(node);
                }
                _ => {
                    let child = record.append(node, None);
                    children.entry(node).or_default().push(child);
                }
            }
            for node in record.nodes() {
                let expected = children.get(&node).cloned().unwrap_or_default();
                prop_assert_eq!(Vec::from_iter(record.children(node)), expected);
            }
        }
    }
}

#[test]
fn a_very_deep_tree_is_walked_compared_and_dropped_without_recursion() {
    let mut record = Record::new(Size::TOURNAMENT, Rule::Freestyle);
    let end = (0..300_000).fold(NodeId::ROOT, |node, _| {
        record.append(node, Some(Move::Pass))
    });
    assert_eq!(record.position_at(end).moves().len(), 300_000);
    assert!(record.clone() == record);
}

#[test]
fn a_set_up_position_keeps_its_side_to_move_and_turns_with_the_board() {
    let stones = |name| [(at(name), Color::Black)];
    let set_up =
        |name| Position::set_up(Size::MIN, Rule::Caro, stones(name), Color::White).unwrap();
    let mut record = Record::from_position(&set_up("a2"));
    record.transform(Symmetry::RotateRight);
    assert_eq!(record.position_at(NodeId::ROOT), set_up("b5"));
}

#[test]
fn a_go_board_has_nine_star_points_on_lines_4_10_and_16() {
    let stars = Size::GO
        .points()
        .filter(|&point| is_star_point(Size::GO, point));
    let names: Vec<_> = stars.map(|point| point.to_string()).collect();
    assert_eq!(names.join(" "), "d4 j4 p4 d10 j10 p10 d16 j16 p16");
}

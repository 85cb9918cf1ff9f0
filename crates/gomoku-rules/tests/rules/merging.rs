//! Joining records by position.

use std::collections::BTreeSet;

use gomoku_rules::record::{Cause, GameResult, Key, Merger, NodeId, Record, Symmetry, move_text};
use gomoku_rules::{Color, Move, Rule, Size};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::{after, at, rng};

fn tree(lines: &[&str]) -> Record {
    let mut record = Record::new(Size::TOURNAMENT, Rule::Freestyle);
    lines.iter().for_each(|line| _ = node(&mut record, line));
    record
}

fn node(record: &mut Record, line: &str) -> NodeId {
    let moves = move_text::parse(line).unwrap().into_iter();
    moves.fold(NodeId::ROOT, |node, played| {
        record.add_move(node, played).unwrap()
    })
}

fn lines(record: &Record) -> Vec<String> {
    let ends = record
        .nodes()
        .filter(|&node| record.first_child(node).is_none());
    ends.map(|end| move_text::write(&record.moves_to(end)))
        .collect()
}

fn merged(first: &Record, second: &Record) -> Merger<Record> {
    let mut merger = Merger::new(first.clone());
    merger.add(second, NodeId::ROOT).unwrap();
    merger
}

/// Every step, every line of a comment and every label, in terms that no orientation changes.
fn facts(record: &Record) -> BTreeSet<(Key, Key, String)> {
    let mut facts = BTreeSet::new();
    record.each_place(&mut |place| {
        let (key, notes) = (place.hashes.key(), record.notes(place.node));
        facts.insert((place.before.key(), key, String::new()));
        facts.extend(
            notes
                .comment
                .lines()
                .map(|line| (key, key, line.to_owned())),
        );
        for (point, label) in &notes.labels {
            facts.extend(
                label
                    .split('/')
                    .map(|part| (key, place.hashes.key_after(*point), part.to_owned())),
            );
        }
    });
    facts
}

/// Near the centre, so that lines meet often.
fn random_tree(seed: u64) -> Record {
    let (mut rng, mut record, mut nodes) = (rng(seed), tree(&[]), vec![NodeId::ROOT]);
    let points = ["g7", "g8", "g9", "h7", "h8", "h9", "i7", "i8", "i9"].map(at);
    for number in 0..300 {
        let (parent, point) = (
            *nodes.choose(&mut rng).unwrap(),
            *points.choose(&mut rng).unwrap(),
        );
        let Ok(child) = record.add_move(parent, Move::Stone(point)) else {
            continue;
        };
        nodes.push(child);
        if rng.random_bool(0.3) {
            record.notes_mut(child).comment = format!("comment {}", number % 7);
            record
                .notes_mut(parent)
                .set_label(point, ["a", "c", "!"][number % 3]);
        }
    }
    record.transform(Symmetry::ALL[seed as usize % 8]);
    record
}

#[test]
fn a_merge_says_all_that_either_record_does_and_nothing_else() {
    for seed in 0..24 {
        let (first, second) = (random_tree(seed), random_tree(100 + 3 * seed));
        let both = merged(&first, &second).record;
        assert_eq!(facts(&both), &facts(&first) | &facts(&second), "{seed}");
        assert!(both.main_line().starts_with(&first.main_line()));
        assert_eq!(merged(&tree(&[]), &second).conflicts, []);
        assert_eq!(merged(&both, &second).added, 0, "{seed}");
        assert_eq!(merged(&first, &first).record, first, "{seed}");
    }
}

#[test]
fn a_line_is_turned_to_fit_and_goes_on_where_its_position_already_does() {
    let first = tree(&["h8 i9 j8 i7 i8"]);
    assert_eq!(
        lines(&merged(&first, &tree(&["h8 g7 h6 i7 j7"])).record),
        ["h8i9j8i7i8", "h8i9j8i7i6"]
    );
    let transposed = merged(&first, &tree(&["j8 i9 h8 k8"]));
    assert_eq!(
        lines(&transposed.record),
        ["h8i9j8i7i8", "h8i9j8k8", "j8i9h8"]
    );
    assert_eq!(transposed.added, 4);
}

#[test]
fn texts_that_differ_are_kept_whole_and_named() {
    let [mut first, mut second] = [tree(&[]), tree(&[])];
    for (record, line, comment, (point, label)) in [
        (&mut first, "h8 i9 k8", "Good\nfor Black", ("a1", "a")),
        (&mut second, "h8 g7 e8", "Good\nfor White", ("o15", "c")),
    ] {
        let node = node(record, line);
        record.notes_mut(node).comment = comment.into();
        record.notes_mut(node).set_label(at(point), label);
    }
    let both = merged(&first, &second);
    let said = both
        .conflicts
        .iter()
        .map(|it| (it.point, it.text_in(&both.record)));
    assert_eq!(
        Vec::from_iter(said),
        [
            (None, "Good\nfor Black\nGood\nfor White"),
            (Some(at("a1")), "a/c")
        ]
    );
    assert_eq!(merged(&both.record, &second).conflicts, []);
}

#[test]
fn a_finished_game_does_not_grow_and_other_starts_and_boards_are_told_apart() {
    let mut game = tree(&["h8 i9"]);
    let (winner, cause) = (Some(Color::White), Cause::Resignation);
    game.info.result = Some(GameResult { winner, cause });
    let longer = merged(&game, &tree(&["h8 i9 j8"])).record;
    assert_eq!(
        (longer.main_line(), lines(&longer).len()),
        (game.main_line(), 2)
    );
    assert_eq!(merged(&tree(&["a1"]), &game).without_details, 1);

    let [one, other] =
        ["a1 b2", "c3 d5"].map(|moves| Record::from_position(&after(Rule::Freestyle, 15, moves)));
    let both = merged(&one, &other).record;
    assert_eq!(both.final_position(), other.final_position());
    assert!(
        Merger::new(game)
            .add(&Record::new(Size::GO, Rule::Freestyle), NodeId::ROOT)
            .is_err()
    );
}

#[test]
fn an_excerpt_has_the_way_to_a_node_and_its_line_or_its_branch() {
    let mut record = tree(&["h8 h9", "h8 i9 j8 i7", "h8 i9 j8 k8", "h8 i9 g9"]);
    let here = node(&mut record, "h8 i9 j8");
    assert_eq!(lines(&record.excerpt(here, false).0), ["h8i9j8i7"]);
    let (branch, place) = record.excerpt(here, true);
    assert_eq!(lines(&branch), ["h8i9j8i7", "h8i9j8k8"]);
    assert_eq!(branch.moves_to(place), record.moves_to(here));
}

#[test]
fn comments_whose_points_no_longer_fit_are_counted() {
    for (line, comment, count) in [
        ("h8 g9 g7", "Then f8 wins", 1),
        ("h8 g9 g7", "黑f8e8胜", 1),
        ("h8 g9 g7", "Move 5 wins from h8, as in 2019", 0),
        ("h8 i9 i7", "Then j8 wins", 0),
    ] {
        let mut second = tree(&[]);
        let end = node(&mut second, line);
        second.notes_mut(end).comment = comment.into();
        let mut merger = merged(&tree(&["h8 i9 i7"]), &second);
        merger.add(&second, NodeId::ROOT).unwrap();
        assert_eq!(merger.turned_comments, count, "{comment}");
    }
}

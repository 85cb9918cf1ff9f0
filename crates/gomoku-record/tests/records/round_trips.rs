//! Whatever a format can hold comes back from it.

use gomoku_record::{Format, Loss, write};
use gomoku_rules::game::Opening;
use gomoku_rules::record::{Cause, GameResult, Mark, NodeId, Record, Setup};
use gomoku_rules::{Color, Move, Point, Rule, Size};
use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::{read_named, record};

/// One step in growing a tree.
#[derive(Clone, Debug)]
enum Edit {
    Stone(Index),
    Pass,
    Empty,
    SetUp(Vec<(Index, Option<Color>)>, Color),
    /// Goes on from an earlier node.
    Jump(Index),
    Comment(String),
    Label(Index, String),
    Mark(Index, Mark),
}

/// Rich in what the formats give a meaning to.
fn text() -> impl Strategy<Value = String> {
    let pieces = [
        "a", "B[hh]", "]", "\\", ":", ";", "(;", ")", "\n", " ", "1,2", "-1", "五子", "é", "🎉",
        "\"",
    ];
    vec(select(pieces.to_vec()), 1..6).prop_map(|pieces| pieces.concat())
}

fn color() -> impl Strategy<Value = Color> {
    select(Color::BOTH.to_vec())
}

fn stone() -> impl Strategy<Value = Edit> {
    any::<Index>().prop_map(Edit::Stone)
}

fn library_edit() -> impl Strategy<Value = Edit> {
    prop_oneof![
        8 => stone(),
        1 => Just(Edit::Pass),
        2 => any::<Index>().prop_map(Edit::Jump),
        2 => text().prop_map(Edit::Comment),
        2 => (any::<Index>(), text()).prop_map(|(at, text)| Edit::Label(at, text)),
    ]
}

fn any_edit() -> impl Strategy<Value = Edit> {
    let marks = select(vec![
        Mark::Circle,
        Mark::Square,
        Mark::Triangle,
        Mark::Cross,
    ]);
    let stones = vec((any::<Index>(), option::of(color())), 0..5);
    prop_oneof![
        12 => library_edit(),
        1 => Just(Edit::Empty),
        1 => (stones, color()).prop_map(|(stones, mover)| Edit::SetUp(stones, mover)),
        1 => (any::<Index>(), marks).prop_map(|(at, mark)| Edit::Mark(at, mark)),
    ]
}

fn result() -> impl Strategy<Value = GameResult> {
    use Cause::*;
    let wins = (
        color().prop_map(Some),
        select(vec![Five, Foul, Resignation, Time, Forfeit, Unknown]),
    );
    let draws = (
        Just(None),
        select(vec![FullBoard, Agreement, Passes, Unknown]),
    );
    prop_oneof![wins, draws].prop_map(|(winner, cause)| GameResult { winner, cause })
}

fn size() -> impl Strategy<Value = Size> {
    (5..=22).prop_map(|lines| Size::new(lines).unwrap())
}

fn grow(size: Size, rule: Rule, edits: Vec<Edit>) -> Record {
    let mut record = Record::new(size, rule);
    let points: Vec<Point> = size.points().collect();
    let mut node = NodeId::ROOT;
    for edit in edits {
        match edit {
            Edit::Stone(at) => {
                node = record
                    .add_move(node, Move::Stone(*at.get(&points)))
                    .unwrap_or(node)
            }
            Edit::Pass => node = record.append(node, Some(Move::Pass)),
            Edit::Empty => node = record.append(node, None),
            Edit::SetUp(stones, mover) => {
                if record.nodes().count() > 1 {
                    node = record.append(node, None);
                }
                let stones = stones.iter().map(|(at, stone)| (*at.get(&points), *stone));
                let (stones, to_move) = (stones.collect(), Some(mover));
                record.notes_mut(node).setup = Some(Box::new(Setup { stones, to_move }));
            }
            Edit::Jump(to) => node = *to.get(&record.nodes().collect::<Vec<_>>()),
            Edit::Comment(text) => record.notes_mut(node).comment = text,
            Edit::Label(at, text) => record.notes_mut(node).set_label(*at.get(&points), &text),
            Edit::Mark(at, mark) => {
                let (marks, new) = (&mut record.notes_mut(node).marks, (*at.get(&points), mark));
                marks.retain(|old| *old != new);
                marks.push(new);
            }
        }
    }
    record
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn sgf_loses_nothing(
        size in size(),
        rule in select(Rule::ALL),
        opening in select(Opening::ALL.to_vec()),
        result in option::of(result()),
        words in [text(), text(), text(), text()],
        edits in vec(any_edit(), 0..60),
    ) {
        let mut game = grow(size, rule, edits);
        let info = &mut game.info;
        [info.black, info.white, info.date, info.event] = words.map(|word| format!("{word}."));
        (info.opening, info.result) = (opening, result);
        let written = write(&game, Format::Sgf);
        prop_assert!(written.losses.is_empty());
        prop_assert_eq!(record(written.bytes), game);
    }

    #[test]
    fn renlib_keeps_a_tree_with_its_comments_and_labels(edits in vec(library_edit(), 0..60)) {
        let mut game = grow(Size::TOURNAMENT, Rule::Renju, edits);
        game.assume_rule(Rule::Renju);
        let written = write(&game, Format::RenLib);
        prop_assert!(written.losses.is_empty());
        prop_assert_eq!(record(written.bytes), game);
    }

    #[test]
    fn psq_keeps_the_size_and_the_stones_whatever_the_names(
        size in size(),
        names in [text(), text()],
        edits in vec(stone(), 0..80),
    ) {
        let mut game = grow(size, Rule::Freestyle, edits);
        [game.info.black, game.info.white] = names;
        let written = write(&game, Format::Psq);
        let again = record(written.bytes);
        prop_assert_eq!((again.size(), again.main_line()), (size, game.main_line()));
        let same_names = (again.info.black, again.info.white) == (game.info.black, game.info.white);
        prop_assert_eq!(same_names, !written.losses.contains(&Loss::Names));
    }

    #[test]
    fn move_text_keeps_the_main_line(size in size(), edits in vec(library_edit(), 0..80)) {
        let game = grow(size, Rule::Freestyle, edits);
        prop_assert_eq!(record(write(&game, Format::Text).bytes).main_line(), game.main_line());
    }

    #[test]
    fn any_record_gives_files_that_read_cleanly(size in size(), edits in vec(any_edit(), 0..40)) {
        let game = grow(size, Rule::Renju, edits);
        for format in [Format::Psq, Format::Text, Format::RenLib] {
            let document = read_named("", write(&game, format).bytes).unwrap();
            prop_assert!(document.games[0].warnings.is_empty(), "{:?}", format);
        }
    }

    #[test]
    fn a_file_cut_anywhere_gives_a_start_of_its_line_or_an_error(
        edits in vec(library_edit(), 0..40),
        length in any::<Index>(),
    ) {
        let game = grow(Size::TOURNAMENT, Rule::Renju, edits);
        for format in [Format::Sgf, Format::RenLib] {
            let bytes = write(&game, format).bytes;
            if let Ok(document) = read_named("", &bytes[..length.index(bytes.len())]) {
                prop_assert!(game.main_line().starts_with(&document.games[0].record.main_line()));
            }
        }
    }
}

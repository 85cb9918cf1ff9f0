//! Move text, as people type it.

use gomoku_rules::Size;
use gomoku_rules::record::move_text::{fitting_size, parse, write};

#[test]
fn case_numbers_separators_and_results_change_nothing() {
    for text in [
        "h8i9passj10",
        "H8 I9 PASS J10",
        "1. h8 i9 2. pass j10 1-0",
        "1) h8, 2) i9; 3: pass\r\n\r\n4 j10 *",
        "\u{feff}１．ｈ８，i9、pass；j10　1/2-1/2",
    ] {
        assert_eq!(write(&parse(text).unwrap()), "h8i9passj10", "{text}");
    }
}

#[test]
fn anything_else_is_refused_with_its_place() {
    for (text, words) in [
        ("h8\ni9 oops", "line 2: `oops`"),
        ("h8 z9", "move 2, z9"),
        ("h123", "`h123`"),
    ] {
        let error = parse(text).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn moves_that_do_not_fit_get_the_smallest_usual_board() {
    for (text, lines) in [("o15", 15), ("p1", 19), ("a20", 20), ("u1", 22)] {
        assert_eq!(
            fitting_size(&parse(text).unwrap(), Size::TOURNAMENT).lines(),
            lines
        );
    }
}

//! The rule and the board that a file names, or that are assumed for it.

use gomoku_record::{Format, ReadOptions, Warning};
use gomoku_rules::game::Opening;
use gomoku_rules::{Color, Rule, Size};

use crate::{at, game, lib, read_named, record};

/// Black makes six in a row, and White moves again.
const PAST_SIX: [&str; 12] = [
    "c8", "c2", "d8", "d2", "e8", "e2", "g8", "b10", "h8", "f2", "f8", "a1",
];

fn named(name: &str) -> [gomoku_record::Game; 2] {
    [format!("(;RU[{name}];B[hh])"), format!("Rule: {name}\nh8")].map(game)
}

#[test]
fn names_match_by_words_and_heed_negations() {
    let freestyle = [
        "无禁手连珠",
        "没有禁手",
        "無禁",
        "不带禁手的连珠",
        "連珠(禁手なし)",
        "Renju without fouls",
        "renju, no forbidden moves",
        "Renju (fouls off)",
        "Foul-free renju",
        "Рэндзю без фолов",
        "Free-style",
        "FREESTYLE15",
        "Freestyle, not Renju",
    ];
    let renju = [
        "有禁手",
        "Renju, no swap",
        "Gomoku with fouls",
        "Standard Renju",
        "League No 1 Renju",
        "RIF",
        "Soosõrv-8",
    ];
    let standard = [
        "Standard, no fouls",
        "Gomoku without overlines",
        "Exactly five",
        "标准五子棋",
    ];
    for (names, rule) in [
        (&freestyle[..], Rule::Freestyle),
        (&renju, Rule::Renju),
        (&standard, Rule::Standard),
        (&["ExactCaro"], Rule::ExactCaro),
    ] {
        for name in names {
            for game in named(name) {
                let found = (
                    game.record.rule(),
                    game.record.info.rule_assumed,
                    game.warnings,
                );
                assert_eq!(found, (rule, false, vec![]), "{name}");
            }
        }
    }
}

#[test]
fn a_name_that_is_not_understood_is_assumed_and_said() {
    for name in [
        "Caroline's",
        "Non-standard",
        "not Renju",
        "非连珠",
        "Renju, no double-three",
        "-1",
        "not Renju, swap2",
    ] {
        for game in named(name) {
            assert!(game.record.info.rule_assumed, "{name}");
            assert_eq!(game.warnings, [Warning::UnknownRule { found: name.into() }]);
        }
    }
}

#[test]
fn opening_rules_match_by_words_too() {
    for (name, opening) in [
        ("Gomoku - Swap 2", Opening::Swap2),
        ("Renju, no swap2", Opening::Free),
        ("Standard, swap 2019", Opening::Swap),
        ("Renju professional", Opening::Free),
    ] {
        assert_eq!(
            named(name).map(|game| game.record.info.opening),
            [opening; 2],
            "{name}"
        );
    }
}

#[test]
fn a_file_or_a_league_names_its_rule_by_a_word() {
    for (name, rule) in [
        ("caroline-openings.txt", Rule::Freestyle),
        ("openings_caro15.txt", Rule::ExactCaro),
        ("openings-renju-no-fouls.txt", Rule::Freestyle),
        ("RenjuOpenings.txt", Rule::Renju),
    ] {
        assert_eq!(
            read_named(name, "0,1, 1,0").unwrap().games[0].record.rule(),
            rule,
            "{name}"
        );
    }
    let league = record("Piskvorky 15x15\n8,8\nAnn\nBo\n-1\n1,Carolina Cup");
    assert_eq!(
        (league.rule(), league.info.rule_assumed),
        (Rule::Freestyle, true)
    );
}

#[test]
fn every_format_without_a_rule_is_standard_if_play_goes_on_after_an_overline() {
    for (count, goes_on) in [(11, false), (12, true)] {
        let names = &PAST_SIX[..count];
        let places = Vec::from_iter(
            names
                .iter()
                .map(|name| (at(name).column() as u8, 14 - at(name).row() as u8)),
        );
        let each = |one: &dyn Fn(usize, u8, u8) -> String| {
            String::from_iter(
                places
                    .iter()
                    .enumerate()
                    .map(|(n, &(x, y))| one(n % 2, x, y)),
            )
        };
        let (mover, letter) = (['B', 'W'], |index: u8| char::from(b'a' + index));
        let files: [Vec<u8>; 10] = [
            names.concat().into(),
            format!("https://example.org/#/{}", names.concat()).into(),
            format!("unknown {}", names.join(" ")).into(),
            format!(
                "(;{})",
                each(&|n, x, y| format!(";{}[{}{}]", mover[n], letter(x), letter(y)))
            )
            .into(),
            format!(
                "{{[C5]{}}}",
                each(&|n, x, y| format!(";{}({},{})", mover[n], letter(x), 15 - y))
            )
            .into(),
            format!("15 15 {count}{}", each(&|_, x, y| format!(" {y} {x}"))).into(),
            format!("homo-1\nhomo-2{}", each(&|_, x, y| format!("\n{x},{y}"))).into(),
            format!("<game><move>{}</move></game>", names.join(" ")).into(),
            [count as u8]
                .into_iter()
                .chain(places.iter().map(|(x, y)| 15 * y + x))
                .collect(),
            lib(&Vec::from_iter(
                places.iter().flat_map(|(x, y)| [16 * y + x + 1, 0]),
            )),
        ];
        for bytes in files {
            let record = record(&bytes);
            let found = (record.rule() == Rule::Standard, record.info.rule_assumed);
            assert_eq!(found, (goes_on, true), "{}", bytes.escape_ascii());
        }
    }
}

#[test]
fn a_stated_rule_and_one_that_we_saved_stay_after_an_overline() {
    let mut stated = record(format!("Rule: freestyle\n{}", PAST_SIX.concat()));
    assert_eq!(stated.result().unwrap().winner, Some(Color::Black));
    stated.assume_rule(Rule::Freestyle);
    assert_eq!(
        record(gomoku_record::write(&stated, Format::Sgf).bytes),
        stated
    );
}

#[test]
fn a_paste_takes_the_board_on_screen_unless_it_opens_on_h8() {
    for (on_screen, text, lines) in [
        (19, "h8i9g7", 15),
        (9, "1. H8 I9", 15),
        (19, "https://example.org/#/h8i9", 15),
        (19, "j10k11h8", 19),
        (20, "h8q17", 20),
        (9, "e5f6", 9),
    ] {
        let options = ReadOptions {
            size: Size::new(on_screen).unwrap(),
            rule: Rule::Renju,
            ..ReadOptions::default()
        };
        let record = gomoku_record::read(text.as_bytes(), &options)
            .unwrap()
            .games
            .remove(0)
            .record;
        assert_eq!(
            (record.size().lines(), record.rule()),
            (lines, Rule::Renju),
            "{text}"
        );
    }
}

#[test]
fn results_that_disagree_are_said() {
    for text in [
        "h8 i9 1-0\nResult: 0-1",
        "[Event \"?\"]\n[Result \"1-0\"]\n1. h8 i9 0-1",
    ] {
        let game = game(text);
        assert_eq!(game.warnings, [Warning::ResultsDisagree], "{text}");
        assert_eq!(game.record.result().unwrap().winner, Some(Color::Black));
    }
    let five = "h8 a1 i8 a2 j8 a3 k8 a4 l8";
    assert_eq!(
        game(format!("{five} 0-1")).warnings,
        [Warning::ResultAgainstBoard]
    );
    assert_eq!(game(format!("Result: 1-0\n{five} Black wins")).warnings, []);
}

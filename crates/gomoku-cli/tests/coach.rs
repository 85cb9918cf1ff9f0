//! `review`, and `solve` on record files, by running the program.

use std::process::{Command, Output};

use serde_json::{Value, json};

/// Runs in the folder of the input files.
fn run(arguments: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gomoku-cli"));
    command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/inputs"));
    command.args(arguments.split(' ')).output().unwrap()
}

fn printed(arguments: &str) -> String {
    let output = run(arguments);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn result(arguments: &str) -> Value {
    serde_json::from_str(&printed(&format!("{arguments} --json"))).unwrap()
}

/// One key of every reviewed move.
fn column(review: &Value, key: &str) -> Value {
    let moves = review["moves"].as_array().unwrap().iter();
    moves.map(|entry| entry[key].clone()).collect()
}

#[test]
fn solve_takes_a_file_with_its_rule_and_its_set_up_stones() {
    let win = result("solve --kind vcf set-up.sgf");
    assert_eq!((&win["verdict"], &win["moves"]), (&json!("win"), &json!(2)));
    assert_eq!(win["line"].as_array().unwrap().len(), 3);
}

#[test]
fn a_pass_that_the_reader_inserted_is_not_judged() {
    let review = result("review white-first.sgf");
    assert_eq!(column(&review, "move"), json!(["h8", "i9", "g7"]));
    assert_eq!(column(&review, "ply"), json!([2, 3, 4]));
    assert_eq!(review["losing_ply"], Value::Null);
}

#[test]
fn the_moves_on_both_sides_of_a_set_up_are_judged() {
    for file in ["set-up-mid-game.sgf", "set-up-after-end.sgf"] {
        let review = result(&format!("review {file}"));
        assert_eq!(
            column(&review, "ply"),
            json!(Vec::from_iter(1..=9)),
            "{file}"
        );
        assert_eq!(review["moves"][5]["fault"], "left-three", "{file}");
        assert_eq!(review["losing_ply"], 6, "{file}");
    }
}

#[test]
fn a_review_repeats_exactly_and_keeps_to_its_keys() {
    let review = result("review left-three.txt");
    assert_eq!(result("review left-three.txt"), review);
    let losing = &review["moves"][5];
    assert_eq!(
        (&review["losing_ply"], &losing["class"]),
        (&json!(6), &json!("blunder"))
    );
    assert_eq!(
        (&losing["move"], &losing["win_rate"]),
        (&json!("g9"), &json!(1.0))
    );
    assert!(losing["best"] == "g8" || losing["best"] == "k8");
    assert!(losing["reason"].as_str().unwrap().contains("open three"));
}

#[test]
fn a_review_with_no_time_still_sees_a_plain_error() {
    let review = result("review --time-ms 0 left-three.txt");
    assert_eq!(review["moves"][5]["fault"], "left-three");
}

#[test]
fn the_walk_asks_before_it_tells_in_either_language() {
    for (language, question, telling) in [
        ("en", "Where do you stop it?", "Move 6 of the game"),
        ("zh", "应该挡在哪里？", "实战第 6 手"),
    ] {
        let text = printed(&format!(
            "review --walk beginner --lang {language} left-three.txt"
        ));
        assert!(text.find(question).unwrap() < text.find(telling).unwrap());
    }
}

#[test]
fn a_review_names_the_turning_move_its_cause_and_its_idea() {
    let review = result("review two-players.sgf --game 1");
    let found = ["turning_ply", "cause", "idea"].map(|key| review[key].clone());
    assert_eq!(
        found,
        [json!(6), json!("mistake"), json!("left-an-open-three")]
    );
    assert_eq!(review["moves"][5]["idea"], "left-an-open-three");
}

#[test]
fn a_report_finds_a_player_however_the_name_is_typed() {
    let report = result("report --player ames,ZOE two-players.sgf");
    let counts = ["games", "wins", "losses", "draws"].map(|key| report[key].clone());
    assert_eq!(counts, [3, 1, 2, 0].map(Value::from));
    let first = &report["ideas"][0];
    assert_eq!(
        (&first["idea"], &first["count"]),
        (&json!("left-an-open-three"), &json!(2))
    );
    assert_eq!(first["example"]["ply"], 6);
}

#[test]
fn a_file_that_cannot_be_used_is_named_with_the_cause() {
    for (arguments, cause) in [
        (
            "solve left-three.txt",
            "left-three.txt: the game is already over",
        ),
        ("report --player Zoe two-players.sgf", "\"Zoë Ames\""),
        ("solve absent.sgf", "absent.sgf: "),
        ("review absent.sgf", "absent.sgf: "),
        (
            "review --game 2 set-up.sgf",
            "set-up.sgf: there is no game 2",
        ),
    ] {
        let output = run(arguments);
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(1) && message.contains(cause),
            "{message}"
        );
    }
}

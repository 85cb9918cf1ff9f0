//! `solve`, `match` and `bench`, run as programs.

use std::process::{Command, Output};

use serde_json::{Value, json};

fn run(arguments: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_gomoku-cli"))
        .args(arguments.split(' '))
        .output()
        .unwrap()
}

fn result(arguments: &str) -> Value {
    let output = run(&format!("{arguments} --json"));
    assert!(output.status.success(), "{output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

fn failure(arguments: &str) -> (i32, String) {
    let output = run(arguments);
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn solve_has_three_verdicts() {
    let win =
        result("solve --rule freestyle --size 15 --kind vcf --time-ms 600000 b1a1c1a3d1a5e1a7");
    assert_eq!(
        (&win["verdict"], &win["line"]),
        (&json!("win"), &json!(["f1"]))
    );
    assert!(win["nodes"].is_u64() && win["ms"].is_u64());
    let none = result("solve --kind vct --time-ms 600000 h8i9");
    assert_eq!(
        (&none["verdict"], &none["line"]),
        (&json!("none"), &json!([]))
    );
    assert_eq!(
        result("solve --kind vct --time-ms 0 k7h6i3k5j5j6i7h7h8g6i6g7")["verdict"],
        "unknown"
    );
}

#[test]
fn bad_input_is_named_and_told_from_wrong_usage() {
    for (arguments, status, cause) in [
        ("solve h8h8", 1, "move 2: h8"),
        ("solve --size 9 h8j10", 1, "j10 is off the board"),
        ("solve h8hello", 1, "not a move"),
        ("solve a1a2b1b2c1c2d1d2e1", 1, "already over"),
        ("solve --rule chess h8", 2, "not a rule"),
        ("match 1 nobody", 1, "nobody: neither a level"),
        ("match 1 2 --openings absent.txt", 1, "absent.txt"),
        ("match 1 2 --sprt 5,0", 2, "the lower first"),
    ] {
        let (code, message) = failure(arguments);
        assert!(
            code == status && message.contains(cause),
            "{arguments}: {code} {message}"
        );
    }
}

#[test]
fn a_game_is_called_drawn_at_the_given_stone_and_no_sooner() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("games.sgf").display().to_string();
    let score = result(&format!("match 1 6 --games 1 --draw-after 8 --out {out}"));
    assert_eq!(score["draws"], 1);
    let game = result(&format!("show {out}"));
    assert_eq!(game["moves"].as_array().unwrap().len(), 8);
    assert_eq!(game["result"], "draw");
}

#[test]
fn a_match_is_scored_for_the_first_player_and_repeats_with_a_seed() {
    let arguments = "match 1 6 --games 9 --rule renju --size 13 --seed 4";
    let score = result(arguments);
    let [wins, losses, draws] = ["wins", "losses", "draws"].map(|key| score[key].as_u64().unwrap());
    assert!(wins + losses + draws == 9 && losses >= 8, "{score}");
    assert!(score["elo"].as_f64().unwrap() < -300.0 && score["elo_error"].as_f64().unwrap() > 0.0);
    assert_eq!(result(arguments), score);
}

#[test]
fn each_opening_is_played_with_both_colours() {
    let folder = tempfile::tempdir().unwrap();
    let [openings, out] = ["openings.txt", "games.txt"].map(|name| folder.path().join(name));
    // Black has an open four, and wins whoever plays it.
    std::fs::write(
        &openings,
        "\u{feff}e5a1f5a3g5a5h5a7\r\n\r\nE9 A1 F9 A3 G9 A5 H9 A7\r\n",
    )
    .unwrap();
    let score = result(&format!(
        "match 1 6 --games 4 --openings {} --out {}",
        openings.display(),
        out.display()
    ));
    assert_eq!((&score["wins"], &score["losses"]), (&json!(2), &json!(2)));
    let games = std::fs::read_to_string(out).unwrap();
    assert_eq!(
        games.lines().map(|game| &game[..2]).collect::<Vec<_>>(),
        ["e5", "e5", "e9", "e9"]
    );
}

#[test]
fn a_sequential_test_stops_early() {
    let score = result("match 5 1 --games 100000 --sprt -10,50 --seed 1");
    assert_eq!(score["sprt"], "passed");
    assert!(score["wins"].as_u64().unwrap() < 100);
}

/// A change meant only to be faster must leave this number alone.
#[test]
fn the_bench_searches_the_same_nodes_everywhere() {
    let bench = result("bench --depth 10");
    assert_eq!(bench["nodes"], 35_284);
    assert!(bench["ms"].is_u64() && bench["nps"].is_u64());
}

//! `explore`, run as a program.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

/// The status, the JSON if there is any, and the errors.
fn explore(folder: &Path, arguments: &str) -> (i32, Value, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gomoku-cli"));
    let command = command.current_dir(folder).args(["explore", "--json"]);
    let output = command.args(arguments.split(' ')).output().unwrap();
    let json = serde_json::from_slice(&output.stdout).unwrap_or_default();
    (
        output.status.code().unwrap(),
        json,
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn folder() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("games/old")).unwrap();
    for (name, text) in [
        (
            "a.sgf",
            "(;SZ[15]RU[renju]RE[B+];B[hh];W[ig];B[jh]LB[ii:best](;W[ii])(;W[kh]))",
        ),
        ("old/b.txt", "h6 g7 h8 i7 0-1"),
        ("old/c.sgf", "(;SZ[19];B[hl];W[ik];B[jl];W[im])"),
        ("readme.md", "Nothing to see."),
    ] {
        fs::write(folder.path().join("games").join(name), text).unwrap();
    }
    folder
}

#[test]
fn a_position_is_found_in_any_line_order_and_orientation_of_a_folder() {
    let folder = folder();
    let (status, found, errors) = explore(folder.path(), "--size 15 --moves f8g9h8 games");
    let next = json!([
        { "move": "g7", "games": 2, "black": 1, "white": 1, "draws": 0, "label": "best" },
        { "move": "e8", "games": 1, "black": 0, "white": 0, "draws": 0, "label": null },
    ]);
    assert_eq!((status, found), (0, json!({ "games": 2, "next": next })));
    assert!(
        errors.contains("readme.md: skipped") && errors.contains("size: 1"),
        "{errors}"
    );
    let (_, found, errors) = explore(folder.path(), "--size 15 --rule renju --moves h8 games");
    assert_eq!(
        (&found["games"], &found["next"][0]["move"]),
        (&json!(1), &json!("i9"))
    );
    assert!(errors.contains("state no rule"));
}

#[test]
fn bad_input_is_named() {
    let folder = folder();
    let (status, found, errors) = explore(
        folder.path(),
        "--size 15 --moves h8 missing.sgf games/a.sgf",
    );
    assert_eq!((status, &found["games"]), (1, &json!(1)));
    assert!(errors.contains("missing.sgf"));
    let (status, _, errors) = explore(folder.path(), "--size 15 --moves h8h8 games");
    assert!(
        status == 1 && errors.contains("move 2: h8 is occupied"),
        "{errors}"
    );
    assert_eq!(explore(folder.path(), "--size 99 --moves h8 games").0, 2);
}

#[test]
fn shifted_also_finds_the_same_stones_elsewhere() {
    let folder = folder();
    let (_, exact, _) = explore(folder.path(), "--moves c3d4e3 games");
    let (_, shifted, _) = explore(folder.path(), "--shifted --moves c3d4e3 games");
    assert_eq!((&exact["games"], &shifted["games"]), (&json!(0), &json!(2)));
    let first =
        json!({"move": "d2", "games": 2, "black": 1, "white": 1, "draws": 0, "label": "best"});
    assert_eq!(shifted["next"][0], first);
}

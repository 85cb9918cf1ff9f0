//! `merge`, and `convert` to pages, run as a program.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

/// The status, the JSON if there is any, and the errors.
fn run(folder: &Path, arguments: &str) -> (i32, Value, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gomoku-cli"));
    let output = command
        .current_dir(folder)
        .arg("--json")
        .args(arguments.split(' '))
        .output()
        .unwrap();
    let (json, errors) = (
        serde_json::from_slice(&output.stdout),
        String::from_utf8(output.stderr),
    );
    (
        output.status.code().unwrap(),
        json.unwrap_or_default(),
        errors.unwrap(),
    )
}

fn folder() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("set")).unwrap();
    for (name, text) in [
        ("a.sgf", "(;SZ[15]PB[Ann]PW[Bo];B[hh];W[ig];B[kh]C[Mine])"),
        (
            "b.sgf",
            "(;SZ[15];B[hh];W[gi];B[eh]C[Theirs]LB[gh:A];W[gh])",
        ),
        ("large.sgf", "(;SZ[19];B[jj])"),
        ("set/1.sgf", "(;SZ[15]AB[hh][ih][jh]AW[aa][ac][bo]PL[B])"),
        ("set/2.txt", "h8 h9"),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

#[test]
fn a_merge_has_every_comment_and_names_the_conflicts() {
    let folder = folder();
    let (status, merged, _) = run(folder.path(), "merge --out a.sgf a.sgf b.sgf");
    let conflict =
        json!({"moves": "h8i9k8", "point": null, "text": "Mine\nTheirs", "added": "Theirs"});
    assert_eq!(
        (status, &merged["conflicts"], &merged["added"]),
        (0, &json!([conflict]), &json!(1))
    );
    let (_, explored, _) = run(folder.path(), "explore --moves h8i9k8 a.sgf");
    assert_eq!(
        (&explored["next"][0]["move"], &explored["next"][0]["label"]),
        (&json!("i8"), &json!("A"))
    );
    assert!(folder.path().join("a-old.sgf").exists());
}

#[test]
fn nothing_is_written_if_a_record_cannot_be_merged() {
    let folder = folder();
    for (other, cause) in [("large.sgf", "19×19"), ("missing.sgf", "missing.sgf")] {
        let (status, _, errors) = run(folder.path(), &format!("merge --out out.sgf a.sgf {other}"));
        assert!(
            status == 1 && errors.contains(other) && errors.contains(cause),
            "{errors}"
        );
    }
    assert!(!folder.path().join("out.sgf").exists());
    assert_eq!(run(folder.path(), "merge --out out.doc a.sgf").0, 2);
}

#[test]
fn a_set_gets_a_page_of_answers_and_a_game_its_comments() {
    let folder = folder();
    let pages = |arguments: &str| {
        let (status, _, errors) = run(folder.path(), &format!("convert {arguments} out.html"));
        assert_eq!(status, 0, "{errors}");
        (
            fs::read_to_string(folder.path().join("out.html")).unwrap(),
            errors,
        )
    };
    let (set, errors) = pages("set");
    assert!(
        errors.contains("problem 1: Several")
            && errors.contains("problem 2: The side to move has no win")
    );
    let (questions, answers) = set.split_once("<h1>Answers").unwrap();
    assert!(
        questions.contains("1. Black to win")
            && !questions.contains("k8")
            && answers.contains("k8")
    );
    assert!(pages("--lang zh set/1.sgf").0.contains("<h1>答案"));
    assert!(pages("--as problems set/2.txt").0.contains("<h1>Answers"));
    let (game, _) = pages("a.sgf");
    assert!(game.contains("Ann") && game.contains("<b>3 k8</b> Mine") && !game.contains("Answers"));
}

//! The lab's checks of the solver and of the review, run as programs.

use std::process::Command;

fn lab(arguments: &str, table: &str) -> (bool, String) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("problems.tsv"), table).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_gomoku-lab"));
    let output = command
        .current_dir(&folder)
        .args(arguments.split(' '))
        .output()
        .unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.success(), printed)
}

#[test]
fn problems_are_counted_by_kind_and_a_bad_row_is_named() {
    let command = "problems problems.tsv --nodes 10000";
    let table = "a\t1\tvcf\twhite\ta1a3a5\th8i8j8\na\t2\tvcf\tblack\th8\ti9\na\t3\tvct\twhite\ta1a3\th8i8h9i9\n";
    let (is_done, printed) = lab(command, table);
    assert!(
        is_done && printed.ends_with("vcf: 1 of 2 proved\nvct: 1 of 1 proved\n"),
        "{printed}"
    );
    let (is_done, printed) = lab(command, "a\t1\tvcf\tred\th8\ti9\n");
    assert!(
        !is_done && printed.contains("problems.tsv, line 1"),
        "{printed}"
    );
}

#[test]
fn the_check_of_reviews_gives_a_line_for_its_game_and_the_totals() {
    let (is_done, printed) = lab("review-check --games 1 --factor 1", "");
    assert!(is_done && printed.starts_with("freestyle 15 "), "{printed}");
    assert!(
        printed.contains("games with a losing move: 1\n"),
        "{printed}"
    );
}

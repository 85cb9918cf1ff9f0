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
fn a_review_is_checked_against_the_labels_of_its_game() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).display().to_string();
    std::fs::write(path("game.txt"), "h1 h9 i1 i10 j1 g9 k1 l1 g1").unwrap();
    let (is_done, labels) = lab(&format!("label {} --nodes 5000", path("game.txt")), "");
    assert!(
        is_done && labels.starts_with("1 ") && labels.ends_with(" 1.000\n"),
        "{labels}"
    );
    let check = format!(
        "review-check {} problems.tsv --proof-nodes 1000",
        path("game.txt")
    );
    let (is_done, printed) = lab(&check, &labels);
    assert!(
        is_done && printed.contains("a turning move blamed: 1 of 1\n"),
        "{printed}"
    );
    let (is_done, printed) = lab(&check, "1 0.5 0.5");
    assert!(
        !is_done && printed.contains("another game's labels"),
        "{printed}"
    );
}

#[test]
fn a_match_of_levels_gives_the_scores_by_colour_and_the_styles() {
    let (is_done, printed) = lab("ladder 5.5 1 --games 4 --styles", "");
    assert!(
        is_done && printed.starts_with("5.5 against 1: 100.0% in 4 games"),
        "{printed}"
    );
    assert!(printed.contains("Black scores 50.0%") && printed.contains(" Shadowing "));
}

#[test]
fn deep_wins_are_found_measured_and_tuned_on() {
    let find = "deep-wins find --games 4 --nodes 2000 --draw-after 50";
    let (is_done, suite) = lab(find, "");
    assert!(is_done && suite.starts_with("freestyle 15 "), "{suite}");
    let with_an_even_one = format!("{}\n\nrenju 15 h8 i9 f6\n", suite.lines().next().unwrap());
    let measure = "deep-wins measure problems.tsv --nodes 100000";
    let (is_done, printed) = lab(measure, &with_an_even_one);
    assert!(
        is_done && printed.contains("2\tnot seen\n1 of 2 seen"),
        "{printed}"
    );
    let tune = "deep-wins tune problems.tsv finishing.quiet_cost=21 --nodes 1000 --rounds 1";
    let (is_done, printed) = lab(tune, &suite);
    assert!(is_done && printed.contains(",quiet_cost=21,"), "{printed}");
    let (is_done, printed) = lab(measure, "renju 15 h8\nrenju 15 h8 h8");
    assert!(
        !is_done && printed.contains("problems.tsv, line 2"),
        "{printed}"
    );
}

//! Outside engines. They are named without Windows's `.exe`, as in a shell.

use crate::Folder;

#[test]
fn a_failing_engine_loses_each_game_and_the_match_goes_on() {
    for (fault, cause) in [
        ("crash", "quit unexpectedly"),
        ("hang", "did not answer"),
        ("offboard", "off the board"),
    ] {
        let folder = Folder::new();
        gomoku_mock::install(folder.0.path(), fault);
        let terms = "--games 2 --concurrency 1 --time-ms 1";
        let (score, warnings) = folder.play(&format!("1 pbrain-{fault} {terms}"));
        assert_eq!(score["wins"], 2);
        assert_eq!(warnings.matches(cause).count(), 2, "{warnings}");
    }
}

#[test]
fn an_engine_that_refuses_the_board_or_the_rule_ends_the_match_without_a_score() {
    for (fault, rule, cause) in [
        ("small", "freestyle", "unsupported size"),
        ("plain", "caro", "no Caro"),
        ("patient", "exact-caro", "Unknown rule"),
    ] {
        let folder = Folder::new();
        gomoku_mock::install(folder.0.path(), fault);
        let engine = format!("pbrain-{fault}");
        let message = folder.refusal(&format!("1 ./{engine} --rule {rule} --out g.sgf"));
        assert!(
            message.contains(&engine) && message.contains(cause),
            "{message}"
        );
        assert!(!folder.path("g.sgf").exists());
    }
}

#[test]
fn forfeits_read_back_with_their_results_even_without_a_move() {
    let folder = Folder::new();
    gomoku_mock::install(folder.0.path(), "crash");
    for out in ["g.sgf", "g.txt"] {
        let (score, _) = folder.play(&format!("./pbrain-crash 1 --games 2 --out {out}"));
        assert_eq!(score["forfeits"][0], 2);
        let results = folder
            .games(out)
            .into_iter()
            .map(|game| game["result"].clone());
        assert_eq!(Vec::from_iter(results), ["white", "black"], "{out}");
    }
}

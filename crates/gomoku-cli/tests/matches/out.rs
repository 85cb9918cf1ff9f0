//! `--out`.

use serde_json::{Value, json};

use crate::Folder;

fn moves_and_results(games: &[Value]) -> Vec<Value> {
    let of_game = |game: &Value| json!([game["moves"], game["result"]]);
    games.iter().map(of_game).collect()
}

#[test]
fn every_format_reads_back_game_by_game_and_in_order() {
    let folder = Folder::new();
    let terms = "2 3 --games 6 --draw-after 30 --seed 4";
    let (score, _) = folder.play(&format!("{terms} --concurrency 1 --out first.sgf"));
    let games = moves_and_results(&folder.games("first.sgf"));
    assert!(
        games.len() == 6 && (1..6).contains(&score["draws"].as_u64().unwrap()),
        "{score}"
    );
    assert_eq!(
        score["adjudicated"],
        json!({ "draw_after": 30, "draws": score["draws"] })
    );

    for out in ["g.SGF", "g.txt", "g"] {
        folder.play(&format!("{terms} --concurrency 4 --out {out}"));
        assert_eq!(moves_and_results(&folder.games(out)), games, "{out}");
    }
    assert_eq!(folder.names().len(), 1 + 3);
}

#[test]
fn exact_caro_is_played_and_saved() {
    let folder = Folder::new();
    let (score, _) = folder.play("6 1 --games 2 --rule exact-caro --seed 1 --out g.sgf");
    assert_eq!(score["wins"], 2);
    let games = folder.games("g.sgf");
    let rules_and_results = games
        .iter()
        .map(|game| json!([game["rule"], game["result"]]));
    let expected = ["black", "white"].map(|winner| json!(["exact-caro", winner]));
    assert_eq!(Vec::from_iter(rules_and_results), expected);
}

#[test]
fn a_file_that_cannot_take_the_games_is_refused_before_any_is_played() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("folder")).unwrap();
    for (out, cause) in [
        ("g.lib", "use .sgf or .txt"),
        ("g.png", "use .sgf or .txt"),
        ("g.psq", "use .sgf or .txt"),
        ("absent/g.sgf", "absent/g.sgf"),
        ("folder", "folder"),
    ] {
        let message = folder.refusal(&format!("1 1 --out {out}"));
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!(folder.names(), ["folder"]);
}

#[test]
fn a_rerun_replaces_its_own_games_and_says_so() {
    for out in ["g.sgf", "g.txt"] {
        let folder = Folder::new();
        folder.play(&format!(
            "2 3 --games 6 --draw-after 30 --seed 1 --out {out}"
        ));
        let (_, warnings) = folder.play(&format!("2 3 --games 2 --out {out}"));
        assert!(warnings.contains("an earlier match"), "{warnings}");
        assert_eq!((folder.games(out).len(), folder.names().len()), (2, 1));
    }
}

#[test]
fn anything_else_in_the_file_is_kept_beside_it() {
    let folder = Folder::new();
    folder.play("1 2 --games 1 --seed 1 --out g.sgf");
    let game = folder.read("g.sgf");
    let annotated = game.replacen(";B[hh]", ";B[hh]C[The usual start]", 1);
    let of_others = game.replace("level 2", "Ann");
    for (old, copy) in [
        ("A shopping list", "g-old.sgf"),
        (&annotated, "g-old2.sgf"),
        (&of_others, "g-old3.sgf"),
    ] {
        folder.write("g.sgf", old);
        let (_, warnings) = folder.play("1 2 --games 2 --out g.sgf");
        assert!(warnings.contains(copy), "{warnings}");
        assert_eq!((&*folder.read(copy), folder.games("g.sgf").len()), (old, 2));
    }

    folder.write("book.txt", "h8i9\n");
    folder.play("1 2 --games 2 --openings book.txt --out book.txt");
    assert_eq!(folder.read("book-old.txt"), "h8i9\n");
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_and_a_pipe_gets_the_games() {
    let folder = Folder::new();
    std::os::unix::fs::symlink("target.sgf", folder.path("link.sgf")).unwrap();
    folder.play("1 2 --games 8 --concurrency 4 --out link.sgf");
    assert!(folder.path("link.sgf").is_symlink());
    assert_eq!(folder.games("target.sgf").len(), 8);

    let piped = folder.run("match 1 2 --games 3 --out /dev/stdout").stdout;
    assert_eq!(
        String::from_utf8(piped).unwrap().matches("GM[4]").count(),
        3
    );
}

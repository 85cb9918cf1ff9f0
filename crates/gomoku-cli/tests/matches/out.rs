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
    let terms = "2 3 --games 6 --draw-after 30 --seed 7";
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
fn a_rerun_keeps_the_earlier_match_beside_its_own() {
    for extension in ["sgf", "txt"] {
        let folder = Folder::new();
        let (out, copy) = (format!("g.{extension}"), format!("g-old.{extension}"));
        folder.play(&format!("2 3 --games 6 --draw-after 30 --out {out}"));
        let earlier = folder.read(&out);
        let (_, warnings) = folder.play(&format!("2 3 --games 2 --out {out}"));
        assert!(warnings.contains(&copy), "{warnings}");
        assert_eq!((folder.games(&out).len(), folder.read(&copy)), (2, earlier));
    }
}

#[test]
fn whatever_the_file_held_is_kept_byte_for_byte() {
    let contents: [&[u8]; 4] = [
        include_bytes!("my-games.txt"),
        b"(;GM[4]PB[Ann];B[hh]C[The usual start])",
        b"A shopping list",
        b"\xff\0\x01 no text, and no game",
    ];
    for extension in [".txt", ".sgf", ".dat", ""] {
        let (folder, out) = (Folder::new(), format!("g{extension}"));
        let copies = ["", "2", "3", "4"].map(|number| format!("g-old{number}{extension}"));
        for (old, copy) in contents.iter().zip(&copies) {
            folder.write(&out, old);
            let (_, warnings) = folder.play(&format!("1 2 --games 1 --out {out}"));
            assert!(warnings.contains(copy), "{warnings}");
        }
        let kept = copies.map(|copy| std::fs::read(folder.path(&copy)).unwrap());
        assert_eq!(kept, contents);
        assert_eq!(folder.games(&out).len(), 1);
    }
}

#[test]
fn the_openings_are_kept_if_the_games_go_to_their_file() {
    let folder = Folder::new();
    folder.write("book.txt", "h8i9\n");
    folder.play("1 2 --games 2 --openings book.txt --out book.txt");
    assert_eq!(folder.read("book-old.txt"), "h8i9\n");
}

#[test]
fn convert_keeps_the_games_that_it_writes_over_too() {
    let (folder, games) = (Folder::new(), include_str!("my-games.txt"));
    folder.write("in.txt", "a1");
    folder.write("g.txt", games);
    let warnings = String::from_utf8(folder.run("convert in.txt g.txt").stderr).unwrap();
    assert!(warnings.contains("g-old.txt"), "{warnings}");
    let both = ["g.txt", "g-old.txt"].map(|name| folder.read(name));
    assert_eq!(both, ["a1\n", games]);
}

#[cfg(unix)]
#[test]
fn the_copy_of_a_private_file_is_private_and_lies_beside_it() {
    use std::fs;
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = Folder::new();
    folder.write("own.txt", "h8\n");
    fs::set_permissions(folder.path("own.txt"), fs::Permissions::from_mode(0o600)).unwrap();
    symlink("own.txt", folder.path("link.txt")).unwrap();
    folder.play("1 2 --games 1 --out link.txt");
    let copy = folder.path("own-old.txt").metadata().unwrap();
    assert_eq!((copy.len(), copy.permissions().mode() & 0o777), (3, 0o600));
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

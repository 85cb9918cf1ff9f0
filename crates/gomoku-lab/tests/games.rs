//! The lab's commands that play games, run as programs.

use std::process::Command;

use gomoku_rules::record::move_text;
use gomoku_rules::{Color, Position};

/// All that the command prints, and the games that it appends to `games.txt`.
fn lab(arguments: &str) -> (String, Vec<String>) {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_gomoku-lab"));
    let command = command.current_dir(&folder).args(arguments.split(' '));
    let output = command.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let games = std::fs::read_to_string(folder.path().join("games.txt")).unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (printed, games.lines().map(str::to_owned).collect())
}

/// Black's points as the line states them, and its last position.
fn replay(line: &str) -> (&str, Position) {
    let words = Vec::from_iter(line.split(' '));
    let mut position = Position::new(words[1].parse().unwrap(), words[0].parse().unwrap());
    let turns = words[4..].iter().map(|turn| match turn.split_once('>') {
        Some((_, played)) => played,
        None => turn.split_once(':').unwrap().0,
    });
    for played in move_text::parse(&format!("{} {}", words[3], String::from_iter(turns))).unwrap() {
        position.replay(played).unwrap();
    }
    (words[2], position)
}

#[test]
fn every_result_stands_on_the_board() {
    for command in [
        "selfplay games.txt --games 6 --weak-moves 10",
        "duel default --pairs 3 --keep games.txt",
        "spsa --pairs 3 --keep games.txt",
    ] {
        let terms = "--nodes 300 --rules freestyle,exact-caro --threads 2";
        let (printed, games) = lab(&format!("{command} {terms}"));
        assert!(games.len() == 6 && !printed.contains("adjudicated"));
        for game in games {
            let (points, position) = replay(&game);
            let on_board = match position.outcome().expect("it is over").winner() {
                Some(Color::Black) => "1",
                Some(Color::White) => "0",
                None => "0.5",
            };
            assert_eq!(points, on_board, "{game}");
        }
    }
}

#[test]
fn an_adjudication_is_named() {
    for command in [
        "selfplay games.txt --games 2",
        "duel default --pairs 1 --keep games.txt",
    ] {
        let (printed, games) = lab(&format!("{command} --nodes 100 --draw-after 9"));
        assert!(
            printed.contains("Draws adjudicated at 9 stones: 2"),
            "{printed}"
        );
        let (points, position) = replay(&games[0]);
        assert_eq!((points, position.stone_count()), ("0.5", 9));
    }
}

#[test]
fn the_sequential_test_stops_a_duel() {
    let (printed, games) = lab("duel default --nodes 100 --sprt 400,800 --keep games.txt");
    assert!(
        printed.contains("SPRT failed") && games.len() < 40,
        "{printed}"
    );
}

#[test]
fn a_seed_gives_the_same_games_on_any_number_of_threads() {
    let [alone, together] = [1, 3].map(|threads| {
        let (_, mut games) = lab(&format!(
            "selfplay games.txt --games 4 --nodes 100 --threads {threads}"
        ));
        games.sort();
        games
    });
    assert_eq!(alone, together);
}

#[test]
fn a_command_whose_reader_has_gone_ends_quietly() {
    for arguments in ["openings --nodes 100", "duel default --pairs 1 --nodes 100"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(env!("CARGO_BIN_EXE_gomoku-lab"));
        command.args(arguments.split(' ')).stdout(writer);
        let output = command.output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.success() && message.is_empty(), "{message}");
    }
}

#[test]
fn games_in_the_place_of_a_forgotten_output_are_not_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let game = "freestyle 15 1 h8i9 g7:12 j10:-3\n";
    for name in ["a.txt", "b.txt"] {
        std::fs::write(folder.path().join(name), game).unwrap();
    }
    let run = |arguments: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gomoku-lab"));
        let command = command.current_dir(&folder).args(arguments.split(' '));
        command.output().unwrap()
    };
    let message = String::from_utf8(run("samples a.txt b.txt").stderr).unwrap();
    assert!(message.contains("a.txt holds no"), "{message}");
    let kept = std::fs::read_to_string(folder.path().join("a.txt"));
    assert_eq!(kept.unwrap(), game);
    for _ in 0..2 {
        let output = run("samples samples a.txt b.txt");
        assert!(output.status.success(), "{output:?}");
    }
}

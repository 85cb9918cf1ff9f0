//! The promised face, as another program uses it.

use std::{fs, io};

use gomoku_record::Game;
use gomoku_rules::{Color, Position, Rule, Size};

fn played(mut position: Position, points: &str) -> Position {
    for point in points.split(' ') {
        position.play(point.parse().unwrap()).unwrap();
    }
    position
}

#[test]
fn a_file_gives_each_game_with_its_players_and_result() {
    let games = Game::parse(
        "(;GM[4]SZ[19]RU[Renju]PB[Ann]RE[W+R];B[jj];W[ji])(;GM[4]SZ[15]RE[0])(;GM[4]SZ[15];B[hh])",
    );
    let [resigned, drawn, unfinished] = <[_; 3]>::try_from(games.unwrap()).unwrap();
    assert_eq!((resigned.size(), resigned.rule()), (Size::GO, Rule::Renju));
    let players = Color::BOTH.map(|color| resigned.player(color));
    assert_eq!(players, [Some("Ann"), None]);
    let moves = Vec::from_iter(resigned.moves().iter().map(ToString::to_string));
    assert_eq!(moves, ["j10", "j11"]);
    assert_eq!(
        [resigned, drawn, unfinished].map(|game| (game.is_finished(), game.winner())),
        [(true, Some(Color::White)), (true, None), (false, None)]
    );
}

#[test]
fn a_position_comes_back_from_a_file_with_its_set_up_and_its_moves() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.sgf");
    let stones = [("a1".parse().unwrap(), Color::Black)];
    let set_up = Position::set_up(Size::GO, Rule::ExactCaro, stones, Color::White).unwrap();
    let empty = Position::new(Size::TOURNAMENT, Rule::Standard);
    for (position, winner) in [
        (played(set_up, "h8 i9"), None),
        (
            played(empty, "a1 b1 a2 b2 a3 b3 a4 b4 a5"),
            Some(Color::Black),
        ),
    ] {
        assert!(Game::from(&position).save(&path).unwrap().is_empty());
        let game = Game::open(&path).unwrap().remove(0);
        assert_eq!((game.position(), game.winner()), (position, winner));
        assert!(game.warnings().is_empty() && !game.is_rule_assumed());
    }
}

#[test]
fn a_rule_that_the_caller_knows_judges_the_moves() {
    let overline = "a1 o1 b1 o3 c1 o5 e1 o7 f1 o9 d1";
    let game = Game::parse(overline).unwrap().remove(0);
    assert_eq!(game.winner(), Some(Color::Black));
    let game = game.with_rule(Rule::Standard);
    assert_eq!((game.winner(), game.is_rule_assumed()), (None, false));
}

#[test]
fn what_is_dropped_in_reading_or_saving_is_said() {
    let games = Game::parse("(;GM[4]SZ[15];B[hh]C[Good];W[hh])").unwrap();
    assert!(games[0].warnings().concat().contains("occupied"));
    let folder = tempfile::tempdir().unwrap();
    let losses = games[0].save(folder.path().join("game.txt")).unwrap();
    assert!(losses.concat().contains("comments"), "{losses:?}");
}

#[test]
fn an_error_names_the_file_and_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("notes.doc");
    let absent = Game::open(&path).unwrap_err();
    assert_eq!(absent.io_error().unwrap().kind(), io::ErrorKind::NotFound);

    fs::write(&path, "\n").unwrap();
    let empty = Game::open(&path).unwrap_err();
    let unsaved = Game::parse("h8").unwrap()[0].save(&path).unwrap_err();
    for (error, cause) in [(empty, "holds no game"), (unsaved, "none of sgf, psq")] {
        let message = error.to_string();
        assert!(message.contains("notes.doc: ") && message.contains(cause));
        assert!(error.io_error().is_none());
    }
    assert_eq!(fs::read_to_string(&path).unwrap(), "\n");
}

use std::time::Duration;

use gomoku_coach::{GameLine, Review};
use gomoku_rules::game::{Clocks, Game, Opening, Seat, Task};
use gomoku_rules::record::{NodeId, Record, move_text};
use gomoku_rules::{Color, Level, Move, Rule, Size};
use gomoku_store::{GameId, GameStore, Help, Player, Score, StoredGame, StoredReview};

use crate::{Folder, GAME_1, REVIEWED_1, as_saved, assert_has, said};

const FILE: &str = "games/a.game";

fn store(folder: &Folder) -> GameStore {
    GameStore::at(folder.0.path())
}

/// The only game in the folder, if it is listed, and its notice.
fn listed(folder: &Folder) -> Option<(StoredGame, String)> {
    let (id, _) = store(folder).list().unwrap().games.pop()?;
    Some(match store(folder).load(&id) {
        Ok(loaded) => (loaded.stored, said(loaded.notice)),
        Err(problem) => return assert_lost(&said(problem)),
    })
}

fn assert_lost<T>(problem: &str) -> Option<T> {
    assert_has(problem, "no move can be recovered");
    None
}

fn load(content: impl AsRef<[u8]>) -> (StoredGame, String) {
    listed(&Folder::with(FILE, content)).unwrap()
}

fn moves(stored: &StoredGame) -> String {
    move_text::write(&stored.game.record().main_line())
}

fn against_level_7() -> Option<[Player; 2]> {
    Some([
        Player::Person,
        Player::Computer(Level::numbered(7).unwrap()),
    ])
}

#[track_caller]
fn assert_state_of_version_1(stored: &StoredGame) {
    let game = &stored.game;
    assert_eq!(
        (moves(stored).as_str(), &stored.players),
        ("h8h9i9g7", &against_level_7())
    );
    assert_eq!(
        stored.earlier,
        Score {
            wins: [2, 1],
            draws: 1
        }
    );
    assert_eq!(
        (game.record().rule(), game.opening()),
        (Rule::Renju, Opening::Soosyrv8)
    );
    assert_eq!(game.step().unwrap().task, Task::Offer { left: 1, total: 2 });
    assert_eq!(game.name(Seat::One), "小明");
    assert!(game.can_redo() && game.is_at_live() && stored.clocks.is_paused());
    assert_eq!(
        stored.clocks.left(Seat::One),
        Some(Duration::from_millis(581_250))
    );
}

#[test]
fn version_1_opens_whole_however_it_is_saved() {
    for content in as_saved(GAME_1) {
        let (stored, notice) = load(content);
        assert_eq!(notice, "");
        assert_state_of_version_1(&stored);
        assert_eq!(
            stored.help,
            Help {
                hints: true,
                undo: true,
                arranged: false
            }
        );
        assert_eq!(
            stored.game.record().notes(stored.game.live()).comment,
            "A [quiet] move"
        );
    }
}

#[test]
fn a_file_cut_anywhere_gives_a_notice_and_all_moves_once_its_actions_are_there() {
    let (folder, actions_end) = (Folder::new(), GAME_1.find("\n(;").unwrap());
    for length in 0..GAME_1.trim_end().len() {
        folder.write(FILE, &GAME_1.as_bytes()[..length]);
        match listed(&folder) {
            Some((_, notice)) if length < actions_end => assert_has(&notice, "damaged"),
            Some((stored, notice)) => {
                assert_has(&notice, "damaged");
                assert_state_of_version_1(&stored);
            }
            None => assert!(length < actions_end, "{length}"),
        }
    }
}

#[test]
fn a_text_that_ends_like_a_move_is_not_taken_for_damage() {
    let folder = Folder::with(FILE, GAME_1.replace("quiet\\] move", ";B\\[hh"));
    let mut store = store(&folder);
    let (id, _) = store.list().unwrap().games.remove(0);
    let stored = store.load(&id).unwrap().stored;
    store.save(&id, &stored).unwrap();
    let (again, notice) = listed(&folder).unwrap();
    let comment = &again.game.record().notes(again.game.live()).comment;
    assert_eq!((comment.as_str(), notice.as_str()), ("A [;B[hh", ""));
}

#[test]
fn a_record_with_properties_that_were_ignored_is_stored_sound() {
    let sgf = b"(;SZ[15];B[hh]RU[renju]SZ[19]LB[zz]PL[?];W[ig])";
    let mut read = gomoku_record::read(sgf, &Default::default()).unwrap();
    let stored = StoredGame {
        game: Game::from_record(read.games.remove(0).record),
        ..load(GAME_1).0
    };
    let folder = Folder::new();
    store(&folder).save(&GameId::fresh(), &stored).unwrap();
    let (again, notice) = listed(&folder).unwrap();
    assert_eq!((moves(&again).as_str(), notice.as_str()), ("h8i9", ""));
}

#[test]
fn damage_to_one_part_leaves_the_others() {
    let (stored, notice) = load(include_str!("../inputs/cut-record.game"));
    assert_eq!(moves(&stored), "k9l9l10");
    assert_has(&notice, "rebuilt");
    let (stored, notice) = load(include_str!("../inputs/bad-state.game"));
    assert_eq!(
        (moves(&stored).as_str(), stored.players),
        ("k9l9l10", Some([Player::Person, Player::Person]))
    );
    assert_has(&notice, "the clocks");

    for content in [
        GAME_1.replace("\"moves\":", ""),
        GAME_1.split_once('\n').unwrap().1.into(),
    ] {
        let (stored, notice) = load(content);
        assert_state_of_version_1(&stored);
        assert_has(&notice, "worked out again");
    }
    for (from, to, cause) in [
        ("take black", "take tea", "does not fit"),
        ("\"g7\"", "\"g8\"", "does not fit"),
        ("offer i7", "offer v22", "does not fit"),
        ("\"person\"", "\"someone\"", "the players"),
        ("\"size\":15", "\"size\":19", "board sizes"),
        ("W[hg]", "W[hh]", "rebuilt"),
    ] {
        let (stored, notice) = load(GAME_1.replace(from, to));
        assert_eq!(
            (moves(&stored).as_str(), &stored.players),
            ("h8h9i9g7", &against_level_7())
        );
        assert_has(&notice, cause);
    }
}

#[test]
fn a_person_keeps_the_colour_when_the_state_is_lost() {
    let mut lines: Vec<_> = GAME_1.lines().collect();
    lines.remove(1);
    let (stored, _) = load(
        lines
            .join("\n")
            .replace("is_black\":true", "is_black\":false"),
    );
    assert_eq!(stored.players, against_level_7());
    assert_eq!(stored.game.color_of(Seat::One), Color::White);
}

#[test]
fn a_damaged_or_later_file_is_never_written_over() {
    let folder = Folder::with(FILE, GAME_1);
    let mut store = store(&folder);
    let id = store.list().unwrap().games.remove(0).0;
    let (loaded, kept_id) = store.open(&id).unwrap();
    assert_eq!(kept_id.as_ref(), Some(&id));
    store.save(&id, &loaded.stored).unwrap();

    let (cut, later) = (
        GAME_1.replace("move])", ""),
        GAME_1.replace("\"version\":1", "\"version\":3"),
    );
    for content in [&cut, &later] {
        folder.write(FILE, content);
        let error = store.save(&id, &loaded.stored).unwrap_err();
        assert_has(
            &said(gomoku_store::cause(&error).remove(0)),
            "left as it is",
        );
        assert_eq!(folder.read(FILE), *content);
    }
    assert_has(&said(store.load(&id).unwrap_err()), "version 3");
    assert_eq!(
        store.list().unwrap().unreadable,
        [folder.path("games").join("a.game")]
    );
    folder.write(FILE, cut);
    assert_eq!(store.open(&id).unwrap().1, None);
}

#[test]
fn a_game_that_another_window_has_is_not_offered_and_opens_as_a_copy() {
    let (folder, id, game) = (Folder::new(), GameId::fresh(), load(GAME_1).0);
    let (mut first, mut second) = (store(&folder), store(&folder));
    first.save(&id, &game).unwrap();
    assert_eq!(second.offer_waiting().game, None);
    assert_eq!(second.open(&id).unwrap().1, None);
    assert!(second.save(&id, &game).is_err() && second.delete(&id).is_err());
    drop(first);
    assert_eq!(second.offer_waiting().game.unwrap().0, id);
}

#[test]
fn every_rule_stated_or_assumed_and_both_kinds_of_pass_are_kept() {
    let stone = |point: &str| Some(Move::Stone(point.parse().unwrap()));
    for (&rule, is_assumed) in Rule::ALL
        .iter()
        .flat_map(|rule| [(rule, false), (rule, true)])
    {
        let mut record = Record::new(Size::TOURNAMENT, rule);
        record.info.rule_assumed = is_assumed;
        let inserted = record.append_inserted_pass(NodeId::ROOT);
        let first = record.append(inserted, stone("h8"));
        record.append(inserted, stone("a1"));
        let played = record.append(first, Some(Move::Pass));
        record.append(played, stone("i9"));
        let stored = StoredGame {
            game: Game::from_record(record.clone()),
            players: None,
            clocks: Clocks::default(),
            help: Help::default(),
            earlier: Score::default(),
            rated_against: None,
            review: None,
            review_of: None,
            draft: None,
        };
        let folder = Folder::new();
        store(&folder).save(&GameId::fresh(), &stored).unwrap();
        let (loaded, notice) = listed(&folder).unwrap();
        let read = loaded.game.record();
        assert_eq!((read, notice.as_str()), (&record, ""));
        assert_eq!((read.rule(), read.info.rule_assumed), (rule, is_assumed));
        let inserted = read.nodes().map(|node| read.is_inserted_pass(node));
        assert_eq!(
            Vec::from_iter(inserted),
            [false, true, false, false, false, false]
        );
    }
}

#[test]
fn a_review_is_kept_and_damage_to_it_costs_nothing_else() {
    let (folder, mut stored) = (Folder::new(), load(GAME_1).0);
    let review: Review = load(REVIEWED_1).0.review.unwrap().read().unwrap();
    stored.review = StoredReview::of(&review);
    assert!(stored.review.is_some());
    store(&folder).save(&GameId::fresh(), &stored).unwrap();
    assert_eq!(
        listed(&folder).unwrap().0.review.unwrap().read(),
        Some(review)
    );
    let file = folder
        .path("games")
        .read_dir()
        .unwrap()
        .next()
        .unwrap()
        .unwrap();
    let content = std::fs::read_to_string(file.path()).unwrap();
    let (damaged, _) = load(content.replace("\"effort\":", "eff"));
    assert_state_of_version_1(&damaged);
    assert_eq!(damaged.review, None);
}

#[test]
fn a_reviewed_game_opens_with_its_review() {
    let (stored, notice) = load(REVIEWED_1);
    let review: Review = stored.review.unwrap().read().unwrap();
    assert!(review.belongs_to(&GameLine::main(stored.game.record())));
    assert_eq!((review.loser(), notice.as_str()), (Some(Color::Black), ""));
}

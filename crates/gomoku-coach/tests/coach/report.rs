//! One player's games together.

use gomoku_coach::{Effort, Idea, PlayedGame, Report, Results};
use gomoku_rules::Color;

use crate::{LEFT_THREE, freestyle, record_of, review};

/// White leaves an open three in the first kind of game, and has no such fault in the second.
fn game(moves: &str, color: Color) -> PlayedGame {
    let end = freestyle(moves);
    PlayedGame {
        record: record_of(&end),
        color,
        review: Some(review(&end).1),
    }
}

#[test]
fn a_report_counts_results_and_ideas_and_shows_a_habit_going() {
    let (lost, won) = (
        game(LEFT_THREE, Color::White),
        game(LEFT_THREE, Color::Black),
    );
    let mut games = [vec![lost; 3], vec![won; 3]].concat();
    games.push(PlayedGame {
        review: None,
        ..game("h8 h9", Color::Black)
    });
    let report = Report::of(&games);
    let results = |games, wins, losses| Results {
        games,
        wins,
        losses,
        draws: 0,
    };
    assert_eq!((report.results, report.reviewed), (results(7, 3, 3), 6));
    assert_eq!(report.by_colour, [results(4, 3, 0), results(3, 0, 3)]);
    assert_eq!(
        Vec::from_iter(report.by_opening.iter().map(|it| it.1.games)),
        [6, 1]
    );

    let habit = report
        .habits
        .iter()
        .find(|it| it.idea == Idea::LeftAnOpenThree)
        .unwrap();
    assert!(
        habit
            .examples
            .iter()
            .all(|example| example.ply == 6 && example.game < 3)
    );
    assert_eq!(
        report.periods.unwrap().map(|period| habit.rate(&period)),
        [1.0, 0.0]
    );
    assert!(
        report
            .habits
            .is_sorted_by(|a, b| a.examples.len() >= b.examples.len())
    );
}

#[test]
fn a_few_games_get_whole_reviews_and_many_get_quick_ones() {
    assert_eq!(
        [0, 12, 500].map(Report::effort),
        [Effort::NORMAL, Effort::NORMAL, Effort::QUICK]
    );
}

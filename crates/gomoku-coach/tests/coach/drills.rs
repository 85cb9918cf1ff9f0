//! A player's mistakes, asked again over the days.

use gomoku_coach::{Day, Drills, Fault, Idea};
use gomoku_rules::Color;

use crate::{CARELESS_GAMES, LEFT_THREE, freestyle, review};

const TODAY: Day = 20_000;

/// White's drills after one game, and the id of the one about the open three.
fn drills() -> (Drills, String) {
    let ((line, review), mut drills) = (review(&freestyle(LEFT_THREE)), Drills::default());
    assert!(drills.add_game(&review, &line, Color::White, TODAY));
    assert!(!drills.add_game(&review, &line, Color::White, TODAY + 1));
    let drill = drills.due(TODAY)[0].clone();
    assert_eq!(
        (drills.len(), drill.question.fault),
        (1, Some(Fault::LeftThree))
    );
    (drills, drill.id)
}

#[test]
fn right_answers_space_a_drill_out_until_it_is_learnt() {
    let ((mut drills, id), mut day, mut waits) = (drills(), TODAY, Vec::new());
    drills.record(&id, true, day);
    while let Some(next) = drills.next_day(day) {
        assert!(drills.due(next - 1).is_empty());
        // An answer before its day counts for nothing.
        drills.record(&id, true, next - 1);
        waits.push(next - day);
        day = next;
        drills.record(&id, true, day);
    }
    assert_eq!(waits, [1, 3, 7, 14, 30]);
    assert!(drills.is_empty() && drills.due(Day::MAX).is_empty());
}

#[test]
fn a_wrong_answer_starts_a_drill_again_tomorrow() {
    let (mut drills, id) = drills();
    for (days, is_right, next) in [(0, true, 1), (1, true, 4), (9, false, 10), (10, true, 11)] {
        drills.record(&id, is_right, TODAY + days);
        assert_eq!(drills.next_day(TODAY + days), Some(TODAY + next));
    }
}

#[test]
fn two_copies_merge_to_the_later_answers_and_all_the_games() {
    let (mut answered, id) = drills();
    let mut other = answered.clone();
    answered.record(&id, true, TODAY);
    let (line, review) = review(&freestyle("h8 g8 i8 a1 j8 o1 l8 h9 k8"));
    other.add_game(&review, &line, Color::White, TODAY);
    let mut merged = [answered.clone(), other.clone()];
    merged[0].merge(&other);
    merged[1].merge(&answered);
    assert_eq!(merged[0], merged[1]);
    assert_eq!(
        (merged[0].len(), merged[0].summary().games),
        (other.len(), 2)
    );
    assert!(merged[0].due(TODAY).iter().all(|drill| drill.id != id));
}

#[test]
fn the_summary_counts_the_players_own_mistakes_and_survives_storage() {
    let mut drills = Drills::default();
    for (line, review) in CARELESS_GAMES.iter() {
        drills.add_game(review, line, Color::White, TODAY);
    }
    let summary = drills.summary();
    assert!(summary.games == CARELESS_GAMES.len() && summary.ideas.len() >= 4);
    assert!(summary.ideas.is_sorted_by(|a, b| a.1 >= b.1));
    for (idea, count) in summary.ideas {
        let moves = CARELESS_GAMES.iter().flat_map(|(_, review)| &review.moves);
        let made = moves.filter(|m| m.color == Color::White && m.idea() == Some(idea));
        assert!((1..=made.count()).contains(&count), "{idea:?}");
    }
    let due = drills.due(TODAY);
    assert!(
        due.len() >= 20
            && due
                .iter()
                .all(|it| it.question.position.to_move() == Color::White)
    );
    let read: Drills = serde_json::from_str(&serde_json::to_string(&drills).unwrap()).unwrap();
    assert_eq!(read.summary(), drills.summary());
    for (read, drill) in read.due(TODAY).into_iter().zip(due) {
        assert!(
            read.question
                .position
                .stones()
                .eq(drill.question.position.stones())
        );
        assert_eq!(
            (&read.id, &read.question.answer),
            (&drill.id, &drill.question.answer)
        );
    }
}

#[test]
fn a_threat_that_both_sides_overlook_is_one_mistake() {
    let (line, review) = review(&freestyle("h8 h9 i8 i10 j8 a1 o1 a15 o15 a8 k8"));
    let mut drills = Drills::default();
    drills.add_game(&review, &line, Color::White, TODAY);
    assert!(drills.summary().ideas.contains(&(Idea::LeftAnOpenThree, 1)));
}

#[test]
fn an_open_four_that_is_not_blocked_is_no_mistake_to_drill() {
    let (line, review) = review(&freestyle("h8 h9 i8 i10 j8 a1 k8 a15 l8"));
    let mut drills = Drills::default();
    drills.add_game(&review, &line, Color::White, TODAY);
    assert!(
        drills
            .summary()
            .ideas
            .iter()
            .all(|&(idea, _)| idea != Idea::LeftAFour)
    );
}

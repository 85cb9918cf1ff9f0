//! Where a game turned, and classes that agree with their costs.

use gomoku_coach::{Cause, Class, Coach, Effort, Fault, GameLine, Idea, MomentKind, Review};
use gomoku_rules::game::Opening;
use gomoku_rules::record::{Choice, Decision, Record};
use gomoku_rules::{Color, Rule};
use gomoku_words::Audience;

use crate::positions::after;
use crate::{CARELESS_GAMES, LEFT_THREE, freestyle, record_of, review};

/// A review in which Black has these chances, in percent, before each move and after the last.
fn with_chances(chances: &[u8]) -> Review {
    let (_, mut review) = review(&freestyle(LEFT_THREE));
    let rates = Vec::from_iter(chances.iter().map(|&percent| f32::from(percent) / 100.0));
    (review.first_win_rate, review.winner) = (rates[0], Some(Color::White));
    review.moves.truncate(rates.len() - 1);
    for (reviewed, pair) in review.moves.iter_mut().zip(rates.windows(2)) {
        (reviewed.win_rate, reviewed.cost) = (pair[1], (pair[1] - pair[0]).abs());
        reviewed.class = if reviewed.cost > 0.0 {
            Class::Good
        } else {
            Class::Best
        };
    }
    review
}

#[test]
fn one_mistake_a_slide_and_a_lost_opening_are_told_apart() {
    let found = |chances: &[u8]| {
        with_chances(chances)
            .turning()
            .map(|it| (it.cause, it.index))
    };
    let (mistake, slide) = (Cause::Mistake, Cause::Slide);
    assert_eq!(
        found(&[50, 50, 50, 4, 4, 3, 3, 0]),
        Some((mistake, Some(2)))
    );
    assert_eq!(
        found(&[63, 45, 45, 20, 20, 3, 3, 0]),
        Some((slide, Some(2)))
    );
    assert_eq!(found(&[10, 10, 10, 2, 2, 0]), Some((Cause::Opening, None)));
    // What the opponent gave back was not lost for good.
    assert_eq!(
        found(&[60, 5, 60, 60, 60, 25, 25, 20]),
        Some((mistake, Some(4)))
    );
    // Throwing a lead away counts for less than throwing the game away.
    assert_eq!(
        found(&[99, 52, 52, 52, 52, 10, 10, 10]),
        Some((mistake, Some(4)))
    );
    // A chance that the opponent gives is a playable game too.
    assert_eq!(found(&[5, 5, 70, 0]), Some((mistake, Some(2))));
    assert_eq!(
        found(&[60, 45, 45, 45]),
        None,
        "it was not lost on the board"
    );
}

#[test]
fn the_blamed_move_was_playable_has_a_fault_and_leads_the_walk() {
    let mut blamed = 0;
    for (line, review) in CARELESS_GAMES.iter() {
        let Some(index) = review.turning_move() else {
            continue;
        };
        let reviewed = &review.moves[index];
        assert!(
            reviewed.chances_before() >= 0.15 && reviewed.fault.is_some() && reviewed.is_checked
        );
        assert_eq!(review.lessons(reviewed.color)[0], index);
        for audience in [Audience::Beginner, Audience::Club] {
            assert_eq!(
                review.walk(line, reviewed.color, audience).moments[0].index,
                index
            );
        }
        blamed += 1;
    }
    assert!(blamed >= 15, "{blamed}");
}

#[test]
fn a_class_agrees_with_its_cost_and_no_move_gains() {
    for (_, review) in CARELESS_GAMES.iter() {
        for (index, reviewed) in review.moves.iter().enumerate() {
            let (class, cost, before) = (reviewed.class, reviewed.cost, reviewed.chances_before());
            let is_plain = reviewed
                .fault
                .is_some_and(|fault| fault <= Fault::LeftThree);
            assert!(
                class < Class::Blunder || cost >= 0.3 || is_plain,
                "{reviewed:?}"
            );
            assert!(
                class < Class::Mistake || cost >= 0.075 || is_plain,
                "{reviewed:?}"
            );
            assert!(class >= Class::Mistake || before < 0.15 || before - cost >= 0.05);
            assert!(class > Class::Good || cost < 0.08);
            let standing = review.chances_before(index, reviewed.color);
            assert!(
                reviewed.chances_of(reviewed.color) <= standing + 0.011,
                "{reviewed:?}"
            );
        }
    }
}

#[test]
fn a_stone_in_the_corner_is_no_good_move() {
    let (_, review) = review(&freestyle("h8 a1"));
    let stray = &review.moves[1];
    assert!(stray.class > Class::Good);
    assert_eq!(stray.idea(), Some(Idea::PlayedFarFromTheFight));
}

#[test]
fn a_move_that_a_deeper_search_ranks_first_is_no_mistake() {
    let line = GameLine::main(&record_of(&after(
        Rule::Standard,
        15,
        "h9 f8 k10 g8 k11 g7 k9",
    )));
    let review = Coach::new(Effort::NORMAL).review(&line, |_| {}).unwrap();
    assert!(review.moves[4].class < Class::Mistake && review.moves[5].class < Class::Blunder);
}

fn under_swap2(moves: &str, choices: &[(u8, Color, Decision)]) -> (GameLine, Review) {
    let mut record: Record = record_of(&after(Rule::Standard, 15, moves));
    record.info.opening = Opening::Swap2;
    let choice = |(stones, by, decision)| Choice {
        stones,
        by,
        decision,
    };
    record.info.choices = choices.iter().cloned().map(choice).collect();
    let line = GameLine::main(&record);
    let review = crate::coach().review(&line, |_| {}).unwrap();
    (line, review)
}

#[test]
fn a_bad_choice_of_colour_is_judged_and_no_move_is_blamed() {
    let choices = [(3, Color::White, Decision::Stay(Color::White))];
    let (line, review) = under_swap2("h8 a1 i8 g8 i9 i7 h9 g10 j9 g9 k9 l9 j10", &choices);
    let choice = review.colour_choice(&line).unwrap();
    assert_eq!(
        (choice.color, choice.index, choice.class),
        (Color::White, 3, Class::Blunder)
    );
    let mut lost = review;
    lost.winner = Some(Color::Black);
    lost.moves.truncate(4);
    assert_eq!(
        lost.turning().map(|it| (it.cause, it.index)),
        Some((Cause::Opening, None))
    );
    let first = &lost.walk(&line, Color::White, Audience::Club).moments[0];
    assert_eq!((first.kind, first.index), (MomentKind::Start, 3));
}

#[test]
fn the_two_stones_that_swap2_adds_are_not_faulted() {
    let choices = [
        (3, Color::White, Decision::PlaceTwo),
        (5, Color::Black, Decision::Stay(Color::Black)),
    ];
    let (line, review) = under_swap2("h8 h9 i8 a1 o15 i9", &choices);
    assert!(
        review.moves[..5]
            .iter()
            .all(|it| it.is_governed && it.fault.is_none())
    );
    assert_eq!(
        review.colour_choice(&line).map(|choice| choice.index),
        Some(5)
    );
}

//! The guided walk through a review.

use std::collections::BTreeSet;

use gomoku_coach::{Fault, Goal, Judgement, Learner, MomentKind, Question, Reason};
use gomoku_rules::{Color, Move, Rule};
use gomoku_words::Audience;

use crate::positions::{after, at};
use crate::{CARELESS_GAMES, coach, freestyle, review};

/// Whether the judge takes the question's own answer, and then the hints, to the goal.
fn is_answerable(question: &Question) -> bool {
    let (mut position, mut goal) = (question.position.clone(), question.goal);
    let mut point = question.answer.point;
    loop {
        let reply = match coach().judge_try(question, &position, point, goal) {
            Judgement::GoesOn(reply) => reply.map_or(Move::Pass, Move::Stone),
            judgement => return judgement == Judgement::Right,
        };
        position.play(point).unwrap();
        position.replay(reply).unwrap();
        (point, goal) = (coach().hint(&position).unwrap().line[0], goal.after(1));
    }
}

#[test]
fn a_walk_has_up_to_four_moments_whose_questions_can_be_answered() {
    for (line, review) in CARELESS_GAMES.iter() {
        let mut asked = Vec::new();
        for side in Color::BOTH {
            for audience in [Audience::Beginner, Audience::Club] {
                let walk = review.walk(line, side, audience);
                let moments = walk
                    .moments
                    .iter()
                    .filter(|it| it.kind != MomentKind::Start);
                let indices: BTreeSet<_> = moments.clone().map(|moment| moment.index).collect();
                let fewest = usize::from(review.loser() == Some(side));
                assert!((fewest..=4).contains(&walk.moments.len()), "{walk:?}");
                assert_eq!(indices.len(), moments.clone().count());
                for moment in moments {
                    let reviewed = &review.moves[moment.index];
                    assert_eq!(reviewed.color == side, moment.kind != MomentKind::Finish);
                    assert_eq!(reviewed.fault.is_some(), moment.kind == MomentKind::Fault);
                    assert!(!moment.is_praise() || reviewed.is_find && moment.question.is_none());
                    asked.extend(moment.question.clone().filter(|it| !asked.contains(it)));
                }
            }
        }
        for question in asked {
            assert!(
                is_answerable(&question),
                "{:?} {:?} {:?}",
                question.goal,
                question.answer,
                question.position.moves()
            );
        }
    }
}

#[test]
fn the_move_of_the_game_is_no_answer_to_its_question() {
    for (line, review) in CARELESS_GAMES.iter() {
        let walk = review.walk(
            line,
            review.loser().unwrap_or(Color::Black),
            Audience::Beginner,
        );
        for moment in walk
            .moments
            .iter()
            .filter(|it| it.kind == MomentKind::Fault && it.question.is_some())
        {
            let question @ Question { position, goal, .. } = moment.question.as_ref().unwrap();
            let played = line.turns[moment.index].played.point().unwrap();
            assert!(
                coach()
                    .judge_try(question, position, played, *goal)
                    .is_wrong(),
                "{goal:?} {played} {:?}",
                position.moves()
            );
        }
    }
}

#[test]
fn the_question_shows_the_open_three_and_asks_to_stop_it() {
    // Black wastes a move, so that nothing but the three left at move 8 loses the game.
    let (line, review) = review(&freestyle("a1 h9 h8 g10 i8 i9 j8 c3 k8 l8 g8"));
    let walk = review.walk(&line, Color::White, Audience::Beginner);
    let question = walk.moments[0].question.as_ref().unwrap();
    assert_eq!(question.position, line.turns[7].before);
    assert_eq!(question.stones, ["h8", "i8", "j8"].map(at));
    assert!(matches!(question.goal, Goal::Stop(_)));
}

#[test]
fn what_is_beyond_a_players_rating_is_shown_and_not_asked() {
    let asked = |rating| {
        let walks = CARELESS_GAMES.iter().flat_map(|(line, review)| {
            Color::BOTH.map(|side| review.walk(line, side, Learner(rating)))
        });
        let faults = walks
            .flat_map(|walk| walk.moments)
            .filter(|it| it.kind == MomentKind::Fault);
        Vec::from_iter(faults.map(|moment| moment.question.map(|question| question.goal)))
    };
    let is_deep = |goal: &Option<Goal>| matches!(goal, Some(Goal::Improve | Goal::Win));
    let [beginner, master] = [500, 3_000].map(asked);
    assert!(
        beginner.contains(&None)
            && beginner
                .iter()
                .any(|goal| matches!(goal, Some(Goal::Stop(_))))
    );
    assert!(!beginner.iter().any(is_deep) && master.iter().any(is_deep) && !master.contains(&None));
}

#[test]
fn a_beginner_is_asked_about_a_visible_error_in_a_lost_game_and_a_club_player_is_not() {
    // White strays at move 6, which loses by force, and leaves an open three at move 10.
    let (line, review) = review(&freestyle("h8 h9 i9 g7 i7 m13 i8 i10 j6 c3 k5 l4 g9"));
    assert!(review.moves[9].was_lost && review.moves[9].fault == Some(Fault::LeftThree));
    let has_it = |audience| {
        let walk = review.walk(&line, Color::White, audience);
        walk.moments
            .iter()
            .any(|moment| moment.index == 9 && moment.question.is_some())
    };
    assert!(has_it(Audience::Beginner) && !has_it(Audience::Club));
}

#[test]
fn a_forced_block_gets_no_credit_and_a_double_threat_does() {
    let (line, review) = review(&freestyle(
        "f8 e8 g8 a1 h8 o1 i9 a15 i10 o15 i8 j8 i7 i6 i11",
    ));
    let praised = |side| {
        let moments = review.walk(&line, side, Audience::Beginner).moments;
        moments.iter().find(|it| it.is_praise()).map(|it| it.index)
    };
    assert!(review.moves[10].is_find && praised(Color::Black).is_some());
    assert_eq!(praised(Color::White), None);
}

#[test]
fn a_block_that_happens_to_win_is_told_as_a_block_and_the_unseen_win_gets_no_praise() {
    let (line, review) = review(&after(Rule::Renju, 15, "h8i7g8j7h7i6h9h6j8i8i9i5h10i4"));
    let walk = review.walk(&line, Color::Black, Audience::Beginner);
    let answer = &walk.moments[0].question.as_ref().unwrap().answer;
    assert_eq!(
        (answer.point, answer.reason),
        (at("i4"), Reason::BlocksFour)
    );
    assert!(review.moves[10].wins() && walk.moments.iter().all(|moment| moment.index != 10));
}

#[test]
fn no_saving_move_is_asked_for_where_none_is_known() {
    let moves = "h8i7i8j7h7j9g8j8j10h6k9j6j5i6g6i5i4k7l8l6k6m5i9n4";
    let (line, review) = review(&after(Rule::Renju, 15, moves));
    assert!(review.moves[16].loses() && review.moves[16].was_hopeless());
    assert_eq!(review.question(&line, 16), None);
    let walk = review.walk(&line, Color::Black, Audience::Club);
    assert!(walk.moments.iter().all(|moment| moment.index != 16));
}

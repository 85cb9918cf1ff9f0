//! Keeps a finished review: in the record, and as the player's puzzles and drills.

use bevy::prelude::*;
use gomoku_coach::{GameLine, Goal, Puzzle, Review};
use gomoku_rules::record::NodeId;
use gomoku_store::Player;

use super::reviewer::{ReviewFinished, Reviewer};
use crate::base::Texts;
use crate::game::{Annotation, GameCommand, Session};
use crate::progress::{PlayerProgress, Today};

pub(super) fn keep(
    reviewer: Res<Reviewer>,
    session: Res<Session>,
    texts: Res<Texts>,
    today: Res<Today>,
    mut finished: MessageReader<ReviewFinished>,
    mut progress: ResMut<PlayerProgress>,
    mut game: MessageWriter<GameCommand>,
) {
    let Some(findings) = finished.read().last().and(reviewer.findings.as_ref()) else {
        return;
    };
    let Some(review) = findings
        .review
        .as_ref()
        .filter(|review| !review.moves.is_empty())
    else {
        return;
    };
    game.write(GameCommand::Annotate {
        revision: session.revision(),
        review: Box::new(review.clone()),
        annotations: annotations(review, &findings.line, &texts),
    });
    game.write_batch(findings.go_to_worst());
    // In a record from elsewhere there is no telling which side the player had.
    if session.is_match && session.has_person() {
        progress.add_own(missed_wins(review, &findings.line, &session));
        if let Some(seat) = session.lone_person() {
            progress.drills.add_game(
                review,
                &findings.line,
                session.game.color_of(seat),
                today.day,
            );
        }
    }
}

fn annotations(review: &Review, line: &GameLine, texts: &Texts) -> Vec<Annotation> {
    let summary = Annotation {
        node: NodeId::ROOT,
        comments: vec![
            texts.conclusion(review, line).to_string(),
            texts.accuracy(review),
        ],
        instead: Vec::new(),
        afterwards: Vec::new(),
    };
    let moves = review
        .moves
        .iter()
        .zip(&line.turns)
        .map(|(reviewed, turn)| Annotation {
            node: turn.node,
            comments: Vec::from_iter(reviewed.fault.map(|_| {
                let (class, verdict) = (
                    texts.class(reviewed.class),
                    texts.verdict(reviewed).to_string(),
                );
                say!(texts, "review-comment", class, verdict)
            })),
            instead: reviewed.better_line(),
            afterwards: reviewed.punishment.clone(),
        });
    [summary].into_iter().chain(moves).collect()
}

fn missed_wins(review: &Review, line: &GameLine, session: &Session) -> Vec<Puzzle> {
    let puzzles = review
        .moves
        .iter()
        .zip(&line.turns)
        .filter_map(|(reviewed, turn)| {
            let is_own = *session.player(session.game.seat_of(reviewed.color)) == Player::Person;
            Some(Puzzle {
                goal: Goal::Win,
                moves: reviewed.missed_win().filter(|_| is_own)?.moves,
                position: turn.before.clone(),
            })
        });
    // A puzzle is stored as its moves, so one from a set-up position cannot be.
    puzzles
        .filter(|puzzle| puzzle.to_string().parse().as_ref() == Ok(puzzle))
        .collect()
}

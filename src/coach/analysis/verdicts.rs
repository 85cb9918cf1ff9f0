//! The one account of a position that the panel, the board, the solver's answer and the hint give.
//!
//! The memory has a verdict for the position and one for each move, found at different times.
//! Here they are made to agree. Only a proof is called a win or a loss, and has a length.

use std::cmp::Reverse;

use gomoku_core::ForcedWin;
use gomoku_record::yixin_db::UNKNOWN_PLIES;
use gomoku_rules::record::Hashes;
use gomoku_rules::{Move, Point, Position, Score};
use gomoku_study::{Basis, Memory, Remembered, StudyError, StudyVerdict};

/// What is known of a position, in agreement with itself.
pub fn read(memory: &Memory, position: &Position) -> Result<Remembered, StudyError> {
    Ok(reconciled(position, memory.recall(position)?))
}

/// Passes a proof of the position on to its moves, and the quickest win of a move back to it.
pub fn reconciled(position: &Position, mut known: Remembered) -> Remembered {
    let is_proof = |own: &StudyVerdict| own.is_proved() && !own.line.is_empty();
    if let Some(own) = known.verdict.clone().filter(is_proof) {
        if own.score.is_loss() {
            known.moves.iter_mut().for_each(|it| lose_too(it, &own));
        }
        for proof in mirror_images(position, &own) {
            known.others.retain(|&(point, _)| point != proof.line[0]);
            let same_move = |it: &&mut StudyVerdict| it.line[0] == proof.line[0];
            match known.moves.iter_mut().find(same_move) {
                Some(old) if old.is_proved() && plies(old) <= plies(&proof) => {}
                Some(old) => *old = proof,
                None => known.moves.push(proof),
            }
        }
    }
    let own = known.verdict.as_ref().filter(|own| own.is_proved());
    let longest_loss = own.map(|own| own.score).filter(|score| score.is_loss());
    // The sort is stable, so all that is not proved keeps the memory's order.
    (known.moves).sort_by_key(|it| Reverse(rank(it, longest_loss)));
    let is_lost = longest_loss.is_some();
    if let Some(best) = known.moves.first().filter(|it| is_lost || is_won(it)) {
        known.verdict = Some(best.clone());
    }
    known
}

/// In a position that is `lost`, no move holds out longer than the best defence.
fn lose_too(verdict: &mut StudyVerdict, lost: &StudyVerdict) {
    if !(verdict.is_proved() && verdict.score <= lost.score) {
        verdict.score = Score::loss_in(UNKNOWN_PLIES);
        verdict.basis = Basis::Proof;
    }
}

/// The verdict on a move, for each way in which the position is its own image.
fn mirror_images(position: &Position, verdict: &StudyVerdict) -> Vec<StudyVerdict> {
    let here = Hashes::of(position);
    let turned = here.turns_to(&here).map(|turn| {
        let line = verdict.line.iter();
        StudyVerdict {
            line: line.map(|&at| turn.apply(position.size(), at)).collect(),
            ..verdict.clone()
        }
    });
    turned.collect()
}

fn plies(verdict: &StudyVerdict) -> Option<usize> {
    verdict.score.plies_to_five()
}

/// Proved wins come first, the quickest ahead, and proved losses last. One of unknown length may
/// be the second longest.
fn rank(verdict: &StudyVerdict, longest_loss: Option<Score>) -> (i8, Option<Score>, bool) {
    let score = verdict.moves_to_five().map(|_| verdict.score);
    match (verdict.is_proved(), verdict.score.is_win()) {
        (true, true) => (1, score, true),
        (true, false) => (-1, score.or(longest_loss), score.is_some()),
        (false, _) => (0, None, true),
    }
}

fn is_won(verdict: &StudyVerdict) -> bool {
    verdict.is_proved() && verdict.score.is_win()
}

/// The mover's chances. Only a proof is certain, even where the search sees a five.
pub fn win_rate(verdict: &StudyVerdict) -> f32 {
    match verdict.is_proved() {
        true => verdict.score.win_rate(),
        false => verdict.score.win_rate().clamp(0.01, 0.99),
    }
}

/// The score of a move, if it is proved.
pub fn proved_score(known: &Remembered, played: Move) -> Option<Score> {
    let is_its = |it: &&StudyVerdict| it.is_proved() && Move::Stone(it.line[0]) == played;
    Some(known.moves.iter().find(is_its)?.score)
}

/// The win that a verdict proves, if it does.
pub fn forced_win(verdict: &StudyVerdict) -> Option<ForcedWin> {
    let moves = verdict.moves_to_five().filter(|_| is_won(verdict))?;
    let line = verdict.line.clone();
    Some(ForcedWin { line, moves })
}

/// Keeps the mover's win as the loss of the position after its first move.
pub fn remember_win(
    memory: &Memory,
    position: &Position,
    win: &ForcedWin,
) -> Result<(), StudyError> {
    let mut next = position.clone();
    let is_played = |(first, _): &(&Point, _)| next.play(**first).is_ok();
    let Some((_, rest)) = win.line.split_first().filter(is_played) else {
        return Ok(());
    };
    let lost = StudyVerdict {
        score: Score::loss_in(2 * win.moves - 2),
        depth: 0,
        basis: Basis::Proof,
        line: rest.to_vec(),
    };
    memory.remember(&next, lost)
}

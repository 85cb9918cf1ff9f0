//! A match's game as a record.

use gomoku_core::Color;
use gomoku_core::record::{Cause, GameResult, NodeId, Record};
use gomoku_match::{Ending, Game};

/// `names` has player A's first. An ending that the board does not show is named in a comment.
pub fn of_game(game: &Game<()>, names: &[String; 2]) -> Record {
    let position = &game.position;
    let mut start = position.clone();
    while start.undo().is_some() {}
    let mut record = match (start.stone_count(), start.to_move()) {
        (0, Color::Black) => Record::new(start.size(), start.rule()),
        _ => Record::from_position(&start),
    };
    let moves = position.moves().iter();
    let end = moves.fold(NodeId::ROOT, |node, &m| record.append(node, Some(m)));

    let name = |color| names[game.seat_of(color)].clone();
    [record.info.black, record.info.white] = Color::BOTH.map(name);
    let winner = game.winner();
    let stated = |cause| Some(GameResult { winner, cause });
    (record.info.result, record.notes_mut(end).comment) = match &game.ending {
        Ending::OnBoard => (position.outcome().map(GameResult::from), String::new()),
        Ending::AdjudicatedDraw => (
            stated(Cause::Unknown),
            format!("Adjudicated a draw at {} stones", position.stone_count()),
        ),
        Ending::Forfeit { loser, cause } => {
            (stated(Cause::Forfeit), format!("{} {cause}", name(*loser)))
        }
    };
    record
}

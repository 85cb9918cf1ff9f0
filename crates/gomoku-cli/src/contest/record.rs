//! A match's game as a record.

use gomoku_match::{Ending, PlayedGame};
use gomoku_rules::Color;
use gomoku_rules::record::{Cause, GameResult, NodeId, Record};

/// `names` has player A's first. An ending that the board does not show is named in a comment.
pub fn of_game(game: &PlayedGame<()>, names: &[String; 2]) -> Record {
    let position = &game.position;
    let mut record = gomoku_record::Game::from(position).record;
    let end = record.line_end(NodeId::ROOT);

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

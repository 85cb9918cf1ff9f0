//! The explorer: what the database and the book have in the position on screen.

use bevy::prelude::*;
use gomoku_core::book;
use gomoku_rules::game::NamedOpening;
use gomoku_rules::record::Hashes;
use gomoku_rules::{Move, Point, Position};
use gomoku_study::{Found, Tally};

use super::explorer_state::MoveRow;
use super::requests::ShowExplorer;
use super::{Explorer, GameDatabase, REPERTOIRE, explorer_panel};
use crate::base::{AddIntent, AddToFrame, KeyGroup, Notices, RunNow, Shortcut, Step};
use crate::board::{AfterLayout, BoardLayout, KnownHere, Marking, MarksDraft, Shown};
use crate::coach::analysis::{ANALYSIS, Recall, remembered_comment, verdicts};
use crate::coach::tool::{ActiveTool, AddTool, Tool, UseTool};
use crate::game::{PauseReasons, Session};

pub const EXPLORER: Tool = Tool {
    name: "tab-explore",
    shortcut: Shortcut::new(KeyGroup::Coach, &["X"], "key-explore"),
    panel: |world, ui| {
        world.draw(ui, remembered_comment);
        world.draw(ui, explorer_panel);
    },
};

/// The database's own list has the rest.
const LISTED_GAMES: usize = 20;

pub(super) fn plugin(app: &mut App) {
    app.add_tool(EXPLORER)
        .init_resource::<Explorer>()
        .add_intent::<ShowExplorer>()
        .add_to_frame(Step::React, show.run_if(on_message::<ShowExplorer>))
        .add_to_frame(AfterLayout, follow_board.before(Marking::Tool))
        .add_to_frame(Marking::Advice, mark);
}

fn show(mut tool: MessageWriter<UseTool>) {
    tool.write(UseTool(Some(EXPLORER)));
}

fn follow_board(
    session: Res<Session>,
    shown: Res<Shown>,
    known: Res<KnownHere>,
    layout: Res<BoardLayout>,
    tool: Res<ActiveTool>,
    pauses: Res<PauseReasons>,
    mut database: ResMut<GameDatabase>,
    mut explorer: ResMut<Explorer>,
    mut recall: ResMut<Recall>,
    mut notices: ResMut<Notices>,
) {
    // In a game that is under way it is help, which only choosing a tool owns up to.
    let is_under_way = session.is_under_way();
    let is_editing = session.is_studied() && tool.get().is_none() && !is_under_way && !pauses.away;
    let is_beside_tool = layout.has_left_panel() && (is_editing || tool.shows(ANALYSIS));
    recall.is_wanted = is_editing || tool.shows(EXPLORER) || tool.shows(REPERTOIRE);
    if !is_beside_tool && !tool.shows(EXPLORER) {
        *explorer = default();
        return;
    }
    let (explorer, position) = (&mut *explorer, &shown.position);
    explorer.is_beside_tool = is_beside_tool;
    explorer
        .lookup
        .follow(&mut database, Some(position), LISTED_GAMES, &mut notices);
    explorer.rows = explorer
        .found()
        .map_or(Vec::new(), |found| rows(position, found, &known.moves));
    // A proof, which the board shows, outranks the book's estimate.
    for row in explorer.rows.iter_mut().filter(|row| row.book.is_some()) {
        let own = (recall.of(position)).and_then(|it| verdicts::proved_score(it, row.played));
        let proved = own.or_else(|| book::Proofs::default().of_move(position, row.played.point()?));
        (row.book, row.is_proved) = (proved.or(row.book), proved.is_some());
    }
}

/// The database's moves, and then the book's. Of mirror images, the record's own or the usual is shown.
fn rows(position: &Position, found: &Found, own: &[Move]) -> Vec<MoveRow> {
    let (here, mut rows) = (Hashes::of(position), Vec::<MoveRow>::new());
    let played = found
        .explored
        .next
        .iter()
        .map(|next| (next.played, next.tally, None));
    let ranked = book::Proofs::default()
        .ranking(position)
        .into_iter()
        .flatten();
    let ranked = ranked.map(|(point, score)| (Move::Stone(point), Tally::default(), Some(score)));
    let usual: Vec<_> = toward_named(position).collect();
    let named = usual
        .iter()
        .copied()
        .map(|played| (played, Tally::default(), None));
    for (played, tally, book) in played.chain(ranked).chain(named) {
        let is_twin = |other: Move| here.standard_move(other) == here.standard_move(played);
        match rows.iter_mut().find(|row| is_twin(row.played)) {
            Some(row) => row.book = row.book.or(book),
            None => {
                let mut next = Some(position.clone()).filter(|_| position.stone_count() == 2);
                let named = next
                    .as_mut()
                    .and_then(|next| next.replay(played).ok().and(NamedOpening::of(next)));
                let played = own
                    .iter()
                    .chain(&usual)
                    .copied()
                    .find(|&own| is_twin(own))
                    .unwrap_or(played);
                rows.push(MoveRow {
                    played,
                    tally,
                    book,
                    is_proved: false,
                    named,
                });
            }
        }
    }
    rows
}

/// The moves that lead on to one of Renju's 26 openings.
fn toward_named(position: &Position) -> impl Iterator<Item = Move> {
    let (here, stones) = (Hashes::of(position), position.stone_count());
    let applies = position.rule().description().has_renju_openings && stones < 3;
    NamedOpening::ALL
        .iter()
        .filter(move |_| applies)
        .filter_map(move |named| {
            let (mut start, mut next) = (named.position(), None);
            while start.stone_count() > stones {
                next = start.undo();
            }
            let there = Some(Hashes::of(&start)).filter(|there| there.key() == here.key())?;
            let turn = there.turns_to(&here).next()?;
            Some(Move::Stone(turn.apply(start.size(), next?.point()?)))
        })
}

fn mark(explorer: Res<Explorer>, shown: Res<Shown>, mut marks: ResMut<MarksDraft>) {
    let is_listed = |&point: &Point| {
        explorer
            .rows
            .iter()
            .any(|row| row.played == Move::Stone(point))
    };
    if let Some(point) = explorer.previewed.filter(is_listed) {
        marks.play_out(&shown.position, &[point]);
    }
}

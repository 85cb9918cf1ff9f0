//! The database's screen: it keeps the table, its rows in view and the chosen game up to date.

mod filter_form;
mod panel;
mod state;
mod table;

use std::sync::atomic::Ordering;

use bevy::prelude::*;
use gomoku_study::{Listing, Order, Pattern, StudyError, points_between};

use super::{DatabaseCommand, GameDatabase, ShowGames};
use crate::base::{AddIntent, AddToFrame, Job, Navigate, Notices, Screen, Step};
use crate::board::{Aim, BoardLayout, BoardOverride, Marking, MarksDraft, OtherPosition};
use state::{Preview, Search};

pub use panel::{actions, filters};
pub use state::{Browser, BrowserCommand, SearchKind};
pub use table::games;

/// Rows are fetched so far beyond those in view, and forgotten once there are so many.
const MARGIN: usize = 60;
const MAX_ROWS: usize = 5_000;

pub(super) fn plugin(app: &mut App) {
    let following = (follow_list, follow_rows, follow_choice, take_board).chain();
    app.init_resource::<Browser>()
        .add_intent::<ShowGames>()
        .add_intent::<BrowserCommand>()
        .add_to_frame(Step::React, (show, handle_commands))
        .add_to_frame(Step::Think, following.run_if(in_state(Screen::Database)))
        .add_to_frame(Marking::Tool, mark.run_if(in_state(Screen::Database)));
}

fn show(
    database: Res<GameDatabase>,
    screen: Res<State<Screen>>,
    mut asked: MessageReader<ShowGames>,
    mut browser: ResMut<Browser>,
    mut navigation: MessageWriter<Navigate>,
) {
    for ShowGames(position) in asked.read() {
        let kind = match position {
            None => SearchKind::All,
            Some(_) if database.filter.is_shifted => SearchKind::Shifted,
            Some(_) => SearchKind::Position,
        };
        browser.search = Search {
            kind,
            position: position.clone(),
            ..default()
        };
        browser.way_back = if *screen == Screen::Game {
            Screen::Game
        } else {
            Screen::Study
        };
        navigation.write(Navigate::To(Screen::Database));
    }
}

fn handle_commands(
    mut asked: MessageReader<BrowserCommand>,
    browser: ResMut<Browser>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let browser = browser.into_inner();
    for &command in asked.read() {
        notices.set_remark(None);
        match command {
            BrowserCommand::Choose(index) => choose(browser, index),
            BrowserCommand::StepGames(by) => {
                choose(browser, browser.chosen.saturating_add_signed(by))
            }
            BrowserCommand::StepMoves(by) => {
                if let Some(game) = &mut browser.preview {
                    game.cursor = game
                        .cursor
                        .saturating_add_signed(by)
                        .min(game.line.len() - 1);
                }
            }
            BrowserCommand::Sort(column) => {
                let is_reversed = browser.order.column == column && !browser.order.is_reversed;
                (browser.order, browser.kept) = (
                    Order {
                        column,
                        is_reversed,
                    },
                    None,
                );
            }
            BrowserCommand::Search(kind) => {
                // Another way to look for the same stones, unless the player has moved on from them.
                let has_moved = browser.shown_game().is_some_and(|it| it.cursor != it.found);
                let same = browser.search.position.clone().filter(|_| !has_moved);
                let position =
                    (kind != SearchKind::All).then(|| same.unwrap_or_else(|| browser.position()));
                browser.kept = browser.ids().get(browser.chosen).copied();
                browser.search = Search {
                    kind,
                    position,
                    ..default()
                };
            }
            BrowserCommand::Corner(point) if browser.search.is_marking() => {
                let search = &mut browser.search;
                search.corners.push(point);
                if let (&[a, b], Some(position)) = (&search.corners[..], &search.position) {
                    search.pattern = Pattern::new(position, [a, b]);
                    if search.pattern.is_none() {
                        search.corners.clear();
                        notices.set_remark(phrase!("pattern-no-stone"));
                    }
                }
            }
            BrowserCommand::Corner(_) => {}
            BrowserCommand::Open => {
                if let Some(game) = browser.shown_game() {
                    let is_whole =
                        browser.search.kind == SearchKind::All && game.cursor == game.found;
                    commands.write_message(DatabaseCommand::Open(
                        game.id,
                        (!is_whole).then(|| game.position()),
                    ));
                }
            }
            BrowserCommand::Leave => _ = commands.write_message(Navigate::To(browser.way_back)),
        }
    }
}

fn choose(browser: &mut Browser, index: usize) {
    browser.chosen = index.min(browser.ids().len().saturating_sub(1));
    (browser.kept, browser.scrolls) = (browser.ids().get(browser.chosen).copied(), true);
}

fn follow_list(
    browser: ResMut<Browser>,
    mut database: ResMut<GameDatabase>,
    mut notices: ResMut<Notices>,
) {
    let browser = browser.into_inner();
    database.is_in_use = true;
    let scope = browser.search.scope(&database.filter);
    let question = Some((scope.clone(), browser.order, database.version));
    if browser.asked != question && database.is_ready {
        match std::mem::replace(&mut browser.asked, question) {
            Some((old, ..)) if old != scope => browser.previewed = None,
            Some((.., version)) if version != database.version => browser.rows.clear(),
            _ => {}
        }
        browser.listing_job = Some(database.list(scope, browser.order));
    }
    let listing = match Job::finish_or_latest(&mut browser.listing_job) {
        (_, Some(Ok(Ok(whole)))) => whole,
        (_, Some(Ok(Err(error)))) => {
            notices.report(database.problem(&error));
            Listing::default()
        }
        (Some(part), None) => part,
        _ => return,
    };
    let kept = listing.ids.iter().position(|&id| Some(id) == browser.kept);
    // Results that are still coming in must not take the table from under a player who scrolls.
    browser.scrolls |=
        listing.searched == 1.0 && kept.is_none() || browser.chosen != kept.unwrap_or(0);
    (browser.chosen, browser.listing) = (kept.unwrap_or(0), Some(listing));
}

fn follow_rows(browser: ResMut<Browser>, database: Res<GameDatabase>) {
    let browser = browser.into_inner();
    if let Some(Ok(Ok(rows))) = Job::finish(&mut browser.rows_job) {
        browser
            .rows
            .extend(rows.into_iter().map(|row| (row.id, Some(row))));
    }
    if browser.rows_job.is_some() {
        return;
    } else if browser.rows.len() > MAX_ROWS {
        browser.rows.clear();
    }
    let (ids, view) = (browser.ids(), &browser.in_view);
    let near = ids
        .iter()
        .take(view.end + MARGIN)
        .skip(view.start.saturating_sub(MARGIN));
    let missing = Vec::from_iter(near.copied().filter(|id| !browser.rows.contains_key(id)));
    if !missing.is_empty() {
        browser.rows.extend(missing.iter().map(|&id| (id, None)));
        browser.rows_job = Some(database.read(move |database, _| database.rows(&missing)));
    }
}

fn follow_choice(
    browser: ResMut<Browser>,
    database: Res<GameDatabase>,
    mut notices: ResMut<Notices>,
) {
    let browser = browser.into_inner();
    match Job::finish(&mut browser.preview_job) {
        Some(Ok(Ok(game))) => browser.preview = Some(game),
        Some(Ok(Err(error))) => {
            browser.preview = None;
            notices.report(database.problem(&error));
        }
        _ => {}
    }
    let chosen = browser.ids().get(browser.chosen).copied();
    let is_outdated =
        browser.listing_job.is_some() && browser.listing.iter().all(|it| it.searched == 1.0);
    match (chosen, browser.asked.clone()) {
        _ if is_outdated => {}
        (Some(id), Some((scope, ..))) if browser.previewed != chosen => {
            browser.previewed = chosen;
            browser.preview_job = Some(database.read(move |database, context| {
                // A held key has gone past it.
                match context.stop.load(Ordering::Relaxed) {
                    true => Err(StudyError::Gone),
                    false => Ok(Preview::new(id, database.record(id)?, &scope)),
                }
            }));
        }
        (None, _) => (browser.preview, browser.previewed, browser.preview_job) = default(),
        _ => {}
    }
}

fn take_board(browser: Res<Browser>, mut board: ResMut<BoardOverride>) {
    board.0 = Some(OtherPosition {
        position: browser.position(),
        awaits_pick: false,
        hides_fouls: true,
    });
}

fn mark(
    browser: Res<Browser>,
    aim: Res<Aim>,
    layout: Res<BoardLayout>,
    mut marks: ResMut<MarksDraft>,
) {
    let search = &browser.search;
    let aimed = aim.point(&layout).filter(|_| search.is_marking());
    let own = || {
        let mut corners = search.corners.iter().copied().chain(aimed);
        corners
            .next()
            .map(|first| [first, corners.next().unwrap_or(first)])
    };
    let corners = browser.shown_game().map_or_else(own, |game| game.corners);
    marks.area = corners.into_iter().flat_map(points_between).collect();
}

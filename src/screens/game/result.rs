//! How the game has ended, what that has earned, and the obvious next step.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Sense, Sides, Ui, vec2};
use gomoku_rules::game::Opening;
use gomoku_rules::record::{Cause, GameResult};
use gomoku_rules::{Color, Level};
use gomoku_store::{Choices, Ladder, Star, Versus};

use crate::base::{Navigate, Screen, Texts, Waker, shortcuts, texts};
use crate::coach::review::REVIEW;
use crate::coach::tool::UseTool;
use crate::game::{CurrentResult, GameCommand, Linked, Session};
use crate::ladder::{LadderCommand, LastReward, Reward};
use crate::progress::PlayerProgress;
use crate::settings::NextGame;
use crate::share::ShareDialog;
use crate::widgets::{self, Themed, button, theme};

/// A new star waits for the light on the five, and for the star before it.
const STAR_DELAY: Duration = Duration::from_millis(700);
const STAR_BEAT: Duration = Duration::from_millis(130);
const COUNTING: Duration = Duration::from_millis(900);
const STAR_GROWTH: Duration = Duration::from_millis(300);
/// For so many games a rating moves far, and the player is told why.
const SETTLING_GAMES: usize = 6;

/// Whether a person who played alone has won; `None` for a draw, or for any other game.
fn has_won(session: &Session) -> Option<bool> {
    Some(session.lone_person()? == session.game.winner()?)
}

/// A stronger opponent after a win, and after a loss a weaker one if the ladder suggests it.
/// An opponent that follows the rating needs neither.
fn next_opponent(session: &Session, ladder: &Ladder, choices: &Choices) -> Option<Level> {
    if choices.is_matched() {
        return None;
    }
    let level = Versus::of(&session.game, &session.players)?.level;
    match has_won(session)? {
        true => Ladder::above(level),
        false => Some(ladder.suggested()).filter(|&other| other < level),
    }
}

pub fn play_next_opponent(
    session: Res<Session>,
    progress: Res<PlayerProgress>,
    next_game: Res<NextGame>,
    mut ladder: MessageWriter<LadderCommand>,
) {
    let next = next_opponent(&session, &progress.ladder, &next_game).filter(|_| session.is_live());
    ladder.write_batch(next.map(LadderCommand::Play));
}

pub fn panel(
    InMut(ui): InMut<Ui>,
    session: Res<Session>,
    current: Res<CurrentResult>,
    progress: Res<PlayerProgress>,
    reward: Res<LastReward>,
    linked: Res<Linked>,
    next_game: Res<NextGame>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    texts: Res<Texts>,
    mut commands: Commands,
) {
    let Some(result) = current.result.filter(|_| session.is_live()) else {
        return;
    };
    let (has_won, reward) = (has_won(&session), reward.of(&session));
    let versus = Versus::of(&session.game, &session.players).filter(|_| has_won == Some(true));
    let stars = versus
        .filter(|_| !session.help.arranged)
        .map(|versus| progress.ladder.stars(versus.level));
    let fill = match has_won {
        Some(true) => ui.colors().remark_wash,
        _ => ui.colors().well,
    };
    widgets::callout(ui, fill, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        let headline = match has_won {
            Some(true) => texts.get("result-you-won"),
            Some(false) => texts.get("result-you-lost"),
            None => texts.result(result),
        };
        let headline = |ui: &mut Ui| ui.label(RichText::new(headline).heading());
        Sides::new().show(ui, headline, |ui| {
            if let Some(stars) = stars {
                let (place, _) = ui.allocate_exact_size(vec2(80.0, 26.0), Sense::hover());
                let sizes = star_sizes(stars, reward, time.elapsed(), &waker);
                widgets::paint_stars(ui.painter(), place.center(), 12.0, sizes);
            }
        });
        ui.label(how(&texts, &session, result));
        if let Some((reward, (before, after))) = reward.and_then(|it| Some((it, it.rating?))) {
            let counted = counted(before, after, time.elapsed() - reward.earned_at, &waker);
            ui.label(theme::bold_text(texts.rating_change(before, counted), 14.0));
            if progress.ladder.ratings().len() <= SETTLING_GAMES {
                widgets::note(ui, texts.get("rating-settling"));
            }
        }
        for line in earnings(&texts, stars, reward) {
            widgets::paragraph(ui, line, 13.0, ui.colors().ink);
        }
    });
    if let Some(seconds) = current.restart_in.map(texts::seconds_left) {
        ui.label(say!(texts, "status-restart", seconds));
    }

    let rematch = texts
        .button("button-rematch", GameCommand::Rematch)
        .key(shortcuts::REMATCH)
        .enabled(session.friend().is_none() || linked.0.is_some_and(|it| it.is_connected));
    let review = |label| {
        texts
            .button(label, UseTool(Some(REVIEW)))
            .key(REVIEW.shortcut)
    };
    let menu = texts
        .button("button-new-game", Navigate::To(Screen::Menu))
        .key(shortcuts::NEW_GAME);
    let next = next_opponent(&session, &progress.ladder, &next_game).map(|level| {
        let name = match has_won {
            Some(true) => texts.opponent_with_level(level),
            _ => texts.opponent(level),
        };
        button(say!(texts, "result-play", name), LadderCommand::Play(level))
            .key(shortcuts::NEXT_OPPONENT)
    });
    let (main, others) = match (has_won, next) {
        (Some(true), Some(next)) => (next, [review("tab-review"), rematch]),
        (Some(false), next) => (review("result-review"), [rematch, next.unwrap_or(menu)]),
        _ => (rematch, [review("tab-review"), menu]),
    };
    widgets::button_row(ui, [main.primary()], &mut commands);
    let share = texts.button(
        "share-title",
        Navigate::open(ShareDialog::of_game(&session)),
    );
    widgets::button_row(ui, others.into_iter().chain([share]), &mut commands);
    if lost_to_first_move(&session) {
        widgets::note(ui, texts.get("even-start-why"));
        let even = texts.button("even-start-play", GameCommand::StartEven);
        widgets::button_row(ui, [even], &mut commands);
    }
}

fn how(texts: &Texts, session: &Session, result: GameResult) -> String {
    let (cause, moves) = (
        match result
            .winner
            .filter(|_| result.cause == Cause::Forfeit && session.friend().is_some())
        {
            Some(winner) => say!(
                texts,
                "friend-claimed",
                loser = texts.color(winner.opponent())
            ),
            None => texts.cause(result).unwrap_or_default(),
        },
        session.game.position().moves().len(),
    );
    match has_won(session) {
        Some(_) => say!(
            texts,
            "result-how-alone",
            result = texts.result(result),
            cause,
            moves
        ),
        _ => say!(texts, "result-how", cause, moves),
    }
}

/// The rating runs up or down to its new figure, by at least a point from the first frame on.
fn counted(before: i32, after: i32, since: Duration, waker: &Waker) -> i32 {
    let run = since.div_duration_f32(COUNTING).min(1.0);
    if run < 1.0 {
        waker.now();
    }
    let left = (after - before - (after - before).signum()) as f32 * (1.0 - run).powi(2);
    after - left as i32
}

/// Whether the person has lost with White from the empty board, and could have an even start.
fn lost_to_first_move(session: &Session) -> bool {
    let (game, record) = (&session.game, session.game.record());
    has_won(session) == Some(false)
        && session.has_program()
        && game
            .result()
            .is_some_and(|result| result.winner == Some(Color::Black))
        && record.info.opening == Opening::Free
        && Opening::Even.suits(record.size(), record.rule()).is_ok()
}

/// The new stars, and the next star to earn.
fn earnings(texts: &Texts, stars: Option<[bool; 3]>, reward: Option<&Reward>) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(stars) = stars {
        let new = (0..3).filter(|&index| {
            reward.is_some_and(|reward| stars[index] && !reward.stars_before[index])
        });
        let new: Vec<_> = new
            .map(|index| phrase!("star-name", star = Star::ALL[index].name()))
            .collect();
        if !new.is_empty() {
            lines.push(say!(texts, "result-stars", count = new.len(), stars = new));
        }
        let missing = Star::ALL.into_iter().zip(stars).find(|(_, has)| !has);
        lines.extend(
            missing.map(|(star, _)| say!(texts, "result-star-left", star = texts.star(star))),
        );
    }
    lines
}

/// New stars swell into place one after another.
fn star_sizes(stars: [bool; 3], reward: Option<&Reward>, now: Duration, waker: &Waker) -> [f32; 3] {
    std::array::from_fn(|index| {
        let Some(reward) = reward.filter(|reward| stars[index] && !reward.stars_before[index])
        else {
            return stars[index].into();
        };
        let starts = reward.earned_at + STAR_DELAY + STAR_BEAT * index as u32;
        let grown = now.saturating_sub(starts).div_duration_f32(STAR_GROWTH);
        if grown >= 1.0 {
            return 1.0;
        }
        waker.after(starts.saturating_sub(now));
        grown + 0.8 * (std::f32::consts::PI * grown).sin()
    })
}

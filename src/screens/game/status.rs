//! Says in plain words where the game stands and what it asks for, with the buttons that answer.

use std::time::Duration;

use bevy::prelude::{Commands, InMut, Real, Res, Time};
use bevy_egui::egui::{RichText, Ui};
use gomoku_coach::Objection;
use gomoku_rules::Point;
use gomoku_rules::game::{Action, AwaitedTurn, Task};
use gomoku_rules::record::GameResult;
use gomoku_store::Player;
use gomoku_words::Sentence;

use super::dialogs::PlayersDialog;
use super::guide::{act, guide, waiting_for};
use crate::ai::{PULSE, Thinking};
use crate::base::{Intent, Navigate, Texts, shortcuts};
use crate::board::{Aim, Shown};
use crate::coach::tool::ActiveTool;
use crate::coach::warning::{PlayOn, Warning};
use crate::game::{CurrentResult, GameClocks, GameCommand, Mode, Session};
use crate::settings::Settings;
use crate::widgets::{self, ActionButton};

/// Room for a headline, a line and a row of buttons, so that the move list below stands still.
const USUAL_HEIGHT: f32 = 88.0;
/// A move that comes sooner than this leaves nothing to hurry.
const LONG_THOUGHT: Duration = Duration::from_millis(700);

#[derive(Default)]
struct Status {
    headline: String,
    lines: Vec<String>,
    /// Whether a screen reader reads the lines out. The move has said whose turn it is.
    is_news: bool,
    sentence: Sentence,
    rows: Vec<Vec<ActionButton>>,
}

/// How the game waits for its next action.
struct Waiting {
    thinking_for: Option<Duration>,
    /// The point that waits for a second click.
    unconfirmed: Option<Point>,
    is_on_clock: bool,
}

pub fn panel(
    InMut(ui): InMut<Ui>,
    session: Res<Session>,
    shown: Res<Shown>,
    current: Res<CurrentResult>,
    clocks: Res<GameClocks>,
    thinking: Res<Thinking>,
    warning: Res<Warning>,
    tool: Res<ActiveTool>,
    aim: Res<Aim>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    texts: Res<Texts>,
    mut commands: Commands,
) {
    let waiting = Waiting {
        thinking_for: thinking.since().map(|since| time.elapsed() - since),
        unconfirmed: aim.unconfirmed(&session),
        is_on_clock: clocks.is_running(),
    };
    let status = match (current.result, session.game.step()) {
        _ if !session.is_live() => browsing(&texts, &session, &shown),
        (Some(_), _) => return,
        _ if clocks.is_paused() => paused(&texts),
        _ if let Some(objection) = &warning.objection => warned(&texts, objection),
        (None, Some(step)) => playing(&texts, &session, &settings, step, waiting),
        (None, None) => Status::default(),
    };
    ui.add_space(2.0);
    ui.vertical(|ui| {
        if session.mode == Mode::Play {
            ui.set_min_height(USUAL_HEIGHT);
        }
        // The coach's tools say where things stand in their own way.
        if tool.get().is_none() {
            ui.label(RichText::new(status.headline).heading());
            for line in status.lines {
                let line = ui.label(line);
                if status.is_news {
                    widgets::announced(line);
                }
            }
            widgets::sentence(ui, &texts, &status.sentence, 14.0);
        }
        for row in status.rows {
            widgets::button_row(ui, row, &mut commands);
        }
    });
}

fn warned(texts: &Texts, objection: &Objection) -> Status {
    let take_back = texts
        .button("warning-take-back", GameCommand::Undo)
        .key(shortcuts::UNDO);
    Status {
        headline: texts.get("warning-title"),
        sentence: texts.objection(objection),
        rows: vec![vec![
            take_back.primary(),
            texts.button("warning-play-on", PlayOn),
        ]],
        ..Status::default()
    }
}

fn browsing(texts: &Texts, session: &Session, shown: &Shown) -> Status {
    let at_end = shown.branches.is_empty() && shown.is_on_main_line;
    let stated = session.game.record().info.result.filter(|_| at_end);
    let result = shown.position.outcome().map(GameResult::from).or(stated);
    let color = texts.color(shown.position.to_move());
    let back = texts.button("button-back-to-game", GameCommand::BackToGame);
    let play: Intent = match session.mode {
        Mode::Play if session.friend().is_none() => {
            GameCommand::PlayFromHere(session.players.clone()).into()
        }
        _ => Navigate::open(PlayersDialog::new(session, shown.position.to_move())).into(),
    };
    let play = texts.button("button-play-from-here", play);
    let play = play.enabled(shown.position.outcome().is_none());
    let total = shown.line.last().map_or(0, |entry| entry.number);
    let place = say!(texts, "status-place", number = shown.move_count, total);
    Status {
        headline: match result {
            Some(result) => texts.result(result),
            None => say!(texts, "status-to-move", color),
        },
        lines: vec![match shown.is_on_main_line {
            true => place,
            false => say!(texts, "status-in-variation", place),
        }],
        rows: vec![match session.is_match {
            true => vec![
                if session.is_studied() {
                    back
                } else {
                    back.primary()
                },
                play,
            ],
            false => vec![play],
        }],
        ..Status::default()
    }
}

fn paused(texts: &Texts) -> Status {
    let resume = texts.button("button-resume", GameCommand::Pause(false));
    Status {
        headline: texts.get("status-paused"),
        lines: vec![texts.get("status-paused-detail")],
        is_news: true,
        rows: vec![vec![resume.primary().key(shortcuts::PAUSE)]],
        ..Status::default()
    }
}

fn playing(
    texts: &Texts,
    session: &Session,
    settings: &Settings,
    step: AwaitedTurn,
    waiting: Waiting,
) -> Status {
    let game = &session.game;
    let name = |seat| session.shown_name(seat, settings, texts);
    let color = texts.color(game.position().to_move());
    let mut status = Status {
        headline: match step.task {
            Task::Move => say!(texts, "status-to-move", color),
            _ => texts.opening(game.opening()),
        },
        ..Status::default()
    };
    let mut row = Vec::new();
    if let Some(offerer) = game.draw_offer().filter(|s| session.is_by_hand(s.other())) {
        status.lines = vec![say!(texts, "status-draw-offered", name = name(offerer))];
        row.push(act(texts, "button-accept-draw", Action::AcceptDraw));
        row.push(act(texts, "button-decline-draw", Action::DeclineDraw));
        status.rows.push(row);
        status.is_news = true;
        return status;
    }
    if let Some(time) = waiting.thinking_for {
        let dots = ".".repeat(1 + (time.as_millis() / PULSE.as_millis() % 3) as usize);
        let doing = waiting_for(
            texts,
            session.short_name(step.seat, settings, texts),
            game,
            step.task,
        );
        status
            .lines
            .push(doing.unwrap_or_else(|| texts.get("status-thinking")) + &dots);
        if time >= LONG_THOUGHT && matches!(session.player(step.seat), Player::Computer(_)) {
            row.push(texts.button("button-move-now", GameCommand::MoveNow));
        }
    } else if session.is_by_hand(step.seat) {
        status.lines.push(match waiting.unconfirmed {
            Some(point) => say!(texts, "status-confirm", point = point.to_string()),
            None if *session.player(step.seat) != Player::Person => texts.get("status-stand-in"),
            None if session.lone_person().is_some() => texts.get("status-your-turn"),
            None => say!(texts, "status-turn-of", name = name(step.seat)),
        });
        guide(texts, game, step, &mut status.lines, &mut status.rows);
        status.is_news = step.task != Task::Move;
    } else if session.friend().is_some() {
        let doing = waiting_for(texts, name(step.seat), game, step.task);
        let turn = || say!(texts, "status-turn-of", name = name(step.seat));
        status.lines.push(doing.unwrap_or_else(turn));
    }
    if session.friend().is_some() && game.draw_offer().is_some() {
        status.lines.push(texts.get("friend-draw-offered"));
    }
    if session.standing_in {
        let hand_back = GameCommand::StandIn(false);
        row.push(texts.button("button-hand-back", hand_back));
    }
    if waiting.is_on_clock || !session.has_person() {
        row.push(
            texts
                .button("button-pause", GameCommand::Pause(true))
                .key(shortcuts::PAUSE),
        );
    }
    status.rows.push(row);
    status
}

//! Says in plain words where the game stands and what it asks for, with the buttons that answer.

use std::time::Duration;

use bevy_egui::egui::{RichText, Ui};
use gomoku_core::game::{Action, Area, Step, Task};
use gomoku_core::record::GameResult;
use gomoku_core::{Color, Point};

use crate::ai::PULSE;
use crate::coach::{CoachCommand, Objection, Tool};
use crate::game::{GameCommand, Mode, Player};
use crate::settings::Settings;
use crate::shell::{Intent, Screen};
use crate::text::Texts;
use crate::ui::widgets::{self, Offer, offer};
use crate::ui::{Dialog, Intents, View, words};

/// Room for a headline, a line and a row of buttons, so that the move list below stands still.
const USUAL_HEIGHT: f32 = 88.0;
/// A move that comes sooner than this leaves nothing to hurry.
const LONG_THOUGHT: Duration = Duration::from_millis(700);

#[derive(Default)]
struct Status {
    headline: String,
    lines: Vec<String>,
    rows: Vec<Vec<Offer>>,
}

pub fn show(ui: &mut Ui, view: &View, settings: &Settings, intents: &mut Intents) {
    let session = view.session;
    let status = match (view.verdict.result, session.game.step()) {
        _ if !session.is_live() => browsing(view),
        (Some(result), _) => ended(view, result),
        _ if view.clocks.is_paused() => paused(view.texts),
        _ if let Some(objection @ Objection { win: Some(win), .. }) = &view.coaching.objection => {
            warning(view, objection.point, win.moves)
        }
        (None, Some(step)) => playing(view, settings, step),
        (None, None) => Status::default(),
    };
    ui.add_space(2.0);
    ui.vertical(|ui| {
        if session.mode == Mode::Play {
            ui.set_min_height(USUAL_HEIGHT);
        }
        // The coach's tools say where things stand in their own way.
        if !session.is_studied() || view.coaching.tool == Tool::Edit {
            ui.label(RichText::new(status.headline).heading());
            for line in status.lines {
                ui.label(line);
            }
        }
        for row in status.rows.into_iter().filter(|row| !row.is_empty()) {
            widgets::button_row(ui, row, intents);
        }
    });
}

fn browsing(view: &View) -> Status {
    let (texts, session, shown) = (view.texts, view.session, view.shown);
    let at_end = shown.branches.is_empty() && shown.is_on_main_line;
    let stated = session.game.record().info.result.filter(|_| at_end);
    let result = shown.position.outcome().map(GameResult::from).or(stated);
    let color = texts.color(shown.position.to_move());
    let back = offer(texts.get("button-back-to-game"), GameCommand::BackToGame);
    let play: Intent = match session.mode {
        Mode::Play => GameCommand::PlayFromHere(session.players.clone()).into(),
        _ => Dialog::players(session).into(),
    };
    let play = offer(texts.get("button-play-from-here"), play);
    let play = play.enabled(shown.position.outcome().is_none());
    let total = shown.line.last().map_or(0, |entry| entry.number);
    let place = say!(
        texts,
        "status-place",
        number = shown.move_count,
        total = total
    );
    Status {
        headline: match result {
            Some(result) => texts.result(result),
            None => say!(texts, "status-to-move", color = color),
        },
        lines: vec![match shown.is_on_main_line {
            true => place,
            false => say!(texts, "status-in-variation", place = place),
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
    }
}

fn ended(view: &View, result: GameResult) -> Status {
    let (texts, session) = (view.texts, view.session);
    let mut line = texts.cause(result).unwrap_or_default();
    if session.lone_person().is_some() && session.lone_person() == session.game.winner() {
        line = say!(texts, "status-you-win", cause = line);
    }
    let countdown = view.verdict.restart_in.map(words::seconds_left);
    let countdown = countdown.map(|seconds| say!(texts, "status-restart", seconds = seconds));
    Status {
        headline: texts.result(result),
        lines: [line].into_iter().chain(countdown).collect(),
        rows: vec![vec![
            offer(texts.get("button-rematch"), GameCommand::Rematch)
                .primary()
                .key("Ctrl+R"),
            offer(texts.get("tab-review"), CoachCommand::Use(Tool::Review)).key("R"),
            offer(texts.get("button-new-game"), Intent::Show(Screen::Menu)).key("Ctrl+N"),
        ]],
    }
}

fn warning(view: &View, point: Point, moves: usize) -> Status {
    let texts = view.texts;
    let other = texts.color(view.shown.position.to_move());
    Status {
        headline: texts.get("warning-title"),
        lines: vec![say!(
            texts,
            "warning-detail",
            point = point.to_string(),
            other = other,
            moves = moves
        )],
        rows: vec![vec![
            offer(texts.get("warning-take-back"), GameCommand::Undo)
                .primary()
                .key("Ctrl+Z"),
            offer(texts.get("warning-play-on"), CoachCommand::PlayOn),
        ]],
    }
}

fn paused(texts: &Texts) -> Status {
    let resume = offer(texts.get("button-resume"), GameCommand::Pause(false));
    Status {
        headline: texts.get("status-paused"),
        lines: vec![texts.get("status-paused-detail")],
        rows: vec![vec![resume.primary().key("P")]],
    }
}

fn playing(view: &View, settings: &Settings, step: Step) -> Status {
    let (texts, session, game) = (view.texts, view.session, &view.session.game);
    let name = |seat| session.shown_name(seat, settings, texts);
    let color = texts.color(game.position().to_move());
    let mut status = Status {
        headline: match step.task {
            Task::Move => say!(texts, "status-to-move", color = color),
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
        return status;
    }
    if let Some(time) = view.thinking_for {
        let dots = ".".repeat(1 + (time.as_millis() / PULSE.as_millis() % 3) as usize);
        status.lines.push(texts.get("status-thinking") + &dots);
        if time >= LONG_THOUGHT && matches!(session.player(step.seat), Player::Computer(_)) {
            row.push(offer(texts.get("button-move-now"), GameCommand::MoveNow));
        }
    } else if session.is_by_hand(step.seat) {
        status.lines.push(match view.unconfirmed {
            Some(point) => say!(texts, "status-confirm", point = point.to_string()),
            None if *session.player(step.seat) != Player::Person => texts.get("status-stand-in"),
            None if session.lone_person().is_some() => texts.get("status-your-turn"),
            None => say!(texts, "status-turn-of", name = name(step.seat)),
        });
        guide(view, step, &mut status);
    }
    if session.standing_in {
        let hand_back = GameCommand::StandIn(false);
        row.push(offer(texts.get("button-hand-back"), hand_back));
    }
    if view.clocks.is_running() || !session.has_person() {
        row.push(offer(texts.get("button-pause"), GameCommand::Pause(true)).key("P"));
    }
    status.rows.push(row);
    status
}

fn act(texts: &Texts, key: &'static str, action: Action) -> Offer {
    offer(texts.get(key), GameCommand::Act(action))
}

/// What a step of the opening rule asks of a person.
fn guide(view: &View, step: Step, status: &mut Status) {
    let (texts, game) = (view.texts, &view.session.game);
    let next = texts.color(game.position().to_move());
    let colors = || {
        vec![
            act(texts, "button-take-black", Action::Choose(Color::Black)),
            act(texts, "button-take-white", Action::Choose(Color::White)),
        ]
    };
    let (line, rows) = match step.task {
        Task::Move => return,
        Task::Place { color, area, left } => {
            let color = texts.color(color);
            let place = say!(texts, "guide-place", color = color, left = left);
            let side = |radius: i32| 2 * radius + 1;
            let whereabouts = match area {
                Area::Anywhere if game.colors_settled() => texts.get("guide-anywhere"),
                Area::Anywhere => texts.get("guide-keep-it-even"),
                Area::Inside { centre, radius: 0 } => {
                    say!(texts, "guide-on-centre", point = centre.to_string())
                }
                Area::Inside { radius, .. } => say!(texts, "guide-inside", side = side(radius)),
                Area::Outside { radius, .. } => say!(texts, "guide-outside", side = side(radius)),
            };
            status.lines.push(place);
            (whereabouts, Vec::new())
        }
        Task::Choose => (say!(texts, "guide-choose", next = next), vec![colors()]),
        Task::ChooseOrPlaceTwo => {
            let place_two = act(texts, "button-place-two", Action::PlaceTwo);
            let rows = vec![colors(), vec![place_two]];
            (texts.get("guide-choose-or-place"), rows)
        }
        Task::ChooseOrOfferTen => {
            let offer_ten = act(texts, "button-offer-ten", Action::OfferTen);
            let rows = vec![colors(), vec![offer_ten]];
            (texts.get("guide-choose-or-offer"), rows)
        }
        Task::NameCount => {
            let name = |count: u8| {
                offer(
                    count.to_string(),
                    GameCommand::Act(Action::NameCount(count)),
                )
            };
            let rows = vec![(1..=4).map(name).collect(), (5..=8).map(name).collect()];
            (texts.get("guide-name-count"), rows)
        }
        Task::Offer { left, total } => {
            let line = say!(texts, "guide-offer", left = left, total = total);
            (line, Vec::new())
        }
        Task::Keep => (texts.get("guide-keep"), Vec::new()),
    };
    status.lines.push(line);
    if step.task == Task::Choose && game.offer_count() > 0 && game.position().stone_count() == 4 {
        let count = game.offer_count();
        status.lines.push(say!(texts, "guide-count", count = count));
    }
    status.rows.extend(rows);
}

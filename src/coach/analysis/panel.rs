//! The analysis's panel: the chances, the best lines, and its buttons.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, FontId, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};
use gomoku_rules::{Color, Move};
use gomoku_study::{Basis, PASSES, StudyVerdict};
use gomoku_words::Language;

use super::search::{Analysis, AnalysisCommand, BAR, FIND_WIN, LINES, SURVEY, Search};
use super::verdicts::win_rate;
use super::{Barred, Recall};
use crate::base::Texts;
use crate::base::texts::percent;
use crate::board::{KnownHere, Shown};
use crate::game::{Edit, GameCommand, Session};
use crate::widgets::{self, Themed, button, theme};

const ROW_HEIGHT: f32 = 21.0;
const MOVES_IN_A_ROW: usize = 5;
/// In characters.
const LONGEST_COMMENT: usize = 2_000;

pub(super) fn panel(
    InMut(ui): InMut<Ui>,
    analysis: Res<Analysis>,
    recall: Res<Recall>,
    barred: Res<Barred>,
    texts: Res<Texts>,
    mut commands: Commands,
) {
    let Some(search) = &analysis.0 else {
        return widgets::note(ui, texts.get("analysis-ended"));
    };
    let lines = search.lines(&recall, &barred);
    let (own, best) = (search.proof(&recall), lines.first().copied());
    let for_black = |best: &StudyVerdict| match search.position.to_move() {
        Color::Black => win_rate(best),
        Color::White => 1.0 - win_rate(best),
    };
    widgets::chances_bar(ui, &texts, best.map(for_black));
    widgets::note(ui, progress(&texts, search, best, own));

    let size = vec2(ui.available_width(), ROW_HEIGHT * LINES as f32);
    let (table, _) = ui.allocate_exact_size(size, Sense::hover());
    let mut previewed = None;
    for (index, verdict) in lines.into_iter().enumerate() {
        let top = table.min + vec2(0.0, ROW_HEIGHT * index as f32);
        let rect = Rect::from_min_size(top, vec2(table.width(), ROW_HEIGHT));
        let response = ui.interact(rect, ui.id().with(("candidate", index)), Sense::click());
        let name = || format!("{} {}", verdict.line[0], value(&texts, verdict));
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, name()));
        if response.hovered() || response.has_focus() {
            previewed = Some(index);
            ui.painter().rect_filled(rect, 4, ui.colors().selection);
        }
        row(ui, &texts, rect, verdict);
        if response.on_hover_text(basis(&texts, verdict)).clicked() {
            commands.write_message(GameCommand::Edit(Edit::Try(Move::Stone(verdict.line[0]))));
        }
    }
    if previewed != search.previewed {
        commands.write_message(AnalysisCommand::Preview(previewed));
    }

    let label = |is_on, on, off| texts.get(if is_on { on } else { off });
    let survey = label(
        search.surveying.is_some(),
        "analysis-stop-survey",
        "analysis-survey",
    );
    widgets::button_row(
        ui,
        [button(survey, AnalysisCommand::Survey).key(SURVEY)],
        &mut commands,
    );
    let solve = label(
        search.solving.is_some(),
        "analysis-stop-solving",
        "analysis-solve",
    );
    let bar = texts
        .button("analysis-bar", AnalysisCommand::Barring)
        .key(BAR);
    let row = [
        button(solve, AnalysisCommand::FindWin).key(FIND_WIN),
        bar.selected(barred.takes_clicks),
    ];
    widgets::button_row(ui, row, &mut commands);
    if barred.takes_clicks {
        widgets::note(ui, texts.get("analysis-barring"));
    }
}

/// `own` is what is proved of the position.
fn progress(
    texts: &Texts,
    search: &Search,
    best: Option<&StudyVerdict>,
    own: Option<&StudyVerdict>,
) -> String {
    let (mover, other) = (
        search.position.to_move(),
        search.position.to_move().opponent(),
    );
    let proved = |winner, verdict: &StudyVerdict| {
        let (color, moves) = (texts.color(winner), verdict.moves_to_five().unwrap_or(0));
        say!(texts, "analysis-proved", color, moves)
    };
    let live = search.report.as_ref();
    match (best, live) {
        _ if search.surveying.is_some() => say!(
            texts,
            "analysis-surveying",
            pass = search.surveyed.pass.max(1),
            passes = PASSES.len(),
            done = search.surveyed.done,
            moves = search.surveyed.moves
        ),
        (Some(best), _) if best.is_proved() && best.score.is_win() => proved(mover, best),
        // That the listed moves lose does not prove that all do.
        (Some(_), _) if let Some(own) = own.filter(|own| own.score.is_loss()) => proved(other, own),
        (Some(_), _) if own.is_some() => texts.get("analysis-win-barred"),
        (Some(best), _) if best.basis == Basis::Claim && best.score.is_win() => {
            say!(texts, "analysis-claimed", color = texts.color(mover))
        }
        (Some(best), _)
            if best.basis == Basis::Search && live.is_none_or(|live| live.depth < best.depth) =>
        {
            let now = live.map_or(0, |live| live.depth);
            say!(texts, "analysis-remembered", depth = best.depth, now)
        }
        (_, Some(report)) => {
            let speed = report.nodes as f64 / report.time.as_secs_f64().max(1e-4);
            let speed = match texts.language() {
                // It counts in ten thousands.
                Language::Chinese => format!("{:.0}", speed / 1e4),
                Language::English => format!("{:.1}", speed / 1e6),
            };
            say!(texts, "analysis-progress", depth = report.depth, speed)
        }
        _ if search.searching.is_some() => texts.get("hint-working"),
        _ => texts.get("analysis-all-barred"),
    }
}

fn basis(texts: &Texts, verdict: &StudyVerdict) -> String {
    match verdict.basis {
        Basis::Proof => texts.get("verdict-proved"),
        Basis::Claim => texts.get("verdict-claimed"),
        Basis::Search => match texts.score_length(verdict.score) {
            Some(seen) => say!(texts, "analysis-seen", seen, depth = verdict.depth),
            None => say!(texts, "verdict-searched", depth = verdict.depth),
        },
    }
}

fn value(texts: &Texts, verdict: &StudyVerdict) -> String {
    let length = (verdict.moves_to_five()).and(texts.score_length(verdict.score));
    match (verdict.basis, verdict.score.is_win()) {
        (Basis::Proof, _) => length.unwrap_or_else(|| texts.get("analysis-loses")),
        (Basis::Claim, true) => texts.get("analysis-said-to-win"),
        (Basis::Claim, false) if verdict.score.is_loss() => texts.get("analysis-said-to-lose"),
        (Basis::Claim | Basis::Search, _) => percent(win_rate(verdict)),
    }
}

fn row(ui: &Ui, texts: &Texts, rect: Rect, verdict: &StudyVerdict) {
    let colors = ui.colors();
    let moves = verdict.line.iter().take(MOVES_IN_A_ROW);
    let moves: Vec<_> = moves.map(ToString::to_string).collect();
    let value_font = match verdict.is_proved() {
        true => theme::bold(13.0),
        false => FontId::proportional(13.0),
    };
    for (x, text, font, color) in [
        (6.0, moves[0].clone(), theme::bold(13.0), colors.ink),
        (42.0, value(texts, verdict), value_font, colors.ink),
        (
            140.0,
            moves[1..].join(" "),
            FontId::proportional(12.0),
            colors.muted,
        ),
    ] {
        let place = rect.left_center() + vec2(x, 0.0);
        ui.painter()
            .text(place, Align2::LEFT_CENTER, text, font, color);
    }
}

/// The comment that an imported Yixin database has on the position, unless the record has it too.
pub fn remembered_comment(
    InMut(ui): InMut<Ui>,
    recall: Res<Recall>,
    shown: Res<Shown>,
    session: Res<Session>,
    here: Res<KnownHere>,
) {
    let known = recall.of(&shown.position);
    let is_new = |comment: &str| {
        let mut nodes = here.twins.iter().copied().chain([session.game.cursor()]);
        !nodes.any(|node| {
            session
                .game
                .record()
                .notes(node)
                .comment
                .contains(comment.trim())
        })
    };
    if let Some(known) = known.filter(|known| is_new(&known.comment)) {
        let (colors, text) = (ui.colors(), known.comment.chars().take(LONGEST_COMMENT));
        widgets::callout(ui, colors.well, |ui| {
            widgets::paragraph(ui, text.collect(), 13.0, colors.ink)
        });
    }
}

//! Long lists of games to search and pick from: the library, and a file that has several.

use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{
    Button, FontId, RichText, ScrollArea, Sense, StrokeKind, Ui, WidgetInfo, WidgetType, vec2,
};
use gomoku_core::record::{Cause, GameResult};
use gomoku_record::Loaded;

use super::{Form, is_entered};
use crate::files::FileCommand;
use crate::store::{Ending, Summary};
use crate::text::Texts;
use crate::ui::theme::Themed;
use crate::ui::{theme, widgets, words};

const ROW_HEIGHT: f32 = 46.0;
const DELETE_WIDTH: f32 = 72.0;

/// What has been typed, and the rows that it leaves.
#[derive(Debug, Default)]
pub struct Search {
    text: String,
    /// Kept with the length of the list, as a file can hold a million games.
    found: Option<(usize, Vec<usize>)>,
    /// The row whose Delete has been clicked once.
    deleting: Option<usize>,
}

/// A game's two lines in a list.
struct Row {
    players: String,
    details: String,
}

pub fn library(form: &mut Form, search: &mut Search) {
    let (texts, shelf) = (form.view.texts, form.view.shelf);
    form.title(texts.get("library-title"));
    let top = form.ui.cursor().top();
    if !shelf.standings.is_empty() {
        widgets::note(form.ui, texts.get("library-your-record"));
        let lines = shelf
            .standings
            .iter()
            .map(|(&level, &[wins, losses, draws])| {
                let level = texts.level(level);
                say!(
                    texts,
                    "library-record",
                    level = level,
                    wins = wins,
                    losses = losses,
                    draws = draws
                )
            });
        form.ui.columns(2, |columns| {
            for (index, line) in lines.enumerate() {
                columns[index % 2].label(RichText::new(line).size(13.0));
            }
        });
    }
    let room = form.room(230.0 + form.ui.cursor().top() - top);
    let row = |index: usize| stored_row(texts, &shelf.games[index].1);
    let mut deleted = None;
    let delete = |ui: &mut Ui, index, deleting: &mut Option<usize>| {
        let is_sure = *deleting == Some(index);
        let key = if is_sure {
            "library-really-delete"
        } else {
            "library-delete"
        };
        let button = Button::new(texts.get(key)).selected(is_sure);
        if ui
            .add_sized([DELETE_WIDTH, theme::CONTROL_HEIGHT], button)
            .clicked()
        {
            deleted = deleting.replace(index).filter(|_| is_sure);
        }
    };
    let picked = list(form, search, shelf.games.len(), room, row, Some(delete));
    if let Some(index) = picked {
        (form.intents).push(FileCommand::OpenStored(shelf.games[index].0.clone()));
    } else if let Some(index) = deleted {
        search.deleting = None;
        (form.intents).push(FileCommand::DeleteStored(shelf.games[index].0.clone()));
    }
    form.foot(&[], form.close());
}

pub fn pick(form: &mut Form, games: &[Loaded], search: &mut Search) {
    let texts = form.view.texts;
    form.title(say!(texts, "pick-title", count = games.len()));
    let row = |index: usize| {
        let record = &games[index].record;
        let (info, number) = (&record.info, say!(texts, "list-game", number = index + 1));
        let moves = record.main_line().len();
        let details = [&info.date, &info.event, &outcome(texts, info.result, moves)];
        Row {
            players: pairing(&info.black, &info.white).unwrap_or(number),
            details: joined(&details),
        }
    };
    let no_button = None::<fn(&mut Ui, usize, &mut Option<usize>)>;
    if let Some(index) = list(form, search, games.len(), form.room(230.0), row, no_button) {
        form.intents.push(FileCommand::Pick(index));
    }
    form.foot(&[], form.cancel());
}

fn stored_row(texts: &Texts, game: &Summary) -> Row {
    let result = game.ending.map(Ending::winner).map(|winner| GameResult {
        winner,
        cause: Cause::Unknown,
    });
    let help = [
        (game.help.hints, "library-hints"),
        (game.help.undo, "library-undo"),
    ];
    let [hints, undo] = help.map(|(used, key)| if used { texts.get(key) } else { String::new() });
    let terms = format!("{} {}", texts.rule(game.rule), words::board_size(game.size));
    let details = [
        &game.date,
        &terms,
        &outcome(texts, result, game.moves),
        &hints,
        &undo,
    ];
    Row {
        players: pairing(&game.black, &game.white).unwrap_or_else(|| texts.get("list-nameless")),
        details: joined(&details),
    }
}

fn pairing(black: &str, white: &str) -> Option<String> {
    (!black.is_empty() || !white.is_empty()).then(|| format!("{black} – {white}"))
}

fn outcome(texts: &Texts, result: Option<GameResult>, moves: usize) -> String {
    let result = result.map_or_else(|| texts.get("list-unfinished"), |end| texts.result(end));
    joined(&[&result, &say!(texts, "list-moves", moves = moves)])
}

fn joined(parts: &[&String]) -> String {
    let known = parts.iter().filter(|part| !part.is_empty());
    known
        .map(|part| part.as_str())
        .collect::<Vec<_>>()
        .join(" · ")
}

/// Draws the search field and the rows that are in view, and returns the one that was picked.
fn list(
    form: &mut Form,
    search: &mut Search,
    length: usize,
    height: f32,
    row: impl Fn(usize) -> Row,
    mut side_button: Option<impl FnMut(&mut Ui, usize, &mut Option<usize>)>,
) -> Option<usize> {
    let (ui, texts) = (&mut *form.ui, form.view.texts);
    let field = widgets::text_field(ui, &mut search.text, texts.get("list-search"));
    search
        .found
        .take_if(|(known, _)| *known != length || field.changed());
    let wanted = search.text.to_lowercase();
    let is_found = |&index: &usize| {
        let text = std::cell::LazyCell::new(|| {
            let Row { players, details } = row(index);
            format!("{players} {details}").to_lowercase()
        });
        wanted.split_whitespace().all(|word| text.contains(word))
    };
    let find = || (length, (0..length).filter(is_found).collect());
    let (_, found) = search.found.get_or_insert_with(find);
    let mut picked = found.first().copied().filter(|_| is_entered(&field));
    if found.is_empty() {
        ui.weak(texts.get("list-nothing"));
    }
    let area = ScrollArea::vertical().id_salt("games").auto_shrink(false);
    let area = area.max_height(height).min_scrolled_height(height);
    area.show_rows(ui, ROW_HEIGHT, found.len(), |ui, in_view| {
        widgets::scroll_by_keys(ui);
        for &index in &found[in_view] {
            ui.horizontal(|ui| {
                let aside = side_button.as_ref().map_or(0.0, |_| DELETE_WIDTH + 6.0);
                if row_button(ui, row(index), ui.available_width() - aside) {
                    picked = Some(index);
                }
                if let Some(button) = &mut side_button {
                    button(ui, index, &mut search.deleting);
                }
            });
        }
    });
    picked
}

fn row_button(ui: &mut Ui, Row { players, details }: Row, width: f32) -> bool {
    let (rect, response) = ui.allocate_exact_size(vec2(width, ROW_HEIGHT), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &players));
    let look = ui.style().interact(&response);
    let kind = StrokeKind::Inside;
    (ui.painter()).rect(rect, theme::CORNER, look.bg_fill, look.bg_stroke, kind);
    let small = FontId::proportional(12.0);
    for (text, font, color, down) in [
        (players, theme::bold(14.0), ui.colors().ink, 6.0),
        (details, small, ui.colors().muted, 25.0),
    ] {
        let mut job = LayoutJob::simple_singleline(text, font, color);
        job.wrap = TextWrapping::truncate_at_width(width - 20.0);
        let galley = ui.painter().layout_job(job);
        ui.painter()
            .galley(rect.min + vec2(10.0, down), galley, color);
    }
    response.clicked()
}

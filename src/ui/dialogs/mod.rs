//! The dialogs, of which at most one is open.

mod files;
mod game;
mod help;
mod learning;
mod lists;
mod preferences;

use std::path::PathBuf;

use bevy_egui::egui::{Align, Context, Key, Layout, Modal, Response, RichText, Ui, vec2};
use gomoku_core::record::Info;
use gomoku_core::{Point, Rule};
use gomoku_record::{Encoding, Format, Loaded};

use super::theme::{self, CONTROL_HEIGHT, Themed};
use super::widgets::{self, Offer, offer};
use super::{Intents, View};
use crate::game::{GameCommand, Player, Session};
use crate::settings::Settings;
use crate::shell::Intent;
use lists::Search;

/// A dialog, with what has been entered in it.
#[derive(Debug)]
pub enum Dialog {
    Help,
    Settings,
    Lessons,
    Puzzles,
    /// The outside engines, and the path of one to add.
    Engines(String),
    Library(Search),
    Open {
        path: String,
        encoding: Option<Encoding>,
    },
    /// The games of a file that has several.
    Pick {
        games: Vec<Loaded>,
        file: Option<PathBuf>,
        search: Search,
    },
    Save {
        path: String,
        /// What the player was about to do when asked to save.
        then: Option<Box<GameCommand>>,
    },
    /// Holds a command that would drop unsaved edits.
    Unsaved(Option<GameCommand>),
    /// Who is to play on, by seat.
    Players([Player; 2]),
    Label(Point, String),
    Details(Info, Rule),
}

impl Dialog {
    pub fn library() -> Self {
        Self::Library(Search::default())
    }

    pub fn open(session: &Session) -> Self {
        let folder = session.file.as_ref().and_then(|file| file.parent());
        let folder = folder.map(|folder| folder.join("").display().to_string());
        Self::Open {
            path: folder.unwrap_or_default(),
            encoding: None,
        }
    }

    pub fn pick(games: Vec<Loaded>, file: Option<PathBuf>) -> Self {
        let search = Search::default();
        Self::Pick {
            games,
            file,
            search,
        }
    }

    /// Suggests the record's own file, or else a name that is free.
    pub fn save(session: &Session, then: Option<GameCommand>) -> Self {
        let dated = || {
            let name = format!("gomoku-{}", jiff::ZonedDateTime::now().date());
            std::env::home_dir().unwrap_or_default().join(name)
        };
        let base = session.file.clone().unwrap_or_else(dated);
        let stem = base.file_stem().unwrap_or_default().to_string_lossy();
        let numbered = (2..).map(|number| base.with_file_name(format!("{stem}-{number}.sgf")));
        let mut names = [base.with_extension(Format::Sgf.extension())]
            .into_iter()
            .chain(numbered);
        let path = names.find(|path| session.saves_in_place || !path.exists());
        Self::Save {
            path: path.unwrap_or_default().display().to_string(),
            then: then.map(Box::new),
        }
    }

    /// A record that is only being looked at offers its side to move to the player.
    pub fn players(session: &Session) -> Self {
        let mut players = session.players.clone();
        if !session.is_match {
            let waiting = session.game.viewed().to_move().opponent();
            players[session.game.seat_of(waiting).index()] = Player::Computer(Default::default());
        }
        Self::Players(players)
    }

    /// The path that is being typed, if the dialog has one.
    pub fn path_mut(&mut self) -> Option<&mut String> {
        match self {
            Self::Open { path, .. } | Self::Save { path, .. } | Self::Engines(path) => Some(path),
            _ => None,
        }
    }

    fn width(&self) -> f32 {
        match self {
            Self::Help | Self::Library(_) | Self::Pick { .. } => 620.0,
            Self::Open { .. } | Self::Save { .. } | Self::Engines(_) => 540.0,
            Self::Label(..) => 260.0,
            Self::Settings => 500.0,
            _ => 420.0,
        }
    }
}

pub fn show(
    ctx: &Context,
    dialog: &mut Dialog,
    view: &View,
    settings: &mut Settings,
    intents: &mut Intents,
) {
    let id = bevy_egui::egui::Id::new(std::mem::discriminant(dialog));
    let modal = Modal::new(id).frame(theme::card(ctx.colors()));
    modal.backdrop_color(theme::VEIL).show(ctx, |ui| {
        ui.set_width(dialog.width());
        let form = &mut Form { ui, view, intents };
        match dialog {
            Dialog::Help => help::show(form),
            Dialog::Settings => preferences::settings(form, settings),
            Dialog::Lessons => learning::lessons(form),
            Dialog::Puzzles => learning::puzzles(form),
            Dialog::Engines(path) => preferences::engines(form, path, settings),
            Dialog::Library(search) => lists::library(form, search),
            Dialog::Open { path, encoding } => files::open(form, path, encoding),
            Dialog::Pick { games, search, .. } => lists::pick(form, games, search),
            Dialog::Save { path, then } => files::save(form, path, then),
            Dialog::Unsaved(command) => files::unsaved(form, command),
            Dialog::Players(players) => game::players(form, players, settings),
            Dialog::Label(point, text) => game::label(form, *point, text),
            Dialog::Details(info, rule) => game::details(form, info, rule),
        }
    });
}

/// What every dialog is drawn with.
struct Form<'a> {
    ui: &'a mut Ui,
    view: &'a View<'a>,
    intents: &'a mut Intents,
}

impl Form<'_> {
    fn title(&mut self, title: String) {
        self.ui.label(RichText::new(title).heading());
        self.ui.add_space(4.0);
    }

    /// The height left for a list, in a dialog whose other parts take `taken`.
    fn room(&self, taken: f32) -> f32 {
        (self.ui.ctx().content_rect().height() - taken).clamp(80.0, 520.0)
    }

    fn cancel(&self) -> Offer {
        offer(self.view.texts.get("button-cancel"), Intent::CloseDialog).key("Esc")
    }

    fn close(&self) -> Offer {
        offer(self.view.texts.get("button-close"), Intent::CloseDialog).key("Esc")
    }

    /// Ends the dialog with its notices and its buttons. `choices` are labels, the main one
    /// first, and whether each is enabled. Returns the index of the one that was clicked.
    fn foot(&mut self, choices: &[(String, bool)], way_out: Offer) -> Option<usize> {
        let Self { ui, view, intents } = self;
        widgets::notices(ui, view, intents);
        ui.add_space(8.0);
        let size = vec2(112.0, CONTROL_HEIGHT);
        let mut chosen = None;
        let row = vec2(ui.available_width(), CONTROL_HEIGHT);
        // Laid out from the left, so that Tab reaches the main button first.
        ui.allocate_ui_with_layout(row, Layout::left_to_right(Align::Center), |ui| {
            let step = size.x + ui.spacing().item_spacing.x;
            ui.add_space((row.x - size.x - step * choices.len() as f32).max(0.0));
            for (index, (label, is_enabled)) in choices.iter().enumerate() {
                let button = match index {
                    0 if *is_enabled => widgets::primary_button(ui, label),
                    _ => bevy_egui::egui::Button::new(label),
                };
                let add = |ui: &mut Ui| ui.add_sized(size, button);
                if widgets::mark_focus(ui.add_enabled_ui(*is_enabled, add).inner).clicked() {
                    chosen = Some(index);
                }
            }
            way_out.show(ui, size, intents);
        });
        chosen
    }

    /// Ends the dialog with one main button and Cancel, and returns whether the first was clicked.
    fn confirm(&mut self, key: &'static str, is_enabled: bool) -> bool {
        let choice = (self.view.texts.get(key), is_enabled);
        self.foot(&[choice], self.cancel()).is_some()
    }
}

/// Gives a field the keyboard when nothing else has it, and returns whether Enter was pressed in it.
fn is_entered(field: &Response) -> bool {
    let ctx = &field.ctx;
    let is_entered = field.lost_focus() && ctx.input(|input| input.key_pressed(Key::Enter));
    let is_unclaimed = ctx.memory(|memory| memory.focused().is_none());
    let is_tabbing = ctx.input(|input| input.key_pressed(Key::Tab));
    if is_unclaimed && !is_tabbing && !bevy_egui::egui::Popup::is_any_open(ctx) {
        field.request_focus();
    }
    is_entered
}

//! Where the board lies in the window, and in what colours. Every edge falls on a pixel of the screen.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use gomoku_rules::{Point, Size};
use gomoku_store::{StoredSettings, Theme};

use super::{Paint, Shown};
use crate::base::{AddToFrame, Palette, Screen};
use crate::game::{Session, Tabs};
use crate::settings::Settings;

/// The side panel's width, before the zoom.
pub const PANEL_WIDTH: f32 = 288.0;
/// The strip of tabs above the board.
pub const TABS_HEIGHT: f32 = 36.0;
/// The table of games takes this share of the window, and at least this width.
const TABLE_SHARE: f32 = 0.55;
const LEAST_TABLE: f32 = 470.0;
const GAP: f32 = 12.0;
/// A second panel must leave the board this share of the height, and this width before the zoom.
const LEAST_SHARE: f32 = 0.8;
const LEAST_BOARD: f32 = 520.0;
/// The window that the panels are drawn for. In a larger one they grow.
const PLAIN_WINDOW: Vec2 = Vec2::new(1100.0, 820.0);

pub(super) fn plugin(app: &mut App) {
    let first = BoardLayout::new(
        PLAIN_WINDOW,
        1.0,
        Size::GO,
        Screen::Menu,
        default(),
        app.world().resource::<Settings>(),
    );
    app.insert_resource(first)
        .add_to_frame(Paint::Layout, fit_window);
}

/// What the game on screen wants around the board.
#[derive(Clone, Copy, Default)]
pub struct Surround {
    pub is_studied: bool,
    pub has_tabs: bool,
}

/// Its methods speak of the world, whose unit is a logical pixel and whose origin is the window's
/// centre. Its fields are in physical pixels from the top left.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct BoardLayout {
    size: Size,
    theme: Theme,
    window: Vec2,
    scale: f32,
    zoom: f32,
    has_left_panel: bool,
    /// Before the zoom.
    panel_width: f32,
    /// The middle of the top left crossing.
    origin: Vec2,
    cell: f32,
    line: f32,
    /// From the outer lines to the board's edge.
    margin: f32,
}

impl BoardLayout {
    /// `window` is in physical pixels, of which `scale` make a logical one.
    pub fn new(
        window: Vec2,
        scale: f32,
        size: Size,
        screen: Screen,
        surround: Surround,
        settings: &StoredSettings,
    ) -> Self {
        let zoom = ((window / scale / PLAIN_WINDOW).min_element() * 4.0).floor() / 4.0;
        let most =
            (window / scale / UVec2::from(StoredSettings::MIN_WINDOW).as_vec2()).min_element();
        let zoom = (zoom.max(1.0) * settings.ui_scale as f32 / 100.0).min(most.max(1.0));
        let unit = scale * zoom;
        let panel_width = match screen {
            Screen::Database => (TABLE_SHARE * window.x / unit).max(LEAST_TABLE).round(),
            _ => PANEL_WIDTH * f32::from(screen.has_board()),
        };
        let panel = panel_width * unit;
        let between = window.x - 2.0 * panel;
        let is_wide = between >= (LEAST_SHARE * window.y).max(LEAST_BOARD * unit);
        let has_left_panel = screen == Screen::Game && surround.is_studied && is_wide;
        let top = TABS_HEIGHT * unit * f32::from(screen == Screen::Game && surround.has_tabs);
        let left = Vec2::new(if has_left_panel { panel } else { 0.0 }, top);
        let room = window - Vec2::new(panel, 0.0) - left;
        let side = room.min_element() - 2.0 * GAP * unit;
        let lines = size.lines() as f32;
        let lettering = (side / 30.0).max(17.0 * unit);
        let cell = ((side - 2.0 * lettering) / lines).floor().max(2.0);
        let line = (side / 750.0).round().max(1.0);
        let span = cell * (lines - 1.0);
        Self {
            size,
            theme: settings.theme,
            window,
            scale,
            zoom,
            has_left_panel,
            panel_width,
            origin: (left + (room - span - line) / 2.0).round() + line / 2.0,
            cell,
            line,
            margin: (cell / 2.0 + lettering).floor() + line / 2.0,
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn theme(&self) -> Theme {
        self.theme
    }

    pub fn palette(&self) -> &'static Palette {
        Palette::of(self.theme)
    }

    /// How much the panels are enlarged.
    pub fn zoom(&self) -> f32 {
        self.zoom
    }

    /// Whether a record is studied in a window with room for a panel on each side.
    pub fn has_left_panel(&self) -> bool {
        self.has_left_panel
    }

    /// That of the panel on the right, before the zoom.
    pub fn panel_width(&self) -> f32 {
        self.panel_width
    }

    /// The length of a physical pixel.
    pub fn pixel(&self) -> f32 {
        1.0 / self.scale
    }

    /// The distance between two lines.
    pub fn cell(&self) -> f32 {
        self.cell / self.scale
    }

    /// The width of a line.
    pub fn line(&self) -> f32 {
        self.line / self.scale
    }

    /// The width of the strip that holds the coordinates.
    pub fn lettering(&self) -> f32 {
        (self.margin - self.cell / 2.0) / self.scale
    }

    /// The nearest length to so many cells that fills whole pixels when centred on a point.
    pub fn span(&self, cells: f32) -> f32 {
        let each_side = ((cells * self.cell - self.line) / 2.0).round().max(0.0);
        (2.0 * each_side + self.line) / self.scale
    }

    pub fn centre(&self, point: Point) -> Vec2 {
        let (x, y) = self.size.offset_from_top(point);
        let offset = self.origin + Vec2::new(x as f32, y as f32) * self.cell - self.window / 2.0;
        Vec2::new(offset.x, -offset.y) / self.scale
    }

    /// The square through the middle of the outer lines.
    pub fn grid(&self) -> Rect {
        let top_left = self.origin - self.window / 2.0;
        let corner = Vec2::new(top_left.x, -top_left.y) / self.scale;
        let span = self.cell() * (self.size.lines() - 1) as f32;
        Rect::from_corners(corner, corner + Vec2::new(span, -span))
    }

    pub fn board(&self) -> Rect {
        self.grid().inflate(self.margin / self.scale)
    }

    /// A place in the world as logical pixels from the window's top left.
    pub fn in_window(&self, place: Vec2) -> Vec2 {
        Vec2::new(place.x, -place.y) + self.window / self.scale / 2.0
    }

    /// Whether the pointer, in logical pixels from the window's top left, is over the board.
    pub fn covers(&self, pointer: Vec2) -> bool {
        let board = self.board();
        Rect::from_corners(self.in_window(board.min), self.in_window(board.max)).contains(pointer)
    }

    /// The point whose cell holds the pointer, given in logical pixels from the window's top left.
    pub fn point_at(&self, pointer: Vec2) -> Option<Point> {
        let steps = ((pointer * self.scale - self.origin) / self.cell).round();
        self.size.point_from_top(steps.x as i32, steps.y as i32)
    }
}

fn fit_window(
    window: Single<&Window, With<PrimaryWindow>>,
    shown: Res<Shown>,
    session: Res<Session>,
    tabs: Res<Tabs>,
    screen: Res<State<Screen>>,
    settings: Res<Settings>,
    mut layout: ResMut<BoardLayout>,
) {
    let (pixels, scale) = (window.physical_size().as_vec2(), window.scale_factor());
    let size = shown.position.size();
    layout.set_if_neq(BoardLayout::new(
        pixels,
        scale,
        size,
        **screen,
        Surround {
            is_studied: session.is_studied(),
            has_tabs: !tabs.waiting().is_empty(),
        },
        &settings,
    ));
}

pub(super) fn position_or_layout_changed(shown: Res<Shown>, layout: Res<BoardLayout>) -> bool {
    shown.is_changed() || layout.is_changed()
}

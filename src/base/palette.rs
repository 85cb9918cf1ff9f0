//! The colours of each theme, for the board and the panels.

use bevy_egui::egui::Color32;
use gomoku_store::Theme;

pub struct Palette {
    /// The window behind the board.
    pub backdrop: Color32,
    pub board: Color32,
    pub board_edge: Color32,
    pub lines: Color32,
    pub coordinates: Color32,
    pub last_move: Color32,
    pub cursor: Color32,
    pub winning_row: Color32,
    /// What the coach draws on the board.
    pub coach: Color32,

    /// The panels.
    pub paper: Color32,
    pub ink: Color32,
    pub muted: Color32,
    pub hairline: Color32,
    /// A sunken part of a panel.
    pub well: Color32,
    pub field: Color32,
    pub button: Color32,
    pub button_hovered: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    pub accent_wash: Color32,
    pub selection: Color32,
    pub alarm: Color32,
    pub alarm_wash: Color32,
    pub caution: Color32,
    pub remark_wash: Color32,
}

pub const fn hex(code: u32) -> Color32 {
    Color32::from_rgb((code >> 16) as u8, (code >> 8) as u8, code as u8)
}

const PLAIN: Palette = Palette {
    backdrop: hex(0xeae3d8),
    board: Color32::from_rgb(255, 205, 150),
    board_edge: hex(0xcd965e),
    lines: hex(0x4a321c),
    coordinates: hex(0x6a4626),
    last_move: hex(0xd61e1e),
    cursor: hex(0x1054d6),
    winning_row: hex(0x00aa60),
    coach: hex(0x00876c),
    paper: hex(0xfcfaf6),
    ink: hex(0x2b251f),
    muted: hex(0x6c6256),
    hairline: hex(0xdcd3c6),
    well: hex(0xf5f1e9),
    field: hex(0xffffff),
    button: hex(0xeee8dd),
    button_hovered: hex(0xe4dbcc),
    accent: hex(0x156570),
    on_accent: hex(0xffffff),
    accent_wash: hex(0xdeeeee),
    selection: hex(0xc4e1e2),
    alarm: hex(0xa0241a),
    alarm_wash: hex(0xfde9e3),
    caution: hex(0x8a5a00),
    remark_wash: hex(0xfff3cd),
};

const WOOD: Palette = Palette {
    backdrop: hex(0x4a3526),
    board: hex(0xe2b56e),
    board_edge: hex(0x2e1f14),
    lines: hex(0x3a2610),
    coordinates: hex(0x4f3416),
    last_move: hex(0xc81414),
    cursor: hex(0x0c42b4),
    coach: hex(0x00705a),
    paper: hex(0xfaf3e4),
    well: hex(0xf2e8d3),
    button: hex(0xeaddc2),
    button_hovered: hex(0xdfcfad),
    hairline: hex(0xd6c5a3),
    muted: hex(0x675943),
    accent: hex(0x7a4218),
    accent_wash: hex(0xf5e2c0),
    selection: hex(0xe9c98f),
    ..PLAIN
};

const DARK: Palette = Palette {
    backdrop: hex(0x17191c),
    board: hex(0x6e5b45),
    board_edge: hex(0x0c0d0f),
    lines: hex(0x221a11),
    coordinates: hex(0xf0e4d2),
    last_move: hex(0xff6e5a),
    cursor: hex(0x9fd4ff),
    winning_row: hex(0x3ce08c),
    coach: hex(0x4fe3bd),
    paper: hex(0x23262b),
    ink: hex(0xe9e7e2),
    muted: hex(0xa9adb3),
    hairline: hex(0x43484f),
    well: hex(0x1b1d21),
    field: hex(0x15171a),
    button: hex(0x33373e),
    button_hovered: hex(0x40454d),
    accent: hex(0x6cc7cf),
    on_accent: hex(0x0d2528),
    accent_wash: hex(0x213a3f),
    selection: hex(0x2b5a61),
    alarm: hex(0xff9c8f),
    alarm_wash: hex(0x452523),
    caution: hex(0xf0c060),
    remark_wash: hex(0x433a1e),
};

const CONTRAST: Palette = Palette {
    backdrop: hex(0x000000),
    board: hex(0xffeeaa),
    board_edge: hex(0xffffff),
    lines: hex(0x000000),
    coordinates: hex(0x000000),
    last_move: hex(0xd00000),
    cursor: hex(0x0030d0),
    winning_row: hex(0x008a40),
    coach: hex(0x006650),
    paper: hex(0x000000),
    ink: hex(0xffffff),
    muted: hex(0xe6e6e6),
    hairline: hex(0xffffff),
    well: hex(0x161616),
    field: hex(0x000000),
    button: hex(0x000000),
    button_hovered: hex(0x333333),
    accent: hex(0xffe100),
    on_accent: hex(0x000000),
    accent_wash: hex(0x262200),
    selection: hex(0x0038b0),
    alarm: hex(0xffb0a8),
    alarm_wash: hex(0x400000),
    caution: hex(0xffe100),
    remark_wash: hex(0x332c00),
};

impl Palette {
    pub fn of(theme: Theme) -> &'static Self {
        match theme {
            Theme::Plain => &PLAIN,
            Theme::Wood => &WOOD,
            Theme::Dark => &DARK,
            Theme::Contrast => &CONTRAST,
        }
    }
}

/// A palette's colour for a sprite.
pub fn paint(color: Color32) -> bevy::color::Color {
    bevy::color::Color::srgb_u8(color.r(), color.g(), color.b())
}

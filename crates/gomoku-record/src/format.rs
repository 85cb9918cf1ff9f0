//! The formats that can be written.

use std::path::Path;

/// A format that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Loses nothing.
    Sgf,
    Psq,
    /// Move text.
    Text,
    RenLib,
    /// Positions with their comments and labels, for Rapfi and Yixin-Board.
    YixinDb,
    Png,
    Svg,
    /// The main line, move by move.
    Gif,
    /// Pages to print, with diagrams and comments.
    Html,
}

impl Format {
    pub const ALL: [Self; 9] = [
        Self::Sgf,
        Self::Psq,
        Self::Text,
        Self::RenLib,
        Self::YixinDb,
        Self::Png,
        Self::Svg,
        Self::Gif,
        Self::Html,
    ];

    /// The extension, without its dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Sgf => "sgf",
            Self::Psq => "psq",
            Self::Text => "txt",
            Self::RenLib => "lib",
            Self::YixinDb => "db",
            Self::Png => "png",
            Self::Svg => "svg",
            Self::Gif => "gif",
            Self::Html => "html",
        }
    }

    /// The format that a path's extension names, in any case.
    pub fn of_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        let named = |format: &Self| extension.eq_ignore_ascii_case(format.extension());
        Self::ALL.into_iter().find(named)
    }

    /// Whether a file holds any number of games.
    pub fn holds_many_games(self) -> bool {
        matches!(self, Self::Sgf | Self::Text)
    }

    /// Whether it is only to look at, and cannot be read back.
    pub fn is_picture(self) -> bool {
        matches!(self, Self::Png | Self::Svg | Self::Gif | Self::Html)
    }
}

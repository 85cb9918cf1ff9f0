//! Whom the words are for: their language, and how much they know.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum Language {
    #[serde(rename = "en")]
    #[value(name = "en")]
    English,
    #[serde(rename = "zh")]
    #[value(name = "zh")]
    Chinese,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Chinese];

    /// The first of the user's preferred languages that the game speaks.
    pub fn of_system() -> Self {
        let spoken = |tag: String| Self::ALL.into_iter().find(|l| tag.starts_with(l.code()));
        let found = sys_locale::get_locales().find_map(spoken);
        found.unwrap_or(Self::English)
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh",
        }
    }

    /// What its own speakers call it.
    pub fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Chinese => "中文",
        }
    }

    pub fn source(self) -> &'static str {
        macro_rules! files {
            ($code:literal) => {
                concat!(
                    include_str!(concat!("../../../assets/text/", $code, "/app.ftl")),
                    include_str!(concat!("../../../assets/text/", $code, "/home.ftl")),
                    include_str!(concat!("../../../assets/text/", $code, "/course.ftl")),
                    include_str!(concat!("../../../assets/text/", $code, "/findings.ftl")),
                    include_str!(concat!("../../../assets/text/", $code, "/ideas.ftl")),
                    include_str!(concat!("../../../assets/text/", $code, "/friend.ftl")),
                    include_str!(concat!("../../../assets/text/", $code, "/storage.ftl")),
                    include_str!(concat!("../../../assets/text/", $code, "/study.ftl")),
                    include_str!(concat!("../../../assets/text/", $code, "/workbench.ftl")),
                    include_str!(concat!("../../../assets/text/", $code, "/records.ftl")),
                    include_str!(concat!("../../../assets/text/", $code, "/analysis.ftl")),
                    include_str!(concat!("../../../assets/text/", $code, "/start.ftl")),
                )
            };
        }
        match self {
            Self::English => files!("en"),
            Self::Chinese => files!("zh"),
        }
    }
}

/// Whom a review is for, and so what it shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Audience {
    /// The errors that can be seen on the board.
    #[default]
    Beginner,
    /// The moves that decided the game.
    Club,
}

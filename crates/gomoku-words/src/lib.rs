//! What the programs say, from the Fluent files in `assets/text`.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use gomoku_rules::Color;
use serde::{Deserialize, Serialize};

/// A [`Phrase`]: a key of the Fluent files, and values for its variables.
#[macro_export]
macro_rules! phrase {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Phrase {
            key: $key,
            values: vec![$((stringify!($name), $crate::Value::from($value))),*],
        }
    };
}

/// A phrase in the current language.
#[macro_export]
macro_rules! say {
    ($texts:expr, $($phrase:tt)*) => {
        $texts.say(&$crate::phrase!($($phrase)*))
    };
}

mod sentence;
mod term;

pub use sentence::{Sentence, Span};
pub use term::Term;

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
                    include_str!(concat!("../../../assets/text/", $code, "/storage.ftl")),
                    include_str!(concat!("../../../assets/text/", $code, "/study.ftl")),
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Audience {
    /// Is shown the errors that can be seen on the board.
    #[default]
    Beginner,
    /// Is shown the moves that decided the game.
    Club,
}

/// Something to say, not yet in any language.
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    pub key: &'static str,
    pub values: Vec<(&'static str, Value)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Text(String),
    Number(f64),
    List(Vec<Phrase>),
}

impl From<Vec<Phrase>> for Value {
    fn from(phrases: Vec<Phrase>) -> Self {
        Self::List(phrases)
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

macro_rules! numbers_are_values {
    ($($number:ty),*) => {$(
        impl From<$number> for Value {
            fn from(number: $number) -> Self {
                Self::Number(number as f64)
            }
        }
    )*};
}
numbers_are_values!(u8, i32, u32, u64, usize);

/// The current language's words.
pub struct Words {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Words {
    pub fn new(language: Language) -> Self {
        let locale: unic_langid::LanguageIdentifier =
            language.code().parse().expect("the code is valid");
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // The marks that isolate right-to-left text would be drawn as boxes.
        bundle.set_use_isolating(false);
        let words = FluentResource::try_new(language.source().to_owned());
        bundle.add_resource_overriding(words.expect("the embedded file is valid"));
        Self { language, bundle }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn color(&self, color: Color) -> String {
        self.get(match color {
            Color::Black => "color-black",
            Color::White => "color-white",
        })
    }

    /// A phrase without variables.
    pub fn get(&self, key: &'static str) -> String {
        let values = Vec::new();
        self.say(&Phrase { key, values })
    }

    pub fn say(&self, phrase: &Phrase) -> String {
        let message = self.bundle.get_message(phrase.key);
        let Some(pattern) = message.and_then(|message| message.value()) else {
            return phrase.key.to_owned();
        };
        let mut values = FluentArgs::new();
        for (name, value) in &phrase.values {
            match value {
                Value::Text(text) => values.set(*name, text.as_str()),
                Value::Number(number) => values.set(*name, *number),
                Value::List(phrases) => {
                    let said: Vec<_> = phrases.iter().map(|phrase| self.say(phrase)).collect();
                    values.set(*name, said.join(&self.get("list-separator")));
                }
            }
        }
        let said = self
            .bundle
            .format_pattern(pattern, Some(&values), &mut Vec::new());
        said.into_owned()
    }
}

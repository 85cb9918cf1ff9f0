//! Puts phrases into one language.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use gomoku_rules::Color;

use crate::{Language, Phrase, Value};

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

//! What the programs say, from the Fluent files in `assets/text`.

/// A [`Phrase`]: a key of the Fluent files, and values for its variables. As in a struct, `name`
/// is short for `name = name`.
#[macro_export]
macro_rules! phrase {
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Phrase {
            key: $key,
            values: vec![$((stringify!($name), { $(let $name = $value;)? $crate::Value::from($name) })),*],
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

mod language;
mod phrase;
mod sentence;
mod term;
mod words;

pub use language::{Audience, Language};
pub use phrase::{Phrase, Value};
pub use sentence::{Sentence, Span};
pub use term::Term;
pub use words::Words;

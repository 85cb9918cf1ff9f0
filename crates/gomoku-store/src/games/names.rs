//! The words that stand for results in a stored game.

use gomoku_rules::record::Cause;

const CAUSES: [(&str, Cause); 9] = [
    ("five", Cause::Five),
    ("foul", Cause::Foul),
    ("resignation", Cause::Resignation),
    ("time", Cause::Time),
    ("forfeit", Cause::Forfeit),
    ("full board", Cause::FullBoard),
    ("agreement", Cause::Agreement),
    ("passes", Cause::Passes),
    ("unknown", Cause::Unknown),
];

pub fn cause_name(cause: Cause) -> String {
    (CAUSES.iter().filter(|it| it.1 == cause))
        .map(|it| it.0)
        .collect()
}

pub fn cause(name: &str) -> Option<Cause> {
    CAUSES.iter().find(|it| it.0 == name).map(|it| it.1)
}

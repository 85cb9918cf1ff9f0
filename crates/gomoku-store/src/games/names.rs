//! The words that stand for actions and results in a stored game.

use gomoku_rules::Color;
use gomoku_rules::game::Action;
use gomoku_rules::record::Cause;

const PLAIN_ACTIONS: [(&str, Action); 11] = [
    ("pass", Action::Pass),
    ("take black", Action::Choose(Color::Black)),
    ("take white", Action::Choose(Color::White)),
    ("place two", Action::PlaceTwo),
    ("offer ten", Action::OfferTen),
    ("resign", Action::Resign),
    ("offer draw", Action::OfferDraw),
    ("accept draw", Action::AcceptDraw),
    ("decline draw", Action::DeclineDraw),
    ("flag", Action::Flag),
    ("forfeit", Action::Forfeit),
];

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

fn name_in<T: PartialEq>(table: &[(&str, T)], value: &T) -> String {
    let entry = table.iter().find(|(_, known)| known == value);
    entry.map(|(name, _)| name.to_string()).unwrap_or_default()
}

fn value_in<T: Copy>(table: &[(&str, T)], name: &str) -> Option<T> {
    let entry = table.iter().find(|(known, _)| *known == name);
    entry.map(|&(_, value)| value)
}

pub fn action_name(action: Action) -> String {
    match action {
        Action::Stone(point) => point.to_string(),
        Action::Offer(point) => format!("offer {point}"),
        Action::Keep(point) => format!("keep {point}"),
        Action::NameCount(count) => format!("name {count}"),
        _ => name_in(&PLAIN_ACTIONS, &action),
    }
}

pub fn action(name: &str) -> Option<Action> {
    value_in(&PLAIN_ACTIONS, name).or_else(|| match name.split_once(' ') {
        None => name.parse().ok().map(Action::Stone),
        Some(("offer", point)) => point.parse().ok().map(Action::Offer),
        Some(("keep", point)) => point.parse().ok().map(Action::Keep),
        Some(("name", count)) => count.parse().ok().map(Action::NameCount),
        Some(_) => None,
    })
}

pub fn cause_name(cause: Cause) -> String {
    name_in(&CAUSES, &cause)
}

pub fn cause(name: &str) -> Option<Cause> {
    value_in(&CAUSES, name)
}

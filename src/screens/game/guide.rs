//! Guides a person through an opening rule, step by step.

use gomoku_rules::Color;
use gomoku_rules::game::{Action, AwaitedTurn, Game, Task};

use crate::base::Texts;
use crate::game::{GameCommand, whereabouts};
use crate::widgets::{ActionButton, button};

pub(super) fn act(texts: &Texts, key: &'static str, action: Action) -> ActionButton {
    texts.button(key, GameCommand::Act(action))
}

/// What a step of the opening rule asks of a person.
pub(super) fn guide(
    texts: &Texts,
    game: &Game,
    step: AwaitedTurn,
    shown_lines: &mut Vec<String>,
    shown_rows: &mut Vec<Vec<ActionButton>>,
) {
    let next = texts.color(game.position().to_move());
    let colors = || {
        vec![
            act(texts, "button-take-black", Action::Choose(Color::Black)),
            act(texts, "button-take-white", Action::Choose(Color::White)),
        ]
    };
    let (line, rows) = match step.task {
        Task::Move => return,
        Task::Place { color, area, left } => {
            let color = texts.color(color);
            let place = say!(texts, "guide-place", color, left);
            let whereabouts = match whereabouts(area) {
                Some(area) => texts.say(&area),
                None if game.colors_settled() => texts.get("guide-anywhere"),
                None => texts.get("guide-keep-it-even"),
            };
            shown_lines.push(place);
            (whereabouts, Vec::new())
        }
        Task::Choose => (say!(texts, "guide-choose", next), vec![colors()]),
        Task::ChooseOrPlaceTwo => {
            let place_two = act(texts, "button-place-two", Action::PlaceTwo);
            let rows = vec![colors(), vec![place_two]];
            (texts.get("guide-choose-or-place"), rows)
        }
        Task::ChooseOrOfferTen => {
            let offer_ten = act(texts, "button-offer-ten", Action::OfferTen);
            let rows = vec![colors(), vec![offer_ten]];
            (texts.get("guide-choose-or-offer"), rows)
        }
        Task::NameCount => {
            let name = |count: u8| {
                button(
                    count.to_string(),
                    GameCommand::Act(Action::NameCount(count)),
                )
            };
            let rows = vec![(1..=4).map(name).collect(), (5..=8).map(name).collect()];
            (texts.get("guide-name-count"), rows)
        }
        Task::Offer { left, total } => {
            let line = say!(texts, "guide-offer", left, total);
            (line, Vec::new())
        }
        Task::Keep => (texts.get("guide-keep"), Vec::new()),
    };
    shown_lines.push(line);
    let is_before_offers = matches!(step.task, Task::Choose | Task::Place { .. });
    if is_before_offers && game.offer_count() > 0 && game.position().stone_count() >= 3 {
        let count = game.offer_count();
        shown_lines.push(say!(texts, "guide-count", count));
    }
    shown_rows.extend(rows);
}

/// What the computer is deciding, at a step of the opening rule.
pub(super) fn waiting_for(texts: &Texts, name: String, game: &Game, task: Task) -> Option<String> {
    let task = match task {
        Task::Move => return None,
        Task::Place { .. } => "place",
        Task::Choose | Task::ChooseOrPlaceTwo | Task::ChooseOrOfferTen => "choose",
        Task::NameCount => "count",
        Task::Offer { .. } => "offer",
        Task::Keep => "keep",
    };
    let number = game.position().stone_count() + 1;
    Some(say!(texts, "guide-waiting", name, task, number))
}

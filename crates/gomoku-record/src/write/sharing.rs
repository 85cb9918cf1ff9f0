//! Texts for a chat, which the readers take back with their board and rule.

use gomoku_rules::record::move_text;
use gomoku_rules::{Color, Move, Position, Size};

use super::sgf;
use crate::game::{is_played_out, line_to, start_of};

/// Both keep the moves after the `#`, so a link tells their servers nothing.
const GOMOCALC: &str = "https://www.gomocalc.com/#/";
const RENJUTOOL: &str = "https://www.renjutool.asia/renju.html#";

/// The board, the rule and the moves, or SGF if stones were set up.
pub fn moves_text(position: &Position) -> String {
    if !is_played_out(position) || position.moves().is_empty() {
        return sgf::write(std::iter::once(&line_to(position)));
    }
    let moves = Vec::from_iter(position.moves().iter().map(Move::to_string)).join(" ");
    format!(
        "Size: {}\nRule: {}\n{moves}",
        position.size(),
        position.rule()
    )
}

/// A link that a web board opens. Only one board takes set-up stones and passes, up to 15×15.
pub fn web_link(position: &Position) -> Option<String> {
    let (size, start) = (position.size(), start_of(position));
    if position.stone_count() == 0 {
        return None;
    } else if is_played_out(position) && !position.moves().contains(&Move::Pass) {
        // gomocalc looks only for a letter before a number, so it passes over what we read back.
        let moves = move_text::write(position.moves());
        return Some(format!(
            "{GOMOCALC}{moves}?size={size}&rule={}",
            position.rule()
        ));
    }
    let name = |played: Move| {
        played
            .point()
            .map_or("A0".into(), |it| it.to_string().to_uppercase())
    };
    let whites_turn = (start.to_move() == Color::White).then_some(Move::Pass);
    let moves = String::from_iter(
        whites_turn
            .into_iter()
            .chain(position.moves().iter().copied())
            .map(name),
    );
    let [black, white] = Color::BOTH.map(|color| {
        let own = start.stones().filter(|&(_, owner)| owner == color);
        String::from_iter(own.map(|(point, _)| name(point.into())))
    });
    (size <= Size::TOURNAMENT).then(|| format!("{RENJUTOOL}{moves}&{black}&{white}&{size}&0"))
}

//! PlayOK's text: tags, then numbered moves with the choice of colour among them.

use gomoku_rules::game::Opening;
use gomoku_rules::record::{Choice, Decision, GameResult, move_text};
use gomoku_rules::{Color, Move, Rule, Size};

use super::GameSink;
use super::builder::{Builder, COPIES};
use super::lists::not_a_move;
use super::text::{numbered_lines, square_board, words};
use crate::budget::{self, Budget};
use crate::problem::excerpt;
use crate::{Fault, Game, Limit, ReadError};

/// A longer text without tags is not one game.
const LONGEST_UNTAGGED: usize = 1 << 20;

/// One game's lines, each with its number.
#[derive(Default)]
struct Sheet<'a> {
    tags: Vec<(usize, &'a str, &'a str)>,
    body: Vec<(usize, &'a str)>,
}

/// A seat's turn.
#[derive(PartialEq)]
enum Token {
    Move(Move),
    OffBoard(String),
    Dashes,
    Choice(Color),
}

pub fn read(text: &str, asked_size: Option<Size>, sink: &mut GameSink) -> Result<(), ReadError> {
    let has_tags = text.lines().any(|line| tag(line.trim()).is_some());
    let lines = numbered_lines(text).skip_while(|(_, line)| has_tags && tag(line).is_none());
    let mut budget = sink.budget();
    let mut sheet = Sheet::default();
    for (number, line) in lines {
        budget.add_items(1)?;
        budget.check_room(line.len() * COPIES)?;
        budget::check(sheet.tags.len() + sheet.body.len(), Limit::InARow)?;
        let Some((name, value)) = tag(line) else {
            sheet.body.push((number, line));
            continue;
        };
        let repeats_event = name.eq_ignore_ascii_case("event") && sheet.tag("event").is_some();
        if repeats_event || !sheet.body.is_empty() {
            sink.push(std::mem::take(&mut sheet).game(asked_size, &mut budget)?)?;
        }
        sheet.tags.push((number, name, value));
    }
    // Other files have lines like tags too.
    let is_empty =
        sink.games.is_empty() && sheet.body.is_empty() && sheet.tag("gametype").is_none();
    if !is_empty {
        sink.push(sheet.game(asked_size, &mut budget)?)?;
    }
    Ok(())
}

/// Whether moves without tags hold one choice of colour, where Swap2 has it.
pub fn is_untagged_game(text: &str) -> bool {
    if text.len() > LONGEST_UNTAGGED || words(text).filter_map(color_word).count() != 1 {
        return false;
    }
    let (tags, body) = (Vec::new(), numbered_lines(text).collect());
    let tokens = Sheet { tags, body }.tokens();
    let tokens = tokens.map_or(Vec::new(), |(tokens, _)| tokens);
    let stones = tokens
        .iter()
        .take_while(|token| matches!(token, Token::Move(_)));
    let (stones, rest) = tokens.split_at(stones.count());
    let choice = match (stones.len(), rest) {
        (3, choice) | (5, [Token::Dashes, choice @ ..]) => choice,
        _ => return false,
    };
    matches!(
        choice,
        [Token::Choice(Color::Black), ..]
            | [Token::Choice(_)]
            | [Token::Choice(_), Token::Dashes, ..]
    )
}

/// The name and value of `[Name "value"]`.
pub fn tag(line: &str) -> Option<(&str, &str)> {
    const QUOTES: [char; 3] = ['"', '“', '”'];
    let inside = line.strip_prefix('[')?.trim_end().strip_suffix(']')?;
    let (name, value) = inside.trim_end().strip_suffix(QUOTES)?.split_once(QUOTES)?;
    let name = name.trim();
    let is_word = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric());
    is_word.then_some((name, value))
}

fn color_word(word: &str) -> Option<Color> {
    match word {
        _ if word.eq_ignore_ascii_case("black") => Some(Color::Black),
        _ if word.eq_ignore_ascii_case("white") => Some(Color::White),
        _ => None,
    }
}

/// The decisions that end in taking `color` after these tokens, if Swap2 has a choice there.
fn choices(before: &[Token], color: Color) -> Vec<Choice> {
    let stones = before
        .iter()
        .filter(|token| matches!(token, Token::Move(_)));
    let choice = |stones, by, decision| Choice {
        stones,
        by,
        decision,
    };
    let decided = |held| match held == color {
        true => Decision::Stay(color),
        false => Decision::Swap(color),
    };
    match stones.count() {
        3 => vec![choice(3, color, decided(Color::White))],
        5 => vec![
            choice(3, color.opponent(), Decision::PlaceTwo),
            choice(5, color, decided(Color::Black)),
        ],
        _ => Vec::new(),
    }
}

impl Sheet<'_> {
    fn tag(&self, wanted: &str) -> Option<(usize, &str)> {
        let mut tags = self.tags.iter();
        let &(line, _, value) = tags.find(|(_, name, _)| name.eq_ignore_ascii_case(wanted))?;
        Some((line, value.trim()))
    }

    fn text(&self, wanted: &str) -> &str {
        let value = self.tag(wanted).map_or("", |(_, value)| value);
        if value.starts_with('?') { "" } else { value }
    }

    fn game(self, asked_size: Option<Size>, budget: &mut Budget) -> Result<Game, ReadError> {
        let (line, game_type) = self.tag("gametype").unwrap_or_default();
        if words(game_type)
            .next()
            .is_some_and(|kind| kind != "60" && kind != "61")
        {
            let cause = Fault::OtherGame(format!("GameType {}", excerpt(game_type)));
            return Err(ReadError::at_line(line, cause));
        }
        if let Some((line, _)) = self.tag("fen").or(self.tag("eco")) {
            return Err(ReadError::at_line(line, Fault::Chess));
        }
        let size = match words(game_type).nth(1) {
            Some(lines) => {
                square_board(lines, lines).map_err(|why| ReadError::at_line(line, why))?
            }
            None => asked_size.unwrap_or(Size::TOURNAMENT),
        };
        let (tokens, last_word) = self.tokens()?;
        let mut builder = Builder::new(size, Rule::Standard, budget)?;
        builder.size_assumed = words(game_type).nth(1).is_none();
        let mut swapped = false;
        for (index, token) in tokens.iter().enumerate() {
            let after_white = index > 0 && tokens[index - 1] == Token::Choice(Color::White);
            let before_choice = matches!(tokens.get(index + 1), Some(Token::Choice(_)));
            match token {
                Token::Move(played) => builder.play(*played)?,
                Token::OffBoard(found) => builder.off_board(found.clone()),
                Token::Dashes if after_white || before_choice => {}
                Token::Dashes => builder.play(Move::Pass)?,
                Token::Choice(color) => {
                    swapped = (index % 2 == 0) == (*color == Color::White);
                    builder.record.info.choices = choices(&tokens[..index], *color);
                }
            }
        }

        // The tags speak of seats: `Black` is whoever opened.
        let mut names = ["black", "white"].map(|seat| self.text(seat).to_owned());
        let tagged = move_text::scan(self.text("result")).ok();
        for result in tagged
            .and_then(|text| text.result)
            .into_iter()
            .chain(last_word)
        {
            builder.state_result(result);
        }
        let mut result = builder.record.info.result;
        if swapped {
            names.reverse();
            if let Some(result) = &mut result {
                result.winner = result.winner.map(Color::opponent);
            }
        }
        let info = &mut builder.record.info;
        [info.black, info.white] = names;
        info.result = result;
        info.date = self.text("date").replace('.', "-");
        self.text("event").clone_into(&mut info.event);
        let has_choice = tokens.iter().any(|token| matches!(token, Token::Choice(_)));
        if has_choice || words(game_type).next() == Some("61") {
            info.opening = Opening::Swap2;
        }
        builder.finish()
    }

    fn tokens(&self) -> Result<(Vec<Token>, Option<GameResult>), ReadError> {
        let mut tokens = Vec::new();
        let mut result = None;
        for &(line, text) in &self.body {
            for word in words(text) {
                let word = word
                    .rsplit_once(['.', '．'])
                    .map_or(word, |(number, rest)| {
                        let is_number = number.chars().all(|c| c.is_numeric() || c == '.');
                        if is_number { rest } else { word }
                    });
                if let Some(color) = color_word(word) {
                    tokens.push(Token::Choice(color));
                } else if ["--", "–", "—"].contains(&word) {
                    tokens.push(Token::Dashes);
                } else {
                    let scanned = move_text::scan(word).map_err(|_| not_a_move(line, word))?;
                    result = scanned.result.or(result);
                    budget::check(scanned.moves.len(), Limit::InARow)?;
                    tokens.extend(scanned.moves.into_iter().map(Token::Move));
                    tokens.extend(scanned.off_board.map(Token::OffBoard));
                }
                budget::check(tokens.len(), Limit::InARow)?;
            }
        }
        Ok((tokens, result))
    }
}

//! Move text as people type it: with titles, players, remarks, columns, or one game a line.

mod fields;
mod games;
mod sheets;
mod words;

use gomoku_rules::Size;

use super::builder::Builder;
use super::text::square_board;
use super::{GameSink, ReadOptions};
use crate::problem::excerpt;
use crate::{Game, ReadError, Warning, terms};
use fields::Field;
use sheets::MoveRow;
use words::{Word, Words};

/// The memory that a row takes while its sheet is parted into games.
const PARTING_BYTES: usize = 256;

/// Whether a line is moves and nothing unknown.
pub fn is_moves(line: &str) -> bool {
    let words = Words::of(line);
    words.is_clean() && words.moves > 0
}

pub fn read(text: &str, options: &ReadOptions, sink: &mut GameSink) -> Result<(), ReadError> {
    let mut budget = sink.budget();
    let (sheets, comments) = sheets::sort(text, options.size, &mut budget)?;
    budget.recount();
    let rows = sheets.iter().flat_map(|sheet| &sheet.rows);
    let moves = (rows.flat_map(|row| &row.words)).filter_map(|word| match word {
        Word::Move(played) => Some(*played),
        _ => None,
    });
    // The games of one file were played on one board.
    let fitting = options.size_for(moves);

    for sheet in sheets {
        budget.check_room(sheet.rows.len() * PARTING_BYTES)?;
        let stated = stated_size(&sheet.heading)?;
        let parts = games::part(&sheet.rows, sheet.is_one_game);
        let last = parts.len() - 1;
        for (index, (rows, doubt)) in parts.into_iter().enumerate() {
            let mut builder = Builder::new(stated.unwrap_or(fitting), options.rule, &mut budget)?;
            builder.size_assumed = stated.is_none();
            match sink.games.last().filter(|_| index > 0) {
                None => {
                    (sheet.warnings.iter()).for_each(|warning| builder.warn(warning.clone()));
                    for &(_, text) in &sheet.heading {
                        read_words(&mut builder, text, true)?;
                    }
                }
                Some(Game { record, .. }) if !record.info.rule_assumed => {
                    builder.record.set_rule(record.rule());
                }
                Some(_) => {}
            }
            let (words, numbering) = games::in_order(rows);
            (doubt.into_iter().chain(numbering)).for_each(|doubt| builder.warn(doubt));
            play(&mut builder, words, &comments)?;
            for &(_, text) in sheet.footing.iter().filter(|_| index == last) {
                read_words(&mut builder, text, false)?;
            }
            sink.push(builder.finish()?)?;
        }
        budget.free_lasting(sheet.rows.iter().map(MoveRow::bytes).sum());
    }
    Ok(())
}

fn stated_size(heading: &[(usize, &str)]) -> Result<Option<Size>, ReadError> {
    let mut sizes = heading.iter().filter_map(|&(line, text)| {
        let (Field::Size, value) = fields::field(text)? else {
            return None;
        };
        let (width, height) = value
            .split_once(['x', 'X', '×', '*'])
            .unwrap_or((value, value));
        Some(square_board(width, height).map_err(|why| ReadError::at_line(line, why)))
    });
    sizes.next().transpose()
}

fn play(
    builder: &mut Builder,
    words: impl Iterator<Item = Word>,
    comments: &[&str],
) -> Result<(), ReadError> {
    for word in words {
        match word {
            Word::Move(played) => builder.play(played)?,
            Word::OffBoard(letter, row) => {
                builder.off_board(format!("{}{row}", char::from(letter)))
            }
            Word::Color(color) => builder.give_turn_to(color)?,
            Word::Comment(place) => builder.comment(comments[place as usize])?,
            Word::End(Some(result)) => builder.state_result(result),
            Word::End(None) | Word::Number(_) => {}
        }
    }
    Ok(())
}

/// Files a line of words under what it names. The first other line above the moves is the event.
fn read_words(builder: &mut Builder, text: &str, is_heading: bool) -> Result<(), ReadError> {
    builder.check_room_for(text.len())?;
    if let Some((Field::Rule, value)) = fields::field(text) {
        builder.record.info.opening = terms::opening(value);
        match terms::rule(value) {
            Some(rule) => builder.record.set_rule(rule),
            None if terms::is_only_opening(value) => {}
            None => {
                let found = excerpt(value);
                builder.warn(Warning::UnknownRule { found });
                builder.comment(text)?;
            }
        }
        return Ok(());
    }
    let result = match fields::field(text) {
        Some((Field::Result, value)) => terms::result(value),
        _ => terms::result(text).filter(|_| text.len() > 1),
    };
    if let Some(result) = result {
        builder.state_result(result);
        return Ok(());
    }
    let info = &mut builder.record.info;
    let has_names = !(info.black.is_empty() && info.white.is_empty());
    let (place, value) = match (fields::field(text), fields::opponents(text)) {
        (Some((Field::Size, _)), _) if is_heading => return Ok(()),
        (Some((Field::Black, value)), _) => match fields::second_player(value) {
            Some((black, white)) if !has_names => {
                white.clone_into(&mut info.white);
                (&mut info.black, black)
            }
            _ => (&mut info.black, value),
        },
        (Some((Field::White, value)), _) => (&mut info.white, value),
        (Some((Field::Date, value)), _) => (&mut info.date, value),
        (Some((Field::Event, value)), _) => (&mut info.event, value),
        (None, Some((black, white))) if is_heading && !has_names => {
            white.clone_into(&mut info.white);
            (&mut info.black, black)
        }
        (None, _) if is_heading => (&mut info.event, text.trim_start_matches(['#', '/', ' '])),
        _ => return builder.comment(text),
    };
    if !place.is_empty() {
        return builder.comment(text);
    }
    value.clone_into(place);
    Ok(())
}

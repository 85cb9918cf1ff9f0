//! An SGF file's games, and what their first nodes say of them.

use gomoku_rules::game::Opening;
use gomoku_rules::record::{Cause, NodeId, Record};
use gomoku_rules::{Rule, Size};

use super::GameSink;
use super::builder::{Builder, COPIES};
use super::sgf_node::{check_node, check_property, read_node};
use super::sgf_syntax::{Property, Scanner, Token, find_tree};
use super::text::{LineCounter, is_blank, line_at, square_board};
use crate::budget::Budget;
use crate::problem::excerpt;
use crate::{Fault, Game, ReadError, Warning, terms};

/// The root's properties that go into the record's size, rule and info, or that tell of the file.
const HEADER: [&str; 13] = [
    "GM", "FF", "CA", "AP", "SZ", "PB", "PW", "DT", "EV", "RU", "RE", "CAUSE", "ASSUMED",
];
const MAX_CHOICES: usize = 100;
const GO_RULES: [&str; 7] = ["japanese", "chinese", "korean", "aga", "nz", "ing", "goe"];

#[derive(Default)]
pub struct File {
    /// What the first `CA` declares.
    pub charset: Option<String>,
    pub has_text_around: bool,
    /// Whether some root has a property that only SGF would.
    has_header: bool,
}

pub fn read(text: &str, asked_size: Option<Size>, sink: &mut GameSink) -> Result<File, ReadError> {
    let (mut budget, mut file) = (sink.budget(), File::default());
    let mut lines = LineCounter::new(text);
    let (mut from, mut has_content) = (0, false);
    loop {
        let start = find_tree(text, from);
        let outside = text[from..start.unwrap_or(text.len())].trim_start_matches(is_blank);
        file.has_text_around |= !outside.is_empty();
        let mut stray = is_part_of_a_tree(outside).then(|| Warning::OutsideGame {
            line: lines.at(start.unwrap_or(text.len()) - outside.len()),
            found: excerpt(outside),
        });
        if let Some(last) = sink.games.last_mut() {
            (stray.take().into_iter()).for_each(|stray| stray.add_to(&mut last.warnings));
        }
        let Some(start) = start else { break };
        let mut scanner = Scanner::new(text, start + 1);
        let mut game = file.read_tree(text, asked_size, &mut scanner, &mut lines, &mut budget)?;
        (stray.into_iter()).for_each(|stray| stray.add_to(&mut game.warnings));
        let is_stump = game.record.first_child(NodeId::ROOT).is_none();
        if is_stump && game.warnings.contains(&Warning::Truncated) && sink.games.is_empty() {
            return Err(ReadError::at_line(
                line_at(text, text.len()),
                Fault::EndsInBracket,
            ));
        }
        let record = &game.record;
        has_content = has_content || record.nodes().any(|node| record.changes_board(node));
        sink.push(game)?;
        from = scanner.offset;
    }

    // Any text can hold `(;;)`.
    if file.has_text_around && !file.has_header && !has_content {
        return Err(ReadError::at_line(1, Fault::NotSgf));
    }
    Ok(file)
}

/// Whether text outside the trees was left there by a misplaced bracket.
fn is_part_of_a_tree(text: &str) -> bool {
    let ends_name = |at: usize| text[..at].ends_with(|c: char| c.is_ascii_alphabetic());
    text.starts_with([')', ';'])
        || text.matches('[').count() != text.matches(']').count()
        || text.match_indices('[').any(|(at, _)| ends_name(at))
}

impl File {
    fn read_tree(
        &mut self,
        text: &str,
        asked_size: Option<Size>,
        scanner: &mut Scanner,
        lines: &mut LineCounter,
        budget: &mut Budget,
    ) -> Result<Game, ReadError> {
        scanner.next()?;
        budget.check_room(scanner.length() * COPIES)?;
        let root = Root(&scanner.properties);
        self.charset = self
            .charset
            .take()
            .or(root.get("CA").map(|name| excerpt(name.raw)));
        self.has_header |= ["GM", "FF", "SZ"]
            .iter()
            .any(|name| root.get(name).is_some());
        let mut builder = Builder::new(root.size(text, asked_size)?, Rule::Freestyle, budget)?;
        root.describe(&mut builder, lines);
        // Another program's property of this name is kept as it is.
        let choices = root.value("CHOICES");
        let choices: Result<_, _> = choices.splitn(MAX_CHOICES, ',').map(str::parse).collect();
        let is_read = |name: &str| HEADER.contains(&name) || name == "CHOICES" && choices.is_ok();
        (scanner.properties).retain(|property| !is_read(&property.name));
        builder.record.info.choices = choices.unwrap_or_default();
        let (mut token, mut is_root) = (Token::Node, true);
        loop {
            for &(offset, stray) in &scanner.strays {
                let (line, found) = (lines.at(offset), excerpt(stray));
                builder.warn(Warning::Ignored { line, found });
            }
            match token {
                Token::Node => {
                    builder.check_room_for(scanner.length())?;
                    check_node(&mut builder, &scanner.properties, lines);
                    read_node(&mut builder, &scanner.properties, is_root)?;
                }
                Token::Open => builder.enter_branch()?,
                Token::Close if builder.leave_branch() => {}
                Token::Close => return builder.finish(),
                Token::End => {
                    builder.warn(Warning::Truncated);
                    return builder.finish();
                }
            }
            (token, is_root) = (scanner.next()?, false);
        }
    }
}

struct Root<'a>(&'a [Property<'a>]);

impl Root<'_> {
    fn get(&self, name: &str) -> Option<&Property<'_>> {
        (self.0.iter()).find(|p| p.name == name && !p.text().trim().is_empty())
    }

    fn value(&self, name: &str) -> String {
        self.get(name)
            .map_or_else(String::new, |p| p.text().into_owned())
    }

    fn size(&self, text: &str, asked: Option<Size>) -> Result<Size, ReadError> {
        let fault =
            |property: &Property, cause| ReadError::at_line(line_at(text, property.offset), cause);
        if let Some(game) = self
            .get("GM")
            .filter(|game| !["1", "4", "5"].contains(&game.raw.trim()))
        {
            return Err(fault(game, Fault::OtherGame(game.excerpt())));
        }
        self.get("SZ")
            .map_or(Ok(asked.unwrap_or(Size::TOURNAMENT)), |size| {
                let (width, height) = size.raw.split_once(':').unwrap_or((size.raw, size.raw));
                square_board(width, height).map_err(|cause| fault(size, cause))
            })
    }

    fn describe(&self, builder: &mut Builder, lines: &mut LineCounter) {
        builder.size_assumed = self.get("SZ").is_none();
        // What we wrote says what the player saw, and opens as that.
        let is_ours = self.value("AP").starts_with("Gomoku:");
        builder.may_be_standard = !is_ours && self.get("ASSUMED").is_none();
        builder.checks_result = !is_ours;
        let rule = self.value("RU");
        let record = &mut builder.record;
        match (self.value("ASSUMED").parse(), terms::rule(&rule)) {
            // An opening rule such as Soosyrv-8 implies Renju, but is no statement of it.
            (Ok(assumed), stated) if stated.is_none() || terms::opening(&rule) != Opening::Free => {
                record.assume_rule(assumed)
            }
            (_, Some(stated)) => record.set_rule(stated),
            (_, None) => {}
        }
        let info = &mut record.info;
        [info.black, info.white, info.date, info.event] =
            ["PB", "PW", "DT", "EV"].map(|name| self.value(name));
        info.opening = terms::opening(&rule);
        let is_unknown = terms::rule(&rule).is_none() && !terms::is_only_opening(&rule);
        self.read_result(record);

        if self.looks_like_go(record) {
            builder.warn(Warning::LooksLikeGo);
        } else if is_unknown && !rule.is_empty() {
            let found = excerpt(&rule);
            builder.warn(Warning::UnknownRule { found });
        }
        let taken = HEADER.map(|name| self.get(name));
        for property in self.0 {
            let mut firsts = taken.iter().flatten();
            if let Some(first) = firsts.find(|first| first.name == property.name) {
                let heeded = property.raw == first.raw || property.raw.trim().is_empty();
                check_property(builder, property, heeded, lines);
            }
        }
    }

    fn read_result(&self, record: &mut Record) {
        let mut result = terms::result(&self.value("RE"));
        // Words that we would put differently may say more than we understand, so they are kept.
        let ours = [
            result.map(terms::result_text).unwrap_or_default(),
            terms::rule_text(record),
        ];
        for (name, ours) in ["RE", "RU"].into_iter().zip(ours) {
            let theirs = self.value(name);
            if !theirs.is_empty() && theirs != ours {
                let kept = (name.to_owned(), vec![theirs]);
                record.notes_mut(NodeId::ROOT).other.push(kept);
            }
        }
        let cause = self.value("CAUSE");
        let named = terms::CAUSE_NAMES.iter().find(|(name, _)| *name == cause);
        if let (Some(result), Some(&(_, cause))) = (&mut result, named)
            && result.cause == Cause::Unknown
        {
            result.cause = cause;
        }
        record.info.result = result;
    }

    /// Many Gomoku programs write Go's `GM[1]`, but none writes its komi, handicap or rules.
    fn looks_like_go(&self, record: &Record) -> bool {
        let is_given = |name| {
            self.value(name)
                .trim()
                .parse::<f32>()
                .is_ok_and(|n| n != 0.0)
        };
        let has_go_rules = GO_RULES.contains(&&*self.value("RU").trim().to_lowercase());
        let may_be_go = record.info.rule_assumed && ["", "1"].contains(&self.value("GM").trim());
        may_be_go && (has_go_rules || is_given("KM") || is_given("HA"))
    }
}

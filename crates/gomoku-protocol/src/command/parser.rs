//! Turns lines into commands.

use clap::ValueEnum;
use gomoku_rules::Size;

use super::list::OpenList;
use super::types::{Command, Key, Listing, Refusal, SoosyrvStep, Swap2Step};
use super::words::{before_done, expected, numbers, quoted, split_word};
use crate::Xy;

/// A longer line is refused. The longest real one is a comment for Yixin-Board's database.
pub const LONGEST_LINE: usize = 1 << 16;

type Parsed = Option<Result<Command, Refusal>>;

/// What the next line is a part of.
#[derive(Default)]
enum State {
    #[default]
    Command,
    List(OpenList),
    /// The arguments of a command that is not carried out must not be taken for commands.
    SkipList,
    SkipPath,
    /// A text in quotes, which may span lines, and then a list.
    SkipText,
}

/// Reads a manager's lines, one by one.
#[derive(Default)]
pub struct Parser {
    state: State,
}

impl Parser {
    /// The command that this line completes. Blank lines, the inside of a list and settings that
    /// mean nothing here give `None`.
    pub fn feed(&mut self, line: &str) -> Parsed {
        let too_long = (line.len() > LONGEST_LINE)
            .then(|| Refusal::because(format!("a line may have {LONGEST_LINE} bytes")));
        let line = line.trim_start_matches('\u{feff}');
        let (word, rest) = split_word(line);
        if word.is_empty() {
            return None;
        }
        match std::mem::take(&mut self.state) {
            State::SkipPath => None,
            State::SkipText => self.skip_text(line),
            _ if word.eq_ignore_ascii_case("END") => Some(Ok(Command::End)),
            State::SkipList => self.skip_list(line),
            State::List(mut list) => {
                if let Some(refusal) = too_long {
                    list.spoil(refusal);
                }
                self.continue_list(list, line)
            }
            State::Command if word.eq_ignore_ascii_case("INFO") => setting(rest).map(Ok),
            State::Command => too_long.map(Err).or_else(|| self.command(word, rest)),
        }
    }

    fn command(&mut self, word: &str, rest: &str) -> Parsed {
        let name = word.to_ascii_uppercase();
        if let Some((listing, rest)) = listing(&name, rest) {
            return self.continue_list(OpenList::new(listing), rest);
        }
        Some(match name.as_str() {
            "START" | "RECTSTART" => size(rest).map(Command::Start),
            "RESTART" => Ok(Command::Restart),
            "BEGIN" => Ok(Command::Begin),
            "TURN" => xy(rest).map(Command::Turn),
            "TAKEBACK" => xy(rest).map(Command::Takeback),
            "PLAY" => xy(rest).map(Command::Play),
            "ABOUT" => Ok(Command::About),
            "YXSTOP" | "STOP" => Ok(Command::Stop),
            "YXSHOWFORBID" => Ok(Command::ShowForbidden),
            "YXSHOWINFO" => Ok(Command::ShowLimits),
            "YXHASHCLEAR" => Ok(Command::ClearTable),
            "YXBLOCKRESET" => Ok(Command::UnblockAll),
            "YXNBEST" => match rest.parse() {
                Ok(count @ 1..) => Ok(Command::BestMoves(count)),
                _ => Err(expected("a number of moves", rest)),
            },
            "YXSEARCHDEFEND" => Ok(Command::BestMoves(usize::MAX)),
            "YXBALANCEONE" => balance(1, rest),
            "YXBALANCETWO" => balance(2, rest),
            "YXSWAP2STEP1" => Ok(Command::Swap2(Swap2Step::Propose)),
            "YXSWAP2STEP2" => Ok(Command::Swap2(Swap2Step::ChooseAtThree)),
            "YXSWAP2STEP3" => Ok(Command::Swap2(Swap2Step::ChooseAtFive)),
            "YXSOOSORVSTEP1" => {
                let listing = Listing::Soosyrv(SoosyrvStep::Propose);
                Ok(Command::Stones(listing, Vec::new()))
            }
            _ => return self.skip(word, &name, rest),
        })
    }

    /// The commands of Yixin-Board and Gomocalc that our engine has no use for.
    fn skip(&mut self, word: &str, name: &str, rest: &str) -> Parsed {
        match name {
            // These are sent unasked, so nothing is said of them.
            "RELOADCONFIG" | "YXBLOCKPATHRESET" => return None,
            "YXQUERYDATABASEALL"
            | "YXQUERYDATABASEALLT"
            | "YXQUERYDATABASEONE"
            | "YXQUERYDATABASETEXT" => return self.skip_list(rest),
            "YXBLOCKPATH"
            | "YXBLOCKPATHUNDO"
            | "YXEDITTVDDATABASE"
            | "YXDELETEDATABASEONE"
            | "YXDELETEDATABASEALL"
            | "YXSETBESTMOVEDATABASE"
            | "YXCLEARBESTMOVEDATABASE" => {
                self.skip_list(rest);
            }
            // The rest of the line is a label, whatever it says.
            "YXEDITLABELDATABASE" => self.state = State::SkipList,
            "YXEDITTEXTDATABASE" => {
                match rest.strip_prefix('"') {
                    Some(text) => self.skip_text(text),
                    None => self.skip_list(rest),
                };
            }
            "YXHASHDUMP" | "YXHASHLOAD" | "YXSETDATABASE" | "YXDBMERGE" | "YXDBSPLIT"
            | "YXDBTOPOS" | "YXDBTOTXT" | "YXDBTOTXTALL" | "YXTXTTODB" | "YXDBTOLIB"
            | "YXLIBTODB" => {
                if rest.is_empty() {
                    self.state = State::SkipPath;
                }
            }
            "YXSAVEDATABASE" | "YXDBCHECK" | "YXDBFIX" | "YXFORBID" | "YXDRAW" | "YXRESIGN"
            | "YXSHOWHASHUSAGE" | "YXPRINTFEATURE" => {}
            _ => return Some(Err(Refusal::Unknown(quoted(word)))),
        }
        Some(Ok(Command::Unsupported(name.to_ascii_lowercase())))
    }

    fn continue_list(&mut self, mut list: OpenList, text: &str) -> Parsed {
        let last = before_done(text);
        list.add(last.unwrap_or(text));
        if last.is_some() {
            return Some(list.close());
        }
        self.state = State::List(list);
        None
    }

    fn skip_list(&mut self, text: &str) -> Parsed {
        if before_done(text).is_none() {
            self.state = State::SkipList;
        }
        None
    }

    /// The list begins right after the closing quote, on the same line.
    fn skip_text(&mut self, text: &str) -> Parsed {
        let mut chars = text.chars();
        while let Some(c) = chars.next() {
            match c {
                '\\' => _ = chars.next(),
                '"' => return self.skip_list(chars.as_str()),
                _ => {}
            }
        }
        self.state = State::SkipText;
        None
    }
}

/// If the command is followed by a list: which, and the part of the list on its own line.
fn listing<'a>(name: &str, rest: &'a str) -> Option<(Result<Listing, Refusal>, &'a str)> {
    let counted = |step: fn(u8) -> SoosyrvStep| {
        let (word, rest) = split_word(rest);
        let listing = word.parse().map(step).map(Listing::Soosyrv);
        let no_count = |_| expected("a number of fifth moves", word);
        Some((listing.map_err(no_count), rest))
    };
    let listing = match name {
        "BOARD" => Listing::Board,
        "YXBOARD" => Listing::YxBoard,
        "SWAP2BOARD" => Listing::Swap2Board,
        "YXBLOCK" => Listing::Block,
        "YXBLOCKUNDO" => Listing::Unblock,
        "YXSOOSORVSTEP2" => Listing::Soosyrv(SoosyrvStep::ChooseAtThree),
        "YXSOOSORVSTEP3" => Listing::Soosyrv(SoosyrvStep::PlayFourth),
        "YXSOOSORVSTEP4" => return counted(SoosyrvStep::ChooseAtFour),
        "YXSOOSORVSTEP5" => return counted(SoosyrvStep::Offer),
        "YXSOOSORVSTEP6" => Listing::Soosyrv(SoosyrvStep::Keep),
        _ => return None,
    };
    Some((Ok(listing), rest))
}

fn xy(text: &str) -> Result<Xy, Refusal> {
    match numbers(text).as_deref() {
        Some(&[x, y]) => Ok((x, y)),
        _ => Err(expected("x,y", text)),
    }
}

fn size(text: &str) -> Result<Size, Refusal> {
    match numbers(text).as_deref() {
        Some(&[width, height]) if width != height => {
            Err(Refusal::because("the board must be square"))
        }
        Some(&[lines] | &[lines, _]) => Size::new(lines).map_err(Refusal::because),
        _ => Err(expected("a board size", text)),
    }
}

fn balance(stones: usize, text: &str) -> Result<Command, Refusal> {
    match numbers(text).as_deref() {
        Some(&[]) => Ok(Command::Balance { stones, lead: 0 }),
        Some(&[lead]) => Ok(Command::Balance { stones, lead }),
        _ => Err(expected("a score", text)),
    }
}

/// `INFO` is never answered, so a bad value can only be ignored.
fn setting(text: &str) -> Option<Command> {
    let (name, value) = split_word(text);
    let key = Key::from_str(name, true).ok()?;
    let value: i128 = value.parse().ok()?;
    Some(Command::Info(
        key,
        value.clamp(i64::MIN.into(), i64::MAX.into()) as i64,
    ))
}

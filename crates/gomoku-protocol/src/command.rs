//! What a manager says to an engine, read line by line.
//!
//! Shared by this project's crates only; later releases may change it.

use gomoku_core::Size;

/// A longer line is refused. The longest real one is a folder's path.
pub const LONGEST_LINE: usize = 8192;
/// How much of a bad word an error repeats.
const LONGEST_QUOTE: usize = 40;

/// Zero-based from the top left, and not yet checked against the board.
pub type Xy = (i32, i32);

/// Whose a listed stone is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Engine,
    Opponent,
}

/// The commands that are followed by a list of stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    Board,
    YxBoard,
    Swap2Board,
}

/// The `INFO` keys that mean something to our engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    TimeoutTurn,
    TimeoutMatch,
    TimeLeft,
    MaxMemory,
    Rule,
    MaxNode,
    MaxDepth,
    ThreadNum,
    HashSize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Start(Size),
    Restart,
    Begin,
    Turn(Xy),
    Stones(Listing, Vec<(Xy, Owner)>),
    Takeback(Xy),
    Play(Xy),
    Info(Key, i64),
    About,
    End,
    Stop,
    ShowForbidden,
    BestMoves(usize),
}

/// A line that cannot be obeyed. It displays as the reply.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("UNKNOWN command {0}")]
    Unknown(String),
    #[error("ERROR {0}")]
    Error(String),
}

impl Refusal {
    pub(crate) fn because(cause: impl ToString) -> Self {
        Self::Error(cause.to_string())
    }
}

/// A list of stones that awaits its `DONE`.
struct OpenList {
    listing: Listing,
    /// The first bad line spoils the list, but the rest must still be read.
    stones: Result<Vec<(Xy, Owner)>, Refusal>,
}

/// Turns lines into commands.
#[derive(Default)]
pub struct Parser {
    list: Option<OpenList>,
}

impl Parser {
    /// The command that this line completes. Blank lines, the inside of a list and settings that
    /// mean nothing here give `None`.
    pub fn feed(&mut self, line: &str) -> Option<Result<Command, Refusal>> {
        let is_too_long = line.len() > LONGEST_LINE;
        let (word, rest) = split_word(line.trim_start_matches('\u{feff}'));
        let name = word.to_ascii_uppercase();
        if let Some(list) = &mut self.list {
            match name.as_str() {
                "" => return None,
                "END" => return Some(Ok(Command::End)),
                "DONE" => {
                    let OpenList { listing, stones } = self.list.take()?;
                    return Some(stones.map(|stones| Command::Stones(listing, stones)));
                }
                _ => list.add(line),
            }
            return None;
        }
        let mut open = |listing| {
            self.list = Some(OpenList {
                listing,
                stones: Ok(Vec::new()),
            });
            None
        };
        Some(match name.as_str() {
            "" => return None,
            "INFO" => return setting(rest).map(Ok),
            _ if is_too_long => Err(Refusal::because(format!(
                "a line may have {LONGEST_LINE} bytes"
            ))),
            "BOARD" => return open(Listing::Board),
            "YXBOARD" => return open(Listing::YxBoard),
            "SWAP2BOARD" => return open(Listing::Swap2Board),
            "START" | "RECTSTART" => size(rest).map(Command::Start),
            "RESTART" => Ok(Command::Restart),
            "BEGIN" => Ok(Command::Begin),
            "TURN" => xy(rest).map(Command::Turn),
            "TAKEBACK" => xy(rest).map(Command::Takeback),
            "PLAY" => xy(rest).map(Command::Play),
            "ABOUT" => Ok(Command::About),
            "END" => Ok(Command::End),
            "YXSTOP" | "STOP" => Ok(Command::Stop),
            "YXSHOWFORBID" => Ok(Command::ShowForbidden),
            "YXNBEST" => match rest.parse() {
                Ok(count @ 1..) => Ok(Command::BestMoves(count)),
                _ => Err(expected("a number of moves", rest)),
            },
            _ => Err(Refusal::Unknown(quoted(word))),
        })
    }
}

impl OpenList {
    fn add(&mut self, line: &str) {
        let Ok(stones) = &mut self.stones else { return };
        let refusal = match (numbers(line).as_deref(), self.listing) {
            _ if stones.len() >= Size::MAX.area() => {
                Refusal::because("more stones than a board holds")
            }
            (Some(&[x, y, 1]), _) | (Some(&[x, y]), Listing::Swap2Board) => {
                return stones.push(((x, y), Owner::Engine));
            }
            (Some(&[x, y, 2]), _) => return stones.push(((x, y), Owner::Opponent)),
            (_, Listing::Swap2Board) => expected("x,y or DONE", line.trim()),
            _ => expected("x,y,1 or x,y,2 or DONE", line.trim()),
        };
        self.stones = Err(refusal);
    }
}

fn split_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim_start())
}

fn numbers(text: &str) -> Option<Vec<i32>> {
    let words = text.split(|c: char| c == ',' || c.is_whitespace());
    words
        .filter(|word| !word.is_empty())
        .map(|word| word.parse().ok())
        .collect()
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

/// `INFO` is never answered, so a bad value can only be ignored.
fn setting(text: &str) -> Option<Command> {
    let (name, value) = split_word(text);
    let key = match name.to_ascii_lowercase().as_str() {
        "timeout_turn" => Key::TimeoutTurn,
        "timeout_match" => Key::TimeoutMatch,
        "time_left" => Key::TimeLeft,
        "max_memory" => Key::MaxMemory,
        "rule" => Key::Rule,
        "max_node" => Key::MaxNode,
        "max_depth" => Key::MaxDepth,
        "thread_num" => Key::ThreadNum,
        "hash_size" => Key::HashSize,
        _ => return None,
    };
    let value: i128 = value.parse().ok()?;
    Some(Command::Info(
        key,
        value.clamp(i64::MIN.into(), i64::MAX.into()) as i64,
    ))
}

fn expected(wanted: &str, found: &str) -> Refusal {
    Refusal::Error(format!("expected {wanted}, found {}", quoted(found)))
}

/// Short and on one line, whatever it held.
fn quoted(text: &str) -> String {
    format!("{:?}", text.chars().take(LONGEST_QUOTE).collect::<String>())
}

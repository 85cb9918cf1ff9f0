//! Reading any format, told from the content.

mod builder;
mod detect;
mod lists;
mod playok;
mod psq;
mod renlib;
mod rif;
mod sgf;
mod sgf_syntax;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use gomoku_core::record::Record;
use gomoku_core::{Rule, Size, SizeError};

pub(crate) use builder::extend_comment;

use crate::encoding::decode_file;
use crate::{Encoding, Limit, ReadError, Warning, limits};

/// A format that can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Sgf,
    Psq,
    RenLib,
    Pos,
    PlayOk,
    YixinSav,
    Rif,
    MoveText,
    GomocupOpenings,
}

impl Source {
    /// The usual extensions, for a file dialog.
    pub const EXTENSIONS: [&str; 7] = ["sgf", "psq", "lib", "pos", "txt", "sav", "rif"];
}

/// What a reader cannot learn from the bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadOptions {
    /// The file's name, if any. It settles doubts about the format, and can hold a PSQ's result.
    pub file_name: String,
    /// Replaces the guess at the encoding.
    pub encoding: Option<Encoding>,
    /// The board for move text, if the moves fit on it.
    pub size: Size,
    /// The rule for move text.
    pub rule: Rule,
}

impl Default for ReadOptions {
    fn default() -> Self {
        Self {
            file_name: String::new(),
            encoding: None,
            size: Size::TOURNAMENT,
            rule: Rule::Freestyle,
        }
    }
}

/// What a file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    pub source: Source,
    /// At least one game.
    pub games: Vec<Loaded>,
}

/// One game of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Loaded {
    pub record: Record,
    pub warnings: Vec<Warning>,
}

/// Reads a file. One that is too large is refused unread.
///
/// # Errors
/// Says why no game could be read, in words that follow the file's name.
pub fn open(path: &Path, encoding: Option<Encoding>) -> Result<Document, ReadError> {
    let bytes = file_bytes(path)?;
    let file_name = path.file_name().unwrap_or_default().to_string_lossy();
    let options = ReadOptions {
        file_name: file_name.into_owned(),
        encoding,
        ..ReadOptions::default()
    };
    read(&bytes, &options)
}

/// Any text file, in whatever encoding, with its lines ended by LF.
///
/// # Errors
/// Fails if the file cannot be read or is too large.
pub fn open_text(path: &Path) -> Result<String, ReadError> {
    Ok(without_padding(&decode_file(&file_bytes(path)?, None)).to_owned())
}

fn file_bytes(path: &Path) -> Result<Vec<u8>, ReadError> {
    let file = File::open(path)?;
    let length = usize::try_from(file.metadata()?.len()).unwrap_or(usize::MAX);
    limits::check(length, Limit::Bytes)?;
    let mut bytes = Vec::with_capacity(length);
    // A pipe or a device has no length to check.
    let most = limits::BYTES as u64;
    file.take(most + 1).read_to_end(&mut bytes)?;
    limits::check(bytes.len(), Limit::Bytes)?;
    Ok(bytes)
}

/// Reads the bytes of a file, or pasted text.
///
/// # Errors
/// Says why no game could be read.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Document, ReadError> {
    limits::check(bytes.len(), Limit::Bytes)?;
    if let Some(source) = detect::surely_binary(bytes) {
        return read_as(source, bytes, options);
    }
    let text = decode_file(bytes, options.encoding);
    let text = without_padding(&text);
    if let Some(source) = detect::by_signature(text) {
        return read_text(source, text, options);
    }
    let name = options.file_name.to_lowercase();
    let extension = name.rsplit_once('.').map_or("", |(_, end)| end);
    let is_text = !text.contains(|c: char| c.is_control() && !c.is_whitespace());
    let as_text = if is_text {
        read_text(detect::unsigned_text(text, &name, extension), text, options)
    } else {
        Err(ReadError::UnknownFormat)
    };
    as_text.or_else(|error| {
        let source = detect::perhaps_binary(bytes, extension, is_text).ok_or(error)?;
        read_as(source, bytes, options)
    })
}

/// Reads bytes whose format is known.
///
/// # Errors
/// Says why no game could be read.
pub fn read_as(source: Source, bytes: &[u8], options: &ReadOptions) -> Result<Document, ReadError> {
    limits::check(bytes.len(), Limit::Bytes)?;
    let game = match source {
        Source::RenLib => renlib::read(bytes, options.encoding)?,
        Source::Pos => lists::pos(bytes)?,
        _ => {
            let text = decode_file(bytes, options.encoding);
            return read_text(source, without_padding(&text), options);
        }
    };
    let games = vec![game];
    Ok(Document { source, games })
}

fn read_text(source: Source, text: &str, options: &ReadOptions) -> Result<Document, ReadError> {
    let games = match source {
        _ if text.is_empty() => Vec::new(),
        Source::Sgf => sgf::read(text)?,
        Source::Psq => vec![psq::read(text, &options.file_name)?],
        Source::PlayOk => playok::read(text)?,
        Source::Rif => rif::read(text)?,
        Source::YixinSav => vec![lists::yixin_sav(text)?],
        Source::GomocupOpenings => lists::openings(text, options)?,
        Source::MoveText => lists::move_text(text, options)?,
        Source::RenLib | Source::Pos => return Err(ReadError::UnknownFormat),
    };
    if games.is_empty() {
        return Err(ReadError::Empty);
    }
    Ok(Document { source, games })
}

/// Old editors end a file with Ctrl+Z, and some programs with zeros.
fn without_padding(text: &str) -> &str {
    text.trim_end_matches(|c: char| c.is_whitespace() || c == '\0' || c == '\u{1a}')
}

/// The lines that are not blank, trimmed, with their numbers.
fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let lines = text.lines().map(str::trim);
    (1..).zip(lines).filter(|(_, line)| !line.is_empty())
}

fn line_at(text: &str, offset: usize) -> usize {
    let before = text.bytes().take(offset);
    1 + before.filter(|&byte| byte == b'\n').count()
}

/// The pieces between commas, semicolons and white space.
fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let pieces = text.split(|c: char| c.is_whitespace() || ",;，；、".contains(c));
    pieces.filter(|word| !word.is_empty())
}

/// A signed integer. One too large to hold is still a number, and off every board.
fn integer(word: &str) -> Option<i32> {
    let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| word.parse().unwrap_or(i32::MAX))
}

/// The size of a board, or why it is not supported.
fn square_board(width: &str, height: &str) -> Result<Size, String> {
    let [width, height] = [width, height].map(crate::problem::excerpt);
    if width != height {
        return Err(format!(
            "the board is {width}×{height}, and only square boards are supported"
        ));
    }
    width.parse().map_err(|why: SizeError| why.to_string())
}

//! Reading any format, told from the content.

mod builder;
mod collection;
mod contest;
mod detect;
mod document;
mod foreign;
mod gzip;
mod link;
mod lists;
mod playok;
mod positions;
mod psq;
mod rec;
mod renlib;
mod rif;
mod rif_tables;
mod rows;
mod sgf;
mod sgf_node;
mod sgf_syntax;
mod sink;
mod text;
mod typed;
mod yixin_db;

use std::borrow::Cow;
use std::io::Read;
use std::ops::ControlFlow;
use std::path::Path;

pub(crate) use builder::extend_comment;
pub use document::{Document, ReadOptions, Source};
pub(crate) use renlib::text_to_guess_from;
use sink::GameSink;
use text::without_padding;

use crate::decoder::Decoder;
use crate::{Encoding, FileError, Game, Limit, ReadError, Warning, budget, limits};

impl Game {
    /// Every game in a file, and at least one. The format and the encoding are told from the content.
    ///
    /// # Errors
    /// Fails if the file cannot be read, is of another kind, holds no game or is too large.
    pub fn open(path: impl AsRef<Path>) -> Result<Vec<Self>, FileError> {
        let path = path.as_ref();
        let games = open(path, None).map(Document::into_games);
        games.map_err(|error| FileError::reading(Some(path), error))
    }

    /// Every game in a file's bytes or in move text, and at least one.
    ///
    /// ```
    /// let games = gomoku_record::Game::parse("1. H8 I9 2. G7")?;
    /// assert_eq!(games[0].position().stone_count(), 3);
    /// # Ok::<(), gomoku_record::FileError>(())
    /// ```
    ///
    /// # Errors
    /// Fails if the bytes are of another kind, hold no game or are too many.
    pub fn parse(bytes: impl AsRef<[u8]>) -> Result<Vec<Self>, FileError> {
        let games = read(bytes.as_ref(), &ReadOptions::default()).map(Document::into_games);
        games.map_err(|error| FileError::reading(None, error))
    }
}

/// Reads a file. One that is too large is refused unread.
///
/// # Errors
/// Says why no game could be read, in words that follow the file's name.
pub fn open(path: &Path, encoding: Option<Encoding>) -> Result<Document, ReadError> {
    read(&file_bytes(path)?, &ReadOptions::for_file(path, encoding))
}

/// Any text file, in whatever encoding, with its lines ended by LF.
///
/// # Errors
/// Fails if the file cannot be read or is too large.
pub fn open_text(path: &Path) -> Result<String, ReadError> {
    Ok(without_padding(&Decoder::file(&file_bytes(path)?, None, 0)?.1).to_owned())
}

/// A file's bytes.
///
/// # Errors
/// Fails if the file cannot be read or is too large.
pub fn file_bytes(path: &Path) -> Result<Vec<u8>, ReadError> {
    let file = crate::open_file(path)?;
    let length = usize::try_from(file.metadata()?.len()).unwrap_or(usize::MAX);
    budget::check(length, Limit::Bytes)?;
    let mut bytes = Vec::with_capacity(length);
    // A pipe or a device has no length to check.
    let most = limits::BYTES as u64;
    file.take(most + 1).read_to_end(&mut bytes)?;
    budget::check(bytes.len(), Limit::Bytes)?;
    Ok(bytes)
}

/// Reads the bytes of a file, or pasted text.
///
/// # Errors
/// Says why no game could be read.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Document, ReadError> {
    read_into(bytes, options, &mut GameSink::default())
}

/// Hands over the games one by one, until `take` breaks off. Returns the file's own warnings.
///
/// # Errors
/// Says why the file was not read to its end. The games before the fault may have been handed over.
pub fn read_each(
    bytes: &[u8],
    options: &ReadOptions,
    take: &mut dyn FnMut(Game) -> ControlFlow<()>,
) -> Result<Vec<Warning>, ReadError> {
    let mut sink = GameSink {
        take: Some(&mut *take),
        ..GameSink::default()
    };
    let document = read_into(bytes, options, &mut sink)?;
    match document.games.into_iter().try_for_each(take) {
        ControlFlow::Continue(()) => Ok(document.warnings),
        ControlFlow::Break(()) => Err(ReadError::Stopped),
    }
}

fn read_into(
    bytes: &[u8],
    options: &ReadOptions,
    sink: &mut GameSink,
) -> Result<Document, ReadError> {
    budget::check(bytes.len(), Limit::Bytes)?;
    if !gzip::is_packed(bytes) || detect::surely_binary(bytes, "").is_some() {
        return read_unpacked(bytes, options, sink);
    }
    let (plain, is_cut_short) = gzip::unpack(bytes)?;
    let mut options = options.clone();
    if extension(&options.file_name).eq_ignore_ascii_case("gz") {
        options
            .file_name
            .truncate(options.file_name.len() - ".gz".len());
    }
    sink.held += bytes.len();
    let mut document = read_unpacked(&plain, &options, sink)?;
    document.is_packed = true;
    if let Some(last) = document.games.last_mut()
        && is_cut_short
        && !last.warnings.contains(&Warning::Truncated)
    {
        Warning::Truncated.add_to(&mut last.warnings);
    }
    Ok(document)
}

fn read_unpacked(
    bytes: &[u8],
    options: &ReadOptions,
    sink: &mut GameSink,
) -> Result<Document, ReadError> {
    let name = options.file_name.to_lowercase();
    let extension = extension(&name);
    if let Some(source) = detect::surely_binary(bytes, extension) {
        return read_known(source, bytes, options, sink);
    }
    let (decoder, text) = decode(bytes, options, sink)?;
    let text = without_padding(&text);
    let is_text = !text.contains(|c: char| c.is_control() && !c.is_whitespace());
    let source = match detect::by_signature(text) {
        Some((source, before)) => Some(source).filter(|_| !foreign::quotes(before)),
        None if is_text && !foreign::is_data_or_code(text) => {
            Some(detect::unsigned_text(text, &name, extension))
        }
        None => None,
    };
    let as_text = source.map_or(Err(ReadError::UnknownFormat), |source| {
        read_text(source, text, &decoder, options, sink)
    });
    as_text.or_else(|error| {
        let source = detect::perhaps_binary(bytes, extension, is_text || source.is_some());
        let source = source.filter(|_| !sink.has_given).ok_or(error)?;
        sink.games = Vec::new();
        read_known(source, bytes, options, sink)
    })
}

fn decode<'a>(
    bytes: &'a [u8],
    options: &ReadOptions,
    sink: &mut GameSink,
) -> Result<(Decoder, Cow<'a, str>), ReadError> {
    let (decoder, text) = Decoder::file(bytes, options.encoding, sink.held)?;
    sink.held += bytes.len();
    if let Cow::Owned(text) = &text {
        sink.held += text.len();
    }
    Ok((decoder, text))
}

fn extension(name: &str) -> &str {
    name.rsplit_once('.').map_or("", |(_, end)| end)
}

/// Whether [`read`] would take the bytes for a Yixin database.
pub fn is_yixin_db(bytes: &[u8], options: &ReadOptions) -> bool {
    let name = options.file_name.to_lowercase();
    detect::surely_binary(bytes, extension(&name)) == Some(Source::YixinDb)
}

/// Reads bytes whose format is known.
///
/// # Errors
/// Says why no game could be read.
pub fn read_as(source: Source, bytes: &[u8], options: &ReadOptions) -> Result<Document, ReadError> {
    budget::check(bytes.len(), Limit::Bytes)?;
    read_known(source, bytes, options, &mut GameSink::default())
}

fn read_known(
    source: Source,
    bytes: &[u8],
    options: &ReadOptions,
    sink: &mut GameSink,
) -> Result<Document, ReadError> {
    match source {
        Source::RenLib => renlib::read(bytes, options.encoding, sink.budget()),
        Source::YixinDb => yixin_db::read(bytes, options.encoding),
        Source::Pos => Ok(Document::new(source, vec![lists::pos(bytes)?])),
        _ => {
            let (decoder, text) = decode(bytes, options, sink)?;
            read_text(source, without_padding(&text), &decoder, options, sink)
        }
    }
}

fn read_text(
    source: Source,
    text: &str,
    decoder: &Decoder,
    options: &ReadOptions,
    sink: &mut GameSink,
) -> Result<Document, ReadError> {
    let (mut declared, mut has_text_around) = (None, false);
    match source {
        _ if text.is_empty() => {}
        Source::Sgf => {
            let file = sgf::read(text, options.asked_size, sink)?;
            (declared, has_text_around) = (file.charset, file.has_text_around);
        }
        Source::Rif => {
            declared = rif::declared_encoding(text);
            rif::read(text, sink)?;
        }
        Source::Psq => psq::read(text, &options.file_name, sink)?,
        Source::Rec => sink.push(rec::read(text, options, sink.budget())?)?,
        Source::PlayOk => playok::read(text, options.asked_size, sink)?,
        Source::YixinSav => sink.push(lists::yixin_sav(text)?)?,
        Source::GomocupOpenings => lists::openings(text, options, sink)?,
        Source::MoveText => typed::read(text, options, sink)?,
        Source::Link => link::read(text, options, sink)?,
        Source::Collection => collection::read(text, options, sink)?,
        Source::Positions => positions::read(text, options, sink)?,
        Source::Contest => contest::read(text, sink)?,
        Source::RenLib | Source::Pos | Source::YixinDb => return Err(ReadError::UnknownFormat),
    }
    let games = std::mem::take(&mut sink.games);
    if games.is_empty() {
        return Err(ReadError::Empty);
    }
    let mut document = Document::new(source, games).decoded_by(decoder, declared.as_deref());
    document.has_text_around = has_text_around;
    Ok(document)
}

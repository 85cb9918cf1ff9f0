//! Reading any format, told from the content.

mod builder;
mod contest;
mod detect;
mod document;
mod link;
mod lists;
mod playok;
mod psq;
mod renlib;
mod rif;
mod sgf;
mod sgf_node;
mod sgf_syntax;
mod spill;
mod text;
mod typed;
mod yixin_db;

use std::io::Read;
use std::ops::ControlFlow;
use std::path::Path;

pub(crate) use builder::extend_comment;
pub use document::{Document, Loaded, ReadOptions, Source};
pub(crate) use renlib::text_to_guess_from;
use spill::Spill;
use text::without_padding;

use crate::encoding::Decoder;
use crate::{Encoding, Limit, ReadError, Warning, limits};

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
    Ok(without_padding(&Decoder::file(&file_bytes(path)?, None).1).to_owned())
}

/// A file's bytes.
///
/// # Errors
/// Fails if the file cannot be read or is too large.
pub fn file_bytes(path: &Path) -> Result<Vec<u8>, ReadError> {
    let file = crate::open_file(path)?;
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
    read_spilling(bytes, options, &mut Spill::default())
}

/// Hands over the games one by one, until `take` breaks off. Returns the file's own warnings.
///
/// # Errors
/// Says why the file was not read to its end. The games before the fault may have been handed over.
pub fn read_each(
    bytes: &[u8],
    options: &ReadOptions,
    take: &mut dyn FnMut(Loaded) -> ControlFlow<()>,
) -> Result<Vec<Warning>, ReadError> {
    let mut spill = Spill {
        take: Some(&mut *take),
        has_given: false,
    };
    let document = read_spilling(bytes, options, &mut spill)?;
    match document.games.into_iter().try_for_each(take) {
        ControlFlow::Continue(()) => Ok(document.warnings),
        ControlFlow::Break(()) => Err(ReadError::Stopped),
    }
}

fn read_spilling(
    bytes: &[u8],
    options: &ReadOptions,
    spill: &mut Spill,
) -> Result<Document, ReadError> {
    limits::check(bytes.len(), Limit::Bytes)?;
    let name = options.file_name.to_lowercase();
    let extension = extension(&name);
    if let Some(source) = detect::surely_binary(bytes, extension) {
        return read_as(source, bytes, options);
    }
    let (decoder, text) = Decoder::file(bytes, options.encoding);
    let text = without_padding(&text);
    let is_text = !text.contains(|c: char| c.is_control() && !c.is_whitespace());
    let source = match detect::by_signature(text) {
        Some(source) => Some(source),
        None if is_text => Some(detect::unsigned_text(text, &name, extension)),
        None => None,
    };
    let as_text = source.map_or(Err(ReadError::UnknownFormat), |source| {
        read_text(source, text, &decoder, options, spill)
    });
    as_text.or_else(|error| {
        let source = detect::perhaps_binary(bytes, extension, source.is_some());
        let source = source.filter(|_| !spill.has_given).ok_or(error)?;
        read_as(source, bytes, options)
    })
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
    limits::check(bytes.len(), Limit::Bytes)?;
    match source {
        Source::RenLib => renlib::read(bytes, options.encoding),
        Source::YixinDb => yixin_db::read(bytes, options.encoding),
        Source::Pos => Ok(Document::new(source, vec![lists::pos(bytes)?])),
        _ => {
            let (decoder, text) = Decoder::file(bytes, options.encoding);
            read_text(
                source,
                without_padding(&text),
                &decoder,
                options,
                &mut Spill::default(),
            )
        }
    }
}

fn read_text(
    source: Source,
    text: &str,
    decoder: &Decoder,
    options: &ReadOptions,
    spill: &mut Spill,
) -> Result<Document, ReadError> {
    let (mut declared, mut has_text_around) = (None, false);
    let games = match source {
        _ if text.is_empty() => Vec::new(),
        Source::Sgf => {
            let file = sgf::read(text, spill)?;
            (declared, has_text_around) = (file.charset, file.has_text_around);
            file.games
        }
        Source::Rif => {
            declared = rif::declared_encoding(text);
            rif::read(text, spill)?
        }
        Source::Psq => psq::read(text, &options.file_name, spill)?,
        Source::Rec => vec![psq::rec(text)?],
        Source::PlayOk => playok::read(text, spill)?,
        Source::YixinSav => vec![lists::yixin_sav(text)?],
        Source::GomocupOpenings => lists::openings(text, options)?,
        Source::MoveText => typed::read(text, options, spill)?,
        Source::Link => link::read(text, options)?,
        Source::Contest => contest::read(text, spill)?,
        Source::RenLib | Source::Pos | Source::YixinDb => return Err(ReadError::UnknownFormat),
    };
    if games.is_empty() {
        return Err(ReadError::Empty);
    }
    let mut document = Document::new(source, games).decoded_by(decoder, declared.as_deref());
    document.has_text_around = has_text_around;
    Ok(document)
}

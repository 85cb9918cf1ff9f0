//! Writing records and diagrams, and saying what each format loses.

mod growth;
mod line;
mod losses;
mod renlib;
mod sgf;
mod sharing;
mod yixin_db;

use std::path::Path;

use gomoku_rules::record::{NodeId, Record};

use crate::booklet::{Booklet, Captions};
use crate::{FileError, Format, Game, Loss, Written, diagram, save_file};
use losses::Writer;
pub use sharing::{moves_text, web_link};

impl Game {
    /// Writes this game in the format of the path's extension: `sgf`, `psq`, `txt`, `lib`, `png`,
    /// `svg`, `gif` or `html`. Gives a sentence for each thing that the format could not hold.
    ///
    /// A file that is there is replaced in one step, with any other games in it.
    ///
    /// # Errors
    /// Fails on another extension, or if the file cannot be written. The old file then stays whole.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<Vec<String>, FileError> {
        let path = path.as_ref();
        let format = Format::of_path(path).ok_or_else(|| FileError::unknown_extension(path))?;
        let written = write(&self.record, format);
        save_file(path, &written.bytes).map_err(|why| FileError::writing(path, why))?;
        Ok(written.losses.iter().map(ToString::to_string).collect())
    }
}

/// Writes a game. A diagram shows the end of its main line.
pub fn write(record: &Record, format: Format) -> Written {
    write_at(record, record.line_end(NodeId::ROOT), format)
}

/// Writes a game. A PNG or SVG diagram shows the position at `node`.
pub fn write_at(record: &Record, node: NodeId, format: Format) -> Written {
    let mut losses = Vec::new();
    let bytes = match format {
        Format::Sgf | Format::YixinDb | Format::Html => return write_all([record], format),
        Format::Psq => return write_with(line::psq, record, format),
        Format::Text => return write_with(line::text, record, format),
        Format::RenLib => return write_with(renlib::write, record, format),
        Format::Png => diagram::png(record, node),
        Format::Svg => diagram::svg(record, node).into_bytes(),
        Format::Gif => diagram::gif(record, &mut losses),
    };
    losses.extend(losses::common(record, node, format, None));
    Written { bytes, losses }
}

fn write_with(write: Writer, record: &Record, format: Format) -> Written {
    let mut losses = Vec::new();
    let shared = losses::common(record, NodeId::ROOT, format, Some(write));
    let bytes = write(record, &mut losses);
    losses.extend(shared);
    Written { bytes, losses }
}

/// Writes all the games as SGF, move text, a Yixin database or pages, or the first in another format.
pub fn write_all<'a>(records: impl IntoIterator<Item = &'a Record>, format: Format) -> Written {
    let mut records = records.into_iter().peekable();
    let mut written = Written::default();
    let Some(first) = records.next() else {
        return written;
    };
    let has_others = records.peek().is_some();
    let all = std::iter::once(first).chain(records);
    match format {
        Format::YixinDb => written.bytes = yixin_db::write(all, &mut written.losses),
        Format::Html => written = Booklet::of_games(all, Captions::default()).write(),
        Format::Sgf => written.bytes = sgf::write(all).into_bytes(),
        Format::Text if has_others => written = game_per_line(all),
        _ => {
            written = write(first, format);
            if has_others {
                written.losses.insert(0, Loss::OtherGames(all.count() - 1));
            }
        }
    }
    written
}

/// Writes a game so that others can follow it in the file, if the format holds many.
pub fn write_one_of_many(record: &Record, format: Format) -> Written {
    match format {
        Format::Text => game_per_line(std::iter::once(record)),
        _ => write(record, format),
    }
}

/// Each line ends with its result, which tells it from a line of one long game.
fn game_per_line<'a>(records: impl Iterator<Item = &'a Record>) -> Written {
    let (mut bytes, mut losses) = (Vec::new(), Vec::new());
    for record in records {
        let mut line = write_with(line::text_with_result, record, Format::Text);
        line.losses.retain(|loss| !losses.contains(loss));
        losses.extend(line.losses);
        bytes.extend(line.bytes);
    }
    Written { bytes, losses }
}

//! The file in which unfinished work waits.

use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use gomoku_rules::Position;
use gomoku_rules::record::Hashes;

use crate::graph::Graph;

/// The version follows as a digit and a line's end, then the content, and last its CRC-32.
const MARK: &[u8] = b"gomoku proof work ";
const VERSION: &[u8] = b"1\n";

#[derive(Debug, thiserror::Error)]
pub enum WorkFileError {
    #[error("{0}: {1}")]
    Io(PathBuf, io::Error),
    #[error("{0}: it is damaged, or holds no work of the prover's; remove it to start again")]
    Damaged(PathBuf),
    #[error("{0}: a later version of the program wrote it")]
    Later(PathBuf),
    #[error("{0}: it holds the work on another position or rule")]
    OtherPosition(PathBuf),
}

/// The same for a position in any move order and orientation.
pub fn work_file_name(position: &Position) -> String {
    let (rule, size, key) = (position.rule(), position.size(), Hashes::of(position).key());
    format!("{rule}-{size}-{:016x}.work", key.0)
}

/// The solver's nodes for each defence and the graph, if there is a file.
pub fn read(path: &Path, position: &Position) -> Result<Option<(u64, Graph)>, WorkFileError> {
    let (mut bytes, failed) = (Vec::new(), |error| WorkFileError::Io(path.into(), error));
    let mut file = match gomoku_record::open_file(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        file => file.map_err(failed)?,
    };
    let damaged = || WorkFileError::Damaged(path.into());
    // Another kind of file may be of any size.
    (file
        .by_ref()
        .take(MARK.len() as u64)
        .read_to_end(&mut bytes))
    .map_err(failed)?;
    if std::mem::take(&mut bytes) != MARK {
        return Err(damaged());
    }
    file.read_to_end(&mut bytes).map_err(failed)?;
    let rest = bytes
        .strip_prefix(VERSION)
        .ok_or_else(|| match bytes.first() {
            Some(b'1'..=b'9') if bytes.len() > 1 => WorkFileError::Later(path.into()),
            _ => damaged(),
        })?;
    let (content, sum) = rest.split_last_chunk().ok_or_else(damaged)?;
    if crc32fast::hash(content) != u32::from_le_bytes(*sum) {
        return Err(damaged());
    }
    let (name, nodes, graph): (String, _, _) =
        postcard::from_bytes(content).map_err(|_| damaged())?;
    match name == work_file_name(position) {
        true => Ok(Some((nodes, graph))),
        false => Err(WorkFileError::OtherPosition(path.into())),
    }
}

pub fn content(position: &Position, nodes: u64, graph: &Graph) -> Vec<u8> {
    postcard::to_stdvec(&(work_file_name(position), nodes, graph)).expect("all of it has a length")
}

pub fn write(path: &Path, content: &[u8]) -> Result<(), WorkFileError> {
    let sum = crc32fast::hash(content).to_le_bytes();
    let save = || {
        path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
        gomoku_record::save_with(path, |file| {
            [MARK, VERSION, content, &sum]
                .iter()
                .try_for_each(|part| file.write_all(part))
        })
    };
    save().map_err(|error| WorkFileError::Io(path.into(), error))
}

//! Lines from another program, which may end them in any way or never.

use std::io::{BufReader, Read};

/// The lines that are not empty, ended by CR or LF, each cut to `longest` bytes.
pub fn lines_of(pipe: impl Read, longest: usize) -> impl Iterator<Item = String> {
    let mut bytes = BufReader::new(pipe).bytes().map_while(Result::ok);
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        for byte in bytes.by_ref() {
            match byte {
                b'\r' | b'\n' if line.is_empty() => {}
                b'\r' | b'\n' => break,
                _ if line.len() == longest => {}
                _ => line.push(byte),
            }
        }
        (!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned())
    })
}

//! Files packed with gzip, as RenjuNet's download is.

use std::io::{ErrorKind, Read};

use flate2::bufread::MultiGzDecoder;

use crate::{Limit, ReadError, budget, limits};

pub fn is_packed(bytes: &[u8]) -> bool {
    bytes.starts_with(&[0x1f, 0x8b, 0x08])
}

/// The bytes inside, and whether the file ends before they do.
pub fn unpack(bytes: &[u8]) -> Result<(Vec<u8>, bool), ReadError> {
    let mut plain = Vec::new();
    let mut packed = MultiGzDecoder::new(bytes).take(limits::BYTES as u64 + 1);
    let outcome = packed.read_to_end(&mut plain);
    budget::check(plain.len(), Limit::Bytes)?;
    plain.shrink_to_fit();
    match outcome {
        Ok(_) => Ok((plain, false)),
        Err(error) if error.kind() == ErrorKind::UnexpectedEof && !plain.is_empty() => {
            Ok((plain, true))
        }
        Err(error) if error.kind() == ErrorKind::OutOfMemory => {
            Err(ReadError::OverLimit(Limit::Memory))
        }
        Err(_) => Err(ReadError::BadPacking),
    }
}

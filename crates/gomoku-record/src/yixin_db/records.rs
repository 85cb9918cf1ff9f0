//! A database's keys and values, unpacked as they are needed.

use std::io::{self, BufReader, Read, Take};

use crate::{Limit, ReadError, budget, limits};

pub const LZ4_MAGIC: &[u8] = b"\x04\x22\x4d\x18";

pub struct Records<'a> {
    /// Ends one byte past the limit.
    rest: BufReader<Take<Box<dyn Read + 'a>>>,
    awaited: u32,
    key: Vec<u8>,
    value: Vec<u8>,
}

impl<'a> Records<'a> {
    pub fn new(bytes: &'a [u8]) -> io::Result<Self> {
        let plain: Box<dyn Read> = match bytes.starts_with(LZ4_MAGIC) {
            true => Box::new(lz4::Decoder::new(bytes)?),
            false => Box::new(bytes),
        };
        let (mut rest, mut count) = (BufReader::new(plain.take(limits::BYTES as u64 + 1)), [0; 4]);
        let has_count = rest.read_exact(&mut count).is_ok();
        Ok(Self {
            rest,
            awaited: if has_count {
                u32::from_le_bytes(count)
            } else {
                1
            },
            key: Vec::new(),
            value: Vec::new(),
        })
    }

    /// The next key and value, if they are whole.
    pub fn next(&mut self) -> Option<(&[u8], &[u8])> {
        let awaited = self.awaited.checked_sub(1)?;
        read_field(&mut self.rest, &mut self.key).ok()?;
        // An empty key has no value.
        match self.key.is_empty() {
            true => self.value.clear(),
            false => read_field(&mut self.rest, &mut self.value).ok()?,
        }
        self.awaited = awaited;
        Some((&self.key, &self.value))
    }

    /// How many bytes follow the last record; `None` if the file is cut or its packing damaged.
    pub fn finish(mut self) -> Result<Option<usize>, ReadError> {
        let extra = io::copy(&mut self.rest, &mut io::sink()).ok();
        let unread = self.rest.get_ref().limit() as usize;
        budget::check(limits::BYTES + 1 - unread, Limit::Bytes)?;
        Ok(extra
            .filter(|_| self.awaited == 0)
            .map(|extra| extra as usize))
    }
}

fn read_field(file: &mut impl Read, field: &mut Vec<u8>) -> io::Result<()> {
    let mut length = [0; 2];
    file.read_exact(&mut length)?;
    field.resize(u16::from_le_bytes(length).into(), 0);
    file.read_exact(field)
}

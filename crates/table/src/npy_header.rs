//! The header of an array in NumPy's format.

use std::io::{self, Read};

use ndarray_npy::npy::header::{Header, ReadHeaderError};

/// The parser's time doubles with each level of brackets. A matrix's header has two.
const DEEPEST_NESTING: usize = 8;

pub(crate) fn read(reader: impl Read) -> Result<Header, ReadHeaderError> {
    Header::from_reader(&mut Shallow { reader, depth: 0 })
}

/// Passes bytes on, and fails where their brackets nest too deeply.
struct Shallow<R> {
    reader: R,
    depth: usize,
}

impl<R: Read> Read for Shallow<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.reader.read(buffer)?;
        for byte in &buffer[..length] {
            match byte {
                b'(' | b'[' | b'{' => self.depth += 1,
                b')' | b']' | b'}' => self.depth = self.depth.saturating_sub(1),
                _ => {}
            }
            if self.depth > DEEPEST_NESTING {
                return Err(io::Error::other("its header nests too deeply to be a matrix's"));
            }
        }
        Ok(length)
    }
}

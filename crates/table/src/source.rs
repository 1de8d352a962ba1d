//! Bytes that can be read again: a file, or a pipe that is spooled as it is read.

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, Write};
use std::path::Path;

use encoding_rs::Encoding;
use flate2::bufread::MultiGzDecoder;

use crate::limits::LARGEST_UNPACKED;

const GZIP_MAGIC: &[u8] = b"\x1f\x8b";

pub(crate) struct Source {
    file: File,
    /// What is still to be appended to the file.
    pipe: RefCell<Option<Box<dyn Read>>>,
    compressed: bool,
    /// The encoding of its text, if that is known not to be UTF-8.
    pub(crate) encoding: Option<&'static Encoding>,
}

impl Source {
    pub(crate) fn open(path: &Path) -> io::Result<Self> {
        let (file, pipe): (File, Option<Box<dyn Read>>) = if path == Path::new("-") {
            (tempfile::tempfile()?, Some(Box::new(io::stdin())))
        } else if path.metadata()?.is_file() {
            (File::open(path)?, None)
        } else {
            (tempfile::tempfile()?, Some(Box::new(File::open(path)?)))
        };
        let mut source = Self { pipe: pipe.into(), ..Self::of_file(file) };
        source.compressed = source.start(GZIP_MAGIC.len())? == GZIP_MAGIC;
        Ok(source)
    }

    pub(crate) fn of_file(file: File) -> Self {
        Self { file, pipe: None.into(), compressed: false, encoding: None }
    }

    /// The content from its start. This ends any earlier reader.
    pub(crate) fn bytes(&self) -> io::Result<Box<dyn Read + '_>> {
        (&self.file).rewind()?;
        Ok(if self.compressed {
            Box::new(MultiGzDecoder::new(BufReader::with_capacity(1 << 16, self)))
        } else {
            Box::new(self)
        })
    }

    /// The whole content as a file, for a format that is read out of order.
    pub(crate) fn seekable(&self) -> io::Result<File> {
        if !self.compressed && self.pipe.borrow().is_none() {
            return self.file.try_clone();
        }
        let (mut copy, limit) =
            (tempfile::tempfile()?, if self.compressed { LARGEST_UNPACKED } else { u64::MAX });
        if io::copy(&mut self.bytes()?.take(limit), &mut copy)? == limit {
            let cause =
                format!("it unpacks past the limit of {} MiB; unpack it first", limit >> 20);
            return Err(io::Error::other(cause));
        }
        Ok(copy)
    }

    /// Reads at most so many of the first bytes.
    pub(crate) fn start(&self, length: usize) -> io::Result<Vec<u8>> {
        let mut start = Vec::new();
        self.bytes()?.take(length as u64).read_to_end(&mut start).map(|_| start)
    }

    pub(crate) fn progress(&self) -> Option<f64> {
        let (at, length) = ((&self.file).stream_position().ok()?, self.file.metadata().ok()?.len());
        self.pipe.borrow().is_none().then(|| at as f64 / length.max(1) as f64)
    }
}

impl Read for &Source {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (mut file, mut pipe) = (&self.file, self.pipe.borrow_mut());
        match (file.read(buffer)?, &mut *pipe) {
            (0, Some(more)) if !buffer.is_empty() => {
                let count = more.read(buffer)?;
                if count == 0 {
                    *pipe = None;
                }
                file.write_all(&buffer[..count]).map(|()| count)
            }
            (count, _) => Ok(count),
        }
    }
}

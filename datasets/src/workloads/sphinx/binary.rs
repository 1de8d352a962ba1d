//! Reading the little-endian fields of a model's file. Nothing is allocated for a count until the file is
//! known to hold that much.

use std::io::Read;
use std::path::Path;

use anyhow::{Context, ensure};
use cortexbench_table::Content;

/// No model's file is larger.
const MOST_BYTES: u64 = 1 << 28;

/// Reads a whole file, and puts its name before any error of `parse`.
pub(super) fn read<R>(
    path: &Path,
    parse: impl FnOnce(Fields<'_>) -> anyhow::Result<R>,
) -> anyhow::Result<R> {
    let content = Content::open(path)?;
    let read = || {
        let mut bytes = Vec::new();
        content.bytes()?.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() as u64 <= MOST_BYTES, "it is larger than 256 MiB");
        parse(Fields(&bytes))
    };
    read().with_context(|| content.name())
}

/// The rest of a file.
pub(super) struct Fields<'a>(pub(super) &'a [u8]);

impl<'a> Fields<'a> {
    pub(super) fn bytes(&mut self, count: usize) -> anyhow::Result<&'a [u8]> {
        self.0.split_off(..count).context("it is cut short or damaged")
    }

    /// So many records of `N` bytes.
    pub(super) fn records<const N: usize>(
        &mut self,
        count: usize,
    ) -> anyhow::Result<&'a [[u8; N]]> {
        Ok(self.bytes(count.saturating_mul(N))?.as_chunks().0)
    }

    pub(super) fn number(&mut self) -> anyhow::Result<usize> {
        Ok(u32::from_le_bytes(self.records(1)?[0]) as usize)
    }

    /// Reads a number that has this value in every model of our kind.
    pub(super) fn expect(&mut self, wanted: usize, name: &str) -> anyhow::Result<()> {
        let found = self.number()?;
        ensure!(found == wanted, "its {name} is {found}, and must be {wanted}");
        Ok(())
    }

    /// A length, and then so many bytes.
    pub(super) fn block(&mut self) -> anyhow::Result<&'a [u8]> {
        let length = self.number()?;
        self.bytes(length)
    }

    /// The bytes before the next mark, which is passed over.
    pub(super) fn until(&mut self, mark: &[u8]) -> anyhow::Result<&'a [u8]> {
        let length = self.0.windows(mark.len()).position(|own| own == mark).unwrap_or(usize::MAX);
        let before = self.bytes(length)?;
        self.bytes(mark.len()).map(|_| before)
    }

    pub(super) fn reals(&mut self, count: usize) -> anyhow::Result<Vec<f64>> {
        let reals = Vec::from_iter(self.records(count)?.iter().map(|&own| real(own)));
        ensure!(reals.iter().all(|own| own.is_finite()), "it has a number that is not finite");
        Ok(reals)
    }
}

pub(super) fn real(bytes: [u8; 4]) -> f64 {
    f32::from_le_bytes(bytes).into()
}

/// The 16-bit number at a place in a record of them.
pub(super) fn short(record: &[u8], place: usize) -> usize {
    u16::from_le_bytes(record.as_chunks().0[place]).into()
}

//! The file of the program that is running.

use std::hint::black_box;

use anyhow::Context;

use crate::binary::Binary;

pub(crate) struct Running {
    pub(crate) binary: Binary,
    /// What the loader added to the file's addresses.
    slide: u64,
}

/// A function whose address is known both in memory and in the file.
#[inline(never)]
fn landmark() {
    black_box("the landmark of cortexbench-pipeline");
}

impl Running {
    pub(crate) fn open() -> anyhow::Result<Self> {
        let binary = Binary::open(&std::env::current_exe().context("cannot find this program")?)?;
        let in_file = binary.named(concat!(module_path!(), "::landmark"))?.address;
        Ok(Self { binary, slide: ((landmark as *const ()).addr() as u64).wrapping_sub(in_file) })
    }

    /// The file's address of one in memory.
    pub(crate) fn in_file(&self, address: usize) -> u64 {
        (address as u64).wrapping_sub(self.slide)
    }
}

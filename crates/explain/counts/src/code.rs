//! The machine code that a worker ran, from the files that callgrind names.

use std::collections::HashMap;
use std::fs::File;

use iced_x86::{Decoder, DecoderOptions};
use object::{Architecture, Object, ObjectSection, ReadCache, SectionKind};

use crate::class::Class;

/// The address and the bytes of each section of code in a file.
type Sections = Vec<(u64, Vec<u8>)>;

/// Each file is read once, and each instruction decoded once.
#[derive(Default)]
pub(crate) struct Code(HashMap<String, (Sections, HashMap<u64, Option<Class>>)>);

impl Code {
    /// Gives the class at any address of a file, or `None` where that is not x86-64 code.
    pub(crate) fn of_file(&mut self, path: &str) -> impl FnMut(u64) -> Option<Class> + use<'_> {
        let read = || (sections(path).unwrap_or_default(), HashMap::new());
        let (sections, classes) = self.0.entry(path.to_owned()).or_insert_with(read);
        |address| *classes.entry(address).or_insert_with(|| decode(sections, address))
    }
}

fn sections(path: &str) -> Option<Sections> {
    let data = ReadCache::new(File::open(path).ok()?);
    let file = object::File::parse(&data)
        .ok()
        .filter(|file| file.architecture() == Architecture::X86_64)?;
    let code = file.sections().filter(|section| section.kind() == SectionKind::Text);
    code.map(|section| Some((section.address(), section.data().ok()?.to_vec()))).collect()
}

fn decode(sections: &Sections, address: u64) -> Option<Class> {
    let from_there = |(start, bytes): &'_ (u64, Vec<u8>)| {
        let rest = bytes.get(address.checked_sub(*start)? as usize..)?;
        let instruction = Decoder::new(64, rest, DecoderOptions::NONE).decode();
        (!instruction.is_invalid()).then(|| Class::of(&instruction))
    };
    sections.iter().find_map(from_there)
}

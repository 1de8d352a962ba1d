//! The functions of a compiled x86-64 program, library or object file.

use std::collections::HashMap;
use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use iced_x86::{Decoder, DecoderOptions};
use itertools::Itertools;
use object::{
    Architecture, Object, ObjectSection, ObjectSymbol, ReadCache, RelocationKind, RelocationTarget,
    SymbolKind,
};

use crate::llvm::Tool;
use crate::x86::Instruction;

const MAX_FUNCTION_BYTES: u64 = 1 << 20;
/// The most names that a message offers.
const OFFERED: usize = 8;

pub(crate) struct Binary {
    path: PathBuf,
    data: ReadCache<File>,
    functions: Vec<Function>,
    stripped: bool,
    objdump: Tool,
}

#[derive(Clone, Debug)]
pub(crate) struct Function {
    symbol: String,
    /// The name after demangling, and without Rust's hash.
    pub(crate) name: String,
    pub(crate) address: u64,
    size: u64,
    section: object::SectionIndex,
}

impl Binary {
    pub(crate) fn open(path: &Path) -> anyhow::Result<Self> {
        let objdump = Tool::find("llvm-objdump")?;
        let open = || {
            ensure!(path.metadata()?.is_file(), "it is not a file");
            let data = ReadCache::new(File::open(path)?);
            let file = object::File::parse(&data).ok().context(
                "it is not an ELF or Mach-O binary. From an archive, take the object out with `ar x`",
            )?;
            let architecture = file.architecture();
            ensure!(
                architecture == Architecture::X86_64,
                "its code is for {architecture:?}, and only x86-64 can be analysed"
            );
            let (functions, stripped) = (functions(&file), file.symbols().next().is_none());
            Ok(Self { path: std::path::absolute(path)?, data, functions, stripped, objdump })
        };
        open().with_context(|| format!("cannot read {}", path.display()))
    }

    /// Finds a function by its symbol, its demangled name, or the end of that name. Type
    /// arguments and C++'s parameters may be left out.
    pub(crate) fn named(&self, name: &str) -> anyhow::Result<&Function> {
        let is_exact = |function: &&Function| function.symbol == name || function.name == name;
        let ends_so = |function: &&Function| {
            let (whole, wanted) = (function.name.replace(' ', ""), name.replace(' ', ""));
            let bare = whole.split('(').next().unwrap_or_default();
            let forms =
                [&whole, bare, without_type_arguments(&whole), without_type_arguments(bare)];
            let mut rests = forms.into_iter().filter_map(|form| form.strip_suffix(&wanted));
            rests.any(|rest| rest.is_empty() || rest.ends_with("::"))
        };
        let mut found = self.functions.iter().filter(is_exact).collect_vec();
        if found.is_empty() {
            found.extend(self.functions.iter().filter(ends_so));
        }
        let found = found.into_iter().unique_by(|found| (found.section, found.address));
        let path = self.path.display();
        match found.collect_vec()[..] {
            [function] => Ok(function),
            [] if self.stripped => bail!("{path} is stripped, and exports no function {name:?}"),
            [] => {
                let alike = self.functions.iter().map(|function| &function.name);
                let alike = alike.filter(|known| known.contains(name)).unique().take(OFFERED);
                match alike.collect_vec()[..] {
                    [] => bail!(
                        "{path} has no function {name:?}; it may have been inlined, or left for link-time optimisation"
                    ),
                    ref alike => bail!(
                        "{path} has no function {name:?}; it has {}",
                        alike.iter().format(", ")
                    ),
                }
            }
            ref several => {
                // Two crates may each compile the same function for the same types.
                let choice = |function: &&Function| match several
                    .iter()
                    .filter(|other| other.name == function.name)
                    .count()
                {
                    1 => function.name.clone(),
                    _ => format!("{}, as the symbol {}", function.name, function.symbol),
                };
                let choices =
                    several.iter().sorted_by_key(|function| (function.name.len(), &function.name));
                bail!(
                    "{} functions of {path} are called {name:?}; give one, such as {}",
                    several.len(),
                    choices.take(OFFERED).map(choice).format("; ")
                )
            }
        }
    }

    /// The function of a linked program that holds an address.
    pub(crate) fn around(&self, address: u64) -> Option<&Function> {
        let later = self.functions.partition_point(|function| function.address <= address);
        self.functions[..later].last().filter(|function| address - function.address < function.size)
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// iced-x86 says what each instruction reads and writes, and llvm-objdump spells it for llvm-mca.
    pub(crate) fn disassemble(&self, function: &Function) -> anyhow::Result<Vec<Instruction>> {
        let &Function { address, size, ref name, .. } = function;
        ensure!(size <= MAX_FUNCTION_BYTES, "{name} is over the limit of 1 MiB of code");
        let file = object::File::parse(&self.data)?;
        let section = file.section_by_index(function.section)?;
        let bytes = section.data_range(address, size)?;
        let bytes = bytes.with_context(|| format!("the file does not hold the code of {name}"))?;
        let bytes = with_relocations(bytes, address, &section);
        let options = [
            "--disassemble".to_owned(),
            "--x86-asm-syntax=intel".to_owned(),
            "--no-show-raw-insn".to_owned(),
            format!("--section={}", section.name()?),
            format!("--start-address={address}"),
            format!("--stop-address={}", address.saturating_add(size)),
        ];
        let arguments =
            options.map(Into::into).into_iter().chain([self.path.clone().into_os_string()]);
        let listing = self.objdump.run(arguments, "")?;
        let texts: HashMap<u64, String> = listing.lines().filter_map(listed_instruction).collect();
        let decoded = Decoder::with_ip(64, &bytes, address, DecoderOptions::NONE).into_iter();
        let instructions = decoded.map(|decoded| {
            // llvm-objdump puts some prefixes on lines of their own.
            let mut parts = (decoded.ip()..decoded.next_ip()).filter_map(|at| texts.get(&at));
            Instruction::new(decoded, parts.join(" "))
        });
        Ok(instructions.collect())
    }
}

/// An object file leaves its references to symbols blank. Giving each symbol an address of its own
/// shows which loads and stores meet, and that a call leaves the function.
fn with_relocations<'a>(code: &[u8], start: u64, section: &impl ObjectSection<'a>) -> Vec<u8> {
    let mut code = code.to_vec();
    for (offset, relocation) in section.relocations().filter(|(_, r)| r.size() == 32) {
        let RelocationTarget::Symbol(symbol) = relocation.target() else { continue };
        let place = section.address().wrapping_add(offset);
        let from = if relocation.kind() == RelocationKind::Absolute { 0 } else { place };
        let target = (1_u64 << 30).wrapping_add((symbol.0 as u64) << 16);
        let value = target.wrapping_add_signed(relocation.addend()).wrapping_sub(from) as u32;
        let field =
            code.get_mut(place.wrapping_sub(start) as usize..).and_then(|c| c.first_chunk_mut());
        field.into_iter().for_each(|field| *field = value.to_le_bytes());
    }
    code
}

/// The address and text of `1f0:  jne 0x1e0 <name+0x20>  # remark`.
fn listed_instruction(line: &str) -> Option<(u64, String)> {
    let (address, text) = line.split_once(':')?;
    let text = text.split(['#', '<']).next()?.split_whitespace().join(" ");
    Some((u64::from_str_radix(address.trim(), 16).ok()?, text))
}

fn functions<'a>(file: &object::File<'a, &'a ReadCache<File>>) -> Vec<Function> {
    let symbols = file.symbols().chain(file.dynamic_symbols());
    let symbols = symbols.filter(|symbol| {
        symbol.kind() == SymbolKind::Text
            || symbol.kind() == SymbolKind::Unknown && symbol.is_global()
    });
    let functions = symbols.filter_map(|symbol| {
        let name = symbol.name().ok()?;
        Some(Function {
            symbol: name.to_owned(),
            name: demangled(name),
            address: symbol.address(),
            size: symbol.size(),
            section: symbol.section_index()?,
        })
    });
    let mut functions = functions.sorted_by_key(|f| (f.section.0, f.address)).collect_vec();
    // Mach-O and handwritten assembly give no sizes, so a function ends where the next begins.
    for index in 0..functions.len() {
        let Function { address, size: 0, section, .. } = functions[index] else { continue };
        let later = functions[index..].iter().take_while(|next| next.section == section);
        let end = later.map(|next| next.address).find(|&next| next > address).or_else(|| {
            file.section_by_index(section).ok().map(|s| s.address().saturating_add(s.size()))
        });
        functions[index].size = end.unwrap_or(address).saturating_sub(address);
    }
    functions.sort_by_key(|function| (function.address, function.size));
    functions
}

/// The name up to its type arguments, as in `dot` for Rust's `dot::<f32>` and for C++'s `dot<float>`.
fn without_type_arguments(name: &str) -> &str {
    let mut depth = 0;
    let opening = name.rfind(|letter| {
        depth += i32::from(letter == '>') - i32::from(letter == '<');
        depth == 0
    });
    opening
        .filter(|_| name.ends_with('>'))
        .map_or(name, |place| name[..place].trim_end_matches("::"))
}

fn demangled(symbol: &str) -> String {
    if let Ok(rust) = rustc_demangle::try_demangle(symbol) {
        return format!("{rust:#}");
    }
    let cpp = Some(symbol).filter(|symbol| symbol.contains("_Z"));
    let cpp = cpp.and_then(|symbol| cpp_demangle::Symbol::new(symbol).ok()?.demangle().ok());
    cpp.unwrap_or_else(|| symbol.to_owned())
}

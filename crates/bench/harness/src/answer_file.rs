//! An answer in one file, which can be brought back from another machine to be checked.
//!
//! The file is a line of JSON, and then each array's elements as little-endian `f64`, row by row.

use std::fs::{self, File};
use std::io::{BufWriter, Read, Seek, Write};
use std::path::Path;

use anyhow::{Context, ensure};
use cortexbench_core::task::{ArrayShape, Case, Input};
use cortexbench_core::{Arrays, Parameters, Precision};
use indexmap::IndexMap;
use ndarray::ArrayD;
use serde::{Deserialize, Serialize};

use crate::is_plain_name;
use crate::protocol::Load;

const FORMAT: u32 = 1;
/// Every such file starts with these bytes.
const OPENING: &[u8] = br#"{"answer_format":"#;

/// An answer, with what it answers.
pub struct AnswerFile {
    header: Header,
    /// The answer, unchecked.
    pub arrays: Arrays,
}

#[derive(Serialize, Deserialize)]
struct Header {
    answer_format: u32,
    workload: String,
    variant: String,
    precision: Precision,
    parameters: Parameters,
    inputs: IndexMap<String, ArrayShape>,
    checksum: u32,
    shapes: IndexMap<String, Vec<usize>>,
}

impl AnswerFile {
    pub(crate) fn new(variant: &str, load: Load, input: &Input, arrays: Arrays) -> Self {
        let shapes = arrays.iter().map(|(name, array)| (name.clone(), array.shape().to_vec()));
        let header = Header {
            answer_format: FORMAT,
            workload: load.workload,
            variant: variant.to_owned(),
            precision: load.precision,
            parameters: load.parameters,
            inputs: shapes_of(input),
            checksum: checksum(input),
            shapes: shapes.collect(),
        };
        Self { header, arrays }
    }

    /// Makes an empty file, so that a run which does not finish leaves no earlier answer to be taken for its own.
    /// Any other file is left as it is.
    pub(crate) fn reserve(path: &Path) -> anyhow::Result<()> {
        let reserve = || {
            let mut file = File::options().read(true).append(true).create(true).open(path)?;
            // Reading a pipe or a terminal would wait for ever.
            file.rewind().context("it is not a file")?;
            let mut start = Vec::new();
            file.take(OPENING.len() as u64).read_to_end(&mut start)?;
            ensure!(OPENING.starts_with(&start), "it exists, and is no earlier answer");
            Ok(File::create(path).map(drop)?)
        };
        reserve().with_context(|| format!("cannot write {}", path.display()))
    }

    pub(crate) fn write(&self, path: &Path) -> anyhow::Result<()> {
        let write = || {
            let mut file = BufWriter::new(File::create(path)?);
            writeln!(file, "{}", serde_json::to_string(&self.header)?)?;
            for array in self.arrays.values() {
                array.values().try_for_each(|value| file.write_all(&value.to_le_bytes()))?;
            }
            file.flush()
        };
        write().with_context(|| format!("cannot write {}", path.display()))
    }

    /// Reads a file that `solo` wrote.
    pub fn read(path: &Path) -> anyhow::Result<Self> {
        let read = || {
            ensure!(path.metadata()?.is_file(), "it is not a file");
            Self::parse(&fs::read(path)?)
        };
        read().with_context(|| format!("cannot read the answer in {}", path.display()))
    }

    fn parse(bytes: &[u8]) -> anyhow::Result<Self> {
        ensure!(!bytes.is_empty(), "it is empty, so the program did not finish");
        ensure!(bytes.starts_with(OPENING), "it is not a file that a solo program wrote");
        let end = bytes.iter().position(|&byte| byte == b'\n').context("it is cut short")?;
        let header: serde_json::Value = serde_json::from_slice(&bytes[..end])?;
        let format = &header["answer_format"];
        ensure!(format == FORMAT, "it is of format {format}, and this program reads {FORMAT}");
        let header = Header::deserialize(header)?;
        let is_plain = header
            .shapes
            .keys()
            .chain([&header.workload, &header.variant])
            .all(|name| is_plain_name(name));
        ensure!(is_plain, "a name in its first line is damaged");

        let (mut cells, rest) = bytes[end + 1..].as_chunks();
        let mut arrays = Arrays::new();
        for (name, shape) in &header.shapes {
            let count = shape.iter().fold(1, |count, &axis| axis.saturating_mul(count));
            let own = cells.split_off(..count).context("it is cut short")?;
            let values = own.iter().copied().map(f64::from_le_bytes).collect();
            arrays.insert(name.clone(), ArrayD::from_shape_vec(&shape[..], values)?.into());
        }
        ensure!(cells.is_empty() && rest.is_empty(), "it is longer than its arrays");
        Ok(Self { header, arrays })
    }

    /// The variant that gave it.
    pub fn variant(&self) -> &str {
        &self.header.variant
    }

    /// The precision that it was solved in.
    pub fn precision(&self) -> Precision {
        self.header.precision
    }

    /// Refuses an answer of another workload.
    pub fn ensure_is_of(&self, workload: &str) -> anyhow::Result<()> {
        let own = &self.header.workload;
        ensure!(own == workload, "it is an answer of {own}, not of {workload}");
        Ok(())
    }

    /// Refuses an answer for another input or other settings, which the checks could only call wrong.
    pub fn ensure_fits(&self, case: &Case, input: &Input) -> anyhow::Result<()> {
        let Header { parameters, inputs, checksum: stated, .. } = &self.header;
        let wanted = case.workload.parameters();
        ensure!(
            *inputs == shapes_of(input),
            "its input had other shapes; name the case that was exported"
        );
        ensure!(
            *stated == checksum(input),
            "its input had other numbers; name the case that was exported"
        );
        ensure!(
            *parameters == wanted,
            "its settings were {}, and this case's are {}",
            serde_json::json!(parameters),
            serde_json::json!(wanted)
        );
        Ok(())
    }
}

fn shapes_of(input: &Input) -> IndexMap<String, ArrayShape> {
    input.shapes().iter().map(|(name, array)| (name.to_owned(), array.clone())).collect()
}

/// Tells one input from another. A cryptographic hash would take a simulator longer than a tiny case does.
fn checksum(input: &Input) -> u32 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let words = input.bytes().flat_map(|bytes| {
        let (whole, rest) = bytes.as_chunks();
        whole.iter().copied().map(u64::from_le_bytes).chain(rest.iter().copied().map(u64::from))
    });
    let sum = words.fold(1, |sum: u64, word| (sum ^ word).wrapping_mul(ODD).rotate_left(32));
    (sum ^ sum >> 32) as u32
}

//! word2vec's two formats. After a line with V and D, each word has a line of its own: the word, a space, and
//! its vector as decimals or as little-endian `f32`.

use std::io::{BufRead, BufWriter, Read, Write};

use anyhow::{Context, bail, ensure};
use cortexbench_core::Arrays;
use cortexbench_core::task::Input;
use cortexbench_core::word2vec::VECTORS;
use cortexbench_table::{Content, excerpt, listing};
use flate2::Compression;
use flate2::write::GzEncoder;
use itertools::Itertools;

use super::spellings;
use crate::Request;

/// The form is told from so many of a file's first bytes.
const SAMPLE_BYTES: u64 = 4096;

#[derive(Clone, Copy)]
pub(super) enum Form {
    Text,
    Binary,
}

pub(super) fn write(
    input: &Input,
    answer: &Arrays,
    form: Form,
    extension: &str,
    file: &mut dyn Write,
) -> anyhow::Result<()> {
    if extension == "gz" {
        let mut packed = GzEncoder::new(file, Compression::fast());
        write(input, answer, form, "", &mut packed)?;
        return Ok(packed.try_finish()?);
    }
    let vectors = answer.get(VECTORS).context("the answer has no vectors")?;
    let [count, size]: [usize; 2] = vectors.shape().try_into()?;
    let (mut file, mut entries) = (BufWriter::new(file), vectors.values());
    writeln!(file, "{count} {size}")?;
    for word in spellings(input, count) {
        file.write_all(&word)?;
        file.write_all(b" ")?;
        for entry in entries.by_ref().take(size) {
            match form {
                Form::Text => write!(file, "{entry:.6} ")?,
                Form::Binary => file.write_all(&(entry as f32).to_le_bytes())?,
            }
        }
        writeln!(file)?;
    }
    Ok(file.flush()?)
}

/// Words, and their vectors one after another.
#[derive(Default)]
pub(super) struct Vectors {
    pub(super) words: Vec<Vec<u8>>,
    pub(super) entries: Vec<f64>,
    pub(super) size: usize,
    /// The words whose vectors are zero. They have no direction, and are left out.
    blanks: Vec<String>,
}

/// Reads either form. Text may lack its first line, as GloVe's does.
pub(super) fn read(request: &Request<'_>) -> anyhow::Result<Vectors> {
    let (content, mut sample) = (Content::open(request.path)?, Vec::new());
    content.text()?.take(SAMPLE_BYTES).read_to_end(&mut sample).with_context(|| content.name())?;
    // The limit keeps a file without line ends from filling the memory.
    let reader = content.text()?.take((request.room as u64).saturating_mul(16));
    Vectors::read(reader, &sample, request).with_context(|| content.name())
}

fn fields(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    line.split(u8::is_ascii_whitespace).filter(|field| !field.is_empty())
}

fn parsed<T: std::str::FromStr>(field: &[u8]) -> Option<T> {
    str::from_utf8(field).ok()?.parse().ok()
}

fn quoted(word: &[u8]) -> String {
    format!("{:?}", excerpt(&String::from_utf8_lossy(word)))
}

impl Vectors {
    fn read(
        mut reader: impl BufRead,
        sample: &[u8],
        request: &Request<'_>,
    ) -> anyhow::Result<Self> {
        let mut lines = sample.split(|byte| b"\r\n".contains(byte));
        let first = lines.next().unwrap_or_default();
        let header = fields(first).map(parsed::<usize>).collect_tuple();
        let header = header.and_then(|(count, size)| count.zip(size));
        let mut vectors = Self::default();
        if let Some((count, size)) = header {
            ensure!(size > 0, "its first line says that a vector has no numbers");
            (request.ensure_fits)(&super::infer::shapes([count, size], 1))?;
            reader.read_exact(&mut vec![0; first.len()])?;
            vectors.size = size;
        }
        let is_control = |byte: &u8| byte.is_ascii_control() && !byte.is_ascii_whitespace();
        let has_words_for_numbers = |line| fields(line).skip(1).any(|field| !field.is_ascii());
        let is_binary = sample.iter().any(is_control) || lines.take(2).any(has_words_for_numbers);
        match header {
            Some(_) if is_binary => vectors.read_binary(reader, request)?,
            None if is_binary => bail!(
                "it is in neither of word2vec's formats; gensim writes them with save_word2vec_format"
            ),
            _ => vectors.read_text(reader, request)?,
        }
        let (found, stated) = (vectors.read_count(), header.map(|(count, _)| count));
        let stated = stated.unwrap_or(found);
        ensure!(found == stated, "it has {found} vectors, and its first line says {stated}");
        if !vectors.blanks.is_empty() {
            (request.notify)(format!(
                "vectors of zeros have no direction, and are left out: {}",
                listing(&vectors.blanks)
            ));
        }
        let kept = vectors.words.len();
        ensure!(kept >= 4, "it has {kept} vectors, and must have at least 4");
        Ok(vectors)
    }

    fn read_count(&self) -> usize {
        self.words.len() + self.blanks.len()
    }

    fn read_text(&mut self, reader: impl BufRead, request: &Request<'_>) -> anyhow::Result<()> {
        for lines in reader.split(b'\n') {
            for line in
                lines?.split(|&byte| byte == b'\r').filter(|line| !line.trim_ascii().is_empty())
            {
                let fields = fields(line).collect_vec();
                // A word may have spaces, as some of GloVe's do, unless its last part could be a number.
                let parts = fields.len().checked_sub(self.size).filter(|&parts| {
                    self.size > 0 && parts > 1 && parsed::<f64>(fields[parts - 1]).is_none()
                });
                let (word, numbers) = fields.split_at(parts.unwrap_or(1));
                let word = &word.join(&b' ');
                for field in numbers {
                    let fault = || {
                        format!(
                            "the vector of {} has {}, which is no number",
                            quoted(word),
                            quoted(field)
                        )
                    };
                    self.entries.push(parsed(field).with_context(fault)?);
                }
                self.end_vector(word, request)?;
            }
        }
        Ok(())
    }

    fn read_binary(
        &mut self,
        mut reader: impl BufRead,
        request: &Request<'_>,
    ) -> anyhow::Result<()> {
        loop {
            let (mut word, mut bytes) = (Vec::new(), Vec::new());
            reader.read_until(b' ', &mut word)?;
            reader.by_ref().take(4 * self.size as u64).read_to_end(&mut bytes)?;
            if word.trim_ascii().is_empty() && bytes.is_empty() {
                return Ok(());
            }
            let (word, number) = (word.trim_ascii(), self.read_count() + 1);
            ensure!(
                !word.contains(&b'\n'),
                "word {number} has a line end in it, so the file is damaged"
            );
            ensure!(bytes.len() == 4 * self.size, "it is cut short in vector {number}");
            self.entries.extend(
                bytes.as_chunks().0.iter().map(|&entry| f64::from(f32::from_le_bytes(entry))),
            );
            self.end_vector(word, request)?;
        }
    }

    /// The entries since the last word's are this word's. Without a first line, the first vector sets the size.
    fn end_vector(&mut self, word: &[u8], request: &Request<'_>) -> anyhow::Result<()> {
        let own = &self.entries[self.words.len() * self.size..];
        if self.size == 0 {
            self.size = own.len().max(1);
        }
        let fault = match own {
            _ if own.len() != self.size => {
                format!("has {} numbers, and not {}", own.len(), self.size)
            }
            _ if own.iter().any(|entry| !entry.is_finite()) => "is not finite".to_owned(),
            _ if own.iter().all(|&entry| entry == 0.0) => {
                self.entries.truncate(self.words.len() * self.size);
                self.blanks.push(String::from_utf8_lossy(word).into_owned());
                return Ok(());
            }
            _ if self.entries.len() > request.room => "does not fit in memory".to_owned(),
            _ => {
                self.words.push(word.to_vec());
                return Ok(());
            }
        };
        bail!("vector {}, of {}, {fault}", self.read_count() + 1, quoted(word))
    }
}

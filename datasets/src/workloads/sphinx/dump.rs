//! A language model in Sphinx's binary form, DMP.

use anyhow::{Context, ensure};

use super::binary::{Fields, real, short};
use super::parts::Ngrams;

/// The file's first block.
pub(super) const SIGNATURE: &[u8] = b"\x11\0\0\0Darpa Trigram LM\0";
/// So many bigrams count their trigrams from one base.
const SEGMENT: usize = 512;
const DAMAGED: &str = "its n-grams are damaged";

pub(super) fn parse(mut file: Fields<'_>) -> anyhow::Result<Ngrams> {
    file.bytes(SIGNATURE.len())?;
    file.block()?;
    let version = (file.number()? as u32).cast_signed();
    ensure!(version == -1, "its version is {version}, and must be -1; give the model as ARPA text");
    file.number()?;
    while !file.block()?.is_empty() {}
    let (words, pairs, triples) = (file.number()?, file.number()?, file.number()?);

    // The last unigram and the last bigram only end the lists of those before them. A model that has no bigrams
    // or no trigrams lacks their records and their tables.
    let unigrams = file.records::<16>(words.saturating_add(1))?;
    let bigrams = file.records::<8>(pairs.saturating_add(usize::from(pairs > 0)))?;
    let trigrams = file.records::<4>(triples)?;
    let mut table = |is_there: bool| {
        let count = if is_there { file.number()? } else { 0 };
        file.records::<4>(count)
    };
    let (bigram_logs, backoffs) = (table(pairs > 0)?, table(triples > 0)?);
    let (trigram_logs, bases) = (table(triples > 0)?, table(triples > 0)?);
    let mut spellings = Fields(file.block()?);

    let log =
        |table: &[[u8; 4]], place: usize| table.get(place).copied().map(real).context(DAMAGED);
    let word = |number: usize| (number < words).then_some(number as u32).context(DAMAGED);
    let first_bigram = |word: usize| u32::from_le_bytes(unigrams[word].as_chunks().0[3]) as usize;
    let first_trigram = |bigram: usize| {
        let base = u32::from_le_bytes(*bases.get(bigram / SEGMENT)?) as usize;
        Some(base + short(bigrams.get(bigram)?, 3))
    };
    let mut ngrams = Ngrams::default();
    for (u, unigram) in unigrams[..words].iter().enumerate() {
        ngrams.spellings.push(String::from_utf8_lossy(spellings.until(b"\0")?).into_owned());
        ngrams.unigrams.push([1, 2].map(|field| real(unigram.as_chunks().0[field])));
        let own = first_bigram(u)..first_bigram(u + 1);
        ensure!(own.start <= own.end && own.end <= pairs, DAMAGED);
        for number in own {
            let [v, value, backoff] = [0, 1, 2].map(|field| short(&bigrams[number], field));
            let (u, v) = (u as u32, word(v)?);
            let backoff = if triples > 0 { log(backoffs, backoff)? } else { 0.0 };
            ngrams.bigrams.insert([u, v], [log(bigram_logs, value)?, backoff]);
            if triples > 0 {
                let ends = first_trigram(number).zip(first_trigram(number + 1));
                let own = ends.and_then(|(start, end)| trigrams.get(start..end));
                for trigram in own.context(DAMAGED)? {
                    let w = word(short(trigram, 0))?;
                    ngrams.trigrams.insert([u, v, w], log(trigram_logs, short(trigram, 1))?);
                }
            }
        }
    }
    ensure!((ngrams.bigrams.len(), ngrams.trigrams.len()) == (pairs, triples), DAMAGED);
    Ok(ngrams)
}

//! The entries, from the dictionaries of noises and of words.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use anyhow::ensure;
use cortexbench_core::sphinx::{END, START};
use cortexbench_table::{excerpt, read_lines};
use itertools::Itertools;

use super::definitions::Phones;
use super::parts::{Entry, Ngrams};

/// A note names at most so many words.
const NAMED: usize = 5;
/// These are no words that anyone says. The last two stand for any word that the model lacks.
const MARKS: [&str; 4] = [START, END, "<unk>", "<UNK>"];

/// Gives silence, the noises, and the pronunciations of the language model's words.
pub(super) fn read(
    [noises, words]: [&Path; 2],
    phones: &Phones,
    ngrams: &Ngrams,
    notify: &dyn Fn(String),
) -> anyhow::Result<Vec<Entry>> {
    let mut entries = vec![(ngrams.silence(), vec![phones.silence])];
    read_entries(noises, |_, names| {
        match phones.numbers(names)?[..] {
            [phone] if phone == phones.silence => {}
            [phone] => entries.push((ngrams.noise(), vec![phone])),
            _ => return Err("a noise must have one phone".to_owned()),
        }
        Ok(())
    })?;

    let numbered = ngrams.spellings.iter().map(String::as_str).zip(0..);
    let numbers: HashMap<&str, u32> =
        numbered.filter(|(word, _)| ![START, END].contains(word)).collect();
    let filler_count = entries.len();
    read_entries(words, |spelling, names| {
        if let Some(&word) = numbers.get(without_variant(spelling)) {
            entries.push((word, phones.numbers(names)?));
        }
        Ok(())
    })?;
    ensure!(
        entries.len() > filler_count,
        "{}: it has none of the language model's words; capitals must match too",
        words.display()
    );

    let pronounced: HashSet<u32> = entries.iter().map(|&(word, _)| word).collect();
    let unheard = ngrams.spellings.iter().zip(0..).filter(|(_, word)| !pronounced.contains(word));
    let unheard =
        unheard.map(|(word, _)| word.as_str()).filter(|word| !MARKS.contains(word)).collect_vec();
    if !unheard.is_empty() {
        let named =
            unheard.iter().take(NAMED).map(|word| format!("{:?}", excerpt(word))).join(", ");
        notify(format!(
            "{} lacks {} of the language model's words, which cannot be heard: {named}{}",
            words.display(),
            unheard.len(),
            if unheard.len() > NAMED { " and more" } else { "" },
        ));
    }
    Ok(entries)
}

/// Gives `visit` each line's spelling and the names of its phones. Comments are left out.
fn read_entries(
    path: &Path,
    mut visit: impl FnMut(&str, &[&str]) -> Result<(), String>,
) -> anyhow::Result<()> {
    Ok(read_lines(path, |_, line| match line.split_whitespace().collect_vec().split_first() {
        Some((spelling, names)) if !line.starts_with(";;") && !line.starts_with("##") => {
            visit(spelling, names.split(|name| name.starts_with('#')).next().unwrap_or_default())
        }
        _ => Ok(()),
    })?)
}

/// The spelling `a(2)` is another entry of `a`.
fn without_variant(spelling: &str) -> &str {
    let parts = spelling.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    parts.map(|(word, _)| word).filter(|word| !word.is_empty()).unwrap_or(spelling)
}

impl Phones {
    fn numbers(&self, names: &[&str]) -> Result<Vec<u32>, String> {
        if names.is_empty() {
            return Err("the spelling has no phones".to_owned());
        }
        let number = |name: &&str| {
            let number = self.names.iter().position(|known| known == name);
            number.map(|number| number as u32).ok_or_else(|| {
                format!(
                    "{:?} is none of the model's phones: {}",
                    excerpt(name),
                    self.names.iter().map(|own| own.escape_debug()).format(" ")
                )
            })
        };
        names.iter().map(number).collect()
    }
}

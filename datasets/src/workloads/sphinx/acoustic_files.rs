//! The files of a semi-continuous acoustic model, in the one form that CortexSuite's has.

use std::path::Path;

use anyhow::{Context, bail, ensure};
use cortexbench_core::sphinx::{CEPSTRA, GAUSSIANS, HEAVIEST_WEIGHT, STATES, STREAMS};
use cortexbench_table::{excerpt, read_lines};
use itertools::Itertools;
use ndarray::{Array2, Array3};

use super::binary::{self, Fields};
use super::definitions::{self, Phones};
use super::parts::{MOMENTS, Sounds};

const FEATURE_SETTINGS: [(&str, &str); 12] = [
    ("-nfilt", "20"),
    ("-lowerf", "1"),
    ("-upperf", "4000"),
    ("-wlen", "0.025"),
    ("-transform", "dct"),
    ("-round_filters", "no"),
    ("-remove_dc", "yes"),
    ("-svspec", "0-12/13-25/26-38"),
    ("-feat", "1s_c_d_dd"),
    ("-agc", "none"),
    ("-cmn", "current"),
    ("-varnorm", "no"),
];
/// This setting matters only for live audio.
const IGNORED_SETTING: &str = "-cmninit";
const BYTE_ORDER_MARK: usize = 0x1122_3344;
/// The first block of `sendump` is shorter than this, which shows the byte order of the lengths.
const LONGEST_TITLE: usize = 1000;

pub(super) fn read(folder: &Path) -> anyhow::Result<(Sounds, Phones)> {
    ensure_feature_settings(&folder.join("feat.params"))?;
    let [means, variances] =
        ["means", "variances"].map(|name| binary::read(&folder.join(name), moments));
    let (means, variances) = (means?, variances?);
    let definitions = binary::read(&folder.join("mdef"), definitions::parse)?;
    let phone_count = definitions.phones.names.len();
    let stay = binary::read(&folder.join("transition_matrices"), |file| stay(file, phone_count))?;
    let weights =
        binary::read(&folder.join("sendump"), |file| weights(file, definitions.senone_count))?;
    Ok((
        Sounds { means, variances, weights, senones: definitions.senones, stay },
        definitions.phones,
    ))
}

fn ensure_feature_settings(path: &Path) -> anyhow::Result<()> {
    const KIND: &str = "only models of hub4wsj_sc_8k's kind are read";
    let mut absent = FEATURE_SETTINGS.to_vec();
    read_lines(path, |_, line| {
        let words = line.split_whitespace().take_while(|word| !word.starts_with('#')).collect_vec();
        for pair in words.chunks(2).filter(|pair| pair[0] != IGNORED_SETTING) {
            let (key, value) = (pair[0], *pair.get(1).unwrap_or(&""));
            let Some(&(_, wanted)) = FEATURE_SETTINGS.iter().find(|(known, _)| *known == key)
            else {
                return Err(format!("it sets {:?}, and {KIND}", excerpt(key)));
            };
            if value != wanted && !wanted.parse().is_ok_and(|own: f64| value.parse() == Ok(own)) {
                return Err(format!("{key} is {:?} and not {wanted}, and {KIND}", excerpt(value)));
            }
            absent.retain(|(known, _)| *known != key);
        }
        Ok(())
    })?;
    if let Some((key, value)) = absent.first() {
        bail!("{}: it lacks {key} {value}, and {KIND}", path.display());
    }
    Ok(())
}

/// Reads a header of text, the sizes that follow it, and so many reals.
fn table(mut file: Fields<'_>, sizes: &[(usize, &str)], count: usize) -> anyhow::Result<Vec<f64>> {
    file.until(b"endhdr\n").context("it has no line \"endhdr\"")?;
    ensure!(file.number()? == BYTE_ORDER_MARK, "it is big-endian or damaged");
    sizes.iter().try_for_each(|&(size, name)| file.expect(size, name))?;
    file.expect(count, "count of numbers")?;
    file.reals(count)
}

pub(super) fn moments(file: Fields<'_>) -> anyhow::Result<Array3<f64>> {
    let counts = [
        (1, "number of codebooks"),
        (STREAMS, "number of streams"),
        (GAUSSIANS, "number of Gaussians"),
    ];
    let sizes = [counts, [(CEPSTRA, "length of a stream"); STREAMS]].concat();
    Ok(Array3::from_shape_vec(MOMENTS, table(file, &sizes, MOMENTS.iter().product())?)?)
}

/// Each phone has a matrix, whose row k has the weights of going from state k to each state and out.
pub(super) fn stay(file: Fields<'_>, phones: usize) -> anyhow::Result<Array2<f64>> {
    const COLUMNS: usize = STATES + 1;
    let sizes = [
        (phones, "number of phones"),
        (STATES, "number of states"),
        (COLUMNS, "number of columns"),
    ];
    let matrices = table(file, &sizes, phones * STATES * COLUMNS)?;
    let chance = |(row, state): (&[f64], usize)| {
        let (stay, leave) = (row[state], row[state + 1]);
        let has_skips = (0..COLUMNS).any(|to| to != state && to != state + 1 && row[to] != 0.0);
        ensure!(
            !has_skips && stay.min(leave) >= 0.0 && stay + leave > 0.0,
            "each state must either repeat or go on to the next, and one does not"
        );
        Ok(stay / (stay + leave))
    };
    let chances = matrices.chunks(COLUMNS).zip((0..STATES).cycle()).map(chance).try_collect()?;
    Ok(Array2::from_shape_vec((phones, STATES), chances)?)
}

/// Each weight is four bits, which pick one of 16 bytes.
pub(super) fn weights(mut file: Fields<'_>, senones: usize) -> anyhow::Result<Array3<u8>> {
    let is_big_endian = Fields(file.0).number()? >= LONGEST_TITLE;
    let mut is_packed = false;
    loop {
        let length = file.number()? as u32;
        match file.bytes(if is_big_endian { length.swap_bytes() } else { length } as usize)? {
            [] => break,
            text => is_packed |= text == b"cluster_bits 4\0",
        }
    }
    ensure!(is_packed, "it lacks \"cluster_bits 4\", and only weights of four bits are read");
    let (levels, row_bytes) = (file.bytes(16)?, senones.div_ceil(2));
    let packed = file.bytes(STREAMS * GAUSSIANS * row_bytes)?;
    ensure!(file.0.is_empty(), "it has more weights than those of mdef's {senones} senones");
    let unpack = |&byte: &u8| [byte & 15, byte >> 4].map(|level| levels[usize::from(level)]);
    let rows = packed.chunks(row_bytes).map(|row| row.iter().flat_map(unpack).take(senones));
    let weights = rows.flatten().collect_vec();
    ensure!(
        weights.iter().all(|&weight| weight <= HEAVIEST_WEIGHT),
        "it has a weight above {HEAVIEST_WEIGHT}"
    );
    Ok(Array3::from_shape_vec((STREAMS, GAUSSIANS, senones), weights)?)
}

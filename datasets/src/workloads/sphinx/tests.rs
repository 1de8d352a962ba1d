//! Each binary reader gets a small file that is whole, then every cut of it, and then seeded damage.

use std::io::Cursor;

use cortexbench_core::sphinx::{GAUSSIANS, STREAMS};
use itertools::Itertools;
use ndarray::s;

use super::binary::Fields;
use super::parts::MOMENTS;
use super::{acoustic_files, definitions, dump, recording, seeded};

/// Damage and cuts are sought in so many bytes at the start, where every header lies.
const HEADER: usize = 400;

fn numbers(values: &[u32]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

fn shorts(values: &[u16]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

fn reals(values: &[f32]) -> Vec<u8> {
    numbers(&values.iter().map(|value| value.to_bits()).collect_vec())
}

fn block(bytes: &[u8]) -> Vec<u8> {
    [&numbers(&[bytes.len() as u32]), bytes].concat()
}

fn table(sizes: &[u32], values: &[f32]) -> Vec<u8> {
    let header = [&[0x1122_3344], sizes, &[values.len() as u32]].concat();
    [b"s3\nendhdr\n".to_vec(), numbers(&header), reals(values)].concat()
}

/// Gives what the whole file holds. No cut may be read, and no damage may panic or exhaust the memory.
fn fuzzed<R>(file: &[u8], parse: impl Fn(Fields<'_>) -> anyhow::Result<R>) -> R {
    for length in (0..file.len().min(HEADER)).chain([file.len() - 1]) {
        assert!(parse(Fields(&file[..length])).is_err(), "a cut at {length} was read");
    }
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..3000 {
        let mut damaged = file.to_vec();
        for _ in 0..random.usize(1..4) {
            let extreme = [0, 1, 64, 1 << 16, i32::MAX as u32, u32::MAX, random.u32(..)];
            let bytes = extreme[random.usize(..extreme.len())].to_le_bytes();
            let place = random.usize(..file.len().min(HEADER));
            let new = &bytes[..random.usize(1..=4)];
            damaged[place..].iter_mut().zip(new).for_each(|(old, &new)| *old = new);
        }
        parse(Fields(&damaged)).ok();
    }
    parse(Fields(file)).unwrap()
}

#[test]
fn means() {
    let values = (0..MOMENTS.iter().product()).map(|n: usize| n as f32).collect_vec();
    let means = fuzzed(&table(&[1, 3, 256, 13, 13, 13], &values), acoustic_files::moments);
    assert_eq!(means[[1, 2, 3]], f64::from(258 * 13 + 3));
}

#[test]
fn transitions() {
    let mut matrix = [3.0, 1.0, 0.0, 0.0, 0.0, 1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 5.0];
    let parse = |file: Fields<'_>| acoustic_files::stay(file, 1);
    assert_eq!(fuzzed(&table(&[1, 3, 4], &matrix), parse), ndarray::array![[0.75, 0.5, 0.0]]);
    matrix[2] = 1.0;
    assert!(parse(Fields(&table(&[1, 3, 4], &matrix))).is_err());
}

#[test]
fn weights() {
    let levels = (0..16).map(|level| 10 * level).collect_vec();
    let rows = [0x21, 0xf3].repeat(STREAMS * GAUSSIANS);
    let mut file = [block(b"cluster_bits 4\0"), block(b""), levels, rows].concat();
    for _byte_order in 0..2 {
        let weights = fuzzed(&file, |file| acoustic_files::weights(file, 3));
        assert_eq!(weights.slice(s![2, 255, ..]).to_vec(), [10, 20, 30]);
        file[..4].reverse();
    }
}

#[test]
fn definitions() {
    let record = |sequence, context: [u8; 4]| [numbers(&[sequence, 0]), context.to_vec()].concat();
    let file = [
        b"BMDF".to_vec(),
        numbers(&[1]),
        block(b"text"),
        numbers(&[2, 4, 3, 6, 12, 2, 4, 3, 1, 1]),
        b"A\0SIL\0\0\0treetree".to_vec(),
        [record(0, [9; 4]), record(1, [9; 4])].concat(),
        [record(2, [2, 0, 0, 1]), record(3, [1, 0, 1, 0])].concat(),
        numbers(&[12]),
        shorts(&(0..12).collect_vec()),
    ];
    let found = fuzzed(&file.concat(), definitions::parse);
    assert_eq!((found.phones.names.join(" "), found.phones.silence), ("A SIL".to_owned(), 1));
    // A context takes its own record, that of another position, that with silence, or the phone alone.
    let first_senones = [[2, 0, 0, 1], [0, 0, 0, 1], [1, 0, 0, 0], [2, 0, 0, 0], [0, 0, 0, 0]]
        .map(|[position, phone, left, right]| found.senones[[position, phone, left, right, 0]]);
    assert_eq!(first_senones, [6, 6, 9, 6, 0]);
}

#[test]
fn dumped_ngrams() {
    let unigram = |log, first| [numbers(&[0]), reals(&[log, -0.5]), numbers(&[first])].concat();
    let logs = |values: &[f32]| [numbers(&[values.len() as u32]), reals(values)].concat();
    let file = [
        [dump::SIGNATURE, &block(b"name\0"), &numbers(&[u32::MAX, 0]), &block(b"")].concat(),
        numbers(&[3, 2, 1]),
        [unigram(-1.0, 0), unigram(-2.0, 1), unigram(-3.0, 1), unigram(0.0, 2)].concat(),
        shorts(&[2, 1, 0, 0, 1, 0, 0, 1, 0, 0, 0, 1]),
        shorts(&[1, 0]),
        [logs(&[-4.0, -5.0]), logs(&[-0.25]), logs(&[-6.0]), numbers(&[1, 0])].concat(),
        block(b"<s>\0</s>\0go\0"),
    ];
    let ngrams = fuzzed(&file.concat(), dump::parse);
    assert_eq!((&*ngrams.spellings[2], ngrams.unigrams[2]), ("go", [-3.0, -0.5]));
    assert_eq!(ngrams.bigrams, [([0, 2], [-5.0, -0.25]), ([2, 1], [-4.0, -0.25])].into());
    assert_eq!(ngrams.trigrams, [([0, 2, 1], -6.0)].into());
}

#[test]
fn waves() {
    let sample_format = hound::SampleFormat::Int;
    let spec =
        hound::WavSpec { channels: 2, sample_rate: 8000, bits_per_sample: 24, sample_format };
    let mut file = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut file, spec).unwrap();
    [1 << 22, 0, -1 << 23, -1 << 22].into_iter().for_each(|own| writer.write_sample(own).unwrap());
    writer.finalize().unwrap();
    assert_eq!(fuzzed(file.get_ref(), |file| recording::wave(file.0)).1, [0.25, -0.75]);
}

#[test]
fn the_cases_have_the_shapes_that_they_declare() {
    for case in seeded::SIZES.into_iter().chain([seeded::TINY]).map(seeded::Seeded::case) {
        assert_eq!((case.generate)().shapes(), case.shapes, "{}", case.name);
    }
}

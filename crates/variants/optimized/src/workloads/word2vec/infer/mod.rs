//! A product of 16-bit integers finds each question's few candidates, which are then scored in `f32`.
//!
//! Rows of length 1 are rounded to whole multiples of 1/S. Each then moves by at most √D/2S, so a cosine moves
//! by little more than √D/S. A word that is behind the k-th best by twice that cannot be among the best.

mod shortlist;

use cortexbench_core::word2vec::{Analogies, Word2vecInfer, Word2vecInferOutput};
use cortexbench_core::{Call, Failure};
use cortexbench_linalg::Engine;
use cortexbench_simd::{
    CACHE_LINE, Cpu, PAIR_COLUMNS, PAIR_ROWS, Pair, PairTile, PairsOfColumns, Team, prefetch,
};
use itertools::{Itertools, izip};
use ndarray::Array2;

use self::shortlist::Shortlist;

/// This is S. It leaves room for a length that is a little over 1.
const SCALE: f32 = 32_000.0;
/// The rows that one task rounds.
const ROWS_PER_TASK: usize = 512;

pub(crate) fn solve(
    _: &Word2vecInfer,
    analogies: &Analogies<f32>,
    call: &mut Call,
) -> Result<Word2vecInferOutput<f32>, Failure> {
    Ok(answer(&Engine::new()?.with_threads(call.threads()), analogies, call))
}

pub(super) fn answer(
    engine: &Engine,
    analogies: &Analogies<f32>,
    call: &mut Call,
) -> Word2vecInferOutput<f32> {
    let (questions, count) = (&analogies.questions, analogies.answer_count());
    let mut answers = vec![(0, 0.0); questions.len() * count];
    engine.with_team(questions.len() as f64 * analogies.vectors.len() as f64, |team| {
        let words = call.stage("normalise", || Words::new(engine.cpu(), team, analogies));
        call.stage("search", || {
            let panels =
                questions.chunks(PAIR_COLUMNS).zip(answers.chunks_mut(PAIR_COLUMNS * count));
            team.for_each(panels, |(questions, answers)| words.answer(questions, answers));
        });
    });
    let answers = Array2::from_shape_vec((questions.len(), count), answers);
    Word2vecInferOutput::new(answers.expect("each question has its answers"))
}

/// Rounds each entry times `scale` to a whole number.
fn round(cpu: Cpu, entries: &[f32], scale: f32, pairs: &mut [Pair]) {
    // A sum with this has the whole number in its low bits.
    const SHIFT: f32 = 1.5 * (1 << 23) as f32;
    cpu.vectorize(
        #[inline(always)]
        || {
            for (rounded, entry) in pairs.as_flattened_mut().iter_mut().zip(entries) {
                *rounded = (entry * scale + SHIFT).to_bits() as i16;
            }
        },
    );
}

struct Words<'a> {
    cpu: Cpu,
    entries: &'a [f32],
    size: usize,
    /// One over each row's length.
    scales: Vec<f32>,
    /// The rounded rows, with zeros up to a whole tile.
    pairs: Vec<Pair>,
}

impl<'a> Words<'a> {
    fn new(cpu: Cpu, team: &mut Team<'_>, analogies: &'a Analogies<f32>) -> Self {
        let entries = analogies.vectors.as_slice().expect("an input is in standard layout");
        let (count, size) = analogies.vectors.dim();
        let (mut scales, depth) = (vec![0.0; count], size.div_ceil(2));
        let mut pairs = vec![[0; 2]; count.next_multiple_of(PAIR_ROWS) * depth];
        let tasks = izip!(
            entries.chunks(ROWS_PER_TASK * size),
            scales.chunks_mut(ROWS_PER_TASK),
            pairs.chunks_mut(ROWS_PER_TASK * depth)
        );
        team.for_each(tasks, |(rows, scales, pairs)| {
            for (row, scale, pairs) in izip!(rows.chunks(size), scales, pairs.chunks_mut(depth)) {
                *scale = cpu.dot(row, row).sqrt().recip();
                round(cpu, row, *scale * SCALE, pairs);
            }
        });
        Self { cpu, entries, size, scales, pairs }
    }

    fn row(&self, word: u32) -> &[f32] {
        &self.entries[word as usize * self.size..][..self.size]
    }

    fn query(&self, [a, b, c]: [u32; 3]) -> Vec<f32> {
        let mut query = vec![0.0; self.size];
        for (word, sign) in [(b, 1.0), (a, -1.0), (c, 1.0)] {
            self.cpu.add_scaled(&mut query, sign * self.scales[word as usize], self.row(word));
        }
        let length = self.cpu.dot(&query, &query).sqrt();
        self.cpu.scale(&mut query, length.recip());
        query
    }

    /// Answers as many questions as a tile has columns.
    fn answer(&self, questions: &[[u32; 3]], answers: &mut [(u32, f32)]) {
        let (count, depth) = (answers.len() / questions.len(), self.size.div_ceil(2));
        let queries = questions.iter().map(|&question| self.query(question)).collect_vec();
        let (mut columns, mut pairs) =
            (vec![PairsOfColumns([[0; 2]; PAIR_COLUMNS]); depth], vec![[0; 2]; depth]);
        for (column, query) in queries.iter().enumerate() {
            round(self.cpu, query, SCALE, &mut pairs);
            columns.iter_mut().zip(&pairs).for_each(|(all, &pair)| all.0[column] = pair);
        }
        let root = (self.size as f32).sqrt();
        let margin = (2.1 * root * (SCALE + root)) as i32;
        let mut lists =
            questions.iter().map(|&own| Shortlist::new(own, count, margin)).collect_vec();
        self.filter(&columns, &mut lists);

        for (list, query, answers) in izip!(lists, queries, answers.chunks_mut(count)) {
            let words = list.into_words();
            words.iter().for_each(|&word| fetch(self.row(word)));
            let cosine = |word| self.cpu.dot(&query, self.row(word)) * self.scales[word as usize];
            let mut scored = words.into_iter().map(|word| (word, cosine(word))).collect_vec();
            scored.sort_unstable_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
            answers.copy_from_slice(&scored[..count]);
        }
    }

    fn filter(&self, columns: &[PairsOfColumns], lists: &mut [Shortlist]) {
        let (mut tile, mut bars) = (PairTile::default(), [i32::MAX; PAIR_COLUMNS]);
        bars[..lists.len()].fill(i32::MIN);
        let mut upcoming = self.pairs.chunks(PAIR_ROWS * columns.len()).skip(2);
        for (number, rows) in self.pairs.chunks(PAIR_ROWS * columns.len()).enumerate() {
            fetch(upcoming.next().unwrap_or_default());
            tile.fill(self.cpu, rows, columns, &bars);
            tile.for_each_above(|row, column, product| {
                let word = number * PAIR_ROWS + row;
                if word < self.scales.len() {
                    lists[column].offer(word as u32, product, &mut bars[column]);
                }
            });
        }
    }
}

#[inline]
fn fetch<T>(items: &[T]) {
    items.iter().step_by(CACHE_LINE / size_of::<T>()).for_each(|item| prefetch(item));
}

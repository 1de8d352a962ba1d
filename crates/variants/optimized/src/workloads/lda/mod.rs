//! Variational EM with a document in each SIMD lane, and no log space.

mod functions;
mod lanes;
mod pack;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::sync::Mutex;

use cortexbench_core::lda::{LOG_OF_ABSENT, Lda, LdaOutput};
use cortexbench_core::sparse::SparseRows;
use cortexbench_core::{Call, Failure};
use cortexbench_linalg::Engine;
use cortexbench_simd::{Cpu, Team};
use cortexbench_textbook::lda::{
    DOCUMENTS_STAGE, Rounds, TOPICS_STAGE, digamma, first_counts, normalise_to_logs,
};
use itertools::{Itertools, izip};
use ndarray::{Array2, Axis};

use self::lanes::{Document, Lanes, Terms};

/// Several vectors, since each is one long chain of dependent operations.
const LANES: usize = 16;
/// The documents that are fitted together where vectors have two lanes.
const PLAIN_LANES: usize = 8;
/// A document with more pairs times topics than this gets a lane alone, which bounds the lanes' memory.
const MOST_IN_LANE: usize = 1 << 17;
/// The documents whose shares are held at once.
const BATCH: usize = 4096;
/// The work of one pair and topic, over a round's sweeps.
const FLOPS_PER_SHARE: f64 = 1000.0;

pub(crate) fn solve(lda: &Lda, corpus: &SparseRows, call: &mut Call) -> Result<LdaOutput, Failure> {
    Ok(train(&Engine::new()?.with_threads(call.threads()), lda, corpus, call))
}

fn train(engine: &Engine, lda: &Lda, corpus: &SparseRows, call: &mut Call) -> LdaOutput {
    let (documents, words) = (corpus.shape().rows(), corpus.shape().columns());
    let mut fits = Fits::new(engine.cpu(), corpus, lda.topics);
    // s and β have a row for each word.
    let mut counts = first_counts(lda.topics, words).t().as_standard_layout().into_owned();
    let (mut rounds, mut gamma) = (Rounds::new(lda), Array2::zeros((documents, lda.topics)));
    let flops = FLOPS_PER_SHARE * lda.topics as f64 * corpus.values().len() as f64;
    engine.with_team(flops, |team| {
        let mut beta = vec![0.0; counts.len()];
        let counts = counts.as_slice_mut().expect("the layout is standard");
        loop {
            call.stage(TOPICS_STAGE, || normalise(counts, &mut beta, lda.topics));
            let terms = call.stage(DOCUMENTS_STAGE, || fits.renew(team, &rounds, &beta, counts));
            // An empty document keeps the α that it starts with.
            let alpha = rounds.alpha;
            let empty = (documents - fits.order.len()) as f64 * lda.topics as f64;
            let of_empty = empty * (digamma(alpha) - digamma(lda.topics as f64 * alpha));
            if !rounds.end(documents, terms.bound, terms.expected_sum + of_empty) {
                break gamma.fill(alpha);
            }
        }
    });
    for (&document, own) in fits.order.iter().zip(fits.gamma.chunks(lda.topics)) {
        gamma.index_axis_mut(Axis(0), document).assign(&ndarray::aview1(own));
    }
    let mut log_beta = counts.t().as_standard_layout().into_owned();
    let topics = log_beta.as_slice_mut().expect("the layout is standard").chunks_mut(words);
    call.stage(TOPICS_STAGE, || topics.for_each(normalise_to_logs));
    rounds.finish(log_beta, gamma)
}

/// Sets β from s, and clears s.
fn normalise(counts: &mut [f64], beta: &mut [f64], topics: usize) {
    let mut totals = vec![0.0; topics];
    for counts in counts.chunks(topics) {
        totals.iter_mut().zip(counts).for_each(|(total, count)| *total += count);
    }
    let absent = LOG_OF_ABSENT.exp();
    for (counts, beta) in counts.chunks(topics).zip(beta.chunks_mut(topics)) {
        for (&count, beta, total) in izip!(counts, beta, &totals) {
            *beta = if count > 0.0 { count / total } else { absent };
        }
    }
    counts.fill(0.0);
}

/// The documents that are not empty, longest first, each with its latest results.
struct Fits<'a> {
    cpu: Cpu,
    corpus: &'a SparseRows,
    topics: usize,
    order: Vec<usize>,
    gamma: Vec<f64>,
    terms: Vec<Terms>,
    /// The shares c·φ of one batch.
    shares: Vec<f64>,
}

impl<'a> Fits<'a> {
    fn new(cpu: Cpu, corpus: &'a SparseRows, topics: usize) -> Self {
        let pairs = |&document: &usize| corpus.span(document).len();
        let order = (0..corpus.shape().rows()).filter(|document| pairs(document) > 0);
        let order = order.sorted_by_key(|document| Reverse(pairs(document))).collect_vec();
        let shares = vec![0.0; topics * order.iter().take(BATCH).map(pairs).sum::<usize>()];
        let (gamma, terms) = (vec![0.0; order.len() * topics], vec![Terms::default(); order.len()]);
        Self { cpu, corpus, topics, order, gamma, terms, shares }
    }

    /// Fits every document, and adds its shares to s. Returns the sums of their terms.
    fn renew(
        &mut self,
        team: &mut Team<'_>,
        rounds: &Rounds,
        beta: &[f64],
        counts: &mut [f64],
    ) -> Terms {
        let Self { cpu, corpus, topics, .. } = *self;
        let batches = izip!(
            self.order.chunks(BATCH),
            self.gamma.chunks_mut(BATCH * topics),
            self.terms.chunks_mut(BATCH)
        );
        for (order, gamma, terms) in batches {
            let mut unclaimed = &mut self.shares[..];
            let documents =
                izip!(order, gamma.chunks_mut(topics), terms).map(|(&row, gamma, terms)| {
                    let span = corpus.span(row);
                    let shares = unclaimed
                        .split_off_mut(..span.len() * topics)
                        .expect("no batch is larger than the first");
                    let (words, counts) = (&corpus.indices()[span.clone()], &corpus.values()[span]);
                    Document { words, counts, shares, gamma, terms }
                });
            let (huge, usual) =
                documents.partition(|document| document.shares.len() > MOST_IN_LANE);
            if cpu.has_fused_multiply_add() {
                fit_all::<1, true>(cpu, team, huge, || Lanes::new(beta, topics, rounds));
                fit_all::<LANES, true>(cpu, team, usual, || Lanes::new(beta, topics, rounds));
            } else {
                fit_all::<1, false>(cpu, team, huge, || Lanes::new(beta, topics, rounds));
                fit_all::<PLAIN_LANES, false>(cpu, team, usual, || {
                    Lanes::new(beta, topics, rounds)
                });
            }

            // One thread adds them, so that the sums have one order.
            let mut shares = self.shares.chunks_exact(topics);
            for &row in order {
                for (&word, shares) in corpus.indices()[corpus.span(row)].iter().zip(&mut shares) {
                    let counts = &mut counts[word as usize * topics..];
                    counts.iter_mut().zip(shares).for_each(|(count, share)| *count += share);
                }
            }
        }
        let sum = |term: fn(&Terms) -> f64| self.terms.iter().map(term).sum();
        Terms { bound: sum(|terms| terms.bound), expected_sum: sum(|terms| terms.expected_sum) }
    }
}

fn fit_all<'a, const L: usize, const FUSED: bool>(
    cpu: Cpu,
    team: &mut Team<'_>,
    documents: Vec<Document<'a>>,
    lanes: impl Fn() -> Lanes<'a, L, FUSED> + Sync,
) {
    let members = team.size().min(documents.len().div_ceil(L));
    let queue = Mutex::new(documents.into_iter());
    team.for_each(0..members, |_| {
        cpu.vectorize(
            #[inline(always)]
            || lanes().fit(|| queue.lock().ok()?.next()),
        );
    });
}

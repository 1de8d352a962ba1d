//! Variational EM, one word at a time and in log space, with the whole bound formed after every sweep.

use cortexbench_core::lda::{Lda, LdaOutput};
use cortexbench_core::sparse::SparseRows;
use cortexbench_core::task::{Input, Task};
use cortexbench_core::{Call, Failure, Variant};
use cortexbench_probe::{Labelled, Scalar, Source};
use cortexbench_textbook::lda::{
    DOCUMENTS_STAGE, Rounds, TOPICS_STAGE, digamma, first_counts, normalise_to_logs,
};
use ndarray::Array2;

use crate::cells::{cells, cells_mut};
use crate::original::{Original, discard};

const SOURCE: Source = Source { file: file!(), text: include_str!("lda.rs") };

fn solve<T: Scalar>(lda: &Lda, corpus: &SparseRows, call: &mut Call) -> Result<LdaOutput, Failure> {
    let (documents, words) = (corpus.shape().rows(), corpus.shape().columns());
    let mut log_beta = first_counts(lda.topics, words).mapv(T::of);
    cells_mut(&mut log_beta).chunks_mut(words).for_each(normalise_to_logs);
    let mut gamma = Array2::from_elem((documents, lda.topics), T::ZERO);
    let mut rounds = Rounds::new(lda);
    loop {
        let mut counts = Array2::from_elem(log_beta.dim(), T::ZERO);
        let (mut bound, mut expected_sum) = (T::ZERO, T::ZERO);
        call.stage(DOCUMENTS_STAGE, || {
            for (row, gamma) in cells_mut(&mut gamma).chunks_mut(lda.topics).enumerate() {
                let pairs = corpus.row(row).map(|(word, count)| (word, T::of(count))).collect();
                let mut document = Document { pairs, gamma, phi: Vec::new(), log_beta: &log_beta };
                bound += document.infer(&rounds);
                expected_sum += document.expected_logs().into_iter().sum();
                document.add_counts(&mut counts);
            }
        });
        let goes_on = call.stage(TOPICS_STAGE, || {
            log_beta = counts;
            cells_mut(&mut log_beta).chunks_mut(words).for_each(normalise_to_logs);
            rounds.end(documents, bound.widen(), expected_sum.widen())
        });
        if !goes_on {
            return Ok(rounds.finish(log_beta.mapv(T::widen), gamma.mapv(T::widen)));
        }
    }
}

struct Document<'a, T> {
    pairs: Vec<(usize, T)>,
    gamma: &'a mut [T],
    /// A row for each pair.
    phi: Vec<T>,
    log_beta: &'a Array2<T>,
}

impl<T: Scalar> Document<'_, T> {
    /// Sweeps until the bound settles, and returns it.
    fn infer(&mut self, rounds: &Rounds) -> T {
        let _function = T::function("infer");
        let (alpha, topics) = (T::of(rounds.alpha), T::of(self.gamma.len() as f64));
        self.gamma.fill(alpha + self.pairs.iter().map(|pair| pair.1).sum::<T>() / topics);
        self.phi = vec![T::ONE / topics; self.pairs.len() * self.gamma.len()];
        let mut digammas: Vec<T> = self.gamma.iter().map(|&weight| digamma(weight)).collect();
        let mut bound = T::ZERO;
        for sweep in T::each("in.L1", 1..) {
            if self.pairs.is_empty() {
                break;
            }
            self.sweep(&mut digammas);
            let old = std::mem::replace(&mut bound, self.bound(rounds));
            if !rounds.sweeps_again(sweep, old.widen(), bound.widen()) {
                break;
            }
        }
        bound
    }

    fn sweep(&mut self, digammas: &mut [T]) {
        let topics = self.gamma.len();
        let mut olds = vec![T::ZERO; topics];
        let log_beta = Labelled::new("in.m1", cells(self.log_beta), self.log_beta.ncols());
        let mut phi = Labelled::new("in.m2", &mut self.phi[..], topics);
        let mut old = Labelled::new("in.m3", &mut olds[..], topics);
        let mut gamma = Labelled::new("in.m4", &mut *self.gamma, topics);
        let mut psi = Labelled::new("in.m5", digammas, topics);
        for (n, &(word, count)) in T::each("in.L1.1", self.pairs.iter().enumerate()) {
            let mut total = T::ZERO;
            for k in T::each("in.L1.1.1", 0..topics) {
                old.set(0, k, phi.get(n, k));
                phi.set(n, k, T::statement("D1", psi.get(0, k) + log_beta.get(k, word)));
                total = if k == 0 { phi.get(n, k) } else { log_sum(total, phi.get(n, k)) };
            }
            let total = total.named("in.s1");
            let count = count.named("in.s2");
            for k in T::each("in.L1.1.2", 0..topics) {
                phi.set(n, k, T::statement("D2", (phi.get(n, k) - total).exp()));
                let change = phi.get(n, k) - old.get(0, k);
                gamma.set(0, k, T::statement("D3", gamma.get(0, k) + count * change));
                psi.set(0, k, digamma(gamma.get(0, k)));
            }
        }
    }

    fn expected_logs(&self) -> Vec<T> {
        let of_total = digamma(self.gamma.iter().copied().sum());
        self.gamma.iter().map(|&weight| digamma(weight) - of_total).collect()
    }

    fn bound(&self, rounds: &Rounds) -> T {
        let _function = T::function("bound");
        let log_gamma = |x: T| T::of(libm::lgamma(x.widen()));
        let log_beta = Labelled::new("bo.m1", cells(self.log_beta), self.log_beta.ncols());
        let phi = Labelled::new("bo.m2", &self.phi[..], self.gamma.len());
        let mut bound = T::of(rounds.prior_term()) - log_gamma(self.gamma.iter().copied().sum());
        for (k, expected) in T::each("bo.L1", self.expected_logs().into_iter().enumerate()) {
            let expected = expected.named("bo.s1");
            bound += log_gamma(self.gamma[k]) + (T::of(rounds.alpha) - self.gamma[k]) * expected;
            let mut sum = bound.named("bo.s2");
            for (n, &(word, count)) in T::each("bo.L1.1", self.pairs.iter().enumerate()) {
                if phi.get(n, k) > T::ZERO {
                    let count = count.named("bo.s3");
                    let logs = expected + log_beta.get(k, word) - phi.get(n, k).ln();
                    sum = T::statement("D4", sum + count * phi.get(n, k) * logs);
                }
            }
            bound = sum;
        }
        bound
    }

    fn add_counts(&self, counts: &mut Array2<T>) {
        let _function = T::function("count");
        let shares = self.pairs.iter().zip(self.phi.chunks(self.gamma.len()));
        for (&(word, count), phi) in T::each("cn.L1", shares) {
            for (k, &phi) in T::each("cn.L1.1", phi.iter().enumerate()) {
                counts[[k, word]] += count * phi;
            }
        }
    }
}

/// ln(eᵃ + eᵇ).
fn log_sum<T: Scalar>(a: T, b: T) -> T {
    let _function = T::function("log-sum");
    let (smaller, larger) = if a < b { (a, b) } else { (b, a) };
    larger + (T::ONE + (smaller - larger).exp()).ln()
}

impl Original for Lda {
    const SOURCES: &[Source] = &[SOURCE];

    fn offer(variant: Variant) -> Variant {
        variant.solves_task_in_f64(solve::<f64>)
    }

    fn prepare<T: Scalar>(
        &self,
        input: &Input,
        is_traced: bool,
    ) -> Result<impl Fn() -> Result<(), Failure>, Failure> {
        let (corpus, mut lda) = (Self::decode::<f64>(input)?, *self);
        if is_traced {
            (lda.rounds, lda.sweeps) = (1, 2);
        }
        Ok(move || solve::<T>(&lda, &corpus, &mut Call::new(1)).map(discard))
    }
}

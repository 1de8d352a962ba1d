//! Sweeps with a document in each lane.
//!
//! A document's words depend on each other, but documents do not. A lane whose document is done takes the
//! next, and lanes never mix, so a result does not depend on the lane or on its neighbours.
//!
//! With Z a word's normaliser and ψ as they were at its visit, the bound is its lnΓ terms plus
//! Σ c·(ln Z − Σₖφₖψₖ). So no φ needs a logarithm.

use std::array::from_fn;

use cortexbench_textbook::lda::Rounds;
use itertools::izip;

use super::functions::SHIFT;
use super::pack::Pack;

/// A document that is not empty, and where its results go.
pub(super) struct Document<'a> {
    pub(super) words: &'a [u32],
    pub(super) counts: &'a [f64],
    /// c·φ, with a row for each pair.
    pub(super) shares: &'a mut [f64],
    pub(super) gamma: &'a mut [f64],
    pub(super) terms: &'a mut Terms,
}

/// What a document adds to B and to S.
#[derive(Clone, Copy, Default)]
pub(super) struct Terms {
    pub(super) bound: f64,
    pub(super) expected_sum: f64,
}

struct Occupant<'a> {
    document: Document<'a>,
    sweeps: usize,
}

pub(super) struct Lanes<'a, const L: usize, const FUSED: bool> {
    /// The topics β, with a row for each word.
    beta: &'a [f64],
    rounds: &'a Rounds,
    occupants: [Option<Occupant<'a>>; L],
    /// The count of each pair. It is 0 past the end of a lane's document, where a visit then
    /// changes nothing.
    counts: Vec<Pack<L, FUSED>>,
    /// Each pair's Z, over its largest exp ψ.
    totals: Vec<Pack<L, FUSED>>,
    /// These hold β and c·φ for each pair and topic.
    betas: Vec<Pack<L, FUSED>>,
    shares: Vec<Pack<L, FUSED>>,
    gamma: Vec<Pack<L, FUSED>>,
    /// 1/K in a lane's first sweep, when its shares are still 0, and 0 after that.
    first_phi: Pack<L, FUSED>,
}

impl<'a, const L: usize, const FUSED: bool> Lanes<'a, L, FUSED> {
    pub(super) fn new(beta: &'a [f64], topics: usize, rounds: &'a Rounds) -> Self {
        let (counts, totals, betas, shares) = Default::default();
        let (occupants, gamma) = (from_fn(|_| None), vec![1.0.into(); topics]);
        Self {
            beta,
            rounds,
            occupants,
            counts,
            totals,
            betas,
            shares,
            gamma,
            first_phi: 0.0.into(),
        }
    }

    /// Fits every document that `next` gives. Few visits are wasted if the longest come first.
    #[inline(always)]
    pub(super) fn fit(&mut self, next: impl Fn() -> Option<Document<'a>>) {
        let (topics, mut scratch) = (self.gamma.len() as f64, self.gamma.repeat(3));
        // By the same lnΓ as the γ, so that its error cancels for each topic that a document lacks.
        let alpha = Pack::<1, FUSED>::from(self.rounds.alpha);
        let [prior_term] = ((alpha * topics).log_gamma() - alpha.log_gamma() * topics).0;
        loop {
            for lane in 0..L {
                if self.occupants[lane].is_none()
                    && let Some(document) = next()
                {
                    self.seat(lane, document);
                }
            }
            let lengths = self.occupants.iter().flatten().map(|one| one.document.words.len());
            let Some(longest) = lengths.max() else { return };
            let word_terms = self.sweep(longest, &mut scratch);
            let (gamma_terms, expected_sums) = self.gamma_terms();
            for lane in 0..L {
                let Some(Occupant { document, sweeps }) = &mut self.occupants[lane] else {
                    continue;
                };
                let bound = prior_term + gamma_terms.0[lane] + word_terms.0[lane];
                let terms = Terms { bound, expected_sum: expected_sums.0[lane] };
                let old = std::mem::replace(document.terms, terms).bound;
                *sweeps += 1;
                if !self.rounds.sweeps_again(*sweeps, old, bound) {
                    self.release(lane);
                }
            }
        }
    }

    fn seat(&mut self, lane: usize, document: Document<'a>) {
        let (topics, pairs) = (self.gamma.len(), document.words.len());
        if self.counts.len() < pairs {
            self.counts.resize(pairs, 0.0.into());
            self.totals.resize(pairs, 1.0.into());
            self.betas.resize(pairs * topics, 1.0.into());
            self.shares.resize(pairs * topics, 0.0.into());
        }
        let (even, length) = (1.0 / topics as f64, document.counts.iter().sum::<f64>());
        self.counts.iter_mut().zip(document.counts).for_each(|(own, &count)| own.0[lane] = count);
        for topic in 0..topics {
            for (betas, &word) in self.betas.chunks_exact_mut(topics).zip(document.words) {
                betas[topic].0[lane] = self.beta[word as usize * topics + topic];
            }
        }
        self.first_phi.0[lane] = even;
        self.gamma.iter_mut().for_each(|gamma| gamma.0[lane] = self.rounds.alpha + length * even);
        self.occupants[lane] = Some(Occupant { document, sweeps: 0 });
    }

    fn release(&mut self, lane: usize) {
        let Some(Occupant { document, .. }) = self.occupants[lane].take() else { return };
        self.counts[..document.words.len()].iter_mut().for_each(|count| count.0[lane] = 0.0);
        for (share, own) in document.shares.iter_mut().zip(&mut self.shares) {
            *share = std::mem::take(&mut own.0[lane]);
        }
        document.gamma.iter_mut().zip(&self.gamma).for_each(|(gamma, own)| *gamma = own.0[lane]);
    }

    /// Returns each lane's Σ c·(ln Z − Σₖφₖψₖ). ψ is taken from its largest, so that Z cannot underflow.
    ///
    /// A visit is several short loops over the topics. The processor overlaps the turns of a short loop,
    /// where one long formula would fill its scheduler with steps that must wait.
    #[inline(always)]
    fn sweep(&mut self, pairs: usize, scratch: &mut [Pack<L, FUSED>]) -> Pack<L, FUSED> {
        let (topics, mut terms) = (self.gamma.len(), Pack::from(0.0));
        let first_phi = std::mem::replace(&mut self.first_phi, 0.0.into());
        let (psis, halves) = scratch.split_at_mut(topics);
        let (halves, _) = halves.as_chunks_mut::<2>();
        let visits =
            izip!(&self.counts[..pairs], self.betas.chunks(topics), self.shares.chunks_mut(topics));
        for ((&count, betas, shares), stored) in visits.zip(&mut self.totals) {
            for (half, gamma) in halves.iter_mut().zip(&self.gamma) {
                half[0] = gamma.digamma_fraction();
            }
            for (half, &gamma) in halves.iter_mut().zip(&self.gamma) {
                *half = (gamma + SHIFT).start_ln(half[0]);
            }
            let mut largest = Pack::from(f64::NEG_INFINITY);
            for (psi, &half) in psis.iter_mut().zip(&*halves) {
                *psi = Pack::finish_ln(half);
                largest = largest.max(*psi);
            }
            for (half, &psi, &beta) in izip!(&mut *halves, &*psis, betas) {
                let [power, rest] = (psi - largest).start_exp();
                *half = [power * beta, rest];
            }
            let mut total = Pack::from(f64::MIN_POSITIVE);
            for half in &mut *halves {
                half[0] = Pack::finish_exp(*half);
                total = total + half[0];
            }
            let (scale, first_share) = (count / total, count * first_phi);
            (*stored, terms) = (total, count.mul_add(largest, terms));
            for (gamma, share, &[weight, _], &psi) in
                izip!(&mut self.gamma, shares, &*halves, &*psis)
            {
                let new = weight * scale;
                (*gamma, *share) = (*gamma + (new - (*share + first_share)), new);
                terms = terms - new * psi;
            }
        }
        for (count, total) in self.counts[..pairs].iter().zip(&self.totals) {
            terms = count.mul_add(total.ln(), terms);
        }
        terms
    }

    /// Each lane's ΣlnΓ(γₖ) − lnΓ(Σγ), and its ΣEₖ.
    #[inline(always)]
    fn gamma_terms(&self) -> (Pack<L, FUSED>, Pack<L, FUSED>) {
        let [mut total, mut terms, mut digammas] = [Pack::from(0.0); 3];
        for &gamma in &self.gamma {
            (total, terms, digammas) =
                (total + gamma, terms + gamma.log_gamma(), digammas + gamma.digamma());
        }
        (terms - total.log_gamma(), digammas - total.digamma() * self.gamma.len() as f64)
    }
}

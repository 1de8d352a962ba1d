//! The costs of the senones that a frame's tokens need.

use std::array::from_fn;

use cortexbench_core::sphinx::{KEPT, Mixtures, SAVINGS, STREAMS, Shortlist};
use cortexbench_probe::{Scalar, Source};

pub(super) const SOURCE: Source = Source { file: file!(), text: include_str!("senones.rs") };

pub(super) struct SenoneCosts {
    /// A bit for each senone that is needed.
    marks: Vec<u32>,
    needed: Vec<usize>,
    pub(super) costs: Vec<i32>,
    /// The table A, at every difference that two costs can have.
    savings: [u8; 512],
}

impl SenoneCosts {
    pub(super) fn new(count: usize) -> Self {
        Self {
            marks: vec![0; count.div_ceil(32)],
            needed: Vec::new(),
            costs: vec![0; count],
            savings: from_fn(|gap| *SAVINGS.get(gap).unwrap_or(&0)),
        }
    }

    pub(super) fn mark(&mut self, senone: u16) {
        self.marks[usize::from(senone / 32)] |= 1 << (senone % 32);
    }

    /// Scores the marked senones, and clears the marks.
    pub(super) fn score<T: Scalar>(&mut self, mixtures: &Mixtures, frame: &[Shortlist; STREAMS]) {
        let _function = T::function("senones");
        self.needed.clear();
        for (first, marks) in T::each("sn.L1", (0..).step_by(32).zip(&mut self.marks)) {
            while *marks != 0 {
                self.needed.push(first + marks.trailing_zeros() as usize);
                *marks &= *marks - 1;
            }
        }
        self.costs.fill(0);
        for (stream, shortlist) in T::each("sn.L2", frame.iter().enumerate()) {
            let weights = shortlist.gaussians.map(|gaussian| mixtures.weights(stream, gaussian));
            for &senone in T::each("sn.L2.1", self.needed.iter()) {
                let term = |j: usize| i32::from(shortlist.gaps[j]) + i32::from(weights[j][senone]);
                let join =
                    |a: i32, b: i32| a.min(b) - i32::from(self.savings[a.abs_diff(b) as usize]);
                self.costs[senone] += (1..KEPT).map(term).fold(term(0), join);
            }
        }
    }
}

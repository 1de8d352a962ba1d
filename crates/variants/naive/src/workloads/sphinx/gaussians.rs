//! Each Gaussian scores each frame, and is inserted into a sorted list of the best.

use std::array::from_fn;

use cortexbench_core::sphinx::{CEPSTRA, Features, Gaussian, KEPT, STREAMS, Shortlist};
use cortexbench_probe::{Labelled, Scalar, Source};

pub(super) const SOURCE: Source = Source { file: file!(), text: include_str!("gaussians.rs") };

pub(super) fn shortlists<T: Scalar>(
    gaussians: &[Vec<Gaussian<T>>; STREAMS],
    features: &[Features<T>],
) -> Vec<[Shortlist; STREAMS]> {
    let of_frame = |frame: &Features<T>| from_fn(|own| shortlist(&gaussians[own], &frame[own]));
    features.iter().map(of_frame).collect()
}

fn shortlist<T: Scalar>(gaussians: &[Gaussian<T>], stream: &[T; CEPSTRA]) -> Shortlist {
    let _function = T::function("gaussians");
    let z = Labelled::new("ga.m1", &stream[..], CEPSTRA);
    let mut best = [(T::of(f64::NEG_INFINITY), 0); KEPT];
    for (number, gaussian) in T::each("ga.L1", gaussians.iter().enumerate()) {
        let means = Labelled::new("ga.m2", &gaussian.means[..], CEPSTRA);
        let precisions = Labelled::new("ga.m3", &gaussian.precisions[..], CEPSTRA);
        let mut score = gaussian.peak.named("ga.s1");
        for i in T::each("ga.L1.1", 0..CEPSTRA) {
            let distance = T::statement("B1", z.get(0, i) - means.get(0, i));
            score = T::statement("B2", score - distance * distance * precisions.get(0, i));
        }
        let mut place = KEPT;
        while place > 0 && score > best[place - 1].0 {
            place -= 1;
        }
        if place < KEPT {
            best.copy_within(place..KEPT - 1, place + 1);
            best[place] = (score, number as u8);
        }
    }
    Shortlist::new(best.map(|(score, number)| (score.widen(), number)))
}

//! Each frame's cepstra, by a Fourier transform of radix 2, and then their differences in time.

use std::array::from_fn;

use cortexbench_core::sphinx::{
    CEPSTRA, EMPHASIS, EMPTY_FILTER_LOG, FILTERS, FRAME_LENGTH, FRAME_SHIFT, Features, FrontEnd,
    TRANSFORM_LENGTH, frame_count,
};
use cortexbench_probe::{Labelled, Scalar, Source};

pub(super) const SOURCE: Source = Source { file: file!(), text: include_str!("features.rs") };

type Spectrum<T> = [[T; 2]; TRANSFORM_LENGTH];

pub(super) fn of_audio<T: Scalar>(front_end: &FrontEnd<T>, audio: &[T]) -> Vec<Features<T>> {
    let _function = T::function("features");
    let frames = frame_count(audio.len());
    let mut cepstra = Vec::with_capacity(frames);
    for frame in T::each("fe.L1", 0..frames) {
        let mut spectrum = window(front_end, audio, frame * FRAME_SHIFT);
        transform(front_end, &mut spectrum);
        cepstra.push(cepstra_of(front_end, &spectrum));
    }
    for i in T::each("fe.L2", 0..CEPSTRA) {
        let sum: T::Wide = T::each("fe.L2.1", cepstra.iter()).map(|own| own[i].wide()).sum();
        let mean = T::narrow(sum) / T::of(frames as f64);
        T::each("fe.L2.2", cepstra.iter_mut()).for_each(|own| own[i] -= mean);
    }
    let streams = |t: usize| {
        let c = |by: isize| &cepstra[t.saturating_add_signed(by).min(frames - 1)];
        let change = from_fn(|i| c(2)[i] - c(-2)[i]);
        [*c(0), change, from_fn(|i| (c(3)[i] - c(-1)[i]) - (c(1)[i] - c(-3)[i]))]
    };
    T::each("fe.L3", 0..frames).map(streams).collect()
}

/// Gives a frame's values in the order of their reversed bits, which the transform needs.
fn window<T: Scalar>(front_end: &FrontEnd<T>, audio: &[T], start: usize) -> Spectrum<T> {
    let _function = T::function("window");
    let mut values = [T::ZERO; FRAME_LENGTH];
    let mut before = start.checked_sub(1).map_or(T::ZERO, |n| audio[n]);
    for (value, &sample) in T::each("wi.L1", values.iter_mut().zip(&audio[start..])) {
        (*value, before) = (sample - T::of(EMPHASIS) * before, sample);
    }
    // The first value is taken off before the mean is, so that a constant frame becomes exactly zero.
    let sum: T = T::each("wi.L2", values.iter()).map(|&value| value - values[0]).sum();
    let mean = values[0] + sum / T::of(FRAME_LENGTH as f64);
    let mut spectrum = [[T::ZERO; 2]; TRANSFORM_LENGTH];
    for i in T::each("wi.L3", 0..FRAME_LENGTH) {
        let reversed = i.reverse_bits() >> (usize::BITS - TRANSFORM_LENGTH.ilog2());
        spectrum[reversed][0] = (values[i] - mean) * front_end.window[i];
    }
    spectrum
}

fn transform<T: Scalar>(front_end: &FrontEnd<T>, spectrum: &mut Spectrum<T>) {
    let _function = T::function("fft");
    for stage in T::each("ff.L1", 0..TRANSFORM_LENGTH.ilog2()) {
        let (half, stride) = (1 << stage, TRANSFORM_LENGTH >> (stage + 1));
        for group in T::each("ff.L1.1", spectrum.chunks_exact_mut(2 * half)) {
            let (even, odd) = group.split_at_mut(half);
            for (k, (a, b)) in T::each("ff.L1.1.1", even.iter_mut().zip(odd).enumerate()) {
                let [c, s] = front_end.twiddles[k * stride];
                let [re, im] = [c * b[0] - s * b[1], c * b[1] + s * b[0]];
                (*a, *b) = ([a[0] + re, a[1] + im], [a[0] - re, a[1] - im]);
            }
        }
    }
}

fn cepstra_of<T: Scalar>(front_end: &FrontEnd<T>, spectrum: &Spectrum<T>) -> [T; CEPSTRA] {
    let _function = T::function("cepstra");
    let mut logs = [T::ZERO; FILTERS];
    for (log, filter) in T::each("ce.L1", logs.iter_mut().zip(&front_end.filters)) {
        let bins = T::each("ce.L1.1", spectrum[filter.first_bin..].iter().zip(&filter.weights));
        let power: T = bins.map(|(&[re, im], &weight)| (re * re + im * im) * weight).sum();
        *log = if power > T::ZERO { power.ln() } else { T::of(EMPTY_FILTER_LOG) };
    }
    let cosines = Labelled::new("ce.m1", front_end.cosines.as_flattened(), FILTERS);
    let logs = Labelled::new("ce.m2", &logs[..], FILTERS);
    let mut cepstra = [T::ZERO; CEPSTRA];
    for (i, cepstrum) in T::each("ce.L2", cepstra.iter_mut().enumerate()) {
        let mut sum = T::ZERO.named("ce.s1");
        for j in T::each("ce.L2.1", 0..FILTERS) {
            sum = T::statement("A1", sum + cosines.get(i, j) * logs.get(0, j));
        }
        *cepstrum = sum;
    }
    cepstra
}

//! Changing the rate of samples, by a sinc under Hann's window.

use std::f64::consts::PI;

/// The sinc is kept for so many of its zeros on each side.
const ZEROS: f64 = 16.0;
/// The filter is tabulated at so many places between two samples, and the nearest is taken.
const PHASES: usize = 512;

/// Frequencies above half the lower rate are removed. The ends are continued by their own values.
pub(super) fn resample(samples: &[f32], from: usize, to: usize) -> Vec<f64> {
    if from == to {
        return samples.iter().copied().map(f64::from).collect();
    }
    let cutoff = (to as f64 / from as f64).min(1.0);
    let reach = (ZEROS / cutoff).ceil() as usize;
    let filter = |phase: usize| {
        let taps = Vec::from_iter((0..=2 * reach).map(|tap| {
            let x = cutoff * (tap as f64 - reach as f64 - phase as f64 / PHASES as f64);
            let sinc = if x == 0.0 { 1.0 } else { (PI * x).sin() / (PI * x) };
            sinc * (1.0 + (PI * (x / ZEROS).clamp(-1.0, 1.0)).cos())
        }));
        let sum: f64 = taps.iter().sum();
        Vec::from_iter(taps.iter().map(|tap| tap / sum))
    };
    let filters = Vec::from_iter((0..PHASES).map(filter));
    let sample = |number: u64| {
        let time = (number * (from * PHASES) as u64 + to as u64 / 2) / to as u64;
        let (centre, phase) = ((time / PHASES as u64) as usize, (time % PHASES as u64) as usize);
        let near =
            |tap: usize| samples[(centre + tap).saturating_sub(reach).min(samples.len() - 1)];
        filters[phase].iter().enumerate().map(|(tap, weight)| weight * f64::from(near(tap))).sum()
    };
    (0..samples.len() as u64 * to as u64 / from as u64).map(sample).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tone(hertz: f64, rate: usize) -> impl Iterator<Item = f64> {
        (0..rate / 10).map(move |n| (2.0 * PI * hertz * n as f64 / rate as f64).sin())
    }

    #[test]
    fn speech_is_kept_and_what_would_fold_into_it_is_removed() {
        let tones = [(8000, 3000.0, 1.0), (44_100, 3900.0, 1.0), (48_000, 13_000.0, 0.0)];
        for (rate, hertz, gain) in tones {
            let samples = Vec::from_iter(tone(hertz, rate).map(|own| own as f32));
            let converted = resample(&samples, rate, 16_000);
            assert_eq!(converted.len(), 1600);
            for (found, wanted) in converted.iter().zip(tone(hertz, 16_000)).take(1550).skip(50) {
                assert!((found - gain * wanted).abs() < 3e-3, "{rate}: {found}, not {wanted}");
            }
        }
    }
}

//! Chebyshev interpolation of 1 / (d − λ) in λ, which is one level of the fast multipole method that Gu
//! and Eisenstat (1995) propose for a merge.
//!
//! Map an interval of λ onto [−1, 1], and the pole d onto x. The polynomial that matches at r Chebyshev
//! nodes is then off by at most 1 / Tᵣ(|x|) of the value. A pole is far if that is under ε / 2, so an
//! interpolated coefficient is as accurate as a rounded one.

use std::f64::consts::PI;
use std::ops::Range;

use crate::Float;

/// The nodes of an interval. A pole is then far from about 2.4 of its radii on.
pub(super) const fn node_count<T>() -> usize {
    3 * size_of::<T>()
}

/// All places are held as offsets from one pole inside the interval, so they keep their digits however
/// short it is.
pub(super) struct Nodes<T> {
    origin: T,
    offsets: Vec<T>,
    /// The poles with offsets in this range are near.
    reach: Range<f64>,
}

impl<T: Float> Nodes<T> {
    /// The nodes for consecutive roots, each an origin and an offset. There are none unless the roots
    /// outnumber them.
    pub(super) fn around(roots: &[(T, T)]) -> Option<Self> {
        let count = node_count::<T>();
        if roots.len() <= count {
            return None;
        }
        let origin = roots[roots.len() / 2].0;
        let [low, high] = [0, roots.len() - 1].map(|end| offset_from(origin, roots[end]));
        let (centre, radius) = (0.5 * (low + high), 0.5 * (high - low));
        let far = radius * ((2.0 / T::epsilon().widened()).acosh() / count as f64).cosh();
        let offsets = angles(count).map(|angle| T::nearest(centre + radius * angle.cos()));
        Some(Self { origin, offsets: offsets.collect(), reach: centre - far..centre + far })
    }

    /// Each node, as an origin and an offset.
    pub(super) fn points(&self) -> impl Iterator<Item = (T, T)> {
        self.offsets.iter().map(|&offset| (self.origin, offset))
    }

    /// Finds the near ones among ascending poles.
    pub(super) fn near(&self, poles: &[T]) -> Range<usize> {
        let before = |end: f64| {
            poles.partition_point(|&pole| offset_from(self.origin, (pole, T::zero())) < end)
        };
        before(self.reach.start)..before(self.reach.end)
    }

    /// Each root's weights for the nodes, as a row, by the barycentric formula (Berrut and Trefethen, 2004).
    pub(super) fn weights(&self, roots: &[(T, T)]) -> Vec<T> {
        let signs = [1.0, -1.0].into_iter().cycle();
        let numerators = Vec::from_iter(
            angles(self.offsets.len()).zip(signs).map(|(angle, sign)| sign * angle.sin()),
        );
        let (mut weights, mut terms) = (Vec::new(), numerators.clone());
        for &root in roots {
            let place = offset_from(self.origin, root);
            for ((term, numerator), node) in terms.iter_mut().zip(&numerators).zip(&self.offsets) {
                // A root that lies on a node gets all of its weight from that one.
                *term = numerator / (place - node.widened() + f64::MIN_POSITIVE);
            }
            let scale = terms.iter().sum::<f64>().recip();
            weights.extend(terms.iter().map(|term| T::nearest(term * scale)));
        }
        weights
    }
}

fn offset_from<T: Float>(base: T, (origin, offset): (T, T)) -> f64 {
    origin.widened() - base.widened() + offset.widened()
}

fn angles(count: usize) -> impl Iterator<Item = f64> {
    (0..count).map(move |k| PI * (k as f64 + 0.5) / count as f64)
}

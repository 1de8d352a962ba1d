//! Which of the answers that disagree is at fault.

use itertools::Itertools;

/// An error this many times another's marks the answer as the worse of the two.
const CLEARLY_WORSE: f64 = 3.0;

/// An answer that passed its own checks.
pub(crate) struct Suspect<'a> {
    pub(crate) variant: &'a str,
    /// Its worst error in those checks, as a share of the limit.
    pub(crate) error: f64,
}

/// Finds the suspects that are at fault, given the pairs that disagree.
///
/// A pair's blame goes to the one with the clearly larger error of its own, or else to the one that
/// more variants contradict. Where neither holds, neither is blamed.
pub(crate) fn at_fault(suspects: &[Suspect<'_>], disputes: &[[usize; 2]]) -> Vec<usize> {
    let is_worse = |i: usize, j: usize| suspects[i].error > CLEARLY_WORSE * suspects[j].error;
    let mut blamed = losers(disputes, is_worse);

    let open = disputes.iter().filter(|pair| !pair.iter().any(|i| blamed.contains(i)));
    let open = open.copied().collect_vec();
    let contradicting = |i: usize| {
        let others = open.iter().filter(|pair| pair.contains(&i)).flatten().filter(|&&j| j != i);
        others.map(|&j| suspects[j].variant).unique().count()
    };
    blamed.extend(losers(&open, |i, j| contradicting(i) > contradicting(j)));
    blamed
}

fn losers(disputes: &[[usize; 2]], loses_to: impl Fn(usize, usize) -> bool) -> Vec<usize> {
    let both_ways = disputes.iter().flat_map(|&[i, j]| [(i, j), (j, i)]);
    both_ways.filter(|&(i, j)| loses_to(i, j)).map(|(i, _)| i).unique().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn blamed(suspects: &[(&str, f64)], disputes: &[[usize; 2]]) -> Vec<usize> {
        let suspects = suspects.iter().map(|&(variant, error)| Suspect { variant, error });
        at_fault(&suspects.collect_vec(), disputes)
    }

    #[test]
    fn a_larger_error_outweighs_a_majority() {
        assert_eq!(blamed(&[("a", 0.01), ("b", 0.9), ("c", 0.9)], &[[0, 1], [0, 2]]), [1, 2]);
    }

    #[test]
    fn among_equal_errors_the_one_against_many_is_blamed() {
        assert_eq!(blamed(&[("a", 0.1), ("b", 0.1), ("c", 0.2)], &[[0, 1], [1, 2]]), [1]);
    }

    #[test]
    fn a_variant_has_one_vote_on_any_number_of_threads() {
        assert_eq!(blamed(&[("a", 0.1), ("b", 0.1), ("b", 0.1)], &[[0, 1], [0, 2]]), [0; 0]);
    }
}

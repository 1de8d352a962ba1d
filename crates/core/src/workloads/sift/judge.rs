//! Sets the keypoints against the sites that could be, and must be, keypoints.

use std::collections::{HashMap, HashSet};

use super::replay::Site;
use super::{OFFSETS, SITES, VALUES};
use crate::check::{if_well_formed, shaped};
use crate::pictures::places::{indices, listed};
use crate::reference::worst;
use crate::{Arrays, Check, Judge};

/// D is known within so many ε. Honest values err by a tenth of that.
pub(super) const TOLERANCE: f64 = 40.0;

pub(super) struct SiftJudge {
    pub(super) sites: HashMap<[usize; 4], Site>,
    pub(super) epsilon: f64,
}

impl Judge for SiftJudge {
    fn check(&self, answer: &Arrays) -> Vec<Check> {
        let parts = listed(answer, SITES, 4).and_then(|sites| {
            let count = sites.nrows();
            Some((sites, shaped(answer, VALUES, count)?, shaped(answer, OFFSETS, [count, 3])?))
        });
        if_well_formed(answer, parts, |(sites, values, offsets)| {
            let (mut named, mut errors) = (HashSet::new(), Vec::new());
            for (n, row) in sites.rows().into_iter().enumerate() {
                let known =
                    indices(row, [usize::MAX; 4]).and_then(|i| self.sites.get_key_value(&i));
                if let Some((key, site)) = known {
                    named.insert(key);
                    let given = [values[n]].into_iter().chain(offsets.row(n).to_vec());
                    errors.extend(given.zip(site.numbers).map(|(a, b)| (a - b).abs()));
                }
            }
            let missed =
                self.sites.iter().filter(|(key, site)| site.is_sure && !named.contains(key));
            vec![
                Check::new(VALUES, worst(errors) / self.epsilon, TOLERANCE),
                Check::count(SITES, sites.nrows() - named.len() + missed.count()),
            ]
        })
    }
}

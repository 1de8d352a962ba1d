//! The rows that the biplot draws, and those that it names, chosen as the rows stream past.

use itertools::Itertools;

/// The size of the uniform sample.
pub(crate) const SAMPLED: usize = 3000;
/// So many of the furthest rows are drawn too, since a sample must not hide those that stand out.
const FURTHEST: usize = 100;
/// Up to so many rows are all named.
pub(crate) const FEW: usize = 60;
/// Of more rows, the furthest get so many different names.
const NAMED: usize = 15;

#[derive(Clone, Default)]
pub(crate) struct Point {
    pub(crate) scores: [f64; 2],
    /// Its number among the file's data rows.
    pub(crate) row: usize,
    pub(crate) name: String,
    /// The cell that colours it.
    pub(crate) group: String,
}

impl Point {
    fn distance(&self) -> f64 {
        self.scores[0].hypot(self.scores[1])
    }
}

/// The lists of the furthest rows are in order of falling distance.
pub(crate) struct Sample {
    /// It is drawn by Vitter's algorithm R.
    uniform: Vec<Point>,
    furthest: Vec<Point>,
    /// Each is the furthest row that has its name, so that one country's years do not take every label.
    furthest_by_name: Vec<Point>,
    /// The rows that have the least and the greatest of each score.
    extremes: [Option<Point>; 4],
    pub(crate) rows: usize,
    random: fastrand::Rng,
}

impl Sample {
    pub(crate) fn new() -> Self {
        Self {
            uniform: Vec::new(),
            furthest: Vec::new(),
            furthest_by_name: Vec::new(),
            extremes: Default::default(),
            rows: 0,
            random: fastrand::Rng::with_seed(1),
        }
    }

    pub(crate) fn add(&mut self, point: &Point) {
        self.rows += 1;
        if self.uniform.len() < SAMPLED {
            self.uniform.push(point.clone());
        } else if let Some(kept) = self.uniform.get_mut(self.random.usize(..self.rows)) {
            *kept = point.clone();
        }
        let sizes = |&Point { scores: [x, y], .. }: &Point| [x, -x, y, -y];
        for (side, extreme) in self.extremes.iter_mut().enumerate() {
            if extreme.as_ref().is_none_or(|old| sizes(point)[side] > sizes(old)[side]) {
                *extreme = Some(point.clone());
            }
        }
        keep_if_far(&mut self.furthest, FURTHEST, point, |_| false);
        keep_if_far(&mut self.furthest_by_name, NAMED, point, |other| other.name == point.name);
    }

    /// The points to name, from the furthest.
    pub(crate) fn named(&self) -> Vec<&Point> {
        if self.rows <= FEW {
            return self.furthest.iter().collect();
        }
        let outer = self.furthest_by_name.iter().chain(self.extremes.iter().flatten());
        outer.unique_by(|point| &point.name).collect()
    }

    /// The points to draw, in the file's order.
    pub(crate) fn drawn(&self) -> Vec<&Point> {
        let lists = [&self.uniform, &self.furthest, &self.furthest_by_name];
        let all = lists.into_iter().flatten().chain(self.extremes.iter().flatten());
        all.sorted_by_key(|point| point.row).dedup_by(|a, b| a.row == b.row).collect()
    }
}

/// Puts a point into a list of the `most` furthest, in which only the further of two rivals stays.
fn keep_if_far(
    list: &mut Vec<Point>,
    most: usize,
    point: &Point,
    is_rival: impl Fn(&Point) -> bool,
) {
    let distance = point.distance();
    if list.get(most - 1).is_some_and(|last| last.distance() >= distance) {
        return;
    }
    let place = list.partition_point(|other| other.distance() >= distance);
    if !list[..place].iter().any(&is_rival) {
        list.retain(|other| !is_rival(other));
        list.insert(place, point.clone());
        list.truncate(most);
    }
}

//! Which cases of a variant are alike.
//!
//! Each measure is standardised over the cases. The principal components that hold 90% of the variance give each
//! case a point. Ward's linkage joins the points into a tree, which is cut into groups, by default √n, and the case
//! nearest to a group's centre stands for it.

mod page;
mod plot;

use cortexbench_pca::{Model, Pca};
use itertools::Itertools;
use kodama::{Method, Step, linkage};
use ndarray::{Array2, ArrayView1, Axis};

use crate::Counts;
use crate::stored::Row;

pub(crate) use self::page::{FILE, add_to_page, add_to_paper, write_table};
pub(crate) use self::plot::{DENDROGRAM, SCATTER};

/// Fewer cases than this have no groups worth finding.
const FEWEST_CASES: usize = 4;
const KEPT_VARIANCE: f64 = 0.9;
/// The measures that follow the six classes.
const OTHER_MEASURES: [&str; 4] =
    ["L1 misses / 1000", "LL misses / 1000", "mispredicted / 1000", "working set, KiB"];

pub(crate) struct Likeness<'a> {
    variant: String,
    /// Which cases were counted, in a sentence.
    scope: String,
    rows: Vec<&'a Row>,
    titles: Vec<String>,
    model: Model<f64>,
    /// Each case's score on every component.
    scores: Array2<f64>,
    /// The number of components that the distances are taken in.
    kept: usize,
    /// The joins, from the nearest on. With n cases, the k-th makes node n + k.
    joins: Vec<Step<f64>>,
    /// The largest group is first.
    groups: Vec<Group>,
}

struct Group {
    cases: Vec<usize>,
    representative: usize,
}

impl<'a> Likeness<'a> {
    /// There is one for each variant that has all the measures of enough cases.
    pub(crate) fn all(counts: &'a Counts) -> Vec<Self> {
        let variants = counts.counted_variants().into_iter();
        variants.filter_map(|variant| Self::of(counts, variant)).collect()
    }

    fn of(counts: &'a Counts, variant: String) -> Option<Self> {
        let own = counts.totals().filter(|row| row.variant == variant);
        let (rows, values): (Vec<_>, Vec<_>) =
            own.filter_map(|row| Some((row, measures(row)?))).unzip();
        if rows.len() < FEWEST_CASES {
            return None;
        }
        let x = Array2::from_shape_fn((rows.len(), values[0].len()), |(i, j)| values[i][j]);
        // It has no components only if all the cases are the same.
        let model = Pca::new().fit(&x).ok()?;
        let scores = model.transform(&x).ok()?;
        let mut held = 0.0;
        let kept = 1 + model.explained_ratio().iter().position(|share| {
            held += share;
            held >= KEPT_VARIANCE
        })?;
        let points = scores.slice_axis(Axis(1), (..kept).into()).to_owned();
        let pairs = (0..rows.len()).tuple_combinations();
        let mut distances =
            pairs.map(|(i, j)| distance(points.row(i), points.row(j))).collect_vec();
        let joins = linkage(&mut distances, rows.len(), Method::Ward).steps().to_vec();
        let wanted = counts.groups.unwrap_or((rows.len() as f64).sqrt().round() as usize);
        let groups = cut(&joins, wanted.clamp(2, rows.len() - 1))
            .into_iter()
            .map(|cases| Group { representative: most_central(&cases, &points, &rows), cases });
        let groups = groups
            .sorted_by_key(|group| (usize::MAX - group.cases.len(), group.cases[0]))
            .collect();
        let titles = rows.iter().map(|row| counts.title(row.heat())).collect();
        Some(Self {
            variant,
            scope: counts.scope(),
            rows,
            titles,
            model,
            scores,
            kept,
            joins,
            groups,
        })
    }

    /// The place of a case's group.
    fn group_of(&self, case: usize) -> usize {
        self.groups.iter().position(|group| group.cases.contains(&case)).expect("each has a group")
    }

    fn is_representative(&self, case: usize) -> bool {
        self.groups.iter().any(|group| group.representative == case)
    }

    /// A case's scores on the first two components.
    fn point(&self, case: usize) -> (f64, f64) {
        (self.scores[[case, 0]], self.scores.get([case, 1]).copied().unwrap_or(0.0))
    }
}

/// Rates and sizes span decades, so their logarithms are taken. The 1 keeps rare events from weighing much.
fn measures(row: &Row) -> Option<Vec<f64>> {
    let rates =
        [row.l1_misses, row.ll_misses, row.mispredictions].map(|count| row.per_thousand(count));
    let spread = rates.into_iter().chain([row.working_set_bytes.map(|bytes| bytes as f64)]);
    row.mix()?.into_iter().map(Some).chain(spread.map(|value| value.map(f64::ln_1p))).collect()
}

fn distance(a: ArrayView1<'_, f64>, b: ArrayView1<'_, f64>) -> f64 {
    a.iter().zip(b).map(|(a, b)| (a - b).powi(2)).sum::<f64>().sqrt()
}

/// Makes the nearest joins, until so many groups are left.
fn cut(joins: &[Step<f64>], groups: usize) -> Vec<Vec<usize>> {
    let cases = joins.len() + 1;
    let mut nodes = (0..cases).map(|case| vec![case]).collect_vec();
    for join in &joins[..cases - groups] {
        let sides = [join.cluster1, join.cluster2].map(|side| std::mem::take(&mut nodes[side]));
        nodes.push(sides.into_iter().flatten().sorted().collect());
    }
    nodes.into_iter().filter(|node| !node.is_empty()).collect()
}

/// Both cases of a pair are equally central, and then the shorter is taken, which is the cheaper to simulate.
fn most_central(cases: &[usize], points: &Array2<f64>, rows: &[&Row]) -> usize {
    let centre = points.select(Axis(0), cases).mean_axis(Axis(0)).expect("a group has a case");
    let away = |case: usize| distance(points.row(case), centre.view());
    let least = cases.iter().map(|&case| away(case)).fold(f64::INFINITY, f64::min);
    let nearest = cases.iter().copied().filter(|&case| away(case) <= least + 1e-9);
    nearest.min_by_key(|&case| rows[case].instructions).expect("one is the nearest")
}

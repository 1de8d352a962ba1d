//! Sets each model's objective against the replay's or, in the mended job, against its own dual. The scores
//! are held to the answer's own models.

use std::cell::OnceCell;

use ndarray::{Array1, Array2, ArrayView1, ArrayView2, Axis, Zip, s};

use super::replay::replay;
use super::{ALPHAS, DIVISOR, EXCESS, MENDED_GAP, OFFSETS, Rows, SCORES, Svm};
use crate::check::{if_well_formed, shaped};
use crate::reference::{ratio, row_products, sum, worst};
use crate::{Arrays, Check, Judge, Parameters, Precision, Quirks};

/// The kernel is taken of so many rows at a time.
const BLOCK: usize = 512;
/// How far a weight may be outside \[0, C\], as a share of C.
const STRAY: f64 = 2e-5;
/// A score may be off by so many roundings of its terms' magnitudes, in sums of up to `SHORT_SUM` terms.
const SCORE_LIMIT: f64 = 30.0;
const SHORT_SUM: usize = 1000;
/// The dual is a floor only if the weights keep to their constraints, so these may err by no more than this.
const INFEASIBILITY: f64 = 1e-8;

pub(super) struct SvmJudge {
    job: Svm,
    rows: Rows<f64>,
    precision: Precision,
    /// Each model's y.
    signs: Array2<f64>,
    /// Each P of the replay in `f32`, and of that in `f64`.
    replayed: [OnceCell<Vec<f64>>; 2],
}

/// Σcᵢ·k(xᵢ, z), with a row for each z and a column for each model.
fn expand(c: ArrayView2<'_, f64>, x: ArrayView2<'_, f64>, z: ArrayView2<'_, f64>) -> Array2<f64> {
    let support = Vec::from_iter((0..x.nrows()).filter(|&i| c.column(i).iter().any(|&c| c != 0.0)));
    let (c, x) = (c.select(Axis(1), &support), x.select(Axis(0), &support));
    let mut sums = Array2::zeros((z.nrows(), c.nrows()));
    for start in (0..z.nrows()).step_by(BLOCK).filter(|_| !support.is_empty()) {
        let block = s![start..z.nrows().min(start + BLOCK), ..];
        let kernel = row_products(z.slice(block), x.view()).mapv_into(|dot| dot.powi(3) / DIVISOR);
        sums.slice_mut(block).assign(&row_products(kernel.view(), c.view()));
    }
    sums
}

impl SvmJudge {
    pub(super) fn new(job: Svm, rows: Rows<f64>, precision: Precision) -> Self {
        let signs = Array1::from_iter((0..rows.classes).flat_map(|model| rows.signs(model)));
        let signs = signs.into_shape_with_order((rows.classes, rows.labels.len()));
        let signs = signs.expect("each model has a sign for each row");
        Self { job, rows, precision, signs, replayed: Default::default() }
    }

    /// Each model's P, and its dual Σa − ½ΣΣcᵢ·cⱼ·kᵢⱼ.
    fn objectives(&self, alphas: ArrayView2<'_, f64>, b: ArrayView1<'_, f64>) -> Vec<[f64; 2]> {
        let (c, train) = (&alphas * &self.signs, self.rows.train.view());
        let sums = expand(c.view(), train, train);
        let of_model = |model: usize| {
            let (sums, y) = (sums.column(model), self.signs.row(model));
            let half_square = sum(&c.row(model) * &sums) / 2.0;
            let slacks = y.iter().zip(sums).map(|(y, sum)| (1.0 - y * (sum - b[model])).max(0.0));
            [half_square + self.job.penalty * sum(slacks), alphas.row(model).sum() - half_square]
        };
        (0..self.rows.classes).map(of_model).collect()
    }

    fn replayed(&self, precision: Precision) -> &[f64] {
        self.replayed[usize::from(precision == Precision::F64)].get_or_init(|| {
            let models = match precision {
                Precision::F32 => replay::<f32>(&self.rows, self.job.penalty),
                Precision::F64 => replay::<f64>(&self.rows, self.job.penalty),
            };
            let alphas = Array2::from_shape_fn(self.signs.dim(), |(c, i)| models[c].alphas[i]);
            let offsets = Array1::from_iter(models.iter().map(|model| model.offset));
            self.objectives(alphas.view(), offsets.view()).into_iter().map(|[p, _]| p).collect()
        })
    }

    /// An excess is in doubt if the replay in the other precision, whose path may differ, would allow it.
    fn check_objectives(&self, objectives: &[[f64; 2]]) -> Check {
        let excess = |precisions: &[Precision]| {
            worst(objectives.iter().enumerate().map(|(model, [p, _])| {
                p / worst(precisions.iter().map(|&own| self.replayed(own)[model])) - 1.0
            }))
        };
        let own = excess(&[self.precision]);
        let is_excused = own > EXCESS && excess(&[Precision::F32, Precision::F64]) <= EXCESS;
        Check::new("objective", own, EXCESS).in_doubt_up_to(if is_excused { own } else { EXCESS })
    }

    fn check_models(
        &self,
        alphas: ArrayView2<'_, f64>,
        offsets: ArrayView1<'_, f64>,
    ) -> Vec<Check> {
        let (objectives, most) = (self.objectives(alphas, offsets), self.job.penalty);
        let stray = worst(alphas.iter().map(|&a| (a - a.clamp(0.0, most)).abs()));
        if self.job.quirks == Quirks::Keep {
            let bounds = Check::new("bounds", stray / most, STRAY);
            return vec![self.check_objectives(&objectives), bounds];
        }
        let imbalances = Zip::from(alphas.rows())
            .and(self.signs.rows())
            .map_collect(|a, y| ratio(sum(&a * &y).abs() + stray, sum(a.iter().map(|a| a.abs()))));
        vec![
            Check::new("gap", worst(objectives.iter().map(|[p, dual]| 1.0 - dual / p)), MENDED_GAP),
            Check::new("constraints", worst(imbalances), INFEASIBILITY),
        ]
    }

    fn check_scores(
        &self,
        alphas: ArrayView2<'_, f64>,
        offsets: ArrayView1<'_, f64>,
        scores: ArrayView2<'_, f64>,
    ) -> Check {
        let Rows { train, test, .. } = &self.rows;
        let exact = expand((&alphas * &self.signs).view(), train.view(), test.view()) - offsets;
        let magnitudes = expand(alphas.abs().view(), train.abs().view(), test.abs().view());
        let longest = train.nrows().max(train.ncols()).max(SHORT_SUM);
        let rounding = self.precision.epsilon() * (longest as f64 / SHORT_SUM as f64).sqrt();
        let units = (magnitudes + offsets.abs()) * rounding + self.precision.smallest();
        Check::new("scores", worst((&scores - exact).abs() / units), SCORE_LIMIT)
    }
}

impl Judge for SvmJudge {
    fn check(&self, answer: &Arrays) -> Vec<Check> {
        let classes = self.rows.classes;
        let models = shaped(answer, ALPHAS, self.signs.dim()).zip(shaped(answer, OFFSETS, classes));
        let parts = models.zip(shaped(answer, SCORES, (self.rows.test.nrows(), classes)));
        if_well_formed(answer, parts, |((alphas, offsets), scores)| {
            let mut checks = self.check_models(alphas.view(), offsets.view());
            checks.push(self.check_scores(alphas.view(), offsets.view(), scores.view()));
            checks
        })
    }

    fn hints(&self) -> Parameters {
        let limits = self.job.quirks.are_kept().then(|| {
            let limits = self.replayed(self.precision).iter().map(|p| p * (1.0 + EXCESS));
            ("objective_limits".to_owned(), limits.collect())
        });
        limits.into_iter().collect()
    }
}

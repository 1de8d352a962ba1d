//! The checker's own run of the original algorithm: dual coordinate descent with shrinking (Hsieh and others, 2008).

use rand_mt::Mt;

use super::Examples;
use crate::reference::sum;
use crate::stopping::heed;

const MOST_PASSES: usize = 1000;
const TOLERANCE: f64 = 0.1;

/// One model, as the original leaves it.
pub(super) struct Replayed {
    pub(super) weights: Vec<f64>,
    /// The dual objective Σa − Σa²/(4C) − ½‖w‖², which no P is below.
    pub(super) dual: f64,
}

/// The models draw on one random stream, in turn.
pub(super) fn replay(examples: &Examples, penalty: f64) -> impl Iterator<Item = Replayed> {
    let mut random = Mt::new_unseeded();
    (0..examples.models()).map(move |model| descend(examples, model, penalty, &mut random))
}

pub(super) fn score(examples: &Examples, row: usize, weights: &[f64]) -> f64 {
    heed();
    examples.rows.row(row).map(|(column, value)| weights[column] * value).sum()
}

fn descend(examples: &Examples, model: usize, penalty: f64, random: &mut Mt) -> Replayed {
    let (rows, count, ridge) = (&examples.rows, examples.class_of.len(), 0.5 / penalty);
    let (mut weights, mut duals) = (vec![0.0; rows.shape().columns()], vec![0.0; count]);
    let squares: Vec<f64> = (0..count).map(|i| rows.row(i).map(|(_, x)| x * x).sum()).collect();
    let mut order: Vec<usize> = (0..count).collect();
    order.sort_by_key(|&row| examples.class_of[row]);
    let (mut active, mut threshold) = (count, f64::INFINITY);
    for _ in 0..MOST_PASSES {
        (0..active).for_each(|s| order.swap(s, s + random.next_u32() as usize % (active - s)));
        let (mut place, mut least, mut most) = (0, f64::INFINITY, f64::NEG_INFINITY);
        while place < active {
            let (i, sign) = (order[place], examples.sign(order[place], model));
            let slope = sign * score(examples, i, &weights) - 1.0 + duals[i] * ridge;
            if duals[i] == 0.0 && slope > threshold {
                active -= 1;
                order.swap(place, active);
                continue;
            }
            let projected = if duals[i] == 0.0 { slope.min(0.0) } else { slope };
            (least, most, place) = (least.min(projected), most.max(projected), place + 1);
            if projected.abs() > 1e-12 {
                let new = (duals[i] - slope / (squares[i] + ridge)).max(0.0);
                let step = sign * (new - std::mem::replace(&mut duals[i], new));
                rows.row(i).for_each(|(column, value)| weights[column] += step * value);
            }
        }
        match most - least <= TOLERANCE {
            true if active == count => break,
            true => (active, threshold) = (count, f64::INFINITY),
            false => threshold = if most > 0.0 { most } else { f64::INFINITY },
        }
    }
    let dual = sum(duals.iter().map(|a| a - a * a * ridge / 2.0))
        - sum(weights.iter().map(|w| w * w)) / 2.0;
    Replayed { weights, dual }
}

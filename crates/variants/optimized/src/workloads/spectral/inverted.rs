//! The largest eigenpairs of M, from those of ((1 + σ)·I − M)⁻¹.
//!
//! M's spectrum ends at 1, so the inverse spreads its top far apart, and a Krylov method needs few
//! products. In breadth-first order (Cuthill and McKee, 1969) the matrix has a narrow envelope, and
//! each product is two cheap triangular solves.

use cortexbench_linalg::{Engine, Envelope, Error, Float, Krylov};
use ndarray::Axis;

use super::ritz::{Pairs, Ritz, tolerance};
use super::sparse::Sparse;

/// This is the shift σ. A smaller one would converge sooner, and cost the lower eigenvalues digits.
const SHIFT: f64 = 0.01;
/// The products that convergence usually takes, and the most that are tried.
const USUAL_PRODUCTS: usize = 16;
const MOST_PRODUCTS: usize = 80;
/// Below so many rows, in all or for each pair, the dense solver is faster.
const FEWEST_ROWS: usize = 300;
const ROWS_A_PAIR: usize = 16;

pub(super) struct Inverted {
    /// Each row's place in the new order.
    places: Vec<usize>,
    /// The first place that each place is joined to.
    first_rows: Vec<usize>,
    krylov: Krylov,
    k: usize,
}

impl Inverted {
    /// Plans the factorisation, or returns `None` if the dense solver is faster.
    pub(super) fn plan<T: Float>(m: &Sparse<T>, k: usize) -> Option<Self> {
        let n = m.order;
        let krylov = Krylov::new(k).tolerance(tolerance::<T>(n) / 4.0).most_products(MOST_PRODUCTS);
        if n < FEWEST_ROWS.max(ROWS_A_PAIR * k) || n <= 2 * krylov.basis_len::<T>() {
            return None;
        }
        // A search ends at the graph's edge, which is the best place to start the next.
        let mut order = breadth_first(m, breadth_first(m, 0..n).into_iter().rev());
        order.reverse();
        let mut places = vec![0; n];
        order.iter().enumerate().for_each(|(place, &row)| places[row] = place);
        let first = |row: usize| {
            m.row(row).0.iter().fold(places[row], |first, &j| first.min(places[j as usize]))
        };
        Some(Self { first_rows: order.into_iter().map(first).collect(), places, krylov, k })
    }

    /// What it usually costs.
    pub(super) fn flops<T: Float>(&self, engine: &Engine) -> f64 {
        let [factor, solve] = Envelope::<T>::flops(engine, &self.first_rows);
        let orthogonalise = 8.0 * (self.places.len() * self.krylov.basis_len::<T>()) as f64;
        factor + (USUAL_PRODUCTS * self.krylov.block_width::<T>()) as f64 * (solve + orthogonalise)
    }

    /// The k largest pairs, descending, or `None` if they do not converge soon.
    pub(super) fn largest<T: Float>(
        &self,
        engine: &Engine,
        m: &Sparse<T>,
    ) -> Result<Option<Pairs<T>>, Error> {
        let mut shifted = Envelope::identity(engine, &self.first_rows);
        for (row, &place) in self.places.iter().enumerate() {
            let (columns, values) = m.row(row);
            let cells = columns
                .iter()
                .zip(values)
                .map(|(&column, &value)| (self.places[column as usize], -value));
            shifted.set_column(place, T::nearest(1.0 + SHIFT), cells);
        }
        let Some(factor) = shifted.factor() else { return Ok(None) };
        let found = match engine.leading(m.order, self.krylov, |block| Ok(factor.solve(block))) {
            Err(Error::NoConvergence) => return Ok(None),
            found => found?,
        };
        let ritz = Ritz::new(engine, m, found.vectors.select(Axis(0), &self.places))?;
        Ok((ritz.worst_residual(self.k) <= tolerance::<T>(m.order))
            .then(|| ritz.into_first(self.k)))
    }
}

/// The rows in the order that a search meets them. Each part of the graph is entered at its first start.
fn breadth_first<T: Float>(m: &Sparse<T>, starts: impl IntoIterator<Item = usize>) -> Vec<usize> {
    let (mut order, mut is_met, mut done) = (Vec::with_capacity(m.order), vec![false; m.order], 0);
    for start in starts {
        order.extend((!std::mem::replace(&mut is_met[start], true)).then_some(start));
        while done < order.len() && order.len() < m.order {
            let neighbours = m.row(order[done]).0.iter().map(|&column| column as usize);
            order
                .extend(neighbours.filter(|&column| !std::mem::replace(&mut is_met[column], true)));
            done += 1;
        }
    }
    order
}

//! The lists of pixels that answers hold.

use std::collections::HashMap;

use ndarray::{ArrayView1, ArrayView2, CowArray, Ix2};

use crate::Arrays;
use crate::check::shaped;

/// A pixel's x and y.
pub(crate) type Place = [usize; 2];

/// An array of any number of rows, if it has so many columns.
pub(crate) fn listed<'a>(
    answer: &'a Arrays,
    name: &str,
    columns: usize,
) -> Option<CowArray<'a, f64, Ix2>> {
    shaped(answer, name, [*answer.get(name)?.shape().first()?, columns])
}

/// The first numbers of a row, if each is an index below its bound.
pub(crate) fn indices<const N: usize>(
    row: ArrayView1<'_, f64>,
    bounds: [usize; N],
) -> Option<[usize; N]> {
    let indices: [usize; N] = std::array::from_fn(|i| row[i] as usize);
    (0..N).all(|i| indices[i] as f64 == row[i] && indices[i] < bounds[i]).then_some(indices)
}

/// Each row's x and y, if all are pixels of a picture of this height and width.
pub(crate) fn places(rows: ArrayView2<'_, f64>, [height, width]: [usize; 2]) -> Option<Vec<Place>> {
    rows.rows().into_iter().map(|row| indices(row, [width, height])).collect()
}

/// Places with a strength each, which can be looked up by their distance from another.
pub(crate) struct Nearby {
    radius: usize,
    /// Each cell's places, from the strongest down.
    cells: HashMap<Place, Vec<(Place, f64)>>,
}

impl Nearby {
    pub(crate) fn new(places: &[Place], radius: usize, strength: impl Fn(Place) -> f64) -> Self {
        let mut cells = HashMap::<_, Vec<_>>::new();
        for &place in places {
            cells.entry(place.map(|at| at / radius)).or_default().push((place, strength(place)));
        }
        cells.values_mut().for_each(|cell| cell.sort_by(|a, b| b.1.total_cmp(&a.1)));
        Self { radius, cells }
    }

    /// The places that are no further than the radius, and have at least this strength.
    pub(crate) fn of(&self, [x, y]: Place, least: f64) -> impl Iterator<Item = Place> {
        let span = |at: usize| (at / self.radius).saturating_sub(1)..at / self.radius + 2;
        let cells = span(y).flat_map(move |row| span(x).map(move |column| [column, row]));
        let cells = cells.filter_map(|cell| self.cells.get(&cell));
        let strong =
            cells.flat_map(move |cell| cell.iter().take_while(move |(_, own)| *own >= least));
        let is_near = move |&[p, q]: &Place| {
            p.abs_diff(x).pow(2) + q.abs_diff(y).pow(2) <= self.radius.pow(2)
        };
        strong.map(|&(place, _)| place).filter(is_near)
    }
}

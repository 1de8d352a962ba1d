//! The correlation circle, in which each column points to its correlations with two components.

use cortexbench_report::canvas::{INK, Legend};
use cortexbench_report::units::grouped;
use itertools::Itertools;
use plotters::prelude::*;

use crate::page::{shortened, shortened_to};
use crate::plane::{FITTED, Plane, TOOLTIP_LETTERS, on_axes};
use crate::{Correlations, Model};

const MOST_ARROWS: usize = 30;
const SUPPLEMENTARY: RGBColor = RGBColor(0, 114, 178);

pub(crate) fn caption(correlations: &Correlations) -> String {
    let reading = if correlations.are_of_unrelated_scores {
        "The nearer it is to the circle, the better they describe that column. Two long arrows point the same way \
         if their columns go together, and are at right angles if they are unrelated."
    } else {
        "On these rows the components may correlate with each other, so there is no circle. Read each axis alone, \
         and not the lengths or the angles."
    };
    format!("Each arrow ends at a column's correlations with the two components. {reading}")
}

pub(crate) fn draw(
    correlations: &Correlations,
    model: &Model,
    axes: [usize; 2],
) -> anyhow::Result<String> {
    let tip = |j: usize| {
        on_axes(correlations.values.row(j), axes).map(|r| if r.is_nan() { 0.0 } else { r })
    };
    let length = |j: usize| tip(j)[0].hypot(tip(j)[1]);
    let longest = |columns: std::ops::Range<usize>| {
        let varying = columns.filter(|&j| length(j) > 0.0);
        varying.k_largest_by(MOST_ARROWS, |&a, &b| length(a).total_cmp(&length(b)))
    };
    let (fitted, all) = (model.columns().len(), correlations.names.len());
    let drawn = longest(fitted..all).chain(longest(0..fitted)).collect_vec();
    let kind =
        if correlations.are_of_unrelated_scores { "Correlation circle" } else { "Correlations" };
    let title = match (drawn.len(), grouped(all as u64)) {
        (count, _) if count == all => kind.to_owned(),
        (count @ ..MOST_ARROWS, all) => {
            format!("{kind} of {count} of {all} columns, as the others have no correlation")
        }
        (count, all) => format!("{kind} of the {count} of {all} columns that correlate most"),
    };
    let kinds = ["in the fit", "supplementary"].into_iter().filter(|_| all > fitted);
    let legend = Legend::of_colours(kinds, &[FITTED, SUPPLEMENTARY]);

    Plane::around(&[[-1.0; 2], [1.0; 2]], model, axes).draw(title, &legend, |drawing| {
        if correlations.are_of_unrelated_scores {
            drawing.unit_circle(INK.mix(0.5))?;
        }
        for &j in &drawn {
            let (name, [x, y]) = (&correlations.names[j], tip(j));
            let colour = if j < fitted { FITTED } else { SUPPLEMENTARY };
            let text = format!("{}: {x:.2}, {y:.2}", shortened_to(name, TOOLTIP_LETTERS));
            drawing.arrow([x, y], shortened(name), colour)?;
            drawing.tooltip([x, y], text);
        }
        Ok(())
    })
}

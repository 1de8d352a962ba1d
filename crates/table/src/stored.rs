//! Numbers that a file stores in binary: which are missing, and which are not what they seem.

use crate::error::{Fault, Problem};
use crate::{Batch, Options, Request};

/// Past this, `f64` skips whole numbers.
pub(crate) const LARGEST_EXACT: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NumberFormat {
    F16,
    F32,
    F64,
    Whole,
}

impl NumberFormat {
    fn rounded(self, value: f64) -> f64 {
        match self {
            Self::F16 => half::f16::from_f64(value).into(),
            Self::F32 => (value as f32).into(),
            Self::F64 | Self::Whole => value,
        }
    }
}

pub(crate) struct Stored {
    /// The format of each of the file's columns.
    formats: Vec<NumberFormat>,
    /// The values that `--na` names.
    missing: Vec<f64>,
}

impl Stored {
    pub(crate) fn new(formats: Vec<NumberFormat>, options: &Options) -> Self {
        let missing = options.na.iter().filter_map(|token| token.parse().ok()).collect();
        Self { formats, missing }
    }

    /// Turns each missing value into NaN, or refuses it.
    pub(crate) fn settle(&self, mut batch: Batch, request: Request<'_>) -> Result<Batch, Problem> {
        let Request { columns, allow_missing, lenient, .. } = request;
        let are_ordinary = batch.values.fold(true, |all, x| all & (x.abs() < LARGEST_EXACT));
        if are_ordinary && self.missing.is_empty() {
            return Ok(batch);
        }
        for ((i, k), value) in batch.values.indexed_iter_mut() {
            let format = self.formats[columns.used[k]];
            if self.missing.iter().any(|&code| format.rounded(code) == *value) {
                *value = f64::NAN;
            }
            let is_exact =
                format == NumberFormat::Whole && !lenient && !columns.may_round(columns.used[k]);
            let fault = match *value {
                value if value.is_infinite() => Fault::NotFinite(value.to_string()),
                value if value.is_nan() && !allow_missing => Fault::Missing,
                value if value.abs() >= LARGEST_EXACT && is_exact => Fault::Rounded,
                _ => continue,
            };
            if !request.dropped.contains(batch.lines[i]) {
                let place =
                    format!("row {}, {}", batch.lines[i], columns.describe(columns.used[k]));
                return Err(Problem::Cell { place, fault });
            }
        }
        Ok(batch)
    }
}

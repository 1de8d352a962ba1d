//! Fitting a table in the memory that there is.
//!
//! Rows usually stream into an accumulator. Where iteration is faster, they are held. If they are too
//! many to hold, and so are the accumulator's m × m sums, the file is read again for each product.

use anyhow::Context;
use cortexbench_pca::{Engine, Error, Float, Mode, Model, Pca, Warning};
use cortexbench_table::{Table, listing};
use ndarray::Array2;

use crate::Host;
use crate::host::tell_notes;
use crate::outliers::Outliers;
use crate::rounding::{Precision, Rounding};

/// A direct fit holds about so many arrays of min(n, m) × m numbers.
const WORKING_ARRAYS: f64 = 7.0;
/// An iteration holds about so many vectors for each component, and so many besides.
const VECTORS_A_COMPONENT: f64 = 7.0;
const OTHER_VECTORS: f64 = 150.0;
/// The fewest rows that are multiplied at once when a file is read again.
const ROWS_A_PRODUCT: usize = 256;

/// The settings of a fit.
#[derive(Clone, Copy, Debug)]
pub struct Fit {
    /// The SIMD level and the threads.
    pub engine: Engine,
    /// The matrix to decompose.
    pub mode: Mode,
    /// The number of components, if not all are wanted.
    pub components: Option<usize>,
    /// The share of the variance that the components must explain, in place of their number.
    pub variance: Option<f64>,
    /// The relative residual at which an iteration may stop.
    pub tolerance: Option<f64>,
    /// Whether the scores get unit variance.
    pub whiten: bool,
    /// Whether the fit is in `f32`.
    pub is_single: bool,
}

impl Fit {
    /// Fits the table, and notes any rows that make a component by themselves.
    ///
    /// # Errors
    /// If the table cannot be read, does not suit the settings, or needs too much memory.
    pub fn run(&self, table: &mut Table, host: &dyn Host) -> anyhow::Result<crate::Model> {
        let mut pca = Pca::new().engine(self.engine).mode(self.mode).whiten(self.whiten);
        pca = self.components.into_iter().fold(pca, Pca::components);
        pca = self.variance.into_iter().fold(pca, Pca::variance);
        pca = self.tolerance.into_iter().fold(pca, Pca::tolerance);
        let mut outliers = Outliers::new(table.columns().len(), self.mode);
        let model = if self.is_single {
            fit::<f32>(host, table, &pca, self.components, &mut outliers)?.into()
        } else {
            fit::<f64>(host, table, &pca, self.components, &mut outliers)?
        };
        outliers.remark(&model, table)?.into_iter().for_each(|remark| host.note(remark));
        Ok(model)
    }

    /// What the user should know of a model, whether it was fitted or loaded.
    pub fn remarks(&self, model: &crate::Model) -> Vec<String> {
        let warnings = model.warnings().into_iter().map(|warning| match warning {
            Warning::ConstantColumns(names) => {
                format!("constant, so they contribute nothing: {}", listing(names))
            }
            other => other.to_string(),
        });
        let missed =
            model.residual().filter(|&left| self.tolerance.is_some_and(|most| left > most));
        let missed = missed.map(|left| {
            format!("rounding leaves a residual of {left:.1e}, which is above --tolerance")
        });
        warnings.chain(missed).collect()
    }
}

/// `components` is the number in the settings, if they have one.
fn fit<T: Precision>(
    host: &dyn Host,
    table: &mut Table,
    settings: &Pca,
    components: Option<usize>,
    outliers: &mut Outliers,
) -> anyhow::Result<Model<T>> {
    let (settings, m) = (settings.clone().columns(table.columns()), table.columns().len());
    let path = table.path().display().to_string();
    let mut reader =
        Reader { rounding: Rounding::new::<T>(table), table, outliers, host, passes: 0 };
    if let Some(matrix) = reader.table.sparse() {
        host.show_progress("solving", 0.0);
        let job = format!("a fit of {} rows and {m} columns", matrix.rows());
        host.ensure_memory(&job, settings.working_bytes::<f64>(matrix.rows(), m, true))
            .with_context(|| format!("{path}: ask for fewer components with --components"))?;
        let fit = |matrix: cortexbench_pca::sprs::CsMatViewI<'_, T, u32, usize>| {
            settings.fit_sparse(matrix)
        };
        let model = T::with_sparse(&matrix, &mut reader.rounding, fit)?;
        return model.context(path);
    }
    let model = match components.filter(|_| settings.may_iterate::<T>(m)) {
        None => reader.accumulate(&settings)?,
        Some(count) => match reader.hold::<T>(vector_bytes::<T>(m, count))? {
            Some(rows)
                if host
                    .ensure_memory("", settings.working_bytes::<T>(rows.nrows(), m, false))
                    .is_ok() =>
            {
                settings.fit(&rows)
            }
            Some(rows) => settings.fit_in_passes(m, count, &mut |visit| visit(rows.view())),
            None if host.ensure_memory("", WORKING_ARRAYS * 8.0 * (m * m) as f64).is_ok() => {
                reader.accumulate(&settings)?
            }
            None => reader.iterate(&settings, count)?,
        },
    };
    model.context(path)
}

fn vector_bytes<T>(length: usize, components: usize) -> f64 {
    (size_of::<T>() * length) as f64
        * (VECTORS_A_COMPONENT * components.min(length) as f64 + OTHER_VECTORS)
}

struct Reader<'a> {
    table: &'a mut Table,
    outliers: &'a mut Outliers,
    rounding: Rounding,
    host: &'a dyn Host,
    /// The number of passes that were finished.
    passes: usize,
}

/// The rows do not fit in memory.
#[derive(Debug, thiserror::Error)]
#[error("the rows do not fit in memory")]
struct TooManyRows;

impl Reader<'_> {
    fn read<T: Precision>(
        &mut self,
        mut visit: impl FnMut(Array2<T>) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        if self.passes == 0 {
            self.outliers.clear();
        }
        self.table.read(false, |batch| {
            self.host.show_progress("reading", batch.progress.unwrap_or(0.0));
            if self.passes == 0 {
                self.outliers.add(&batch);
            }
            visit(T::rounded(batch.values, &mut self.rounding)?)
        })?;
        if self.passes == 0 {
            tell_notes(self.host, self.table);
            self.rounding.check_digits()?;
        }
        self.passes += 1;
        self.host.show_progress("solving", 1.0);
        Ok(())
    }

    fn accumulate<T: Precision>(
        &mut self,
        settings: &Pca,
    ) -> anyhow::Result<Result<Model<T>, Error>> {
        let (m, host) = (self.table.columns().len(), self.host);
        let (mut rows, mut allowed) = (settings.accumulator(m)?, 0);
        self.read(|batch| {
            let held = m.min(rows.rows() + batch.nrows());
            if held > allowed && held * m > 1 << 22 {
                allowed = held + held / 8;
                let job = format!("a fit of {m} columns and {held} rows or more");
                host.ensure_memory(&job, WORKING_ARRAYS * 8.0 * held as f64 * m as f64)?;
            }
            Ok(rows.add(&batch)?)
        })?;
        Ok(settings.fit_accumulated(&rows))
    }

    /// All the rows, if they fit in two thirds of the memory and leave so many bytes of that.
    fn hold<T: Precision>(&mut self, spare: f64) -> anyhow::Result<Option<Array2<T>>> {
        let (m, stated) = (self.table.columns().len(), self.table.stated_rows());
        let host = self.host;
        let room =
            ((16.0 * host.room_for_numbers() as f64 - spare) / size_of::<T>() as f64) as usize;
        let stated = stated.unwrap_or(0).saturating_mul(m);
        if stated > room {
            return Ok(None);
        }
        let (mut cells, mut whole) = (Vec::new(), None);
        let outcome = self.read(|batch: Array2<T>| {
            // A file may hold further arrays than the one whose size it states.
            if let Some(first) = whole.take() {
                append(&mut cells, &first);
            }
            let needed = cells.len() + batch.len();
            if needed > room {
                return Err(TooManyRows.into());
            } else if batch.len() == stated && needed == stated {
                whole = Some(batch);
                return Ok(());
            } else if needed > cells.capacity() {
                cells.reserve_exact(
                    stated.max(needed + needed / 2).min(if needed <= stated {
                        stated
                    } else {
                        room
                    }) - cells.len(),
                );
                let spare = cells.spare_capacity_mut();
                host.prefer_huge_pages(spare.as_mut_ptr().cast(), size_of_val(spare));
                if needed <= stated {
                    host.prepare_pages(spare.as_mut_ptr().cast(), size_of_val(spare));
                }
            }
            append(&mut cells, &batch);
            Ok(())
        });
        match outcome {
            Err(error) if error.is::<TooManyRows>() => Ok(None),
            outcome => outcome.map(|()| Some(whole.unwrap_or_else(|| matrix(cells, m)))),
        }
    }

    fn iterate<T: Precision>(
        &mut self,
        settings: &Pca,
        count: usize,
    ) -> anyhow::Result<Result<Model<T>, Error>> {
        let (m, mut first_count) = (self.table.columns().len(), None);
        let batch_bytes = (3 * ROWS_A_PRODUCT * m * size_of::<T>()) as f64;
        self.host.ensure_memory(
            &format!("{count} components of {m} columns"),
            vector_bytes::<T>(m, count) + batch_bytes,
        )?;
        self.host.note("the table does not fit in memory, so it is read many times".to_owned());
        let mut fault = None;
        let model = settings.fit_in_passes(m, count, &mut |visit| {
            let (mut cells, mut rows) = (Vec::new(), 0);
            let mut pass = || {
                self.read(|batch: Array2<T>| {
                    append(&mut cells, &batch);
                    rows += batch.nrows();
                    if cells.len() >= ROWS_A_PRODUCT * m {
                        visit(matrix(std::mem::take(&mut cells), m).view())?;
                    }
                    Ok(())
                })?;
                anyhow::ensure!(
                    *first_count.get_or_insert(rows) == rows,
                    "the file changed while it was being read"
                );
                Ok(visit(matrix(std::mem::take(&mut cells), m).view())?)
            };
            pass().map_err(|error| {
                fault = Some(error);
                Error::Io(std::io::ErrorKind::Other.into())
            })
        });
        fault.map_or(Ok(model), Err)
    }
}

fn append<T: Float>(cells: &mut Vec<T>, batch: &Array2<T>) {
    match batch.as_slice() {
        Some(slice) => cells.extend_from_slice(slice),
        None => cells.extend(batch),
    }
}

fn matrix<T>(cells: Vec<T>, columns: usize) -> Array2<T> {
    Array2::from_shape_vec((cells.len() / columns, columns), cells).expect("each row is whole")
}

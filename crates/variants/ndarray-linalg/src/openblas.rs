//! Safe forms of the OpenBLAS calls. A symmetric matrix here is row-major with its upper triangle
//! set, which Fortran sees as the lower one.

use std::ffi::{CStr, c_char, c_int};

use cblas_sys::{CBLAS_LAYOUT, CBLAS_SIDE, CBLAS_TRANSPOSE, CBLAS_UPLO};
use cortexbench_core::{Details, Failure, Real, Setup, Unavailable};
use ndarray::{Array1, Array2, ArrayView2};

unsafe extern "C" {
    safe fn openblas_set_num_threads(threads: c_int);
    safe fn openblas_get_num_threads() -> c_int;
    safe fn openblas_get_config() -> *const c_char;
}

pub(crate) fn start(&Setup { threads, .. }: &Setup) -> Result<Details, Failure> {
    openblas_set_num_threads(threads.try_into()?);
    // SAFETY: OpenBLAS returns a terminated string in static storage.
    let config = unsafe { CStr::from_ptr(openblas_get_config()) }.to_string_lossy();
    let granted = openblas_get_num_threads();
    if usize::try_from(granted)? != threads {
        let reason = format!("this OpenBLAS cannot run {threads} threads, only {granted}");
        return Err(Unavailable::new(reason).into());
    }
    Ok(Details::from([("blas".to_owned(), config.into_owned())]))
}

/// The routines of one precision.
pub(crate) trait Routines: Real {
    /// Computes AᵀA.
    fn syrk(a: ArrayView2<'_, Self>) -> Result<Array2<Self>, Failure>;
    /// Computes C·B.
    fn symm(c: &Array2<Self>, b: ArrayView2<'_, Self>) -> Result<Array2<Self>, Failure>;
    /// Returns the eigenvalues in ascending order, and their vectors as columns.
    fn syevd(c: Array2<Self>) -> Result<(Array1<Self>, Array2<Self>), Failure>;
    /// Returns the k smallest eigenvalues in ascending order, and their vectors as columns.
    fn syevr(c: Array2<Self>, k: usize) -> Result<(Array1<Self>, Array2<Self>), Failure>;
}

fn int(size: usize) -> Result<c_int, Failure> {
    Ok(size.try_into().map_err(|_| "the matrix is too large for OpenBLAS's 32-bit sizes")?)
}

macro_rules! routines {
    ($float:ty, $syrk:ident, $symm:ident, $syevd:ident, $syevr:ident) => {
        impl Routines for $float {
            fn syrk(a: ArrayView2<'_, Self>) -> Result<Array2<Self>, Failure> {
                let a = a.as_standard_layout();
                let (n, m) = (int(a.nrows())?, int(a.ncols())?);
                let mut c = Array2::zeros((a.ncols(), a.ncols()));
                let (layout, upper) = (CBLAS_LAYOUT::CblasRowMajor, CBLAS_UPLO::CblasUpper);
                let (transposed, out) = (CBLAS_TRANSPOSE::CblasTrans, c.as_mut_ptr());
                // SAFETY: A is n × m and C is m × m, both contiguous and row-major.
                unsafe {
                    cblas_sys::$syrk(
                        layout,
                        upper,
                        transposed,
                        m,
                        n,
                        1.0,
                        a.as_ptr(),
                        m,
                        0.0,
                        out,
                        m,
                    )
                };
                Ok(c)
            }

            fn symm(c: &Array2<Self>, b: ArrayView2<'_, Self>) -> Result<Array2<Self>, Failure> {
                assert!(c.is_standard_layout() && c.dim() == (b.nrows(), b.nrows()));
                let b = b.as_standard_layout();
                let (m, p) = (int(b.nrows())?, int(b.ncols())?);
                let mut product = Array2::zeros(b.dim());
                let (layout, upper) = (CBLAS_LAYOUT::CblasRowMajor, CBLAS_UPLO::CblasUpper);
                let (left, c, b) = (CBLAS_SIDE::CblasLeft, c.as_ptr(), b.as_ptr());
                let out = product.as_mut_ptr();
                // SAFETY: C is m × m, and B and the product are m × p, all contiguous and row-major.
                unsafe {
                    cblas_sys::$symm(layout, left, upper, m, p, 1.0, c, m, b, p, 0.0, out, p)
                };
                Ok(product)
            }

            fn syevd(mut c: Array2<Self>) -> Result<(Array1<Self>, Array2<Self>), Failure> {
                assert!(c.is_standard_layout() && c.is_square());
                let (order, m) = (c.nrows(), int(c.nrows())?);
                let mut values = Array1::zeros(order);
                // LAPACK's minimum, and room for ?ormtr to apply its reflectors in blocks. Its own
                // workspace query leaves that room out, which slows small matrices.
                let work_len = 1 + 6 * order + 2 * order * order + 64 * (order + 65);
                let mut work = Vec::<Self>::with_capacity(work_len);
                let mut indices = vec![0; 3 + 5 * order];
                let (work_len, indices_len) = (int(work_len)?, int(indices.len())?);
                let mut info = 0;
                // SAFETY: C is m × m and contiguous, and the rest have the stated capacities.
                // LAPACK writes its workspace before it reads it.
                unsafe {
                    lapack_sys::$syevd(
                        c"V".as_ptr(),
                        c"L".as_ptr(),
                        &m,
                        c.as_mut_ptr(),
                        &m,
                        values.as_mut_ptr(),
                        work.as_mut_ptr(),
                        &work_len,
                        indices.as_mut_ptr(),
                        &indices_len,
                        &mut info,
                    );
                }
                match info {
                    0 => Ok((values, c.reversed_axes())),
                    _ => Err(format!("?syevd failed with info = {info}").into()),
                }
            }

            fn syevr(
                mut c: Array2<Self>,
                k: usize,
            ) -> Result<(Array1<Self>, Array2<Self>), Failure> {
                assert!(c.is_standard_layout() && c.is_square() && (1..=c.nrows()).contains(&k));
                let (order, m, last) = (c.nrows(), int(c.nrows())?, int(k)?);
                let (mut values, mut vectors) = (vec![0.0; order], Array2::zeros((k, order)));
                // LAPACK's minimum, and room for the reduction and ?ormtr to work in blocks.
                let mut work = vec![0.0; 26 * order + 64 * (order + 65)];
                let (mut indices, mut supports) = (vec![0; 10 * order], vec![0; 2 * k]);
                let (work_len, indices_len) = (int(work.len())?, int(indices.len())?);
                let (mut found, mut info) = (0, 0);
                // SAFETY: C is m × m and contiguous, there is room for m values and k vectors, and
                // the workspaces have the stated lengths.
                unsafe {
                    lapack_sys::$syevr(
                        c"V".as_ptr(),
                        c"I".as_ptr(),
                        c"L".as_ptr(),
                        &m,
                        c.as_mut_ptr(),
                        &m,
                        &0.0,
                        &0.0,
                        &1,
                        &last,
                        &0.0,
                        &mut found,
                        values.as_mut_ptr(),
                        vectors.as_mut_ptr(),
                        &m,
                        supports.as_mut_ptr(),
                        work.as_mut_ptr(),
                        &work_len,
                        indices.as_mut_ptr(),
                        &indices_len,
                        &mut info,
                    );
                }
                values.truncate(k);
                match info {
                    0 if found == last => Ok((values.into(), vectors.reversed_axes())),
                    _ => Err(format!("?syevr found {found} pairs, with info = {info}").into()),
                }
            }
        }
    };
}

routines!(f32, cblas_ssyrk, cblas_ssymm, ssyevd_, ssyevr_);
routines!(f64, cblas_dsyrk, cblas_dsymm, dsyevd_, dsyevr_);

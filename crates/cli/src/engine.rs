//! The SIMD level that the project's own kernels run at.

use cortexbench_linalg::{Engine, Error};

use crate::output::Usage;

/// The engine that `optimized` will use, so that a bad `CORTEXBENCH_SIMD` is refused up front.
pub(crate) fn engine() -> anyhow::Result<Engine> {
    Engine::new().map_err(|error| {
        let message = format!("CORTEXBENCH_SIMD: {error}");
        match error {
            Error::UnknownSimd(_) => Usage(message).into(),
            _ => anyhow::Error::msg(message),
        }
    })
}

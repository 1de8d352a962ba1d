//! The `opencl` variant, on PoCL, under Oclgrind, and with no device.

mod devices;
mod eigensolver;
mod kernels;

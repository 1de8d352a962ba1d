"""The workloads on Intel's MKL, which is called directly."""

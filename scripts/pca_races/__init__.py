"""The races of `pca_benchmark.py`, a module for each kind of job."""

"""A fast PCA in Rust, as a drop-in for scikit-learn's."""

from importlib.metadata import version

from ._estimator import PCA

__all__ = ["PCA"]
__version__ = version("cortexbench")

# Pickles name the class by this module, which will always have it.
PCA.__module__ = __name__

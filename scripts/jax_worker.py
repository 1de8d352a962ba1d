"""Starts the jax variant."""

import os

import jax

import jax_peer
from worker import THREADS, serve

if __name__ == "__main__":
    # XLA takes the size of its pool of threads from this.
    os.environ["PJRT_NPROC"] = str(THREADS)
    jax.config.update("jax_platforms", "cpu")
    jax.config.update("jax_enable_x64", True)
    serve(jax_peer, lambda: {"jax": jax.__version__})

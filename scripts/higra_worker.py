"""Starts the higra variant."""

from importlib.metadata import version

import higra

import higra_peer
from worker import THREADS, serve

if __name__ == "__main__":
    higra.set_num_threads(THREADS)
    serve(higra_peer, lambda: {"higra": version("higra")})

"""Starts the higra variant."""

import os
from importlib.metadata import version

import higra

import higra_peer
from worker import serve

if __name__ == "__main__":
    higra.set_num_threads(int(os.environ.get("OMP_NUM_THREADS", "1")))
    serve(higra_peer, lambda: {"higra": version("higra")})

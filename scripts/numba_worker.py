"""Starts the numba variant."""

import numba

import numba_peer
from worker import serve

if __name__ == "__main__":
    serve(numba_peer, lambda: {"numba": numba.__version__})

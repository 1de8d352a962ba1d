"""Starts the liblinear variant."""

from importlib.metadata import version

import liblinear_peer
from worker import serve

if __name__ == "__main__":
    serve(liblinear_peer, lambda: {"liblinear": version("liblinear-official")})

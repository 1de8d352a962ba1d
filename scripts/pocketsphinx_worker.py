"""Starts the pocketsphinx variant."""

from importlib.metadata import version

import pocketsphinx_peer
from worker import serve

if __name__ == "__main__":
    serve(pocketsphinx_peer, lambda: {"pocketsphinx": version("pocketsphinx")})

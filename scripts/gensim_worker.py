"""Starts the gensim variant."""

import gensim

import gensim_peer
from worker import serve

if __name__ == "__main__":
    serve(gensim_peer, lambda: {"gensim": gensim.__version__})

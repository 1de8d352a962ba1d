"""Starts the torch variant."""

import torch

import torch_peer
from worker import serve

if __name__ == "__main__":
    serve(torch_peer, lambda: {"torch": torch.__version__})

"""Starts the onnxruntime variant."""

import os

# The library reads this as it is imported. Without it, it may send usage data to its makers.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import onnxruntime

import onnxruntime_peer
from worker import serve

if __name__ == "__main__":
    serve(onnxruntime_peer, lambda: {"onnxruntime": onnxruntime.__version__})

"""Starts the opencv variant."""

import os

import cv2

import opencv_peer
from worker import serve

if __name__ == "__main__":
    cv2.setNumThreads(int(os.environ.get("OMP_NUM_THREADS", "1")))
    serve(opencv_peer, lambda: {"opencv": cv2.__version__})

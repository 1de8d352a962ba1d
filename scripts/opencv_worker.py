"""Starts the opencv variant."""

import cv2

import opencv_peer
from worker import THREADS, serve

if __name__ == "__main__":
    cv2.setNumThreads(THREADS)
    serve(opencv_peer, lambda: {"opencv": cv2.__version__})

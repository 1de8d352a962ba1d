"""Starts the mkl variant."""

import mkl_peer
from mkl_peer._fortran import describe_library
from worker import serve

if __name__ == "__main__":
    serve(mkl_peer, describe_library)

"""Numba's code can be far slower in the process that compiled it than where it is loaded from the
cache: motion's loops take 1.6 times as long. So another process does any compiling."""

import subprocess
import sys
from collections.abc import Callable
from functools import wraps
from importlib import import_module
from inspect import unwrap
from pathlib import Path

import numpy as np
from numba.core import event

from worker.call import DType

Start = Callable[[DType], dict[str, str]]


class NotCachedError(Exception):
    """A function was about to be compiled."""


class Objector(event.Listener):  # type: ignore[misc]
    def on_start(self, _: object) -> None:
        raise NotCachedError

    def on_end(self, _: object) -> None:
        pass


def from_cache(start: Start) -> Start:
    """Makes a module's `start` load all of its loops, and compile none."""

    @wraps(start)
    def load(dtype: DType) -> dict[str, str]:
        try:
            with event.install_listener("numba:compile", Objector()):
                return start(dtype)
        except NotCachedError:
            command = [sys.executable, "-m", __name__, start.__module__, dtype.name]
            subprocess.run(command, cwd=Path(__file__).parents[1], check=True)
            return start(dtype)

    return load


if __name__ == "__main__":
    unwrap(import_module(sys.argv[1]).start)(np.dtype(sys.argv[2]))

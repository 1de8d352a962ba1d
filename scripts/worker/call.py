"""What a solver is given beside its input."""

import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.floating[Any]]
DType = np.dtype[np.floating[Any]]


class Call:
    """The precision to solve in, and the seconds spent in each named stage."""

    def __init__(self, dtype: DType) -> None:
        self.dtype = dtype
        self.seconds: dict[str, float] = defaultdict(float)

    @contextmanager
    def stage(self, name: str) -> Iterator[None]:
        start = time.perf_counter()
        yield
        self.seconds[name] += time.perf_counter() - start

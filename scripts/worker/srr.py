"""What both peers of srr share: the job's constants, and its shifts of whole pixels."""

import numpy as np
from numpy.typing import NDArray

from .call import Array

SCALE = 4
DAMPING = 2.5
DATA_WEIGHT = 4


def whole(z: Array) -> Array:
    return np.floor(z) + (z < 0)


def shifts(x: Array, y: Array) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """How far each frame is moved down and across. The original shifts rows by x."""
    down = np.select([y > 1, y < -1], [np.floor(x), 1 - abs(np.floor(x))])
    return down.astype(np.int64), np.where(x == 1, 0, whole(x)).astype(np.int64)

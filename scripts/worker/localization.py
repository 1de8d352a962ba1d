"""What both peers of localization share: the fixed tables, and the first particles."""

import numpy as np
from numpy.typing import NDArray

from .call import Array

Indices = NDArray[np.uint32]

GYROSCOPE, ACCELEROMETER, GPS = 2, 3, 4
GRAVITY, JITTER = np.float32(9.8), np.float32(0.1)


def tables(count: int) -> tuple[Array, Array]:
    """U and G, with a row for each axis."""
    particle, axis = np.arange(1.0, count + 1), np.arange(1.0, 4)[:, None]
    uniform = float(np.float32(0.9)) * np.minimum(particle, axis) / np.maximum(particle, axis)
    uniform = uniform.astype(np.float32)
    return uniform, (-2 * np.log(uniform, dtype=np.float64) / uniform).astype(np.float32)


def weights(seeds: Array) -> Array:
    """The total is a running sum, since its rounding decides the parents."""
    densities: Array = np.exp(-seeds / 2, dtype=np.float64).astype(np.float32) * 0.06350554
    densities /= densities.cumsum()[-1]
    return densities


def first_state(uniform: Array) -> Array:
    """A row for each of a particle's ten numbers."""
    state, angles = np.zeros((10, uniform.shape[1]), np.float32), 3.1416 * uniform[0]
    roll = np.array([[np.cos(np.float32(1.5708))], [np.sin(np.float32(1.5708))]])
    state[:2], state[2:4] = np.cos(angles) * roll, np.sin(angles) * roll[::-1]
    state[4:7] = 0.1 * uniform
    return state

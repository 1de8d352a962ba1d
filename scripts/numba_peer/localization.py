"""The filter as one loop over the particles for each record, with the parents found once.

NumPy takes the sines and cosines, since it has them in SIMD and Numba does not.
"""

import numpy as np

from worker.call import Array, Call, DType
from worker.localization import (
    ACCELEROMETER,
    GPS,
    GRAVITY,
    GYROSCOPE,
    JITTER,
    Indices,
    first_state,
    tables,
    weights,
)

from ._cache import from_cache
from ._compile import compiled, compiled_exactly

# The turns of so many records are found together, and stay in the L2 cache.
BATCH = 32
# Sums of so many particles are taken in f32.
PIECE = 256
TINY = np.float32(1e-19)


@from_cache
def start(dtype: DType) -> dict[str, str]:
    solve(Call(dtype), np.array([2, 3], np.uint32), np.ones((2, 8), dtype), 2, 0.01, 0.02)
    return {}


def solve(
    call: Call, kinds: Indices, readings: Array, particles: int, interval: float, drift: float
) -> dict[str, Array | Indices]:
    with call.stage("prepare"):
        uniform, noise = tables(particles)
        parents, state = find_parents(uniform[0], weights(uniform[0])), first_state(uniform)
        changes = np.diff(parents, prepend=particles, append=particles)
        starts = np.flatnonzero(changes).astype(np.uint32)
        settings = np.array([interval, drift], np.float32)
    with call.stage("filter"):
        means, is_placed = np.empty((len(kinds), len(state)), np.float32), False
        for first in range(0, len(kinds), BATCH):
            batch = slice(first, first + BATCH)
            angles = find_angles(readings[batch][kinds[batch] == GYROSCOPE], noise, settings[0] / 2)
            records = kinds[batch], readings[batch], angles, np.cos(angles), np.sin(angles)
            is_placed = follow(
                state, noise, (parents, starts), records, settings, is_placed, means[batch]
            )
    return {"parents": parents, "particles": state.T, "means": means}


@compiled_exactly
def find_parents(seeds: Array, weights: Array) -> Indices:
    parents = np.zeros(len(seeds), np.uint32)
    for j, seed in enumerate(seeds):
        rest = seed - weights[0]
        while rest > 0 and parents[j] + 1 < len(seeds):
            parents[j] += 1
            rest -= weights[parents[j]]
    return parents


@compiled
def find_angles(readings: Array, noise: Array, half: np.float32) -> Array:
    angles = np.empty((len(readings), noise.shape[1]), np.float32)
    for t in range(len(readings)):
        a, b, c = readings[t, 0], readings[t, 1], readings[t, 2]
        for j in range(noise.shape[1]):
            x, y, z = a + JITTER * noise[0, j], b + JITTER * noise[1, j], c + JITTER * noise[2, j]
            angles[t, j] = max(np.sqrt(x * x + y * y + z * z), TINY) * half
    return angles


@compiled
def follow(
    state: Array,
    noise: Array,
    runs: tuple[Indices, Indices],
    records: tuple[Indices, Array, Array, Array, Array],
    settings: Array,
    is_placed: bool,
    means: Array,
) -> bool:
    kinds, readings, angles, cosines, sines = records
    ups, turns = np.empty_like(noise), 0
    for t, kind in enumerate(kinds):
        d = readings[t]
        if kind == GYROSCOPE:
            turn(state, noise, d, angles[turns], cosines[turns], sines[turns], settings[0])
            turns += 1
        elif kind == ACCELEROMETER:
            find_ups(state, ups)
            resample(state, runs, settings[0])
            accelerate(state, noise, d, ups, settings)
        else:
            if kind == GPS and is_placed:
                resample(state, runs, np.float32(0))
            elif kind == GPS:
                for c, spread in enumerate((d[6], d[7], np.float32(15))):
                    state[7 + c] = noise[c] * spread + d[c]
            resample(state, runs, np.float32(0))
        is_placed |= kind >= ACCELEROMETER
        for c in range(len(state)):
            is_same = kind == GYROSCOPE and c >= 4 and t > 0
            means[t, c] = means[t - 1, c] if is_same else mean(state[c])
    return is_placed


@compiled
def turn(
    state: Array,
    noise: Array,
    d: Array,
    angles: Array,
    cosines: Array,
    sines: Array,
    interval: np.float32,
) -> None:
    half, dx, dy, dz = np.float32(interval / 2), d[0], d[1], d[2]
    ws, xs, ys, zs = state[0], state[1], state[2], state[3]
    for j in range(len(angles)):
        a, scale = cosines[j], sines[j] * half / angles[j]
        b = (dx + JITTER * noise[0, j]) * scale
        c = (dy + JITTER * noise[1, j]) * scale
        e = (dz + JITTER * noise[2, j]) * scale
        w, x, y, z = ws[j], xs[j], ys[j], zs[j]
        ws[j], xs[j] = w * a - x * b - y * c - z * e, w * b + x * a + y * e - z * c
        ys[j], zs[j] = w * c - x * e + y * a + z * b, w * e + x * c - y * b + z * a


@compiled
def find_ups(state: Array, ups: Array) -> None:
    for j in range(state.shape[1]):
        w, x, y, z = state[0, j], state[1, j], state[2, j], state[3, j]
        ups[0, j], ups[1, j] = np.float32(2) * (x * z + w * y), np.float32(2) * (y * z - w * x)
        ups[2, j] = w * w - x * x - y * y + z * z


@compiled
def resample(state: Array, runs: tuple[Indices, Indices], interval: np.float32) -> None:
    """Each distinct parent first moves for so long with its velocity."""
    parents, starts = runs
    kept = np.empty((len(starts) - 1, len(state)), np.float32)
    for run in range(len(kept)):
        for c in range(len(state)):
            kept[run, c] = state[c, parents[starts[run]]]
        w, x, y, z, a, b, e = kept[run, :7]
        scale, along = w * w - x * x - y * y - z * z, x * a + y * b + z * e
        kept[run, 7] += (scale * a + 2 * (along * x - w * (y * e - z * b))) * interval
        kept[run, 8] += (scale * b + 2 * (along * y - w * (z * a - x * e))) * interval
        kept[run, 9] += (scale * e + 2 * (along * z - w * (x * b - y * a))) * interval
    for c in range(len(state)):
        for run in range(len(kept)):
            state[c, starts[run] : starts[run + 1]] = kept[run, c]


@compiled
def accelerate(state: Array, noise: Array, d: Array, ups: Array, settings: Array) -> None:
    interval, drift = settings
    for c in range(3):
        reading = d[c]
        for j in range(state.shape[1]):
            state[4 + c, j] += (reading + GRAVITY * ups[c, j]) * interval + drift * noise[c, j]
            state[7 + c, j] += JITTER * noise[c, j]


@compiled
def mean(row: Array) -> float:
    total = 0.0
    for first in range(0, len(row), PIECE):
        piece, part = row[first : first + PIECE], np.float32(0)
        for j in range(len(piece)):
            part += piece[j]
        total += float(part)
    return total / len(row)

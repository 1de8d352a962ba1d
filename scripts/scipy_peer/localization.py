"""The filter as whole-array steps in f32, with the parents found once and rot expanded."""

import numpy as np

from worker.call import Array, Call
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


def solve(
    call: Call, kinds: Indices, readings: Array, particles: int, interval: float, drift: float
) -> dict[str, Array | Indices]:
    with call.stage("prepare"):
        uniform, noise = tables(particles)
        parents, state = find_parents(uniform[0]), first_state(uniform)
        # The parents never rise, so resampling repeats each distinct one.
        survivors, copies = (array[::-1] for array in np.unique(parents, return_counts=True))
        jitter, drifts = JITTER * noise, drift * noise
    with call.stage("filter"):
        sums, is_placed = np.empty((len(kinds), len(state)), np.float32), False
        for kind, d, total in zip(kinds.tolist(), readings[:, :, None], sums, strict=True):
            if kind == GYROSCOPE:
                state[:4] = turned(state[:4], d[:3] + jitter, interval)
            elif kind == ACCELEROMETER:
                kicks = upward(state[:4]) * (GRAVITY * interval) + drifts
                kept = state[:, survivors]
                kept[7:] += rotated_back(kept[:4], kept[4:7]) * interval
                kept[4:7] += d[:3] * interval
                state = kept.repeat(copies, axis=1)
                state[4:7] += kicks
                state[7:] += jitter
            else:
                if kind == GPS and is_placed:
                    state = state[:, survivors].repeat(copies, axis=1)
                elif kind == GPS:
                    state[7:] = noise * np.array([d[6], d[7], [15]], np.float32) + d[:3]
                state = state[:, survivors].repeat(copies, axis=1)
            is_placed |= kind in (ACCELEROMETER, GPS)
            state.sum(axis=1, out=total)
    return {"parents": parents, "particles": state.T, "means": sums / particles}


def find_parents(seeds: Array) -> Indices:
    """The seeds fall, so each group needs only as many subtractions as the seed before it took."""
    all_weights, parents = weights(seeds), np.empty(len(seeds), np.uint32)
    start, steps = 0, len(seeds) - 1
    while start < len(seeds):
        group = slice(start, 2 * start + 1)
        rests = np.empty((steps + 1, len(seeds[group])), np.float32)
        rests[0], rests[1:] = seeds[group], all_weights[:steps, None]
        parents[group] = (np.subtract.accumulate(rests)[1:] > 0).sum(axis=0)
        start, steps = group.stop, int(parents[group][-1])
    return parents


def turned(attitudes: Array, rates: Array, interval: float) -> tuple[Array, ...]:
    speeds = np.maximum(np.sqrt(np.einsum("ij,ij->j", rates, rates)), 1e-19)
    angles = speeds * (interval / 2)
    w, x, y, z = attitudes
    a, (b, c, d) = np.cos(angles), rates * (np.sin(angles) / speeds)
    return (
        w * a - x * b - y * c - z * d,
        w * b + x * a + y * d - z * c,
        w * c - x * d + y * a + z * b,
        w * d + x * c - y * b + z * a,
    )


def upward(attitudes: Array) -> Array:
    w, x, y, z = attitudes
    return np.array([2 * (x * z + w * y), 2 * (y * z - w * x), w * w - x * x - y * y + z * z])


def rotated_back(attitudes: Array, vectors: Array) -> Array:
    w, u = attitudes[0], attitudes[1:]
    normal = u[[1, 2, 0]] * vectors[[2, 0, 1]] - u[[2, 0, 1]] * vectors[[1, 2, 0]]
    along, square = (u * vectors).sum(axis=0), (u * u).sum(axis=0)
    rotated: Array = (w * w - square) * vectors + 2 * (along * u - w * normal)
    return rotated

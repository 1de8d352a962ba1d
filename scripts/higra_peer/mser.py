"""Higra builds the tree of regions, and NumPy walks up from all of them at once."""

from typing import Any

import higra
import numpy as np
from numpy.typing import NDArray

from worker.call import Call

Indices = NDArray[np.intp]

LEAST_AREA = 25


def solve(
    call: Call, image: NDArray[np.uint8], delta: int, invert: bool
) -> dict[str, NDArray[Any]]:
    with call.stage("tree"):
        graph = higra.get_8_adjacency_implicit_graph(image.shape)
        tree, altitudes = higra.component_tree_min_tree(graph, ~image if invert else image)
        # Higra's leaves are the pixels. From here on the regions are numbered from 0.
        above = tree.parents() - image.size
        owners, parents = above[: image.size], above[image.size :]
        levels = altitudes[image.size :].astype(np.int16)
        areas = higra.attribute_area(tree)[image.size :].astype(np.intp)
    with call.stage("select"):
        kept = select(parents, levels, areas, delta)
    with call.stage("moments"):
        y, x = np.indices(image.shape, np.float64).reshape(2, -1)
        moments = [
            higra.accumulate_sequential(tree, terms, higra.Accumulators.sum)[image.size + kept]
            for terms in (x, y, x * x, x * y, y * y)
        ]
        pixels = np.empty(len(parents), np.intp)
        pixels[owners] = np.arange(image.size)
        rows, columns = np.divmod(pixels[kept], image.shape[1])
    regions = np.stack([columns, rows, areas[kept]], axis=1)
    return {"regions": regions, "moments": np.stack(moments, axis=1)}


def select(parents: Indices, levels: NDArray[np.int16], areas: Indices, delta: int) -> Indices:
    root, ends = len(parents) - 1, levels[parents] + delta
    tops, bottoms = areas.copy(), np.zeros_like(areas)
    walkers, ancestors = np.arange(root), parents[:root]
    while len(walkers):
        rise = levels[ancestors] - levels[walkers]
        tops[walkers[rise <= delta]] = areas[ancestors[rise <= delta]]
        np.maximum.at(bottoms, ancestors[rise >= delta], areas[walkers[rise >= delta]])
        goes_on = (ancestors != root) & (levels[parents[ancestors]] < ends[walkers])
        walkers, ancestors = walkers[goes_on], parents[ancestors[goes_on]]
    variations = ((tops - bottoms) / areas).astype(np.float32)
    is_stable = variations < variations[parents]
    is_stable[parents[is_stable]] = False

    stable = np.flatnonzero(is_stable & (areas >= LEAST_AREA) & (areas <= areas[root] // 2))
    around = parents[stable]
    while len(rising := np.flatnonzero(~is_stable[around] & (around != root))):
        around[rising] = parents[around[rising]]
    kept: Indices = stable[2 * areas[around] >= 3 * areas[stable]]
    return kept

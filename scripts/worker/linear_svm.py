"""What both peers of liblinear share: the examples, and the search for their quickest setting."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix

from .call import Array, Call

Hints = dict[str, list[float]]
MOST_TRIES = 14


@dataclass(frozen=True)
class Solver:
    """Coordinate descent on the dual, or Newton's method on the primal."""

    is_dual: bool
    tolerance: float

    def __str__(self) -> str:
        """It names a stage, and so may hold no plus sign."""
        return f"{'dual' if self.is_dual else 'primal'}-{self.tolerance:.2g}".replace("+", "")


FIRST_TRIES = Solver(True, 0.4), Solver(False, 0.01)
WITHOUT_HINTS = Solver(False, 1e-10)

Train = Callable[[Solver], Array]


class Examples:
    """The classes are numbered in the order in which they first appear."""

    def __init__(
        self,
        starts: NDArray[np.uint32],
        indices: NDArray[np.uint32],
        values: Array,
        labels: Array,
        extent: NDArray[np.uint8],
        penalty: float = 1.0,
    ) -> None:
        self.penalty = penalty
        arrays = values, indices.astype(np.int32), starts.astype(np.int32)
        self.x = csr_matrix(arrays, shape=(extent.shape[0], extent.shape[1]))
        known, first, place = np.unique(np.trunc(labels), return_index=True, return_inverse=True)
        order = np.argsort(first)
        self.classes, self.y = known[order], np.argsort(order)[place]

    def objectives(self, weights: Array) -> Array:
        signs = np.where(self.y[:, None] == np.arange(len(weights)), 1, -1)
        slacks = np.maximum(0, 1 - signs * (self.x @ weights.T))
        losses = self.penalty * np.square(slacks).sum(axis=0)
        objectives: Array = np.square(weights).sum(axis=1) / 2 + losses
        return objectives


def arguments(hints: Hints, examples: Examples, train: Train) -> dict[str, Any]:
    """Those of `solve`, with the quicker solver at the loosest tolerance that passes."""
    best, best_seconds = WITHOUT_HINTS, np.inf
    for solver in FIRST_TRIES if hints else ():
        factor = None
        for _ in range(MOST_TRIES):
            start = time.perf_counter()
            weights = train(solver)
            seconds = time.perf_counter() - start
            passes = all(examples.objectives(weights) <= hints["objective_limits"])
            if passes and seconds < best_seconds:
                best, best_seconds = solver, seconds
            # The first try says whether to loosen until it fails, or to tighten until it passes.
            factor = factor or (2.0 if passes else 0.5)
            if passes != (factor > 1) or (not passes and seconds > best_seconds):
                break
            solver = Solver(solver.is_dual, solver.tolerance * factor)
    return {"classes": examples.classes, "train": train, "solver": best}


def solve(call: Call, classes: Array, train: Train, solver: Solver) -> dict[str, Array]:
    with call.stage(str(solver)):
        return {"classes": classes, "weights": train(solver)}

"""What the peers of cnn share: the network's constants, and its weights layer by layer."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .call import Array, DType

Images = NDArray[np.uint8]

AMPLITUDE, STEEPNESS = 1.7159, 0.66666667
RATE, DAMPING, SMALL_LOSS = 0.001, 0.1, 0.01


class Layer(NamedTuple):
    """A layer's first weight, its maps, the distance between their weights, and its inputs."""

    start: int
    maps: int
    stride: int
    inputs: int

    def places(self) -> NDArray[np.intp]:
        """Each map's row has the place of its bias, and then those of its weights."""
        firsts = self.start + self.stride * np.arange(self.maps)
        return np.add.outer(firsts, np.arange(1 + self.inputs))


LAYERS = (
    Layer(0, 6, 26, 25),
    Layer(156, 50, 26, 150),
    Layer(7956, 100, 1251, 1250),
    Layer(133056, 10, 101, 100),
)


def kernels(weights: Array) -> list[tuple[Array, Array]]:
    """Each layer's weights and biases, as libraries of neural networks lay them out."""
    rows = [weights[layer.places()] for layer in LAYERS]
    first, second, *dense = (own[:, 1:] for own in rows)
    convolutions = [
        own.reshape(len(own), 5, 5, -1).transpose(0, 3, 1, 2) for own in (first, second)
    ]
    return [
        (np.ascontiguousarray(kernel), own[:, 0].copy())
        for kernel, own in zip(convolutions + dense, rows, strict=True)
    ]


def folded_kernels(weights: Array) -> list[tuple[Array, Array]]:
    """Both factors of the activation go into the weights, which leaves a bare tanh."""
    return [
        (kernel * (STEEPNESS * AMPLITUDE if depth else STEEPNESS), bias * STEEPNESS)
        for depth, (kernel, bias) in enumerate(kernels(weights))
    ]


def with_maps_last(third: NDArray[Any]) -> NDArray[Any]:
    """The third layer's rows, for inputs that lie cell by cell with a cell's maps together."""
    return third.reshape(100, 50, 25).transpose(0, 2, 1).reshape(100, -1)


def framed(images: Images, dtype: DType) -> Array:
    """The network's inputs, whose first row and column are 1."""
    inputs = np.ones((len(images), 29, 29), dtype)
    np.subtract(dtype.type(127 / 128), images * dtype.type(1 / 128), out=inputs[:, 1:, 1:])
    return inputs


def seen_cells(side: int) -> NDArray[np.intp]:
    """A row for each cell of a convolution, of the 25 that it sees in a layer of this side."""
    cells = np.arange(side * side).reshape(side, side)
    return np.lib.stride_tricks.sliding_window_view(cells, (5, 5))[::2, ::2].reshape(-1, 25)

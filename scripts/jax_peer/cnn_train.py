"""All of the training as one `lax.scan` over batches, which is compiled untimed.

Each layer is a matrix product, on patches where it is a convolution.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from numpy.typing import NDArray

from worker.call import Array, Call
from worker.cnn import (
    AMPLITUDE,
    DAMPING,
    LAYERS,
    RATE,
    SMALL_LOSS,
    STEEPNESS,
    Images,
    seen_cells,
    with_maps_last,
)

# The second layer's maps share so many weights.
SHARED = 26 * 49 + 151
SHARED_PLACES = LAYERS[1].places() - LAYERS[1].start

Weights = list[jax.Array]
Factor = Callable[[jax.Array], jax.Array]


def prepare(
    hints: object, weights: Array, images: Images, labels: Images, probes: Array, batch: int
) -> dict[str, Any]:
    inputs = [jnp.asarray(array) for array in (weights, images, labels, probes)]
    return {
        "compiled": jax.jit(partial(train, batch)).lower(*inputs).compile(),
        "inputs": inputs,
        "batch": batch,
    }


def solve(
    call: Call, compiled: jax.stages.Compiled, inputs: Weights, batch: int
) -> dict[str, NDArray[Any]]:
    with call.stage("train"):
        weights, losses = map(np.asarray, compiled(*inputs))
        return {"weights": weights, "losses": losses, "batch": np.array([batch])}


def places() -> list[NDArray[np.intp]]:
    """Where the flat weights have each layer's kernel and biases."""
    first, _, third, last = (layer.places() for layer in LAYERS)
    shared = LAYERS[1].start + np.arange(SHARED)
    kernels = first[:, 1:].T, with_maps_last(third[:, 1:]).T, last[:, 1:].T
    return [kernels[0], first[:, 0], shared, kernels[1], third[:, 0], kernels[2], last[:, 0]]


def layers_of(weights: Weights) -> list[tuple[jax.Array, jax.Array]]:
    second = weights[2][SHARED_PLACES.T]
    return [
        (weights[0], weights[1]),
        (second[1:], second[0]),
        (weights[3], weights[4]),
        (weights[5], weights[6]),
    ]


def patches(x: jax.Array, side: int, maps: int) -> jax.Array:
    return x.reshape(len(x), -1, maps)[:, seen_cells(side)].reshape(-1, 25 * maps)


def forward(weights: Weights, x: jax.Array) -> list[tuple[jax.Array, jax.Array]]:
    """Each layer's inputs and outputs."""
    count, seen = len(x), []
    for depth, (kernel, bias) in enumerate(layers_of(weights)):
        x = x.reshape(count, -1)
        inputs = patches(x, *[(29, 1), (13, 6)][depth]) if depth < 2 else x
        x = AMPLITUDE * jnp.tanh(STEEPNESS * (inputs @ kernel + bias))
        seen.append((inputs, x))
    return seen


def backward(
    weights: Weights, seen: list[tuple[jax.Array, jax.Array]], errors: jax.Array, factor: Factor
) -> Weights:
    """Gives each array's gradient. With a `factor` that squares, it is the curvature."""
    count, layers = len(errors), layers_of(weights)
    gradients: Weights = []
    for depth in reversed(range(4)):
        x, y = seen[depth]
        slopes = STEEPNESS / AMPLITUDE * (AMPLITUDE + y) * (AMPLITUDE - y)
        d = errors.reshape(y.shape) * factor(slopes)
        own = [factor(x).T @ d, d.sum(axis=0)]
        if depth:
            errors = d @ factor(layers[depth][0]).T
        if depth == 1:
            # Weights that maps share, and inputs that patches share, each get a sum.
            rows = jnp.concatenate([own[1][None], own[0]])
            own = [jnp.zeros(SHARED, d.dtype).at[SHARED_PLACES.T].add(rows)]
            below = jax.linear_transpose(lambda x: patches(x, 13, 6), seen[0][1].reshape(count, -1))
            (errors,) = below(errors)
        gradients = own + gradients
    return gradients


def train(
    batch: int, flat: jax.Array, images: jax.Array, labels: jax.Array, probes: jax.Array
) -> tuple[jax.Array, jax.Array]:
    weights = [flat[own] for own in places()]
    ones = jnp.ones((len(probes), 10), flat.dtype)
    curvatures = backward(weights, forward(weights, probes), ones, jnp.square)
    rates = [RATE / (own / len(probes) + DAMPING) for own in curvatures]

    def step(weights: Weights, lessons: tuple[jax.Array, jax.Array]) -> tuple[Weights, jax.Array]:
        pixels, classes = lessons
        x = jnp.pad(
            (127 - pixels.astype(flat.dtype)) / 128, ((0, 0), (1, 0), (1, 0)), constant_values=1
        )
        seen = forward(weights, x)
        errors = seen[-1][1] - (2 * jax.nn.one_hot(classes, 10, dtype=flat.dtype) - 1)
        losses = jnp.square(errors).sum(axis=1) / 2
        errors *= (losses > SMALL_LOSS)[:, None] & (classes < 10)[:, None]
        gradients = backward(weights, seen, errors, lambda x: x)
        return [w - rate * g for w, rate, g in zip(weights, rates, gradients, strict=True)], losses

    # The last batch is filled with images of no class, which change nothing.
    spare = -len(images) % batch
    batches = (
        jnp.pad(images, ((0, spare), (0, 0), (0, 0))).reshape(-1, batch, 28, 28),
        jnp.pad(labels, (0, spare), constant_values=10).reshape(-1, batch),
    )
    weights, losses = jax.lax.scan(step, weights, batches)
    for own, trained in zip(places(), weights, strict=True):
        flat = flat.at[own].set(trained, unique_indices=True)
    return flat, losses.ravel()[: len(images)]

"""Contrastive divergence by BLAS's gemv, with updates to the rows that change."""

import numpy as np
from scipy.special import expit

from worker.call import Array, Call

RATINGS = 5
HIDDEN_PER_MOVIE = 3
RATE = 0.1


def solve(call: Call, x: Array, epochs: int) -> dict[str, Array]:
    """The last visible unit's row never changes from 0, so it is left out of the products."""
    users, movies = x.shape
    visible, hidden = RATINGS * movies, HIDDEN_PER_MOVIE * movies
    with call.stage("train"):
        all_weights = np.zeros((visible + 1, hidden + 1))
        weights, h = all_weights[:-1], np.ones(hidden + 1)
        is_on = (x[:, :, None] == np.arange(1, RATINGS + 1)).reshape(users, -1)
        is_rated, ones = np.repeat(x > 0, RATINGS, axis=1), is_on.astype(np.float64)
        random = np.random.RandomState(5489)
        for _ in range(epochs):
            draws = random.randint(2**32, size=(users, hidden + visible), dtype=np.uint32) / 2**32
            for v, on, rated, u in zip(ones, is_on, is_rated, draws, strict=True):
                h[:-1] = u[:hidden] < expit((v @ weights)[:-1])
                is_drawn = u[hidden:] < softmax(weights @ h)
                changed = ((is_drawn != on) & rated).nonzero()[0]
                if len(changed):
                    weights[changed] += np.multiply.outer(v[changed] * (2 * RATE) - RATE, h)
    with call.stage("predict"):
        states = (ones @ weights > RATE / 2).astype(np.float64)
        states[:, -1] = 1
        probabilities = softmax(states @ weights.T).reshape(users, movies, RATINGS)
        predictions = np.floor(probabilities @ np.arange(1.0, RATINGS + 1) + 0.5)
    return {"predictions": predictions, "weights": all_weights}


def softmax(sums: Array) -> Array:
    """Over each movie's five. NumPy reduces quickest along the first axis."""
    powers = sums.reshape(-1, RATINGS).T.copy()
    powers -= powers.max(axis=0)
    np.exp(powers, out=powers)
    powers /= powers.sum(axis=0)
    return powers.T.ravel()

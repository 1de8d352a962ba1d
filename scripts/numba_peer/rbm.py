"""Contrastive divergence on the rated movies alone, with the weights in whole tenths.

Each user needs the last one's weights, and one user is too little work to share between threads.
"""

import numpy as np
from numpy.typing import NDArray

from worker.call import Array, Call, DType

from ._cache import from_cache
from ._compile import compiled, inlined

Tenths = NDArray[np.int32]

RATINGS = 5
HIDDEN_PER_MOVIE = 3
# The hidden units are padded to whole vectors of this length, with units that stay off.
LANES = 32
# The table of exp reaches so many tenths, where it is below 10⁻¹⁷.
REACH = 400
DECAYS = np.exp(-np.arange(REACH + 1) / 10)
DRAWS = 2.0**32


@from_cache
def start(dtype: DType) -> dict[str, str]:
    solve(Call(dtype), np.ones((1, 1)), epochs=1)
    return {}


def solve(call: Call, x: Array, epochs: int) -> dict[str, Array]:
    users, movies = x.shape
    visible, hidden = RATINGS * movies, HIDDEN_PER_MOVIE * movies
    with call.stage("train"):
        ratings, random = x.astype(np.int32), np.random.RandomState(5489)
        weights = np.zeros((visible + 1, (hidden // LANES + 1) * LANES), np.int32)
        for _ in range(epochs):
            train(
                ratings, random.randint(2**32, size=(users, hidden + visible), dtype="u4"), weights
            )
    with call.stage("predict"):
        return {"predictions": predict(ratings, weights), "weights": weights[:, : hidden + 1] / 10}


@compiled
def train(ratings: Tenths, draws: NDArray[np.uint32], weights: Tenths) -> None:
    hidden = HIDDEN_PER_MOVIE * ratings.shape[1]
    sums, is_on = np.empty_like(weights[0]), np.zeros_like(weights[0])
    is_on[hidden] = -1
    powers = np.empty(RATINGS)
    for user in range(len(ratings)):
        add_rated_rows(ratings[user], weights, sums)
        for j in range(hidden):
            decay = DECAYS[min(abs(sums[j]), REACH)]
            is_on[j] = -(draws[user, j] * (1 + decay) < DRAWS * (1.0 if sums[j] >= 0 else decay))
        for movie, rating in enumerate(ratings[user]):
            if rating > 0:
                total = softmax(weights, movie, is_on, powers)
                for r in range(RATINGS):
                    row = RATINGS * movie + r
                    is_drawn = draws[user, hidden + row] * total < DRAWS * powers[r]
                    if is_drawn != (r + 1 == rating):
                        for j in range(len(is_on)):
                            weights[row, j] += is_on[j] if is_drawn else -is_on[j]


@compiled
def predict(ratings: Tenths, weights: Tenths) -> Array:
    predictions, powers = np.empty(ratings.shape), np.empty(RATINGS)
    is_on = np.empty_like(weights[0])
    for user in range(len(ratings)):
        add_rated_rows(ratings[user], weights, is_on)
        for j in range(len(is_on)):
            is_on[j] = -(is_on[j] > 0)
        is_on[HIDDEN_PER_MOVIE * ratings.shape[1]] = -1
        for movie in range(ratings.shape[1]):
            total, weighted = softmax(weights, movie, is_on, powers), 0.0
            for r in range(RATINGS):
                weighted += (r + 1) * powers[r]
            predictions[user, movie] = np.floor(weighted / total + 0.5)
    return predictions


@compiled
def add_rated_rows(ratings: Tenths, weights: Tenths, sums: Tenths) -> None:
    sums[:] = 0
    for movie, rating in enumerate(ratings):
        if rating > 0:
            for j in range(len(sums)):
                sums[j] += weights[RATINGS * movie + rating - 1, j]


@inlined
def softmax(weights: Tenths, movie: int, is_on: Tenths, powers: Array) -> float:
    """Writes the numerators of a movie's probabilities, and returns their sum.

    A unit that is on has all its bits set. The sums are cut to 32 bits, which doubles the lanes.
    """
    first, total = RATINGS * movie, 0.0
    a = b = c = d = e = np.int32(0)
    for j in range(len(is_on)):
        a = np.int32(a + (weights[first, j] & is_on[j]))
        b = np.int32(b + (weights[first + 1, j] & is_on[j]))
        c = np.int32(c + (weights[first + 2, j] & is_on[j]))
        d = np.int32(d + (weights[first + 3, j] & is_on[j]))
        e = np.int32(e + (weights[first + 4, j] & is_on[j]))
    sums = a, b, c, d, e
    largest = max(sums)
    for r in range(RATINGS):
        powers[r] = DECAYS[min(int(largest - sums[r]), REACH)]
        total += powers[r]
    return total

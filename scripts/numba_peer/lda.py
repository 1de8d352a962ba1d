"""Variational EM, with threads sharing the documents.

With Z a word's normaliser and ψ as they were at its visit, a document's bound is its lnΓ terms plus
Σ c·(ln Z − Σₖφₖψₖ). So no φ needs a logarithm.
"""

import math

import numpy as np
from numba import prange
from numpy.typing import NDArray

from worker.call import Array, Call, DType

from ._cache import from_cache
from ._compile import compiled, compiled_in_parallel

Indices = NDArray[np.uint32]

LOG_OF_ABSENT = -100.0
MOST_SWEEPS = 1000
# Each thread takes every so many-th document in turn, so that their lengths even out.
STRIDE = 64


@from_cache
def start(dtype: DType) -> dict[str, str]:
    starts, words = np.array([0, 1], np.uint32), np.zeros(1, np.uint32)
    solve(Call(dtype), starts, words, np.ones(1), np.empty((1, 1, 0), np.uint8), 2, rounds=1)
    return {}


def solve(
    call: Call,
    starts: Indices,
    indices: Indices,
    values: Array,
    extent: NDArray[np.uint8],
    topics: int,
    alpha: float = 0.1,
    estimates_alpha: bool = True,
    sweeps: int = 20,
    sweep_tolerance: float = 1e-6,
    rounds: int = 101,
    tolerance: float = 1e-4,
) -> dict[str, Array]:
    documents, words, _ = extent.shape
    beta = normalised(first_counts(topics, words))
    gamma, shares = np.empty((documents, topics)), np.empty((len(values), topics))
    terms, bounds = np.empty((documents, 2)), list[float]()
    while len(bounds) < rounds:
        with call.stage("documents"):
            limits = float(alpha), sweeps, float(sweep_tolerance)
            fit_documents(starts, indices, values, beta, limits, gamma, shares, terms)
        with call.stage("topics"):
            beta = normalised(word_counts(indices, shares, words))
            bound, expected_sum = terms.sum(axis=0)
            if estimates_alpha:
                alpha = fit_alpha(documents, topics, expected_sum)
        gain = (bounds[-1] - bound) / bounds[-1] if bounds else math.inf
        if gain < 0:
            sweeps = max(sweeps, min(2 * sweeps, MOST_SWEEPS))
        bounds.append(bound)
        if (len(bounds) >= 3 and 0 <= gain <= tolerance) or not 0 < alpha < math.inf:
            break
    arrays = {"alpha": np.asarray(alpha), "gamma": gamma, "bounds": np.array(bounds)}
    return {"log_beta": np.log(beta.T), **arrays}


def first_counts(topics: int, words: int) -> Array:
    """It has a row for each word, as β has."""
    state = np.cumprod(np.array([4357] + [69069] * 623, np.uint32), dtype=np.uint32)
    random = np.random.RandomState()
    random.set_state(("MT19937", state, len(state), 0, 0.0))
    draws = random.randint(2**32, size=(topics, words), dtype=np.uint32)
    return np.ascontiguousarray(draws.T / 2**32 + 1 / words)


def normalised(counts: Array) -> Array:
    return np.where(counts > 0, counts / np.einsum("wk->k", counts), math.exp(LOG_OF_ABSENT))


@compiled
def word_counts(indices: Indices, shares: Array, words: int) -> Array:
    counts = np.zeros((words, shares.shape[1]))
    for pair, word in enumerate(indices):
        for k in range(shares.shape[1]):
            counts[word, k] += shares[pair, k]
    return counts


@compiled_in_parallel
def fit_documents(
    starts: Indices,
    words: Indices,
    counts: Array,
    beta: Array,
    limits: tuple[float, int, float],
    gamma: Array,
    shares: Array,
    terms: Array,
) -> None:
    for first in prange(STRIDE):
        for d in range(first, len(gamma), STRIDE):
            start, end = starts[d], starts[d + 1]
            terms[d, 0], terms[d, 1] = fit(
                words[start:end], counts[start:end], beta, limits, gamma[d], shares[start:end]
            )


@compiled
def fit(
    words: Indices,
    counts: Array,
    beta: Array,
    limits: tuple[float, int, float],
    gamma: Array,
    shares: Array,
) -> tuple[float, float]:
    """Sweeps one document, and returns its bound and its ΣEₖ. `shares` gets each c·φ."""
    (alpha, sweeps, tolerance), topics = limits, len(gamma)
    gamma[:] = alpha + counts.sum() / topics
    for pair, count in enumerate(counts):
        shares[pair] = count / topics
    prior, bound = math.lgamma(topics * alpha) - topics * math.lgamma(alpha), 0.0
    psi, weights = np.empty(topics), np.empty(topics)
    for sweep in range(sweeps if len(words) else 0):
        old = bound
        bound = prior + sweep_words(words, counts, beta, gamma, shares, psi, weights)
        bound -= math.lgamma(gamma.sum())
        for weight in gamma:
            bound += math.lgamma(weight)
        if sweep > 0 and not (old - bound) / old > tolerance:
            break
    expected_sum = -topics * digamma(gamma.sum())
    for weight in gamma:
        expected_sum += digamma(weight)
    return bound, expected_sum


@compiled
def sweep_words(
    words: Indices,
    counts: Array,
    beta: Array,
    gamma: Array,
    shares: Array,
    psi: Array,
    weights: Array,
) -> float:
    """Returns Σ c·(ln Z − Σₖφₖψₖ). ψ is taken from its largest, so that Z cannot underflow."""
    terms = 0.0
    for pair, word in enumerate(words):
        largest, total = -math.inf, 0.0
        for k in range(len(gamma)):
            psi[k] = digamma(gamma[k])
            largest = max(largest, psi[k])
        for k in range(len(gamma)):
            weights[k] = beta[word, k] * math.exp(psi[k] - largest)
            total += weights[k]
        terms += counts[pair] * (largest + math.log(total))
        for k in range(len(gamma)):
            share = weights[k] * (counts[pair] / total)
            gamma[k] += share - shares[pair, k]
            shares[pair, k] = share
            terms -= share * psi[k]
    return terms


@compiled
def digamma(x: float) -> float:
    """The job's ψ. With u = x(x + 5), its six fractions are one."""
    z, u = x + 6, x * (x + 5)
    inverse = 1 / z
    p = inverse * inverse
    series = (((p * (1 / 240) - 1 / 252) * p + 1 / 120) * p - 1 / 12) * p - 0.5 * inverse
    fractions = (2 * x + 5) * ((3 * u + 20) * u + 24) / (u * (u + 4) * (u + 6))
    return math.log(z) + series - fractions


@compiled
def trigamma(x: float) -> float:
    z, total = x + 8, 0.0
    p = 1 / (z * z)
    for i in range(8):
        total += 1 / (x + i) ** 2
    series = (((p * 5 / 66 - 1 / 30) * p + 1 / 42) * p - 1 / 30) * p + 1 / 6
    return total + (series * p + 1) / z + p / 2


@compiled
def fit_alpha(documents: int, topics: int, expected_sum: float) -> float:
    t = math.log(100)
    for _ in range(1000):
        alpha = math.exp(t)
        g = documents * topics * (digamma(topics * alpha) - digamma(alpha)) + expected_sum
        h = documents * topics * (topics * trigamma(topics * alpha) - trigamma(alpha))
        t -= g / (alpha * h + g)
        if not abs(g) > 1e-5:
            break
    return math.exp(t)

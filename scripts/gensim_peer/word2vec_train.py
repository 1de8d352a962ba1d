"""gensim's `Word2Vec.train`. It gets the counts, the first vectors and the sentences untimed."""

from typing import Any

import numpy as np
from gensim.models import Word2Vec
from numpy.typing import NDArray

from worker import THREADS
from worker.call import Array, Call

LONGEST_SENTENCE = 1000
# The original lowers its rate only after more tokens than this.
TOKENS_PER_RATE = 10_000


def prepare(
    hints: object,
    tokens: NDArray[np.uint32],
    size: int,
    window: int,
    negative: int,
    iter: int,
    alpha: float,
    sample: float,
    **_: object,
) -> dict[str, Any]:
    model = Word2Vec(
        vector_size=size,
        window=window,
        negative=negative,
        epochs=iter,
        alpha=alpha,
        min_alpha=alpha / 10_000 if len(tokens) > TOKENS_PER_RATE else alpha,
        sample=sample,
        min_count=0,
        sorted_vocab=0,
        workers=THREADS,
    )
    counts = np.bincount(tokens)
    words = [str(word) for word in range(len(counts))]
    model.build_vocab_from_freq(dict(zip(words, np.maximum(counts, 1).tolist(), strict=True)))
    lines = (line[line != 0] for line in np.split(tokens, np.flatnonzero(tokens == 0)))
    sentences = [
        [words[word] for word in line[start : start + LONGEST_SENTENCE].tolist()]
        for line in lines
        for start in range(0, len(line), LONGEST_SENTENCE)
    ]
    return {"model": model, "sentences": sentences, "first": first_vectors(len(words), size)}


def first_vectors(words: int, size: int) -> Array:
    """Only the low 16 bits of the original's generator matter here, and they repeat."""
    state, period = 1, []
    for _ in range(65536):
        state = (25214903917 * state + 11) % 65536
        period.append(state)
    entries: Array = (np.resize(period, (words, size)) / 65536 - 0.5) / size
    return entries.astype(np.float32)


def solve(
    call: Call, model: Word2Vec, sentences: list[list[str]], first: Array
) -> dict[str, Array]:
    with call.stage("train"):
        model.wv.vectors, model.syn1neg = first.copy(), np.zeros_like(first)
        # Without this, gensim warns that each call starts again from the first rate.
        model.min_alpha_yet_reached = model.alpha
        model.train(sentences, total_words=sum(map(len, sentences)), epochs=model.epochs)
        return {"vectors": model.wv.vectors, "targets": model.syn1neg}

"""FAISS's exact search, which asks for three words more so that a question's own can be dropped."""

from typing import Any

import faiss
import numpy as np
from numpy.typing import NDArray

from worker.call import Array, Call

MOST_ANSWERS = 40

# The search is then a matrix product, however few the questions.
faiss.cvar.distance_compute_blas_threshold = 1


def solve(
    call: Call, vectors: Array, questions: NDArray[np.uint32], **_: object
) -> dict[str, NDArray[Any]]:
    count = min(MOST_ANSWERS, len(vectors) - 3)
    with call.stage("normalise"):
        rows = vectors.copy()
        faiss.normalize_L2(rows)
        a, b, c = rows[questions.T]
        queries = b - a + c
        faiss.normalize_L2(queries)
    with call.stage("search"):
        cosines, words = faiss.knn(queries, rows, count + 3, faiss.METRIC_INNER_PRODUCT)
        is_own = (words[:, :, None] == questions[:, None, :]).any(axis=2)
        kept = is_own.argsort(axis=1, kind="stable")[:, :count]
        return {
            "words": np.take_along_axis(words, kept, axis=1),
            "cosines": np.take_along_axis(cosines, kept, axis=1),
        }

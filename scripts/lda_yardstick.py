"""Times scikit-learn's LDA on an LDA-C file, as a yardstick for the lda workload.

It updates all of a document's words at once, so it does another job and enters no run:

    target/venv/bin/python scripts/lda_yardstick.py FILE --topics 3 --rounds 28
"""

import argparse
import time
from pathlib import Path

from scipy.sparse import csr_matrix
from sklearn.decomposition import LatentDirichletAllocation
from threadpoolctl import threadpool_limits


def read_corpus(path: Path) -> csr_matrix:
    lines = (line.partition("#")[0].split() for line in path.read_text("utf-8-sig").splitlines())
    documents = [[pair.split(":") for pair in words[1:]] for words in lines if words]
    rows = [row for row, pairs in enumerate(documents) for _ in pairs]
    words = [int(word) for pairs in documents for word, _ in pairs]
    counts = [float(count) for pairs in documents for _, count in pairs]
    return csr_matrix((counts, (rows, words)), shape=(len(documents), max(words) + 1))


def main() -> None:
    parser = argparse.ArgumentParser(description="Time scikit-learn's LDA on one thread.")
    parser.add_argument("file", type=Path)
    parser.add_argument("--topics", type=int, default=3)
    parser.add_argument("--rounds", type=int, required=True, help="as many as `run lda` took")
    arguments = parser.parse_args()
    try:
        corpus = read_corpus(arguments.file)
    except (OSError, ValueError) as error:
        parser.error(f"cannot read {arguments.file} ({error}); `run lda --input` names the line")
    model = LatentDirichletAllocation(
        arguments.topics,
        doc_topic_prior=0.1,
        max_iter=arguments.rounds,
        max_doc_update_iter=20,
        mean_change_tol=0.01,
        random_state=0,
    )
    with threadpool_limits(1):
        start = time.perf_counter()
        model.fit(corpus)
    print(f"{time.perf_counter() - start:.2f} s for {model.n_iter_} rounds, and a last pass")


if __name__ == "__main__":
    main()

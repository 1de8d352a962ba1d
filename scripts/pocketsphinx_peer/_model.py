"""Writes the input's arrays as the files that PocketSphinx loads."""

from collections import Counter
from collections.abc import Iterable
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Arrays = dict[str, NDArray[Any]]

FEATURES = (
    "-nfilt 20 -lowerf 1 -upperf 4000 -wlen 0.025 -transform dct -round_filters no -remove_dc yes "
    "-svspec 0-12/13-25/26-38 -feat 1s_c_d_dd -agc none -cmn current -varnorm no"
)
SILENCES = ("<s>", "</s>", "<sil>")
# A phone is inside a word, begins it, ends it, or is its single phone.
POSITIONS = "ibes"


def write_model(folder: Path, arrays: Arrays) -> dict[str, int]:
    """Returns the entry of each spelling that the decoder may give."""
    # Words are spelt by their numbers, so that no spelling means anything to the decoder.
    spellings = arrays["spellings"].tobytes().split(b"\n")[:-1]
    marks = {b"<s>": "<s>", b"</s>": "</s>"}
    words = [marks.get(spelling, f"w{number}") for number, spelling in enumerate(spellings)]
    # The decoder needs the phones' names to sort in the order of their numbers.
    silence = int(arrays["phones"][0])
    phones = [
        "SIL" if phone == silence else f"{'A' if phone < silence else 'T'}{phone:02}"
        for phone in range(len(arrays["stay"]))
    ]
    write_lines(folder / "feat.params", [FEATURES])
    write_tables(folder, arrays)
    write_definitions(folder / "mdef", arrays, phones, len(words))
    write_ngrams(folder / "model.arpa", arrays, words)
    return write_dictionaries(folder, arrays, phones, words)


def write_lines(path: Path, lines: Iterable[str]) -> None:
    path.write_text("\n".join(lines) + "\n")


def integers(*values: int) -> bytes:
    return np.array(values, "<i4").tobytes()


def write_tables(folder: Path, arrays: Arrays) -> None:
    def write(name: str, sizes: tuple[int, ...], values: NDArray[Any]) -> None:
        header = b"s3\nversion 1.0\nendhdr\n" + integers(0x11223344, *sizes, values.size)
        (folder / name).write_bytes(header + values.astype("<f4").tobytes())

    for name in ("means", "variances"):
        write(name, (1, 3, 256, 13, 13, 13), arrays[name])
    stay, weights = arrays["stay"][:, :, None], arrays["weights"]
    matrices = stay * np.eye(3, 4) + (1 - stay) * np.eye(3, 4, 1)
    write("transition_matrices", matrices.shape, matrices)
    titles = 2 * (integers(8) + b"weights\0")
    (folder / "sendump").write_bytes(titles + integers(0, *weights.shape[1:]) + weights.tobytes())


def write_definitions(path: Path, arrays: Arrays, names: list[str], word_count: int) -> None:
    is_word = np.repeat(arrays["words"] < word_count, np.diff(arrays["starts"]))
    spoken = np.unique(arrays["phones"][is_word]).tolist()
    fillers = set(arrays["phones"][~is_word].tolist()) - set(spoken)
    neighbours = sorted({*spoken, names.index("SIL")})
    senones = arrays["senones"][np.ix_(range(4), spoken, neighbours, neighbours)].reshape(-1, 3)
    contexts = product(POSITIONS, spoken, neighbours, neighbours)
    alone = [
        f"{name} - - - {'filler' if p in fillers else 'n/a'} {p} {3 * p} {3 * p + 1} {3 * p + 2} N"
        for p, name in enumerate(names)
    ]
    in_context = [
        f"{names[p]} {names[left]} {names[right]} {position} n/a {p} {a} {b} {c} N"
        for (position, p, left, right), (a, b, c) in zip(contexts, senones.tolist(), strict=True)
    ]
    header = [
        "0.3",
        f"{len(names)} n_base",
        f"{len(in_context)} n_tri",
        f"{4 * (len(names) + len(in_context))} n_state_map",
        f"{arrays['weights'].shape[2]} n_tied_state",
        f"{3 * len(names)} n_tied_ci_state",
        f"{len(names)} n_tied_tmat",
    ]
    write_lines(path, header + alone + in_context)


def write_ngrams(path: Path, arrays: Arrays, words: list[str]) -> None:
    unigrams = zip(words, arrays["unigrams"].tolist(), strict=True)
    bigrams = zip(arrays["bigrams"].tolist(), arrays["bigram_logs"].tolist(), strict=True)
    trigrams = zip(arrays["trigrams"].tolist(), arrays["trigram_logs"].tolist(), strict=True)
    sections = [
        [f"{log} {word} {backoff}" for word, (log, backoff) in unigrams],
        [f"{log} {words[u]} {words[v]} {backoff}" for (u, v), (log, backoff) in bigrams],
        [f"{log} {words[u]} {words[v]} {words[w]}" for (u, v, w), log in trigrams],
    ]
    present = [(length, section) for length, section in enumerate(sections, 1) if section]
    lines = ["\\data\\", *(f"ngram {length}={len(section)}" for length, section in present)]
    for length, section in present:
        lines += ["", f"\\{length}-grams:", *section]
    write_lines(path, [*lines, "", "\\end\\"])


def write_dictionaries(
    folder: Path, arrays: Arrays, phones: list[str], words: list[str]
) -> dict[str, int]:
    entries = dict.fromkeys(SILENCES, 0)
    lines = {"noisedict": [f"{spelling} SIL" for spelling in SILENCES], "model.dict": []}
    seen: Counter[int] = Counter()
    pronunciations = np.split(arrays["phones"], arrays["starts"][1:-1])
    for entry, word in enumerate(arrays["words"].tolist()[1:], 1):
        seen[word] += 1
        if word >= len(words):
            file, spelling = "noisedict", f"++{entry}++"
        else:
            file, spelling = "model.dict", words[word] + f"({seen[word]})" * (seen[word] > 1)
        entries[spelling] = entry
        lines[file].append(" ".join([spelling, *(phones[p] for p in pronunciations[entry])]))
    for file, own in lines.items():
        write_lines(folder / file, own)
    return entries

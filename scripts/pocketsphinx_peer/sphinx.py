"""PocketSphinx's first pass. It loads its model untimed, from files that are written for it."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pocketsphinx import Decoder

from worker.call import Call

from ._model import write_model


def prepare(hints: object, audio: NDArray[Any], **arrays: NDArray[Any]) -> dict[str, Any]:
    with TemporaryDirectory() as name:
        folder = Path(name)
        entries = write_model(folder, arrays)
        decoder = Decoder(
            hmm=name,
            lm=str(folder / "model.arpa"),
            dict=str(folder / "model.dict"),
            fwdflat=False,
            bestpath=False,
        )
    samples = np.rint(audio).clip(-32768, 32767).astype(np.int16)
    frames = (len(samples) - 400) // 160 + 2
    return {"decoder": decoder, "audio": samples.tobytes(), "entries": entries, "frames": frames}


def solve(
    call: Call, decoder: Decoder, audio: bytes, entries: dict[str, int], frames: int
) -> dict[str, NDArray[Any]]:
    with call.stage("recognise"):
        decoder.start_utt()
        decoder.process_raw(audio, no_search=False, full_utt=True)
        decoder.end_utt()
        segments = [(entries[own.word], own.end_frame) for own in decoder.seg() or ()]
    heard, ends = np.array(segments).reshape(-1, 2).T
    # Its last segment stops a frame short of the recording's end.
    ends[-1:] = frames - 1
    return {"entries": heard, "ends": ends}

"""The state that a pickle holds.

It is the estimator's `__dict__`, with a format number. The fitted attributes are replaced by the
model file that they came from, unless their user has changed them.
"""

from typing import Any

import numpy as np

from . import _native

State = dict[str, Any]

FORMAT = 1


def is_same(own: object, fitted: object) -> bool:
    a, b = np.asarray(own), np.asarray(fitted)
    return type(own) is type(fitted) and a.dtype == b.dtype and np.array_equal(a, b)


def pack(attributes: State) -> State:
    state: State = attributes | {"_format": FORMAT}
    if "_model" in state:
        model = state["_model"]
        for name, fitted in model.attributes().items():
            if name in state and is_same(state[name], fitted):
                del state[name]
        state["_model"] = model.save()
    # Only a stream of batches is worth the size of its sums.
    if (sums := state.pop("_sums", None)) is not None and "n_samples_seen_" in state:
        state["_sums"] = sums.state()
    return state


def unpack(state: State) -> State:
    attributes = dict(state)
    if (found := attributes.pop("_format", None)) != FORMAT:
        raise ValueError(f"this pickle has format {found}, and this cortexbench reads {FORMAT}")
    if "_sums" in attributes:
        attributes["_sums"] = _native.Accumulator.from_state(attributes["_sums"])
    if "_model" in attributes:
        attributes["_model"] = _native.Model.load(attributes["_model"])
        return attributes["_model"].attributes() | attributes  # type: ignore[no-any-return]
    return attributes

"""The worker's side of the protocol in docs/workers.md."""

import json
import pkgutil
import sys
import time
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np

from .call import Array, Call

Message = dict[str, Any]
Describe = Callable[[], dict[str, str]]

TYPES: dict[str, Any] = {
    "f32": np.float32,
    "f64": np.float64,
    "u8": np.uint8,
    "i16": np.int16,
    "i32": np.int32,
    "u32": np.uint32,
}


def read_inputs(request: Message) -> Message:
    return {
        name: np.fromfile(array["path"], TYPES[array["type"]]).reshape(array["shape"])
        for name, array in request["inputs"].items()
    }


def modules_of(peer: ModuleType) -> dict[str, str]:
    """Finds each workload's module. One whose name starts with an underscore is a helper."""
    names = (module.name for module in pkgutil.iter_modules(peer.__path__))
    return {name: f"{peer.__name__}.{name}" for name in names if not name.startswith("_")}


class Worker:
    """Each request has a method of its name."""

    def __init__(self, peer: ModuleType, describe: Describe, lack: str | None) -> None:
        self.modules, self.describe, self.lack = modules_of(peer), describe, lack

    def load(self, request: Message) -> Message:
        """The harness has set OPENBLAS_NUM_THREADS, so there are no threads to choose."""
        name = request["workload"].replace("-", "_")
        if name not in self.modules:
            return {"declined": True, "offers": list(self.modules)}
        if self.lack:
            return {"unavailable": self.lack}
        if request["parameters"].get("quirks") == "mend":
            return {"unavailable": "it does only the original's job, so drop --quirks mend"}
        module = import_module(self.modules[name])
        self.solve, self.dtype = module.solve, np.dtype(TYPES[request["precision"]])
        self.arguments: Message = read_inputs(request) | request["parameters"]
        if hasattr(module, "prepare"):
            self.arguments = module.prepare(request.get("hints", {}), **self.arguments)
        details = module.start(self.dtype) if hasattr(module, "start") else {}
        return {"details": self.describe() | details}

    def run(self, request: Message) -> Message:
        calls, seconds, call = 0, 0.0, Call(self.dtype)
        while calls == 0 or seconds < request["min_seconds"]:
            self.answer: dict[str, Array] = {}
            start = time.perf_counter()
            self.answer = self.solve(call, **self.arguments)
            seconds += time.perf_counter() - start
            calls += 1
        return {"calls": calls, "seconds": seconds, "stages": call.seconds}

    def save(self, request: Message) -> Message:
        for name, array in self.answer.items():
            np.ascontiguousarray(array, np.float64).tofile(Path(request["folder"], name))
        return {"shapes": {name: array.shape for name, array in self.answer.items()}}


def serve(peer: ModuleType, describe: Describe, lack: str | None = None) -> None:
    """Answers requests until standard input closes.

    `describe` gives details for the report. `lack` says why the peer cannot run here, if so.
    """
    worker = Worker(peer, describe, lack)
    handlers = {"load": worker.load, "run": worker.run, "save": worker.save}
    for line in sys.stdin:
        request = json.loads(line)
        print("cortexbench:" + json.dumps(handlers[request["do"]](request)), flush=True)

"""The worker of the scipy variant, and the example of the protocol in docs/workers.md.

To race a solver of your own, copy this file and the folder scipy_peer, change a module there, and
run:

    cargo xtask bench --external 'mine=python3 my_copy/scipy_worker.py'
"""

import json
import sys
import time
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np
import scipy
from threadpoolctl import threadpool_info

from scipy_peer import WORKLOADS
from scipy_peer.call import Array, Call

Message = dict[str, Any]

TYPES: dict[str, Any] = {"f32": np.float32, "f64": np.float64, "u8": np.uint8, "u32": np.uint32}


def read_inputs(request: Message) -> Message:
    """A request may name its matrix alone, without `inputs`."""
    shape = request["rows"], request["columns"]
    matrix = {"type": request["precision"], "shape": shape, "path": request["input"]}
    return {
        name: np.fromfile(array["path"], TYPES[array["type"]]).reshape(array["shape"])
        for name, array in request.get("inputs", {"x": matrix}).items()
    }


def describe_libraries() -> dict[str, str]:
    details = {"scipy": scipy.__version__}
    for pool in threadpool_info():
        if pool["user_api"] == "blas" and Path(pool["filepath"]).parent.name != "numpy.libs":
            details["blas"] = f"{pool['internal_api']} {pool['version']}"
            details["kernel"] = str(pool.get("architecture"))
    return details


class Worker:
    """One method for each request."""

    def __init__(self, modules: dict[str, str], describe: Callable[[], dict[str, str]]) -> None:
        self.modules, self.describe = modules, describe

    def load(self, request: Message) -> Message:
        """The harness has set OPENBLAS_NUM_THREADS, so there are no threads to choose."""
        if request["workload"] not in self.modules:
            return {"declined": True, "offers": list(self.modules)}
        if request["parameters"].get("quirks") == "mend":
            return {"unavailable": "it does only the original's job, so drop --quirks mend"}
        module = import_module(self.modules[request["workload"]])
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


def serve(worker: Worker) -> None:
    handlers = {"load": worker.load, "run": worker.run, "save": worker.save}
    for line in sys.stdin:
        request = json.loads(line)
        print("cortexbench:" + json.dumps(handlers[request["do"]](request)), flush=True)


if __name__ == "__main__":
    serve(Worker({name: f"scipy_peer.{name}" for name in WORKLOADS}, describe_libraries))

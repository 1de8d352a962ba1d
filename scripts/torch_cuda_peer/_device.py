"""Transfers, and stages that are timed by the GPU's events."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import torch
from numpy.typing import NDArray

from worker.call import Call


class DeviceCall:
    """One call's work on the GPU. It waits only to move data."""

    def __init__(self, call: Call) -> None:
        self.call = call
        self.stages: list[tuple[str, torch.cuda.Event, torch.cuda.Event]] = []

    def upload(self, array: NDArray[Any], into: torch.Tensor | None = None) -> torch.Tensor:
        with self.call.stage("transfer"):
            source = torch.from_numpy(array)
            return source.cuda() if into is None else into.copy_(source)

    @contextmanager
    def stage(self, name: str) -> Iterator[None]:
        before, after = (torch.cuda.Event(enable_timing=True) for _ in range(2))
        before.record()
        yield
        after.record()
        self.stages.append((name, before, after))

    def download(self, **answer: torch.Tensor) -> dict[str, NDArray[Any]]:
        """The copies go to pinned memory, which PyTorch keeps from call to call."""
        torch.cuda.synchronize()
        for name, before, after in self.stages:
            self.call.seconds[name] += before.elapsed_time(after) / 1000
        with self.call.stage("transfer"):
            copies = {name: part.to("cpu", non_blocking=True) for name, part in answer.items()}
            torch.cuda.synchronize()
            return {name: copy.numpy() for name, copy in copies.items()}

"""Lloyd's algorithm as two cuBLAS products a pass.

A pass is a dozen small kernels, so several passes are captured as one CUDA graph, untimed.
"""

from typing import Any

import torch
from numpy.typing import NDArray

from worker.call import Array, Call

from ._device import DeviceCall

MAX_PASSES = 1000
PASSES_AT_ONCE = 4


class Lloyd:
    """The graph, and the tensors that it works on. The points are centred, for their digits."""

    def __init__(self, like: torch.Tensor, k: int) -> None:
        n, m = like.shape
        self.points = torch.zeros_like(like, device="cuda")
        self.origin, self.centres = self.points.new_zeros(m), self.points.new_zeros(k, m)
        self.labels = torch.zeros(n, dtype=torch.int64, device="cuda")
        self.clusters = torch.arange(k, device="cuda")[:, None]
        self.run_passes()
        self.graph = torch.cuda.CUDAGraph()
        with torch.cuda.graph(self.graph):
            self.is_settled = self.run_passes()

    def run_passes(self) -> torch.Tensor:
        labels = self.labels
        for _ in range(PASSES_AT_ONCE):
            squares = self.centres.square().sum(dim=1)
            distances = torch.addmm(squares, self.points, self.centres.T, alpha=-2)
            before, labels = labels, distances.argmin(dim=1)
            members = (labels == self.clusters).to(self.points.dtype)
            counts = members.sum(dim=1, keepdim=True)
            torch.where(counts > 0, members @ self.points / counts, self.origin, out=self.centres)
        self.labels.copy_(labels)
        return (before == labels).all()


def prepare(hints: object, x: Array, k: int) -> dict[str, Any]:
    return {"lloyd": Lloyd(torch.from_numpy(x), k), "x": x, "k": k}


def solve(call: Call, lloyd: Lloyd, x: Array, k: int) -> dict[str, NDArray[Any]]:
    gpu = DeviceCall(call)
    points = gpu.upload(x, into=lloyd.points)
    with gpu.stage("cluster"):
        torch.neg(points.mean(dim=0), out=lloyd.origin)
        points += lloyd.origin
        lloyd.centres.copy_(points[:: len(x) // k][:k])
        for _ in range(MAX_PASSES // PASSES_AT_ONCE):
            lloyd.graph.replay()
            if lloyd.is_settled.item():
                break
        error = (points - lloyd.centres[lloyd.labels]).square_().sum()
    return gpu.download(labels=lloyd.labels, error=error)

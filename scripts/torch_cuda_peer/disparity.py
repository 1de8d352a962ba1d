"""Window sums by two poolings, over a batch of shifts at a time.

Whole numbers are exact in f32 up to 2²⁴, and no cost from 255² up can win.
"""

from typing import Any

import torch
from numpy.typing import NDArray
from torch.nn import functional

from worker.call import Call

from ._device import DeviceCall

NO_MATCH = 65025
BATCH_PIXELS = 1 << 28


def solve(call: Call, frames: NDArray[Any], window: int, shifts: int) -> dict[str, NDArray[Any]]:
    gpu, (_, height, width) = DeviceCall(call), frames.shape
    half, side = window // 2, window - 1
    pair = gpu.upload(frames)
    with gpu.stage("match"):
        left = functional.pad(pair[0].float(), (half - 2, half) * 2)
        right = functional.pad(pair[1].float(), (half - 2 + shifts - 1, half, half - 2, half))
        # This is a view of the right picture at every shift, with the greatest first.
        shifted = right.unfold(1, left.shape[1], 1).transpose(0, 1)
        least = left.new_full((height, width), NO_MATCH)
        best = torch.full_like(least, shifts, dtype=torch.int32)
        step = max(BATCH_PIXELS // left.numel(), 1)
        for first in range(0, shifts, step):
            end = shifts - first
            squares = shifted[max(end - step, 0) : end].flip(0).contiguous().sub_(left).square_()
            columns = functional.avg_pool2d(squares, (side, 1), 1, divisor_override=1)
            costs, found = functional.avg_pool2d(columns, (1, side), 1, divisor_override=1).min(0)
            best = torch.where(costs < least, found.int() + first, best)
            least = torch.minimum(costs, least)
    return gpu.download(disparity=best)

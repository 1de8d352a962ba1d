"""cuDNN's convolutions, and cuBLAS's products for the dense layers."""

from typing import Any

import torch
from numpy.typing import NDArray
from torch.nn import functional

from worker.call import Array, Call
from worker.cnn import AMPLITUDE, Images, folded_kernels

from ._device import DeviceCall

Layers = list[tuple[torch.Tensor, ...]]

BATCH = 16384


def prepare(hints: object, weights: Array, images: Images, **_: object) -> dict[str, Any]:
    """The weights stay on the GPU, as a loaded model's do."""
    layers = folded_kernels(weights)
    on_gpu = [tuple(torch.from_numpy(part).cuda() for part in layer) for layer in layers]
    return {"layers": on_gpu, "images": images}


def solve(call: Call, layers: Layers, images: Images) -> dict[str, NDArray[Any]]:
    gpu = DeviceCall(call)
    pixels = gpu.upload(images)
    with gpu.stage("classify"):
        scores = torch.cat([forward(layers, batch) for batch in pixels.split(BATCH)]) * AMPLITUDE
        classes = scores.argmax(dim=1)
    return gpu.download(scores=scores, classes=classes)


def forward(layers: Layers, pixels: torch.Tensor) -> torch.Tensor:
    x = layers[0][0].new_ones(len(pixels), 1, 29, 29)
    torch.sub(x.new_full((1,), 127 / 128), pixels, alpha=1 / 128, out=x[:, 0, 1:, 1:])
    for kernel, bias in layers[:2]:
        x = functional.conv2d(x, kernel, bias, stride=2).tanh_()
    x = x.flatten(1)
    for kernel, bias in layers[2:]:
        x = functional.linear(x, kernel, bias).tanh_()
    return x

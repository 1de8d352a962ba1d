"""PyTorch's convolutions with the channels last, on as many images as stay in the cache."""

from typing import Any

import torch
from numpy.typing import NDArray
from torch.nn import functional

from worker.call import Array, Call
from worker.cnn import AMPLITUDE, Images, folded_kernels, framed, with_maps_last

Layers = list[tuple[torch.Tensor, torch.Tensor]]

IMAGES_PER_THREAD = 128


def prepare(hints: object, weights: Array, images: Images, **_: object) -> dict[str, Any]:
    first, second, (kernel, bias), last = folded_kernels(weights)
    # The second layer's outputs are flattened as they lie, with the channels last.
    third = with_maps_last(kernel), bias
    layers = [tuple(map(torch.from_numpy, layer)) for layer in (first, second, third, last)]
    for depth, (own, bias) in enumerate(layers[:2]):
        layers[depth] = own.to(memory_format=torch.channels_last), bias
    return {"layers": layers, "images": images}


def solve(call: Call, layers: Layers, images: Images) -> dict[str, NDArray[Any]]:
    with call.stage("classify"), torch.inference_mode():
        step = IMAGES_PER_THREAD * torch.get_num_threads()
        batches = (framed(images[i : i + step], call.dtype) for i in range(0, len(images), step))
        scores = torch.cat([forward(layers, batch) for batch in batches]).numpy() * AMPLITUDE
        return {"scores": scores, "classes": scores.argmax(axis=1)}


def forward(layers: Layers, inputs: Array) -> torch.Tensor:
    x = torch.from_numpy(inputs[..., None]).permute(0, 3, 1, 2)
    for kernel, bias in layers[:2]:
        x = functional.conv2d(x, kernel, bias, stride=2).tanh_()
    x = x.permute(0, 2, 3, 1).flatten(1)
    for kernel, bias in layers[2:]:
        x = functional.linear(x, kernel, bias).tanh_()
    return x

"""The network as an ONNX graph, whose session is built and optimised untimed."""

from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from onnx import helper, numpy_helper

from worker import THREADS
from worker.call import Array, Call
from worker.cnn import AMPLITUDE, Images, folded_kernels, framed, seen_cells, with_maps_last

IMAGES_PER_THREAD = 64


class Chain:
    """A graph in which each node takes the last one's output, and some constants."""

    def __init__(self) -> None:
        self.nodes: list[object] = []
        self.constants: list[object] = []

    def add(self, operator: str, *constants: NDArray[Any], **attributes: object) -> None:
        step = len(self.nodes)
        names = [f"constant{step}.{place}" for place in range(len(constants))]
        self.constants += map(numpy_helper.from_array, constants, names)
        self.nodes.append(
            helper.make_node(operator, [f"x{step}", *names], [f"x{step + 1}"], **attributes)
        )

    def reshape(self, *shape: int) -> None:
        self.add("Reshape", np.array([-1, *shape]))


def network(weights: Array) -> Chain:
    chain, (*convolutions, (third, third_bias), last) = Chain(), folded_kernels(weights)
    for (kernel, bias), side in zip(convolutions, (29, 13), strict=True):
        if weights.dtype == np.float32:
            chain.add("Conv", kernel, bias, strides=[2, 2])
        else:
            # ONNX Runtime has no convolution in f64, so it is a product of patches, maps last.
            chain.reshape(side * side, kernel.shape[1])
            chain.add("Gather", seen_cells(side), axis=1)
            chain.reshape(kernel[0].size)
            chain.add("Gemm", kernel.transpose(0, 2, 3, 1).reshape(len(kernel), -1), bias, transB=1)
        chain.add("Tanh")
    if weights.dtype != np.float32:
        third = with_maps_last(third)
    chain.reshape(third.shape[1])
    for kernel, bias in (third, third_bias), last:
        chain.add("Gemm", kernel, bias, transB=1)
        chain.add("Tanh")
    return chain


def prepare(hints: object, weights: Array, images: Images, **_: object) -> dict[str, Any]:
    chain, element = network(weights), helper.np_dtype_to_tensor_dtype(weights.dtype)
    first = helper.make_tensor_value_info("x0", element, [None, 1, 29, 29])
    last = helper.make_tensor_value_info(f"x{len(chain.nodes)}", element, [None, 10])
    graph = helper.make_graph(chain.nodes, "cnn", [first], [last], chain.constants)
    model = helper.make_model_gen_version(graph, opset_imports=[helper.make_opsetid("", 17)])
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = THREADS
    session = onnxruntime.InferenceSession(
        model.SerializeToString(), options, providers=["CPUExecutionProvider"]
    )
    return {"session": session, "images": images}


def solve(
    call: Call, session: onnxruntime.InferenceSession, images: Images
) -> dict[str, NDArray[Any]]:
    with call.stage("classify"):
        step = IMAGES_PER_THREAD * THREADS
        batches = (framed(images[i : i + step], call.dtype) for i in range(0, len(images), step))
        parts = [session.run(None, {"x0": batch[:, None]})[0] for batch in batches]
        scores = np.concatenate(parts) * AMPLITUDE
        return {"scores": scores, "classes": scores.argmax(axis=1)}

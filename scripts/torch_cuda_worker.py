"""Starts the torch-cuda variant."""

import torch

import torch_cuda_peer
from worker import serve


def describe() -> dict[str, str]:
    device = torch.cuda.get_device_name()
    return {
        "torch": torch.__version__,
        "device": device,
        "warning": f"it uses all of {device}, whatever the number of threads",
    }


if __name__ == "__main__":
    # TF32 keeps 10 bits of each factor, which no check would pass.
    torch.backends.cuda.matmul.allow_tf32 = False
    torch.backends.cudnn.allow_tf32 = False
    torch.backends.cudnn.benchmark = True
    torch.set_grad_enabled(False)
    lack = f"PyTorch {torch.__version__} finds no GPU that it can use"
    serve(torch_cuda_peer, describe, None if torch.cuda.is_available() else lack)

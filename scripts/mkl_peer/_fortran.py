"""Calls to MKL's Fortran routines, in the library that Intel's wheel installs."""

from ctypes import CDLL, byref, c_double, c_float, c_int, c_void_p, create_string_buffer
from importlib.metadata import files
from typing import Any

import numpy as np
from numpy.typing import NDArray

from worker.call import DType

Argument = bytes | int | float | NDArray[Any]

MKL = CDLL(next(str(file.locate()) for file in files("mkl") or [] if "libmkl_rt.so" in file.name))


def describe_library() -> dict[str, str]:
    text = create_string_buffer(200)
    MKL.MKL_Get_Version_String(text, len(text))
    return {"mkl": text.value.decode().strip()}


def blas(name: str, dtype: DType, *arguments: Argument) -> None:
    """Calls the routine's form for this precision. A matrix must be column-major."""
    prefix, real = ("s", c_float) if dtype == np.float32 else ("d", c_double)

    def address(argument: Argument) -> object:
        if isinstance(argument, np.ndarray):
            assert argument.flags.f_contiguous
            return c_void_p(argument.ctypes.data)
        if isinstance(argument, bytes):
            return argument
        return byref(c_int(argument) if isinstance(argument, int) else real(argument))

    getattr(MKL, prefix + name)(*map(address, arguments))


def lapack(name: str, dtype: DType, *arguments: Argument) -> None:
    """Calls a routine whose last argument, which is left out, reports its failure."""
    info = np.zeros(1, np.int32)
    blas(name, dtype, *arguments, info)
    if info[0] != 0:
        raise ArithmeticError(f"?{name} failed with info = {info[0]}")


def length_of(answer: NDArray[Any]) -> int:
    """A workspace query answers in floating point, which may round a large length down."""
    return int(np.nextafter(answer[0], np.inf))

"""The threads that a computation may use."""

import os
from functools import cache

from threadpoolctl import ThreadpoolController

VARIABLES = "OMP_NUM_THREADS", "RAYON_NUM_THREADS"
# Below so many elements, asking takes longer than a second thread could save.
FEWEST_ELEMENTS = 10_000


@cache
def _blas() -> ThreadpoolController:
    return ThreadpoolController().select(user_api="blas")


def threads_for(elements: int) -> int:
    """No more than BLAS may use, so whatever limits scikit-learn's PCA limits this one."""
    if elements < FEWEST_ELEMENTS:
        return 1
    limits = [library.num_threads for library in _blas().lib_controllers]
    settings = (os.environ.get(name, "").partition(",")[0].strip() for name in VARIABLES)
    limits += [int(setting) for setting in settings if setting.isdecimal()]
    return min(filter(None, [*limits, os.cpu_count()]), default=1)

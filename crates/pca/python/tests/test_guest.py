"""Threads, signals, forks and memory. Each script has a process of its own."""

import os
import subprocess
import sys
import textwrap

import pytest

PRELUDE = """
import os, resource, signal, threading, time
import numpy as np
from cortexbench import PCA
random = np.random.default_rng(0)
"""

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")


def run(script, **variables):
    command = [sys.executable, "-c", PRELUDE + textwrap.dedent(script)]
    done = subprocess.run(
        command, capture_output=True, text=True, timeout=300, env=os.environ | variables
    )
    assert done.returncode == 0 and "panicked" not in done.stderr, done.stderr
    return done.stdout.split()


def test_ctrl_c_ends_a_fit_that_has_released_the_gil():
    """The fit would take hours, and only another Python thread can send the signal."""
    assert run("""
        x = np.lib.stride_tricks.sliding_window_view(random.normal(size=30_000_000), 3000)
        # A job in the background starts with this signal ignored.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        threading.Timer(1.5, signal.raise_signal, [signal.SIGINT]).start()
        try:
            PCA().fit(x)
        except KeyboardInterrupt:
            print(PCA(2).fit(x[:3500, :300]).n_components_)
    """) == ["2"]


def test_a_forked_child_fits_after_its_parent():
    assert run("""
        x = random.normal(size=(4000, 300))
        values = PCA(3).fit(x).explained_variance_
        if (child := os.fork()) == 0:
            signal.alarm(100)
            os._exit(7 if (PCA(3).fit(x).explained_variance_ == values).all() else 1)
        print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
    """) == ["7"]


@pytest.mark.parametrize(
    ("limit", "variable", "most"), [(None, "2", 2), (1, "2", 1), (None, "1", 1)]
)
def test_a_thread_limit_is_honoured(limit, variable, most):
    """The median, since a thread that has finished stays in the list for a moment."""
    script = f"""
        from threadpoolctl import threadpool_limits
        x, counts = random.normal(size=(8000, 600)), []
        def watch():
            while True:
                counts.append(len(os.listdir("/proc/self/task")))
                time.sleep(0.002)
        threading.Thread(target=watch, daemon=True).start()
        with threadpool_limits({limit}):
            before = len(os.listdir("/proc/self/task"))
            counts.clear()
            PCA(3).fit(x)
        print(int(np.median(counts)) - before)
    """
    assert 1 <= int(run(script, OMP_NUM_THREADS=variable)[0]) <= most


def test_a_job_too_large_for_memory_raises():
    assert run("""
        from scipy import sparse
        resource.setrlimit(resource.RLIMIT_DATA, (8 << 30, 8 << 30))
        tall = np.broadcast_to(np.arange(3.0), (1 << 40, 3))
        jobs = [
            lambda: PCA().fit(sparse.identity(500_000, format="csr")),
            lambda: PCA().fit(np.broadcast_to(1.0, (300_000, 200_000))),
            lambda: PCA().fit(np.eye(3)).transform(tall),
        ]
        for job in jobs:
            try:
                job()
            except MemoryError:
                print("refused")
    """) == 3 * ["refused"]


@pytest.mark.parametrize("dtype", ["f8", "f4", "u1"])
@pytest.mark.parametrize("order", "CF")
def test_a_mapped_file_is_not_copied(tmp_path, dtype, order):
    """A copy in f32 would pass the limit on the heap, to which a file's pages do not count."""
    assert run(
        f"""
        path, shape = {str(tmp_path / "x.npy")!r}, (1_500_000, 24)
        x = np.lib.format.open_memmap(path, "w+", {dtype!r}, shape, {order == "F"})
        x[::1000] = random.integers(9, size=(1500, 24))
        x = np.load(path, mmap_mode="r")
        PCA(1).fit(x[:100_000])
        used = int(open("/proc/self/status").read().split("VmData:")[1].split()[0]) << 10
        resource.setrlimit(resource.RLIMIT_DATA, (used + 100_000_000,) * 2)
        print(len(PCA(1).fit_transform(x)))
    """,
        OMP_NUM_THREADS="2",
    ) == ["1500000"]

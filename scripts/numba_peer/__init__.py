"""The workloads that no library offers, as loops that Numba compiles.

Each module's `start` solves a tiny input, so that its loops are compiled before any timed call.
"""

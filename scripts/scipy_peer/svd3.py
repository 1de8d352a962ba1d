"""The thin SVD."""

from scipy.linalg import svd

from worker.call import Array, Call


def solve(call: Call, x: Array) -> dict[str, Array]:
    """By ?gesdd, on the transpose."""
    with call.stage("svd"):
        v, values, ut = svd(x.T, full_matrices=False, check_finite=False)
    with call.stage("project"):
        u = ut.T
        scaled = {"u_sigma": u * values, "v_sigma": v * values}
        return {"singular_values": values, "u": u, "v": v, **scaled}

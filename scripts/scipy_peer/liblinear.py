"""scikit-learn's LinearSVC, without an intercept."""

import warnings
from typing import Any

from sklearn import config_context
from sklearn.exceptions import ConvergenceWarning
from sklearn.svm import LinearSVC

from worker.call import Array
from worker.linear_svm import Examples, Hints, Solver, arguments, solve

__all__ = ["prepare", "solve"]


def prepare(hints: Hints, **inputs: Any) -> dict[str, Any]:  # noqa: ANN401
    warnings.simplefilter("ignore", ConvergenceWarning)
    examples = Examples(**inputs)

    def train(solver: Solver) -> Array:
        model = LinearSVC(
            C=examples.penalty,
            dual=solver.is_dual,
            tol=solver.tolerance,
            fit_intercept=False,
            random_state=0,
        )
        with config_context(assume_finite=True, skip_parameter_validation=True):
            weights: Array = model.fit(examples.x, examples.y).coef_
        # Of two classes, it takes the second as y = +1.
        return -weights if len(weights) == 1 else weights

    return arguments(hints, examples, train)

"""The lines of course_lib that repeat an analysis, for the student's own file and columns."""

from course_lib.i18n import _
from course_lib.own_data import analysis
from course_lib.own_data.choice import FOLDS, Choice
from course_lib.own_data.source import Source

_WIDTH = 88


def write(source: Source, choice: Choice) -> str:
    """A program that needs nothing else. Whatever the student named goes through `repr`."""
    modules = "logistic, metrics, pipeline" if choice.labels else "ols, pipeline, ridge"
    lines = [
        "import numpy as np",
        f"from course_lib import datasets, {modules}, validation",
        "",
        *_data(source, choice),
        "",
        *(_classes() if choice.labels else _number(len(choice.y))),
    ]
    return "\n".join(lines) + "\n"


def _data(source: Source, choice: Choice) -> list[str]:
    reader = "load" if source.bundled else "read_table"
    arguments = [repr(source.name), *(f"{k}={v!r}" for k, v in source.overrides.items())]
    finite = ".replace([np.inf, -np.inf], np.nan)" if choice.infinite else ""
    y = "rows[target].to_numpy(float)"
    if choice.labels:
        y = f"(rows[target] == {choice.labels[1]!r}).to_numpy(bool)"
    return [
        f"table = datasets.{reader}({', '.join(arguments)})",
        f"target = {choice.target!r}",
        *_wrapped("features = [", [repr(name) for name in choice.features]),
        f"rows = table[[*features, target]]{finite}.dropna()",
        f"X, y = rows[features].to_numpy(float), {y}",
    ]


def _wrapped(start: str, items: list[str]) -> list[str]:
    """A list over several lines. `textwrap` would break inside a name."""
    lines = [start + items[0]]
    for item in items[1:]:
        if len(lines[-1]) + len(item) + 3 > _WIDTH:
            lines[-1] += ","
            lines.append(" " * len(start) + item)
        else:
            lines[-1] += f", {item}"
    return [*lines[:-1], lines[-1] + "]"]


def _number(n: int) -> list[str]:
    return [
        f"lams = np.r_[0, np.logspace{analysis.lam_grid(n)}]  # {_('λ = 0 is least squares')}",
        "fit = pipeline.standardised(lambda X, y: ridge.path(X, y, lams))",
        f"[(rest, test)] = validation.holdout(len(y), share={analysis.TEST_SHARE})",
        "held_out = np.empty((len(lams), len(rest)))",
        f"for train, held in validation.k_fold(len(rest), k={FOLDS}):",
        "    held_out[:, held] = fit(X[rest[train]], y[rest[train]]).predict(X[rest[held]])",
        "validated = np.sqrt(np.mean((y[rest] - held_out) ** 2, axis=1))",
        "best = 1 + validated[1:].argmin()",
        "",
        "refit = fit(X[rest], y[rest])",
        "tested = np.sqrt(np.mean((y[test] - refit.predict(X[test])) ** 2, axis=1))",
        "baseline = np.sqrt(np.mean((y[test] - y[rest].mean()) ** 2))",
        f"print({_('test RMSE of baseline, OLS, ridge:')!r}, baseline, *tested[[0, best]])",
        f"print({_('best λ:')!r}, lams[best], {_('OLS weights:')!r}, ols.fit(X, y).coef)",
    ]


def _classes() -> list[str]:
    lam = analysis.LOGISTIC_LAM
    return [
        f"fit = pipeline.standardised(lambda X, y: logistic.fit(X, y, lam={lam}))",
        "scores = np.empty(len(y))",
        f"for train, held in validation.stratified(rows[target], k={FOLDS}):",
        "    scores[held] = fit(X[train], y[train]).scores(X[held])",
        "",
        f"counts = metrics.confusion(y, logistic.sigmoid(scores) >= 0.5)  # {_('the threshold')}",
        "print('AUC:', metrics.auc(y, scores), counts)",
        "baseline = max(y.mean(), 1 - y.mean())",
        f"print({_('accuracy of baseline, model:')!r}, baseline, counts.accuracy)",
    ]

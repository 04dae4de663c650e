"""Judge a two-class classifier. The greater of the two labels in y is the positive one."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from course_lib import checks
from course_lib.checks import Array, refuse
from course_lib.i18n import _


@dataclass(frozen=True)
class Confusion:
    """The four counts. A ratio that would be 0/0 raises a ValueError: no number is right."""

    tp: int  # positive, and flagged
    fp: int  # negative, but flagged
    fn: int  # positive, but not flagged
    tn: int  # negative, and not flagged

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            checks.count(value, name)

    @property
    def accuracy(self) -> float:
        """The share of all cases that are classified correctly."""
        everyone = self.tp + self.fp + self.fn + self.tn
        return _ratio(self.tp + self.tn, everyone, "accuracy", _("there are no cases"))

    @property
    def precision(self) -> float:
        """The share of the flagged cases that are positive."""
        return _ratio(self.tp, self.tp + self.fp, "precision", _("nothing is predicted positive"))

    @property
    def recall(self) -> float:
        """The share of the positives that are flagged: the true positive rate."""
        return _ratio(self.tp, self.tp + self.fn, "recall", _("there are no positives"))

    @property
    def fpr(self) -> float:
        """The share of the negatives that are flagged: the false positive rate."""
        return _ratio(self.fp, self.fp + self.tn, "fpr", _("there are no negatives"))

    @property
    def f1(self) -> float:
        """The harmonic mean of precision and recall, and 0 if every positive is missed."""
        cause = _("nothing is positive, or predicted positive")
        return _ratio(2 * self.tp, 2 * self.tp + self.fp + self.fn, "f1", cause)


def confusion(y: ArrayLike, predicted: ArrayLike) -> Confusion:
    """Count outcomes. `predicted` (n,) holds labels of y (n,), or True where a case is flagged."""
    classes, positive = checks.two_labels(y)
    flagged = checks.vector(_flags(predicted, classes), "predicted", len(positive), "y") == 1
    tn, fp, fn, tp = np.bincount(2 * positive + flagged, minlength=4).tolist()
    return Confusion(tp, fp, fn, tn)


def sweep(y: ArrayLike, scores: ArrayLike) -> tuple[Array, Array, Array]:
    """TP, FP and the threshold, each (k + 1,): at +∞, then at each of the k distinct scores.

    The thresholds fall, and a case is flagged when its score is at or above the threshold.
    """
    _classes, positive = checks.two_labels(y)
    scores = checks.vector(scores, "scores", len(positive), "y")
    order = np.argsort(-scores)
    scores, positive = scores[order], positive[order]
    # No threshold can part equal scores, so count only after the last of them.
    last = np.append(scores[:-1] != scores[1:], True)
    tp, fp = np.cumsum(positive)[last], np.cumsum(~positive)[last]
    return np.append(0, tp), np.append(0, fp), np.append(np.inf, scores[last])


def roc_curve(y: ArrayLike, scores: ArrayLike) -> tuple[Array, Array, Array]:
    """(fpr, tpr, thresholds), each (k + 1,): the origin, then a point per distinct score."""
    tp, fp, thresholds = sweep(y, scores)
    return fp / fp[-1], tp / tp[-1], thresholds


def auc(y: ArrayLike, scores: ArrayLike) -> float:
    """The area under the ROC curve: the chance that a positive outranks a negative, ties half."""
    tp, fp, _thresholds = sweep(y, scores)
    # Trapezia measured in whole counts, so that nothing is rounded before the last division.
    return float(np.diff(fp) @ (tp[:-1] + tp[1:]) / (2 * tp[-1] * fp[-1]))


def pr_curve(y: ArrayLike, scores: ArrayLike) -> tuple[Array, Array, Array]:
    """(recall, precision, thresholds), each (k,), x first as in `roc_curve`.

    There is a point per distinct score, and none at +∞, where precision would be 0/0.
    """
    tp, fp, thresholds = (column[1:] for column in sweep(y, scores))
    return tp / tp[-1], tp / (tp + fp), thresholds


def precision_from_rates(fpr: ArrayLike, tpr: ArrayLike, prevalence: ArrayLike) -> Array:
    """The precision at a point of the ROC curve, if a share `prevalence` of cases is positive.

    The three are numbers from 0 to 1, or arrays of them that broadcast together.
    """
    fpr, tpr, share = _shares(fpr, "fpr"), _shares(tpr, "tpr"), _shares(prevalence, "prevalence")
    try:
        found, false_alarms = np.broadcast_arrays(share * tpr, (1 - share) * fpr)
    except ValueError:
        cause = _("have shapes {shapes}, which do not match.")
        shapes = (fpr.shape, tpr.shape, share.shape)
        raise refuse("fpr, tpr, prevalence", cause, shapes=shapes) from None
    return _ratio(found, found + false_alarms, "precision", _("nothing is predicted positive"))


def _ratio(part: Any, whole: Any, name: str, cause: str) -> Any:
    if not np.all(whole):
        raise refuse(name, _("is undefined (0/0): {why}."), why=cause)
    return part / whole


def _shares(values: ArrayLike, name: str) -> Array:
    values = checks.numbers(values, name)
    if values.min() < 0 or values.max() > 1:
        raise refuse(name, _("must lie between 0 and 1."))
    return values


def _flags(predicted: ArrayLike, classes: Array) -> Array:
    """True where the prediction is the positive class."""
    with suppress(TypeError, ValueError):  # missing values and ragged rows cannot be compared
        given = np.asarray(predicted)
        given = np.array(given.tolist()) if given.dtype == object else given
        if given.dtype == bool:
            return given
        if np.all((given == classes[0]) | (given == classes[1])):
            return np.asarray(given == classes[1])
    cause = _("must hold only y's labels {labels}, or booleans such as scores >= threshold.")
    raise refuse("predicted", cause, labels=classes.tolist())

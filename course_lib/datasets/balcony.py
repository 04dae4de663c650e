"""Simulated flats, whose two floor areas say almost the same thing. No real sale is in here."""

from functools import cache

import numpy as np

from course_lib import checks
from course_lib.checks import Array
from course_lib.i18n import _
from course_lib.linear import with_ones

FLATS = 30
# Thousands of euros per m²: so a square metre indoors is worth 3 + 1, and one of balcony 1.
WEIGHTS = (3.0, 1.0)
BASE_PRICE = 50.0
SIGMA = 40.0


def areas() -> Array:
    """Each flat's area without and with its balcony (30, 2), in m². Always the same flats."""
    size, balcony = correlated(0).T
    indoors = 75 + 20 * size
    return np.column_stack([indoors, indoors + 7 + 2.9 * balcony]).round(1)


def prices(seed: int = 0) -> Array:
    """One survey of the flats' prices (30,), in thousands of euros. The seed draws the errors."""
    errors = SIGMA * np.random.default_rng(checks.count(seed, "seed")).normal(size=FLATS)
    return BASE_PRICE + areas() @ WEIGHTS + errors


def correlated(rho: float) -> Array:
    """Two features (30, 2) with mean 0, standard deviation 1 and a correlation of exactly rho."""
    if checks.non_negative(rho, "rho") > 1:
        raise checks.refuse("rho", _("must be at most 1, not {value!r}."), value=rho)
    first, other = _uncorrelated()
    return np.column_stack([first, rho * first + np.sqrt(1 - rho**2) * other])


@cache
def _uncorrelated() -> Array:
    """Two rows (2, 30) perpendicular to each other and to the ones, with mean square 1."""
    Q, R = np.linalg.qr(with_ones(np.random.default_rng(5).uniform(size=(FLATS, 2))))
    return np.sqrt(FLATS) * (Q * np.sign(np.diag(R))).T[1:]

"""Whether daily counts differ between two periods by more than they scatter.

The model is quasi-Poisson: a key has a level for each kind of day and a factor for the later
period, and its variance is a multiple of its mean, the *dispersion*, which the days reveal.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..base.errors import require

FALSE_DISCOVERIES = 0.05
"""The share of the keys called changed that may, on average, be so by chance."""

_CONFIDENCE = 0.95
_MOST_PRIOR = 30  # degrees of freedom that the other keys' scatter can be worth
_PERSISTENT = 0.9  # the most that one day's residual is taken to follow the last


class Rates(NamedTuple):
    """For each key: its counts a day, their ratio with its interval, and the test of that."""

    before: np.ndarray
    after: np.ndarray
    ratio: np.ndarray
    ratio_low: np.ndarray
    ratio_high: np.ndarray
    p_value: np.ndarray
    changed: np.ndarray


def rates(counts: np.ndarray, later: np.ndarray, kinds: np.ndarray, weights: np.ndarray) -> Rates:
    """Compare the rows of (keys, days) counts, given each day's period, kind and weight."""
    special = require("scipy.special", "scipy", "TrajSift")
    periods = np.column_stack([~later, later])
    before, after = ((counts * weights)[:, own].sum(axis=1).round(9) for own in periods.T)
    levels = np.empty(counts.shape)  # what each day would have if nothing had changed
    fitted = np.empty(counts.shape)
    factors = np.where(later, after[:, None], before[:, None])
    for own in (kinds == kind for kind in np.unique(kinds)):
        total = counts[:, own].sum(axis=1, keepdims=True)
        levels[:, own] = total / own.sum()
        fitted[:, own] = total * _over(factors[:, own], factors[:, own].sum(axis=1, keepdims=True))
    dispersion, freedom = _dispersion(counts, fitted, len(np.unique(kinds)))

    # Each period's rate varies as a Poisson count would, if that were counted in these units.
    spread, mean = (levels * weights**2) @ periods, (levels * weights) @ periods
    unit_before, unit_after = dispersion * _over(spread, mean).T
    early, late = _over(before, unit_before), _over(after, unit_after)
    even = _over(unit_before, unit_before + unit_after)  # the later share, if nothing changed
    score = _over(late - even * (early + late), np.sqrt((early + late) * even * (1 - even)))
    p_value = 2 * special.stdtr(freedom, -np.abs(score))

    # Wilson's interval for the later share, as odds: the ratios that the score test would accept.
    squared = special.stdtrit(freedom, (1 + _CONFIDENCE) / 2) ** 2
    middle = 2 * early * late + squared * (early + late)
    root = middle + np.sqrt(np.maximum(middle**2 - (2 * early * late) ** 2, 0))
    with np.errstate(divide="ignore", invalid="ignore"):
        odds = np.array([2 * late**2 / root, root / (2 * early**2)])
        low, high = odds * unit_after / unit_before
        return Rates(
            before,
            after,
            after / before,
            low,
            high,
            p_value,
            discoveries(p_value, early + late > 0),
        )


def discoveries(p_values: np.ndarray, tested: np.ndarray) -> np.ndarray:
    """Mark the p-values that pass Benjamini and Hochberg's procedure among those `tested`."""
    ordered = np.sort(p_values[tested])
    passing = ordered <= FALSE_DISCOVERIES * np.arange(1, len(ordered) + 1) / max(len(ordered), 1)
    return p_values <= ordered[passing].max(initial=-1)


def _dispersion(
    counts: np.ndarray, fitted: np.ndarray, kinds: int
) -> tuple[np.ndarray, np.ndarray]:
    """Return each key's dispersion, and the degrees of freedom of that estimate."""
    residuals, total, days = counts - fitted, fitted.sum(axis=1), counts.shape[1]
    squares = (residuals**2).sum(axis=1)
    level = _over((fitted**2).sum(axis=1), total)
    active = _over(total, level)  # days: fewer, for a key that has traffic on only some
    freedom = np.maximum(active * (1 - kinds / days) - 1, 0)
    known = freedom >= 0.5
    if not known.any():
        return np.ones(len(counts)), np.ones(len(counts))
    own = _over(squares, level * freedom * known)

    # A few days can look steady or wild by luck, so lean on the other keys as far as they agree.
    typical = (1 - 2 / (9 * freedom[known])) ** 3  # the median of an estimate whose mean is 1
    usual = 1 + level * max(np.median((own[known] / typical - 1) / level[known]), 0)
    prior = _agreement(own[known] / usual[known], freedom[known])
    dispersion = (freedom * own + prior * usual) / (freedom + prior)
    freedom += np.minimum(freedom.sum() - freedom, prior)

    # Busy and quiet spells make days worth less. Believe in them only beyond their standard error.
    scatter = np.maximum(squares, total)  # at least Poisson's: rounding errors are no spells
    follows = _over((residuals[:, 1:] * residuals[:, :-1]).sum(axis=1), scatter)
    common = np.median(follows[known]) + 2 / days - (days * known.sum()) ** -0.5
    follows = np.clip(follows - 2 * days**-0.5, max(common, 0), _PERSISTENT)
    spell = (1 + follows) / (1 - follows)
    return dispersion * spell, np.maximum(freedom / spell, 1)


def _agreement(ratios: np.ndarray, freedom: np.ndarray) -> float:
    """Return the degrees of freedom that the usual dispersion is worth, given each key's over it.

    The log of such a ratio has a mean square of about 2/f + 3/f² by chance; the rest is real.
    """
    real = np.mean(np.log(np.maximum(ratios, 0.01)) ** 2 - 2 / freedom - 3 / freedom**2)
    return float(min(1 + 2 / max(real, 1e-9), 1 + len(ratios) / 2, _MOST_PRIOR))


def _over(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """Divide, with 0 where there is nothing to divide by."""
    return a / np.where(b > 0, b, np.inf)

"""How often the 95% intervals hold the true value, and how wide they are beside the percentile bootstrap's.

    python benchmarks/interval_coverage.py

Prints every cell as CSV and then a summary. Exits with 1 if any cell covers less than 93% of the time.
"""

import sys
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product

import numpy as np
import pandas as pd

from shoptalk.stats import interval, paired

TARGET = 0.93
ITEMS = (15, 27, 84, 240)
MEANS = (0.5, 0.7, 0.8, 0.9, 0.95, 0.98, 0.995)
TRIALS = {"graded": 1_000, "pass/fail": 10_000}
PERCENTILE_TRIALS, PERCENTILE_DRAWS = 500, 1_000

# How the imperfect scores of UMKM-Bench (Rizky Nanda Praditia, MIT) are spread, in percent, by 24ths.
IMPERFECT = {0: 2, 6: 4, 8: 1, 12: 20, 14: 2, 16: 5, 18: 54, 20: 11, 21: 1}
MOST_IMPERFECT = 0.7


def chances(scale: str, mean: float) -> np.ndarray:
    """The chance of each score from 0/24 to 24/24. Low graded means add zeros, as unreadable replies do."""
    chance = np.zeros(25)
    if scale == "pass/fail":
        chance[[0, 24]] = 1 - mean, mean
        return chance
    chance[list(IMPERFECT)] = np.array(list(IMPERFECT.values())) / 100
    loss = chance @ (1 - np.arange(25) / 24)
    chance *= min((1 - mean) / loss, MOST_IMPERFECT)
    chance[0] += max(0, 1 - mean - MOST_IMPERFECT * loss)
    chance[24] = 1 - chance.sum()
    return chance


def populations(scale: str, mean: float) -> Iterator[tuple[str, np.ndarray, np.ndarray]]:
    """What is estimated, the values that an item can take, and their chances."""
    own = chances(scale, mean)
    yield "mean", np.arange(25) / 24, own
    steps = np.arange(-24, 25)
    # Two equally good runs, which give the very same reply to half of the items.
    yield "difference, equal runs", steps / 24, (np.convolve(own, own[::-1]) + (steps == 0)) / 2
    # A nearly perfect run against this one: the most skewed differences there are.
    yield "difference from 0.995", steps / 24, np.convolve(chances(scale, 0.995), own[::-1])


def padded(drawn: np.ndarray, estimand: str, pass_fail: bool) -> tuple[float, float]:
    if estimand == "mean":
        found = interval(drawn, pass_fail=pass_fail)
    else:
        found = paired(drawn.clip(min=0), (-drawn).clip(min=0), pass_fail=pass_fail)
    return found.low, found.high


def percentile(drawn: np.ndarray) -> tuple[float, float]:
    """The plain bootstrap. Resampling the counts of equal values is many times quicker than SciPy's way."""
    values, counts = np.unique(drawn, return_counts=True)
    resamples = np.random.default_rng(0).multinomial(len(drawn), counts / len(drawn), PERCENTILE_DRAWS)
    return tuple(np.quantile(resamples @ values / len(drawn), [0.025, 0.975]))


def measure(method: Callable, samples: np.ndarray, values: np.ndarray, truth: float) -> tuple[float, float]:
    """Coverage and mean width. A sample is a row of counts, and equal samples are computed once."""
    distinct, times = np.unique(samples, axis=0, return_counts=True)
    low, high = np.array([method(np.repeat(values, counts)) for counts in distinct]).T
    covered = (low - 1e-9 <= truth) & (truth <= high + 1e-9)
    return np.average(covered, weights=times), np.average(high - low, weights=times)


def cells() -> Iterator[dict[str, object]]:
    rng = np.random.default_rng(0)
    for scale, items, mean in product(TRIALS, ITEMS, MEANS):
        for estimand, values, chance in populations(scale, mean):
            samples, truth = rng.multinomial(items, chance, TRIALS[scale]), values @ chance
            ours = partial(padded, estimand=estimand, pass_fail=scale == "pass/fail")
            coverage, width = measure(ours, samples, values, truth)
            plain_coverage, plain_width = measure(percentile, samples[:PERCENTILE_TRIALS], values, truth)
            yield {
                "scale": scale,
                "estimand": estimand,
                "items": items,
                "mean": mean,
                "coverage": coverage,
                "width": width,
                "percentile_coverage": plain_coverage,
                "percentile_width": plain_width,
            }


def main() -> int:
    table = pd.DataFrame(cells())
    print(table.to_csv(index=False, float_format="%.3f", lineterminator="\n"))
    summary = table.groupby(["scale", "estimand"])[["coverage", "percentile_coverage"]].agg(["min", "median"])
    print(summary.round(3).to_string())
    short = table[table["coverage"] < TARGET]
    print(f"\n{len(short)} of {len(table)} cells fall short of {TARGET:.0%}.")
    if len(short):
        print(short.round(3).to_string(index=False))
    return int(len(short) > 0)


if __name__ == "__main__":
    sys.exit(main())

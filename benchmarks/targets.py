"""How often the test of a target is wrong, and how many labels it takes.

python -m conflation_qa.benchmarks.targets
"""

from __future__ import annotations

import numpy as np

from conflation_qa.core.sampling.sequential import Claim, settle_claims
from conflation_qa.core.sampling.target import RISK

TRIALS = 2_000
# Records, the target, and the numbers of right records: the two in the middle straddle the target.
CASES = [
    (2_000, 0.98, (1_800, 1_920, 1_959, 1_960, 1_980, 2_000)),
    (10_000, 0.9, (8_000, 8_700, 8_999, 9_000, 9_300, 9_800)),
]


def simulate(
    records: int, right: int, target: float, trials: int
) -> tuple[list[bool | None], list[float]]:
    """The first answer in each of some random orders, and the labels that it took."""
    rng, results, labels = np.random.default_rng(1), [], []
    for _ in range(trials):
        adds = rng.permutation(np.arange(records) < right) - target
        for count in (records // 5, records):  # most are decided early
            sides = [
                Claim(sign * adds[:count], np.full(count, least), records, records * least, least)
                for sign, least in ((1, -target), (-1, target - 1))
            ]
            if (taken := settle_claims(*sides, RISK)[1]) < np.inf:
                break
        then = (
            it._replace(seen=it.seen[: int(taken)], least=it.least[: int(taken)]) for it in sides
        )
        passing, failing = then
        results.append(settle_claims(passing, failing, RISK)[0])
        labels.append(taken)
    return results, labels


def main() -> None:
    print("| Records | Target | Truth | Wrong answers | Labels: median | 9 in 10 |")
    print("|---|---|---|---|---|---|")
    for records, target, rights in CASES:
        for right in rights:
            results, labels = simulate(records, right, target, TRIALS)
            wrong = results.count(right / records < target) / TRIALS
            median, most = np.percentile(labels, [50, 90])
            cells = f"{right / records:.2%} | {wrong:.1%} | {median:,.0f} | {most:,.0f}"
            print(f"| {records:,} | {target:.0%} | {cells} |")


if __name__ == "__main__":
    main()

"""The weights of the signs, for the quick guess and for the thorough one.

Written by `python -m conflation_qa.benchmarks.effort.fit FOLDER`.
"""

WEIGHTS = {
    "wrong": {
        "base": (-4.44, -4.22),
        "misfit": (0.67, 0.24),
        "low rank of fit": (0.19, 0.17),
        "unlike names": (0.63, 0.68),
        "neither name holds the other": (1.24, 0.95),
        "no name": (0.99, 1.0),
        "further than usual": (0.24, 0.18),
        "points": (1.44, 1.57),
        "neither box holds the other": (3.28, 3.17),
        "classes differ": (2.39, 2.02),
        "rival records": (1.3, 1.09),
        "a rival fits better": (2.07, 1.69),
        "another of its links fits better": (1.71, 1.68),
        "low score": (0.25, 0.25),
        "small lead": (1.86, 1.39),
        "a free feature fits better": (0.0, 2.98),
        "a free name fits better": (0.0, 1.36),
        "another record is nearer": (0.0, 0.31),
    },
    "missed": {
        "base": (-4.29, -3.82),
        "fit": (0.75, 0.16),
        "fits as proposals do": (2.24, 1.69),
        "fits so, with no names to go by": (2.67, 1.97),
        "a like name, and no chain's": (1.08, 1.4),
        "the best fit has a like name": (0.95, 2.2),
        "near and unnamed": (0.99, 1.4),
        "one box holds the other": (1.62, 2.18),
        "near and of its class": (1.39, 1.12),
        "first in line": (1.54, 1.14),
        "free features to go round": (0.27, 0.33),
        "near miss": (1.0, 1.0),
        "no other record is as near": (0.0, 0.52),
        "a taken feature fits better": (0.0, 3.24),
        "within a taken feature": (0.0, 2.9),
    },
}

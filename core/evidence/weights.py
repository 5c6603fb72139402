"""The weights of the signs, for the quick guess and for the thorough one.

Written by `python -m conflation_qa.benchmarks.effort.fit FOLDER`.
"""

WEIGHTS = {
    "wrong": {
        "base": (-4.44, -4.52),
        "misfit": (0.67, 0.0),
        "low rank of fit": (0.19, 0.14),
        "unlike names": (0.63, 0.84),
        "neither name holds the other": (1.24, 0.99),
        "no name": (0.99, 1.07),
        "further than usual": (0.24, 0.22),
        "points": (1.44, 1.89),
        "neither box holds the other": (3.28, 1.62),
        "classes differ": (2.39, 2.02),
        "rival records": (1.3, 1.17),
        "a rival fits better": (2.07, 1.55),
        "another of its links fits better": (1.71, 1.58),
        "low score": (0.25, 0.25),
        "small lead": (1.86, 1.39),
        "the outlines share little": (0.0, 2.35),
        "a free feature fits better": (0.0, 2.94),
        "a free name fits better": (0.0, 1.37),
        "another record is nearer": (0.0, 0.32),
    },
    "missed": {
        "base": (-4.29, -3.78),
        "fit": (0.75, 0.19),
        "fits as proposals do": (2.24, 1.43),
        "fits so, with no names to go by": (2.67, 1.55),
        "a like name, and no chain's": (1.08, 1.45),
        "the best fit has a like name": (0.95, 2.34),
        "near and unnamed": (0.99, 1.57),
        "one box holds the other": (1.62, 1.19),
        "near and of its class": (1.39, 1.12),
        "first in line": (1.54, 1.15),
        "free features to go round": (0.27, 0.34),
        "near miss": (1.0, 1.0),
        "no other record is as near": (0.0, 0.55),
        "a taken feature fits better": (0.0, 3.14),
        "within a taken feature": (0.0, 1.88),
        "shares an outline": (0.0, 2.56),
    },
}

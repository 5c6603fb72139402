"""Two small matchers for the demo. Neither sees the truth."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np
import pandas as pd
from scipy.spatial import KDTree

from ..arrays import Floats
from .world_names import TRADE_WORDS, plain
from .world_places import HEALTH

THRESHOLD = 0.5
CONSIDERED, KEPT, REACH = 16, 5, 600


def run_matchers(records: pd.DataFrame, features: pd.DataFrame) -> list[pd.DataFrame]:
    """Runs a and b, as record_id, osm_id and score.

    Run a goes mostly by distance. Run b goes mostly by the name without its trade words, and minds
    the class. But it has a new rule that backfires: a pharmacy in the city takes the nearest health
    business, whatever its name.
    """
    metres, nearest = KDTree(features[["x", "y"]]).query(records[["x", "y"]], CONSIDERED)
    record, rank = np.nonzero(metres < REACH)
    metres, feature = metres[record, rank], nearest[record, rank]

    def likeness(tidy: Callable[[str], str]) -> Floats:
        ours, theirs = (
            [_trigrams(tidy(name)) for name in table["name"].fillna("")]
            for table in (records, features)
        )
        pairs = zip(record.tolist(), feature.tolist(), strict=True)
        return np.array([_overlap(ours[one], theirs[other]) for one, other in pairs])

    our_class, their_class = (
        table["class"].to_numpy(str)[rows]
        for table, rows in ((records, record), (features, feature))
    )
    same_class = our_class == their_class
    unnamed = features["name"].isna().to_numpy()[feature]
    score_a = 0.2 * likeness(str.lower) + 0.8 * np.exp(-metres / 42)
    names_b = np.where(unnamed, 0.35, likeness(_without_trade_words))
    score_b = 0.55 * names_b + 0.25 * np.exp(-metres / 70) + 0.2 * np.where(same_class, 1, -1)
    new_rule = (records.zone == "city").to_numpy()[record] & (our_class == "pharmacy")
    in_health = same_class | np.isin(their_class, HEALTH)
    score_b = np.where(new_rule, np.exp(-metres / 90) * np.where(in_health, 1, 0.3), score_b)

    pairs = pd.DataFrame(
        {"record_id": records.id.to_numpy()[record], "osm_id": features.osm_id.to_numpy()[feature]}
    )
    return [_best(pairs, score_a), _best(pairs, score_b)]


def _best(pairs: pd.DataFrame, score: Floats) -> pd.DataFrame:
    scored = pairs.assign(score=score.round(4))[score > 0.1]
    ranked = scored.sort_values(["record_id", "score", "osm_id"], ascending=[True, False, True])
    return ranked.groupby("record_id").head(KEPT)


def _without_trade_words(name: str) -> str:
    return " ".join(word for word in plain(name).split() if word not in TRADE_WORDS)


def _trigrams(name: str) -> set[str]:
    padded = f" {name} "
    return {padded[start : start + 3] for start in range(len(name))}


def _overlap(one: set[str], other: set[str]) -> float:
    return 2 * len(one & other) / max(len(one) + len(other), 1)

"""The table of a tournament, in which each squad bot meets each Master on the same seeds."""

import statistics
from collections.abc import Sequence
from typing import Any

from game.sim.summary import opponent, wilson

Pairing = dict[str, Any]  # This is a batch's report, with the names of its `bot` and its `master`.


def _row(pairing: Pairing, length: str) -> list[str]:
    games, wins, results = pairing["games"], pairing["wins"], pairing["results"]
    low, high = wilson(wins, games)
    means = (
        *(statistics.fmean(result[key] for result in results) for key in (length, "kills", "dead")),
        statistics.fmean(sum(result["wounds"]) for result in results),
    )
    return [
        pairing["bot"],
        pairing["master"] or "none",
        f"{wins / games:.0%}",
        f"{low:.0%} to {high:.0%}",
        *(f"{mean:.1f}" for mean in means),
        str(pairing["errors"]),
    ]


def tournament_table(pairings: Sequence[Pairing], seconds: float) -> str:
    results = pairings[0]["results"]
    length = "missions" if "missions" in results[0] else "rounds"
    rows = [["bot", "master", "won", "95% interval", length, "kills", "dead", "wounds", "errors"]]
    rows += [_row(pairing, length) for pairing in pairings]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    aligns = "<<" + ">" * (len(widths) - 2)
    lines = [
        "  ".join(f"{cell:{align}{width}}" for cell, align, width in zip(row, aligns, widths, strict=True))
        for row in rows
    ]
    seeds, each = f"seeds {results[0]['seed']} to {results[-1]['seed']}", seconds / len(pairings) / len(results)
    lines.append(f"every pairing played {seeds}, {each:.3f} s a game")
    lines += [
        f"{pairing['bot']} against {opponent(pairing['master'])}, seed {result['seed']}: {result['error']}"
        for pairing in pairings
        for result in pairing["results"]
        if "error" in result
    ]
    return "\n".join(lines)

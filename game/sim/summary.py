"""A batch's results as a table with 95% confidence intervals."""

import math
import statistics
import textwrap
from collections import Counter
from typing import Any

Z = statistics.NormalDist().inv_cdf(0.975)


def wilson(wins: int, games: int) -> tuple[float, float]:
    """Return the Wilson score interval, which stays sensible near 0% and 100%."""
    centre = (wins + Z**2 / 2) / (games + Z**2)
    margin = Z * math.sqrt(wins * (games - wins) / games + Z**2 / 4) / (games + Z**2)
    return max(0.0, centre - margin), min(1.0, centre + margin)


def _row(label: str, values: list[int]) -> str:
    if not values:
        return f"{label:14}{'none':>8}"
    mean = statistics.fmean(values)
    margin = Z * statistics.stdev(values) / math.sqrt(len(values)) if len(values) > 1 else None
    interval = "" if margin is None else f"   {max(0, mean - margin):.2f} to {mean + margin:.2f}"
    return f"{label:14}{mean:8.2f}{interval}"


def _pacing(results: list[dict[str, Any]]) -> list[str]:
    orders = Counter[str]()
    for result in results:
        orders.update(result["orders"])
    counts = ", ".join(f"{word} {count}" for word, count in orders.most_common()) or "none"
    return [
        _row("first contact", [result["first_contact"] for result in results if result["first_contact"]]),
        _row("quiet rounds", [result["quiet_rounds"] for result in results]),
        _row("wounds", [sum(result["wounds"]) for result in results]),
        _row("bosses", [result["bosses"] for result in results]),
        _row("bosses acted", [result["bosses_acted"] for result in results]),
        textwrap.fill(f"orders: {counts}", 80, subsequent_indent="  "),
    ]


def opponent(master: str | None) -> str:
    """Name the other side in a sentence. None stands for the director being off."""
    return f"the {master} Master" if master else "the tabletop's schedule"


def table(report: dict[str, Any], bot: str, master: str | None, seconds: float) -> str:
    games, results = report["games"], report["results"]
    low, high = wilson(report["wins"], games)
    lines = [f"{'':14}{'mean':>8}   95% interval", f"{'won':14}{report['wins'] / games:8.1%}   {low:.1%} to {high:.1%}"]
    for key in ("missions" if "missions" in results[0] else "rounds", "kills", "dead"):
        lines.append(_row(key, [result[key] for result in results]))
    lines += _pacing(results)
    lines.append(f"{bot} against {opponent(master)}")
    lines.append(f"{games} games, {report['errors']} errors, {seconds / games:.3f} s a game")
    lines += [f"seed {result['seed']}: {result['error']}" for result in results if "error" in result]
    return "\n".join(lines)

"""A batch's results as a table with 95% confidence intervals."""

import math
import statistics
from typing import Any

Z = statistics.NormalDist().inv_cdf(0.975)


def wilson(wins: int, games: int) -> tuple[float, float]:
    """Return the Wilson score interval, which stays sensible near 0% and 100%."""
    centre = (wins + Z**2 / 2) / (games + Z**2)
    margin = Z * math.sqrt(wins * (games - wins) / games + Z**2 / 4) / (games + Z**2)
    return max(0.0, centre - margin), min(1.0, centre + margin)


def table(report: dict[str, Any], seconds: float) -> str:
    games, results = report["games"], report["results"]
    low, high = wilson(report["wins"], games)
    lines = [f"{'':8}{'mean':>8}   95% interval", f"{'won':8}{report['wins'] / games:8.1%}   {low:.1%} to {high:.1%}"]
    for key in ("missions" if "missions" in results[0] else "rounds", "kills", "dead"):
        values = [result[key] for result in results]
        mean = statistics.fmean(values)
        margin = Z * statistics.stdev(values) / math.sqrt(games) if games > 1 else None
        interval = "" if margin is None else f"   {max(0, mean - margin):.2f} to {mean + margin:.2f}"
        lines.append(f"{key:8}{mean:8.2f}{interval}")
    lines.append(f"{games} games, {report['errors']} errors, {seconds / games:.3f} s a game")
    lines += [f"seed {result['seed']}: {result['error']}" for result in results if "error" in result]
    return "\n".join(lines)

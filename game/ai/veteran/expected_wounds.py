"""The wounds to expect from a strike or an exchange, from their own odds."""

from collections import defaultdict

from game.caches import battle_cache
from game.dice.explore import explore
from game.engine.exchange import Exchange
from game.engine.strike import Result, Strike

MAIMING = 0.35  # A lasting condition counts as this many wounds.
_NEGLIGIBLE = 0.05


@battle_cache(4096)
def _results(strike: Strike) -> list[tuple[Result, float]]:
    return [(result, float(chance)) for result, chance in explore(strike.roll).items()]


@battle_cache(4096)
def mean_wounds(strike: Strike, most: int) -> float:
    return sum(
        (min(result.wounds, most) or MAIMING * bool(result.leaves)) * chance for result, chance in _results(strike)
    )


def _stray_chance(strike: Strike) -> float:
    return sum(chance for result, chance in _results(strike) if result.fumbled)


def expected_wounds(exchange: Exchange) -> dict[int, float]:
    """Return the wounds that each figure is expected to lose.

    This uses averages, which are much quicker than exact odds and close enough.
    """
    full = exchange.wounds
    lost: defaultdict[int, float] = defaultdict(float)

    def stands(figure: int) -> float:
        return max(0.0, min(1.0, full[figure] - lost.get(figure, 0)))

    for wave in exchange.waves:
        ready = [1 - stands(blow.attacker) if wave.bursts else stands(blow.attacker) for blow in wave.blows]
        for blow, unspent in zip(wave.blows, ready, strict=True):
            for target, strike, stray in blow.aims:
                share = unspent * stands(target)
                lost[target] += share * mean_wounds(strike, full[target])
                if stray:
                    lost[stray.target] += share * _stray_chance(strike) * mean_wounds(stray.strike, full[stray.target])
                if (unspent := unspent - share) < _NEGLIGIBLE:
                    break
    return {figure: min(wounds, full[figure]) for figure, wounds in lost.items() if wounds}

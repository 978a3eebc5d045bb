"""Lists the speeds at which a battle can be animated."""

from game.language import tr

SPEEDS = {"1x": "1×", "2x": "2×", "4x": "4×", "instant": tr("Instant")}
RATES = {"1x": 1.0, "2x": 2.0, "4x": 4.0, "instant": float("inf")}

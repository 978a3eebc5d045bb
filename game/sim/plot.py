"""Win rates and their intervals, as an SVG picture."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

BAND = 0.55, 0.9  # The veteran's win rate on Normal should lie in this range.
_LEFT, _SPAN, _TOP, _ROW = 190, 500, 34, 26  # These are in pixels.


class Bar(NamedTuple):
    label: str
    rate: float
    low: float
    high: float
    banded: bool


def plot(bars: Sequence[Bar]) -> str:
    width, bottom = _LEFT + _SPAN + 30, _TOP + _ROW * len(bars)

    def x(share: float) -> str:
        return f"{_LEFT + _SPAN * share:.0f}"

    def text(across: str, down: int, words: str, anchor: str = "middle") -> str:
        return f'<text x="{across}" y="{down}" text-anchor="{anchor}">{escape(words)}</text>'

    shapes = [f'<rect width="{width}" height="{bottom + 28}" fill="#fff"/>']
    for n, bar in enumerate(bars):
        if bar.banded:
            size = f'width="{_SPAN * (BAND[1] - BAND[0]):.0f}" height="{_ROW}"'
            shapes.append(f'<rect x="{x(BAND[0])}" y="{_TOP + _ROW * n}" {size} fill="#dcecd5"/>')
    shapes.append(text(x(0.5), 20, "Games won, with 95% intervals. The target band is green."))
    for share in (0, 0.25, 0.5, 0.75, 1):
        shapes += [
            f'<path d="M{x(share)} {_TOP}V{bottom}" stroke="#ccc"/>',
            text(x(share), bottom + 18, f"{share:.0%}"),
        ]
    for n, (label, rate, low, high, _) in enumerate(bars):
        y = _TOP + _ROW * n + _ROW // 2
        shapes.append(text(str(_LEFT - 12), y + 4, label, "end"))
        shapes.append(f'<path d="M{x(low)} {y}H{x(high)}" stroke="#222" stroke-width="2"/>')
        shapes.append(f'<circle cx="{x(rate)}" cy="{y}" r="5" fill="#222"/>')
    head = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{bottom + 28}" font-family="sans-serif"'
    return "\n".join([f'{head} font-size="13">', *shapes, "</svg>\n"])

"""The readout: the panel under the minimap that describes whatever is hovered."""

import math
from string import ascii_letters, digits

import pygame

from game.language import tr
from game.model.components import Mob
from game.session.preview import Spread
from game.ui.battle.hud import minimap, tray
from game.ui.battle.hud.codex_topics import hover_topics
from game.ui.battle.hud.layout import GAP, MARGIN
from game.ui.battle.hud.minimap import WIDTH
from game.ui.battle.hud.panel import HudContext, Panel
from game.ui.battle.hud.readout_content import Line, Readout
from game.ui.battle.hud.readout_layout import HEAD, HEADLINE, PADDING, STATS, LaidOutLine, lay_out
from game.ui.battle.hud.subjects import readout_of
from game.ui.battle.input.hover import hover_on
from game.ui.core.theme import BONE, DIM, GOLD, RULE, TIGHTEST
from game.ui.render.appearance import portrait_of
from game.ui.widgets import number_formats
from game.ui.widgets.canvas import Canvas, measure
from game.ui.widgets.portraits import face
from game.ui.widgets.stat_strip import stat_strip
from game.ui.widgets.text_fitting import size_to_fit

_BARS = 7
_TOP = MARGIN + minimap.HEIGHT + GAP
_POINTER_ROOM = 30  # keeps the readout from covering half of the hovered figure


def readout_panel(readout: Readout, room: float, scale: float, key: str = "", spare: float = 0) -> Canvas:
    """Draw a readout that is no taller than `room`, or at need `spare` more. `key` is the key that opens the codex."""
    layout = lay_out(readout, room, scale, spare)
    canvas = Canvas.panel(WIDTH * len(layout.columns), layout.height, scale, readout.accent)
    _draw_head(canvas, readout)
    if readout.spread and layout.has_chart:
        _draw_spread(canvas, readout.spread, readout.unit, HEAD + HEADLINE)
    if key:
        canvas.text(tr("{key} codex", key=key).upper(), WIDTH - 14, 8, "label", 13, DIM, "midright", 120)
    for n, column in enumerate(layout.columns):
        y = PADDING if n else layout.top
        for laid in column:
            _draw_line(canvas, laid, n * WIDTH + 15, y, layout.size)
            y += laid.height
    return canvas


def _draw_line(canvas: Canvas, laid: LaidOutLine, x: float, y: float, size: int) -> None:
    (line, rows, height), width = laid, WIDTH - 30
    if line.heading:
        canvas.fill((x - 1, y + 3, width + 2, 1), RULE)
        canvas.text(line.text.upper(), x, y + height / 2 + 2.5, "label", size + 1, line.colour, most=width)
    elif line.stats:
        stat_strip(canvas, line.stats, (x, y + 3, width, STATS - 6))
    elif line.value:
        used = canvas.text(line.value, x + width, y + height / 2, "label", size + 3, line.colour, "midright", 160)
        size = size_to_fit(canvas, line.text, "body", (size, 14), width - 6 - used)
        canvas.text(line.text, x, y + height / 2, "body", size, BONE, most=width - 3 - used)
    else:
        canvas.lines(rows, x, y, size)


def warm(hud: HudContext) -> None:
    """Load the portraits and fonts beforehand, so that the first hover on each kind of figure is not late."""
    lines = [Line(ascii_letters, digits), Line(ascii_letters + digits), Line(ascii_letters, heading=True)]
    for portrait in {portrait_of(hud.battle, figure) for figure in hud.view.figures}:
        headline = digits[:3], ascii_letters, digits
        readout_panel(Readout(ascii_letters, digits, GOLD, portrait, headline, lines=lines), math.inf, hud.scale)


def _draw_head(canvas: Canvas, readout: Readout) -> None:
    left = 15
    if readout.portrait:
        canvas.stamp(face(readout.portrait, (canvas.px(48), canvas.px(48)), readout.accent), 14, 14, "topleft")
        left = 72
    title, room = readout.title.upper(), WIDTH - left - 12
    size = size_to_fit(canvas, title, "stencil", (21, 19, 16), room)
    canvas.text(title, left, 28, "stencil", size, most=room)
    canvas.text(readout.subtitle, left, 51, "body", 16, DIM, most=WIDTH - left - 10)
    canvas.fill((14, HEAD - 2, WIDTH - 28, 1), RULE)
    if readout.headline:
        _draw_headline(canvas, *readout.headline)


def _draw_headline(canvas: Canvas, chance: str, of: str, means: str) -> None:
    """Draw a chance and its caption, which takes two rows if it is long, and starts at the left if it is alone."""
    room = WIDTH - 36 - canvas.text(chance, 14, HEAD + 27, "stencil", 50 if len(chance) < 4 else 42, GOLD)
    x, anchor = (WIDTH - 15, "midright") if chance else (15, "midleft")
    of, words = of.upper(), of.upper().split()
    if size := next((n for n in (21, 19, 17) if measure(of, "label", n, canvas.scale) <= room), None):
        canvas.text(of, x, HEAD + 16, "label", size, BONE, anchor)
        canvas.text(means, x, HEAD + 39, "label", 18, DIM, anchor, room)
        return
    halves = ((" ".join(words[:n]), " ".join(words[n:])) for n in range(len(words), 0, -1))
    for n, row in enumerate(min(halves, key=lambda rows: max(map(len, rows)))):
        canvas.text(row, x, HEAD + 10 + 17 * n, "label", 18, BONE, anchor, room)
    canvas.text(means, x, HEAD + 45, "label", 17, DIM, anchor, room)


def _draw_spread(canvas: Canvas, spread: Spread, unit: str, y: float) -> None:
    """Draw a bar for the chance of each amount of harm. The last bar includes all greater amounts."""
    amounts = sorted({0, *spread, max(*spread, 1)})[:_BARS]
    count, last = len(amounts), amounts[-1]
    chances = [sum(c for lost, c in spread.items() if min(lost, last) == amount) for amount in amounts]
    left, tallest = 70, max(chances)
    each = min(52, (WIDTH - 12 - left) / count)
    for n, word in enumerate(reversed(unit.upper().split(maxsplit=1))):
        canvas.text(word, 15, y + 55 - 15 * n, "label", 15, DIM, most=WIDTH - 28 - each * count)
    for n, chance in enumerate(chances):
        x, height = WIDTH - 12 - each * (count - n), 1 + 26 * float(chance / tallest)
        canvas.fill((x, y + 45 - height, each - 3, height), GOLD if n else "#565d61")
        canvas.text(number_formats.percent(chance), x + each / 2 - 1, y + 36 - height, "label", 15, BONE, "center")
        more = "+" if n == count - 1 and max(spread) > last else ""
        canvas.text(f"{amounts[n]}{more}", x + each / 2 - 1, y + 55, "label", 15, DIM, "center")


class ReadoutPanel(Panel[object]):
    name, solid = "readout", False

    def shows(self, hud: HudContext) -> object:
        hover, threats = hud.builder.hover, hud.builder.threats
        if hover is None or not hud.current:
            return None
        unknown = threats.danger.standing is None, hud.builder.ground.risks is None
        return hover, threats, bool(threats.pending), unknown, threats.danger.pending

    def build(self, hud: HudContext, shows: object) -> Canvas:
        room = hud.layout.height - _TOP - tray.HEIGHT - MARGIN - GAP
        return readout_panel(self.content(hud), room, hud.scale, hud.app.keys.caption("codex"), tray.HEIGHT + GAP)

    def place(self, hud: HudContext, shows: object, rect: pygame.Rect) -> pygame.Rect:
        """Put it under the minimap, or on the left while the pointer is on the board there."""
        layout, pointer = hud.layout, hud.pointer
        rect = layout.anchor(rect, topright=(layout.width - MARGIN, _TOP))
        if pointer is None or pointer[0] < rect.left - _POINTER_ROOM * hud.scale or layout.covers(pointer):
            return rect
        rect.left = round(MARGIN * hud.scale)
        crowded = any(name != self.name and rect.colliderect(other.rect) for name, other in layout.panels.items())
        return rect.move_to(left=round(layout.between[0] * hud.scale)) if crowded else rect

    def content(self, hud: HudContext) -> Readout:
        assert hud.builder.hover is not None
        return readout_of(hud.battle, hud.builder.threats, hud.builder.hover, hud.builder.ground.risks)

    def never_waits(self, hud: HudContext) -> bool:
        return True

    def topics(self, hud: HudContext) -> tuple[str, ...]:
        return hover_topics(hud.battle, hud.builder.hover) if hud.builder.hover else ()

    def warm(self, hud: HudContext) -> None:
        """Paint an unseen readout for each kind of mob, so that no first hover waits for a portrait or a font."""
        battle = hud.battle
        leaders = {battle.get(mob, Mob).kind: cells[0] for mob in battle.mobs() if (cells := battle.cells(mob))}
        for cell in leaders.values():
            readout_panel(readout_of(battle, hud.builder.threats, hover_on(battle, cell)), TIGHTEST[1], hud.scale)

"""The dice tray and the log."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple, cast

import pygame

from game.dice.dice import Throw
from game.language import tr
from game.session.dice_statistics import DEFENCES
from game.session.narration import Words
from game.ui.battle.hud.layout import MARGIN
from game.ui.battle.hud.panel import HudContext, Panel
from game.ui.battle.playback.dice_tray import Tray
from game.ui.battle.playback.event_queue import LOG_LINES
from game.ui.core import icons
from game.ui.core.theme import BONE, CYAN, DIM, GOLD, GREEN, INK, ORANGE, SALMON, lettering
from game.ui.render.camera import Camera
from game.ui.render.pixels import around
from game.ui.widgets import plates
from game.ui.widgets.canvas import Canvas, Phrase, Tip, measure
from game.ui.widgets.text_fitting import size_to_fit, wrap_whole

HEIGHT = 232
ROWS = 5
TUMBLE_SECONDS = 0.36
_SIZES = 52, 42, 32, 24, 18
_RESTING, _TUMBLING = (-8, 0, 8), (0, 30, 60)  # degrees
_MOST_DICE = 12  # of one kind
_MOST_SUMS = 6
_ASIDE_DIE, _MOST_ASIDE = 21, 5  # the size and number of the dice of a roll that is shown under an attack's
_SLACK = 70  # the most that a group is widened, for its caption
_NAMED_SUM_WIDTH = 104  # the room that a sum's caption needs to name its skill
TONES = {"plain": BONE, "squad": CYAN, "undead": ORANGE, "good": GREEN, "bad": SALMON, "round": GOLD}
_DIE_COLOURS = {"plain": (BONE, INK), "failed": ("#565d61", BONE), "undead": ("#a8322a", BONE)}
_TOPICS = "dice", "attacks", "tests", "reactions", "nerve"


class RestingDie(NamedTuple):
    x: float
    y: float
    size: float
    face: int
    kind: str
    sides: int


@lru_cache(maxsize=4)
def _lay_out(tray: Tray, width: float) -> tuple[list[RestingDie], list[tuple[float, float, str, str]]]:
    """Group the dice by kind of roll or by sum. Return them, and each group's middle, width, caption and colour."""
    groups: dict[tuple[str, int], list[Throw]] = {}
    sums = 0
    for throw in tray.throws:
        sums += throw.opens
        if not throw.against or sums <= _MOST_SUMS:
            groups.setdefault((throw.label, sums if throw.against else 0), []).append(throw)
    room, names = width - 40, dict(tray.names)

    def spans(size: int) -> list[float]:
        rows = 1 if size > 26 else 2
        return [max(62, size * -(-min(len(own), _MOST_DICE) // rows) + 12) for own in groups.values()]

    size = next((size for size in _SIZES if sum(spans(size)) <= room), 14)
    rows, squeeze = 1 if size > 26 else 2, min(1.0, room / max(1, sum(spans(size))))
    slack = min(_SLACK, max(0, room - sum(spans(size))) / max(1, len(groups)))
    dice, captions = [], []
    widths = [span * squeeze + slack for span in spans(size)]
    x = (width - sum(widths)) / 2
    for ((label, _), throws), span in zip(groups.items(), widths, strict=True):
        shown, centre = throws[:_MOST_DICE], x + span / 2
        across = -(-len(shown) // rows)
        for n, throw in enumerate(shown):
            spot = centre + (n % across - (across - 1) / 2) * size, 64 + (n // across - (rows - 1) / 2) * size
            dice.append(RestingDie(*spot, size, throw.face, _kind_of(throw, tray), throw.sides))
        needs = {throw.need for throw in throws}
        need = (
            (f" ≤{needs.pop()}" if throws[0].under else f" {needs.pop()}+")
            if len(needs) == 1 and None not in needs
            else ""
        )
        more = " " + tr("({n} more)", n=len(throws) - len(shown)) if len(throws) > len(shown) else ""
        caption = f"{names[label]}{need}{more}".upper(), BONE
        captions.append((centre, span, *(_summed(throws, names, span) or caption)))
        x += span
    return dice, captions


def _kind_of(throw: Throw, tray: Tray) -> str:
    if throw.failed or throw.dropped:
        return "failed"
    return "undead" if tray.undead and throw.label not in DEFENCES and not throw.defends else "plain"


def _summed(throws: Sequence[Throw], names: Mapping[str, str], room: float) -> tuple[str, str] | None:
    if (against := throws[0].against) is None:
        return None
    total = sum(throw.face for throw in throws if not throw.dropped)
    passed = total + against.bonus >= against.target
    word, bonus = (
        names[against.word].upper() * (room >= _NAMED_SUM_WIDTH),
        f"{against.bonus:+}" if against.bonus else "",
    )
    return f"{word} {total}{bonus} {'≥' if passed else '<'} {against.target}".strip(), GREEN if passed else SALMON


def log_rows(
    log: Sequence[list[Words]], back: int, width: float, scale: float, most: int = ROWS
) -> tuple[tuple[Phrase, ...], ...]:
    """Return the rows that end `back` rows before the last. Until the log is scrolled, they begin with a whole line."""
    rows: list[list[Phrase]] = []
    for words in reversed(log):
        line = _wrapped(tuple(words), width, scale)
        if len(rows) >= back + most or (rows and not back and len(rows) + len(line) > most):
            break
        rows[:0] = line
    return tuple(map(tuple, rows[: max(0, len(rows) - back)][-most:]))


def furthest_back(log: Sequence[list[Words]], wanted: int, width: float, scale: float) -> int:
    """Return how many of the `wanted` rows the log can be scrolled back before it runs out."""
    known = len(log_rows(log, 1, width, scale, wanted + ROWS)) + 1
    return max(0, min(wanted, known - (ROWS - 1)))


@lru_cache(maxsize=LOG_LINES)
def _wrapped(line: tuple[Words, ...], width: float, scale: float) -> list[list[Phrase]]:
    return wrap_whole([(words.text, TONES[words.tone]) for words in line], width - 34, 16, scale)


def tray_panel(
    tray: Tray,
    aside: Tray | None,
    rows: tuple[tuple[Phrase, ...], ...],
    width: float,
    scale: float,
    how_to_scroll: str,
) -> Canvas:
    canvas = Canvas.panel(width, HEIGHT, scale, GOLD)
    room = width * 0.6
    verdict = verdict_within(tray.verdict, room, canvas.scale)
    size = size_to_fit(canvas, verdict, "label", (19, 17, 15), room)
    used = canvas.text(verdict, width - 16, 19, "label", size, GOLD, "midright", room)
    canvas.text((tray.title or tr("Dice")).upper(), 16, 19, "label", 18, DIM, most=width - 44 - used)
    canvas.plate((14, 35, width - 28, 78), plates.BAIZE, 2)
    for x, room, caption, colour in _lay_out(tray, width)[1]:
        size = size_to_fit(canvas, caption, "label", (15, 14, 13, 12), room)
        canvas.text(caption, x, 101, "label", size, colour, "center", room)
    if aside:
        _draw_aside(canvas, aside, 127)
    canvas.lines(rows, 16, 141 if aside else 119, 16)
    canvas.spot((14, 116, width - 28, 108), tip=Tip(tr("Log"), how_to_scroll, topics=_TOPICS))
    about = tr("An attack's dice stay until the next attack or a quiet round. Later rolls are shown small.")
    canvas.spot((14, 8, width - 28, 105), tip=Tip(tr("Dice tray"), about, topics=_TOPICS))
    return canvas


def _draw_aside(canvas: Canvas, tray: Tray, y: float) -> None:
    """Draw a roll in one row: its dice, its title and its result."""
    x = 15
    throws = [throw for throw in tray.throws if len(tray.throws) <= _MOST_ASIDE or not throw.dropped]
    for throw in throws[:_MOST_ASIDE]:
        die = _die(throw.face, _ASIDE_DIE * canvas.scale, _kind_of(throw, tray), 0, throw.sides)
        canvas.stamp(die, x, y, "midleft")
        x += _ASIDE_DIE
    if len(throws) > _MOST_ASIDE:
        x += round(canvas.text(f"+{len(throws) - _MOST_ASIDE}", x + 2, y, "label", 15, BONE)) + 2
    room = canvas.width - x - 22
    verdict = verdict_within(tray.verdict, room * 0.65, canvas.scale)
    used = canvas.text(verdict, canvas.width - 16, y, "label", 15, GOLD, "midright", room * 0.65)
    canvas.text(tray.title.upper(), x + 6, y, "label", 15, DIM, most=room - used - 8)
    canvas.rule(y + 12)


def verdict_within(verdict: str, room: float, scale: float) -> str:
    """Leave out the last clauses of a verdict that is too long. The log has the whole of it."""
    verdict = verdict.upper()
    while ", " in verdict and measure(verdict, "label", 15, scale) > room:
        verdict = verdict.rpartition(", ")[0]
    return verdict


def warm(scale: float) -> None:
    """Paint the dice beforehand, since a volley shows dozens of new ones in its first frame."""
    looks = (*product(["plain"], _TUMBLING), *product(("plain", "failed", "undead"), _RESTING))
    for size, face, (kind, degrees) in product(_SIZES, range(1, 7), looks):
        _die(face, size * scale, kind, degrees)


def _die(face: int, pixels: float, kind: str, degrees: int, sides: int = 6) -> pygame.Surface:
    if sides != 6:
        return _numbered_die(face, round(pixels), kind)
    return icons.die(face, round(pixels * 1.08), kind, degrees)


@lru_cache(maxsize=128)
def _numbered_die(face: int, pixels: int, kind: str) -> pygame.Surface:
    """Draw a twenty-sided die with one face toward the viewer."""
    body, ink = _DIE_COLOURS[kind]
    large, centre = pygame.Surface((4 * pixels, 4 * pixels), pygame.SRCALPHA), pygame.Vector2(2 * pixels, 2 * pixels)
    rim = [centre + pygame.Vector2(0, -1.96 * pixels).rotate(60 * n) for n in range(6)]
    top = [centre + pygame.Vector2(0, -1.5 * pixels).rotate(120 * n) for n in range(3)]
    pygame.draw.polygon(large, pygame.Color(body).lerp(INK, 0.22), rim)
    pygame.draw.polygon(large, body, top)
    for n, corner in enumerate(rim):
        for near in {n // 2, (n + 1) // 2 % 3}:
            pygame.draw.line(large, pygame.Color(body).lerp(INK, 0.5), corner, top[near], 3)
    image, number = (
        pygame.transform.smoothscale(large, (pixels, pixels)),
        lettering(str(face), "label", pixels // 2, ink),
    )
    image.blit(number, number.get_rect(center=(pixels / 2, pixels / 2)))
    return image


def draw_dice(
    screen: pygame.Surface, corner: tuple[int, int], tray: Tray, age: float, width: float, scale: float
) -> None:
    """Draw the dice, which tumble in from the left and come to rest on the faces that were rolled."""
    screen.fblits(_thrown(corner, tray, max(0.0, 1 - age / TUMBLE_SECONDS), width, scale))


@lru_cache(maxsize=1)
def _thrown(
    corner: tuple[int, int], tray: Tray, rolling: float, width: float, scale: float
) -> list[tuple[pygame.Surface, pygame.Rect]]:
    dice = []
    for n, die in enumerate(_lay_out(tray, width)[0]):
        face, degrees, x = die.face, _RESTING[(n * 7 + die.face * 5) % 3], die.x
        if rolling:
            beat = int(rolling * 6) + n
            face, degrees, x = (die.face + beat * 7) % die.sides + 1, _TUMBLING[beat % 3], x - (x - 40) * rolling**2
        image = _die(face, die.size * scale, "plain" if rolling else die.kind, degrees, die.sides)
        dice.append((image, image.get_rect(center=(corner[0] + x * scale, corner[1] + die.y * scale))))
    return dice


_Shows = tuple[Tray, Tray | None, tuple[tuple[Phrase, ...], ...]]


class TrayPanel(Panel[_Shows]):
    name, opaque = "tray", True

    def shows(self, hud: HudContext) -> _Shows:
        dice = hud.animator.dice
        most = ROWS - 1 if dice.aside else ROWS
        return (
            dice.shown,
            dice.aside,
            log_rows(hud.playback.log, hud.log_back, hud.layout.corner_width, hud.scale, most),
        )

    def build(self, hud: HudContext, shows: _Shows) -> Canvas:
        how = hud.app.keys.worded(tr("Scroll here to read back."), tr("{page_up} {page_down} scroll it from here."))
        return tray_panel(*shows, hud.layout.corner_width, hud.scale, how)

    def place(self, hud: HudContext, shows: _Shows, rect: pygame.Rect) -> pygame.Rect:
        return hud.layout.anchor(rect, bottomright=(hud.layout.width - MARGIN, hud.layout.height - MARGIN))

    def draw_over(self, hud: HudContext, screen: pygame.Surface, camera: Camera, rect: pygame.Rect) -> None:
        # The panel may be a frame behind, and the dice must be those that its words name.
        dice, named = hud.animator.dice, cast(_Shows, hud.layout.panels[self.name].shows)[0]
        age = TUMBLE_SECONDS if hud.app.settings.reduced_motion or named != dice.shown else dice.age
        readout = hud.layout.panels.get("readout")  # A long one lies over the tray.
        for part in around(readout.rect, rect) if readout else [rect]:
            screen.set_clip(part)
            draw_dice(screen, rect.topleft, named, age, hud.layout.corner_width, hud.scale)
        screen.set_clip(None)

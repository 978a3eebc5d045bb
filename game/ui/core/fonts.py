"""Measures and draws a line in the game's typefaces, and borrows the letters that they lack from other fonts."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Literal

import pygame
import pygame.freetype

from game.paths import ASSETS
from game.ui.core.button_pictures import GLYPHS, button_picture, button_width

Face = Literal["stencil", "label", "body"]

_FILES = {
    "stencil": ASSETS / "fonts/BlackOpsOne-Regular.ttf",
    "label": ASSETS / "fonts/BarlowCondensed-SemiBold.ttf",
    "body": ASSETS / "fonts/Barlow-Medium.ttf",
}
_PYGAMES_FONT = Path(pygame.__file__).with_name(pygame.font.get_default_font())  # It has Greek and Cyrillic.
# These sans-serif families of Linux, Windows and macOS are tried before the system's other fonts.
_PREFERRED = (
    *("notosans", "dejavusans"),
    *("segoeui", "microsoftyahei", "yugothic", "malgungothic", "nirmalaui", "leelawadeeui"),
    *("hiragino", "applesdgothic", "arialunicode"),
)
# These scripts join or reorder their letters. Each has its name in Unicode and its code in ISO 15924.
_SHAPED = {
    **{"ARABIC": "Arab", "HEBREW": "Hebr", "THAI": "Thai", "LAO": "Laoo", "KHMER": "Khmr", "MYANMAR": "Mymr"},
    **{"DEVANAGARI": "Deva", "BENGALI": "Beng", "GURMUKHI": "Guru", "GUJARATI": "Gujr", "ORIYA": "Orya"},
    **{"TAMIL": "Taml", "TELUGU": "Telu", "KANNADA": "Knda", "MALAYALAM": "Mlym", "SINHALA": "Sinh"},
}
_RIGHT_TO_LEFT = "ARABIC", "HEBREW"
_BUTTON = re.compile(f"([{GLYPHS}])")
_BORROWED_SIZE = 0.93  # Other fonts are wider than ours, so they are set a little smaller.


@cache
def _font(file: Path, pixels: int, script: str = "") -> pygame.Font:
    font = pygame.Font(file, max(6, pixels))
    if script in _SHAPED:
        font.set_script(_SHAPED[script])
    if script in _RIGHT_TO_LEFT:
        font.set_direction(pygame.DIRECTION_RTL)
    return font


def system_fonts() -> Iterator[Path]:
    names = sorted(pygame.font.get_fonts(), key=lambda name: (not name.startswith(_PREFERRED), len(name), name))
    return (Path(file) for file in dict.fromkeys(map(pygame.font.match_font, names)) if file)


def _has(file: Path, letters: str) -> bool:
    pygame.freetype.init()
    try:
        font = pygame.freetype.Font(file, 12)
        return font.scalable and all(font.get_metrics(letters))
    except (OSError, pygame.error):  # The system may list a font that is gone, or that cannot be read.
        return False


@lru_cache(maxsize=4096)
def _file_for(letters: str, script: str, own: Path) -> Path:
    """Return the first font that has all the letters. If none has, our own draws its boxes."""

    def candidates() -> Iterator[Path]:
        yield _PYGAMES_FONT if script in ("GREEK", "CYRILLIC") else own
        yield from system_fonts()  # Listing them is slow, so it waits until a letter needs them.

    return next((file for file in candidates() if _has(file, letters)), own)


def _stretches(text: str) -> Iterator[tuple[str, str]]:
    """Yield each stretch of a script other than Latin with that script's name, and each other character alone."""
    scripts = [""]
    for letter in text:
        if letter.isspace() or unicodedata.category(letter).startswith("M"):
            scripts.append(scripts[-1])  # It stays with the letter before it, so that a name is shaped as a whole.
        else:
            scripts.append(unicodedata.name(letter, "").partition(" ")[0].removeprefix("LATIN") * letter.isalpha())
    for script, pairs in groupby(zip(scripts[1:], text, strict=True), key=itemgetter(0)):
        stretch = "".join(letter for _, letter in pairs)
        words = stretch.rstrip() if script else ""
        if words:
            yield words, script
        yield from ((letter, "") for letter in stretch[len(words) :])


def _runs(text: str, own: Path, pixels: int) -> list[tuple[pygame.Font, str]]:
    """Split the text where its font changes."""

    def font_of(stretch: tuple[str, str]) -> pygame.Font:
        letters, script = "".join(stretch[0].split()), stretch[1]
        file = own if letters.isascii() else _file_for(letters, script, own)
        return _font(own, pixels) if file == own else _font(file, round(pixels * _BORROWED_SIZE), script)

    if text.isascii():
        return [(_font(own, pixels), text)]
    return [(font, "".join(map(itemgetter(0), run))) for font, run in groupby(_stretches(text), key=font_of)]


def line_width(text: str, face: Face, pixels: int) -> int:
    own = _FILES[face]
    buttons = sum(button_width(glyph, _font(own, pixels).size(" ")[1]) for glyph in _BUTTON.findall(text))
    return buttons + sum(
        font.size(run)[0] for part in _BUTTON.split(text)[::2] for font, run in _runs(part, own, pixels)
    )


def render_line(text: str, face: Face, pixels: int, colour: str) -> pygame.Surface:
    """Draw one line, with a picture for each of a gamepad's buttons in it."""
    if not _BUTTON.search(text):
        return _render_letters(text, face, pixels, colour)
    height, left = _font(_FILES[face], pixels).size(" ")[1], 0
    line = pygame.Surface((line_width(text, face, pixels), height), pygame.SRCALPHA)
    for part in filter(None, _BUTTON.split(text)):
        if _BUTTON.match(part):
            line.blit(button_picture(part, height, colour, _FILES["label"]), (left, 0))
        else:
            line.blit(_render_letters(part, face, pixels, colour), (left, 0))
        left += line_width(part, face, pixels)
    return line


def _render_letters(text: str, face: Face, pixels: int, colour: str) -> pygame.Surface:
    """Draw the text on the baseline of the face, whichever fonts its letters come from."""
    own = _font(_FILES[face], pixels)
    runs = _runs(text, _FILES[face], pixels)
    if not (text.isascii() and text):  # pygame refuses to draw a run of no width, such as a lone joiner.
        runs = [(font, run) for font, run in runs if font.size(run)[0]] or [(own, " ")]
    if [font for font, _ in runs] == [own]:
        return own.render(runs[0][1], True, colour)
    line, left = pygame.Surface((line_width(text, face, pixels), own.size(" ")[1]), pygame.SRCALPHA), 0
    for font, run in runs:
        # A letter that rises above its font's ascent pushes the baseline down in the picture.
        baseline = max(font.get_ascent(), *(metrics[3] for metrics in font.metrics(run) if metrics), 0)
        line.blit(font.render(run, True, colour), (left, own.get_ascent() - baseline))
        left += font.size(run)[0]
    return line

"""Letters that the game's typefaces lack come from another font. pygame's own font stands in for the system's."""

from pathlib import Path

import pygame
import pytest

from game.ui.core import fonts
from game.ui.core.theme import lettering

STAND_IN = Path(pygame.__file__).with_name(pygame.font.get_default_font())
BEH, HAH, HAMZA = "\u0628", "\u062d", "\u0621"  # The stand-in has these Arabic letters.
every_face = pytest.mark.parametrize("face", ["stencil", "label", "body"])


@pytest.fixture(autouse=True)
def system(monkeypatch):
    """Give the list of the system's fonts, which starts empty."""
    pygame.font.init()
    files = []
    monkeypatch.setattr(fonts, "system_fonts", lambda: iter(files))
    fonts._file_for.cache_clear()
    lettering.cache_clear()
    yield files
    fonts._file_for.cache_clear()
    lettering.cache_clear()


def drawn(text, face="body"):
    return pygame.image.tobytes(lettering(text, face, 30, "white"), "RGBA")


def ink(text, area=None):
    line = lettering(text, "body", 30, "white")
    return line.subsurface(area or line.get_rect()).get_bounding_rect(128)


@every_face
def test_accented_greek_and_cyrillic_letters_need_no_system_font(face):
    assert len({drawn(letter, face) for letter in "éñŁễЖяїΩλ\u4e00"}) == 10


@every_face
def test_a_combining_accent_is_drawn_like_the_accented_letter(face):
    assert drawn("e\u0301", face) == drawn("é", face)


def test_letters_that_no_font_has_are_boxes():
    assert drawn(BEH) == drawn(HAH)


@every_face
def test_another_script_comes_from_the_first_system_font_that_can_draw_it(system, tmp_path, face):
    (tmp_path / "damaged.ttf").write_text("not a font")
    system += [tmp_path / "gone.ttf", tmp_path / "damaged.ttf", fonts._FILES["body"], STAND_IN]
    assert len({drawn(letter, face) for letter in (BEH, HAH, "\u4e00")}) == 3


def test_an_arabic_name_runs_from_right_to_left(system):
    system.append(STAND_IN)
    short_then_deep = HAMZA + HAH
    width, height = lettering(short_then_deep, "body", 30, "white").size
    left, right = (ink(short_then_deep, (x, 0, width // 3, height)) for x in (0, width - width // 3))
    assert left.bottom > right.bottom


def test_borrowed_letters_stand_on_the_same_line_as_our_own():
    assert ink("\N{CYRILLIC CAPITAL LETTER EN}").bottom == ink("H").bottom


@every_face
def test_a_mixed_line_is_as_wide_as_it_measures_and_can_be_cut_short(system, face):
    system.append(STAND_IN)
    text = f"{BEH}{HAH} helps Жанна × 2"
    assert fonts.render_line(text, face, 30, "white").width == fonts.line_width(text, face, 30) > 150
    assert 100 < lettering(text, face, 30, "white", 150).width <= 150

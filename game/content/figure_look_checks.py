"""Checks the values of a mod's `figure`, `portrait` and `tint` keys."""

import re
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from game.content.field_checks import LONGEST_QUOTE, WrongValue, check_text, check_word
from game.content.mod_pictures import path_complaint, picture_name
from game.paths import ASSETS

_LONGEST_PATH = 100
_COLOUR = re.compile(r"#[0-9a-f]{6}")


class ModPictures(NamedTuple):
    mod: str = ""
    carried: Collection[str] = ()
    complaints: Mapping[str, str] = {}  # For each picture that could not be read, this says why.


NO_PICTURES = ModPictures()


def stock_figures() -> list[str]:
    return [folder.name for folder in (ASSETS / "figures").iterdir() if folder.is_dir()]


def check_figure(value: Any, key: str, pictures: ModPictures) -> str:
    if isinstance(value, str) and any(mark in value for mark in "./\\"):
        return check_picture(value, key, pictures)
    try:
        return check_word(value, key, "figure", stock_figures())
    except WrongValue as wrong:
        hint = "" if wrong.instead else "; or give the path of a .png file in the mod"
        raise WrongValue(key, wrong.complaint + hint, wrong.instead) from None


def check_picture(value: Any, key: str, pictures: ModPictures) -> str:
    name = picture_name(check_text(value, key, _LONGEST_PATH))
    if name not in pictures.carried:
        missing = f"{name!r} is not among the pictures of a mod; copy it into the mod's folder"
        raise WrongValue(key, path_complaint(name) or pictures.complaints.get(name, missing))
    return f"{pictures.mod}/{name}"


def check_colour(value: Any, key: str) -> str:
    if not isinstance(value, str) or not _COLOUR.fullmatch(colour := value.strip().lower()):
        shown = repr(value)[:LONGEST_QUOTE]
        raise WrongValue(key, f'give a colour in quotes as # and six hex digits, such as "#88aa44", not {shown}')
    return colour

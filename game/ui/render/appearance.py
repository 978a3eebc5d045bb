"""Chooses the figure, face and weapon that someone is drawn with.

All follow from the rules' state, so none is saved.
"""

import re
import unicodedata
import zlib
from functools import cache, lru_cache

from msgspec import Struct

from game.content.content import Content
from game.content.figure_look import FigureLook
from game.content.figure_look_checks import stock_figures
from game.content.parsing import parse, shape
from game.content.story import CivilianEntry, name_key
from game.engine.battle import Battle
from game.model.components import Figure, Sheet
from game.ui.render.miniatures import FIGURES, CustomFigure, faces_of, name_of

_OWN_SHAPE = "flamer", "heavy_gun"  # Guns with these sounds have a shape of their own. All other guns look alike.
_MOB_BASES = "zombie", "infected", "turned"
_STAND_INS = {"squad": "rifleman", "civilian": "civilian"}  # One of these is drawn if a picture cannot be decoded.
_stock = cache(stock_figures)


class NameGroup(Struct, frozen=True):
    faces: list[str]
    words: str


class FaceTable(Struct, frozen=True):
    cast: dict[str, list[str]]
    groups: list[NameGroup]


def arms_of(sheet: Sheet) -> str:
    """Return the sort of weapon that a miniature holds."""
    gun = sheet.main or sheet.sidearm
    if gun is None:
        return "melee"
    return gun.sound if gun.sound in _OWN_SHAPE else "gun"


def figure_for(content: Content, kind: str) -> str:
    """Return the name of the figure that a class or a kind of undead is drawn as in a game with this content.

    The result also names the figure's default portrait.
    """
    if (look := content.looks.get(kind)) is None:
        return kind
    if (undead := content.undead.get(kind)) is None:
        return _resolved(content, look, kind, "squad")
    return _resolved(content, look, kind, "boss" if undead.boss_of else content.most_like(kind, _MOB_BASES))


def civilian_figure(content: Content, entry: CivilianEntry) -> str:
    """Return the name of a civilian's figure, which also names their portrait."""
    return _resolved(content, entry, "civilian", "civilian")


def miniature_of(battle: Battle, figure: int) -> str:
    """Return the name of the figure that someone on the board is drawn as. A civilian has a figure of their own."""
    kind = battle.get(figure, Figure).kind
    for entry in battle.mission.civilians if kind == "civilian" and battle.mission else ():
        if name_key(entry.name) == name_key(battle.name(figure)):
            return civilian_figure(battle.content, entry)
    return figure_for(battle.content, kind)


def _resolved(content: Content, look: FigureLook | CivilianEntry, own: str, base: str) -> str:
    """Return the name of the figure with this look. Every miniature and portrait that data describes is chosen here."""
    figure = look.figure or own
    picture, portrait = content.pictures.get(figure, b""), content.pictures.get(look.portrait, b"")
    stock = figure if figure in _stock() else _STAND_INS.get(base, "zombie")
    if not (picture or portrait or look.tint or look.scale != 1):
        return stock
    return name_of(CustomFigure(stock, base, picture, portrait, look.tint, look.scale))


def portrait_for(content: Content, kind: str, name: str) -> str:
    """Return the name of a survivor's portrait, for `face`. They keep their face if they change class."""
    return _portrait_name(figure_for(content, kind), name)


def portrait_of(battle: Battle, figure: int) -> str:
    """Return the name of a figure's portrait. The undead of one kind all share a portrait."""
    miniature = miniature_of(battle, figure)
    return miniature if battle.get(figure, Figure).mob else _portrait_name(miniature, battle.name(figure))


@lru_cache(maxsize=256)
def _portrait_name(kind: str, name: str) -> str:
    faces, words = faces_of(kind), _words(name)
    if not faces:
        return kind
    whole, (cast, given) = " ".join(words), _faces_by_name()
    preferences = cast.get(whole, []), *(given.get(word, []) for word in words), faces
    suited = next(found for preferred in preferences if (found := [face for face in preferred if face in faces]))
    return f"{kind}/{suited[zlib.crc32(whole.encode()) % len(suited)]}"


def _words(name: str) -> list[str]:
    """Split a name into words, without case, accents or punctuation."""
    letters = (letter for letter in unicodedata.normalize("NFKD", name) if not unicodedata.combining(letter))
    return re.findall(r"\w+", "".join(letters).casefold())


@cache
def _faces_by_name() -> tuple[dict[str, list[str]], dict[str, list[str]]]:
    """Return the faces that suit each whole name, and the faces that suit each word of a name."""
    table = shape(parse(FIGURES / "faces.toml"), FaceTable, "faces.toml")
    cast = {" ".join(_words(name)): [face] for face, names in table.cast.items() for name in names}
    return cast, {word: group.faces for group in table.groups for word in group.words.split()}

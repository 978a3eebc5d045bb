"""Finds the codex pages that explain a figure, the mission or whatever is hovered."""

from game.board.board import Cell, Terrain
from game.codex.figure_pages import weapon_topic
from game.engine.battle import Battle
from game.model.components import Barrier, Figure, Sheet
from game.systems.markers import markers_of
from game.ui.battle.draw.markers import LOOKS
from game.ui.battle.hud.pending_lines import hovered_pending
from game.ui.battle.input.hover import Hover
from game.ui.battle.playback.places import places_at

_COVER = Terrain.RUBBLE, Terrain.BARRICADE, Terrain.WINDOW


def figure_topics(battle: Battle, figure: int) -> tuple[str, ...]:
    """Return the pages on a figure's kind, its conditions and rules (the latest first), and its weapons."""
    sheet = battle.get(figure, Sheet)
    return (
        f"figure.{battle.get(figure, Figure).kind}",
        *(["going_down"] if battle.status(figure) == "fallen" else []),
        *(f"trait.{key}" for key in reversed(battle.traits(figure)) if not battle.content.traits[key].plain),
        *(weapon_topic(weapon) for weapon in (sheet.main, sheet.sidearm) if weapon),
    )


def hover_topics(battle: Battle, hover: Hover) -> tuple[str, ...]:
    events = ["events"] if hover.stirs or _is_locked(battle, hover.cell) else []
    return (
        *("wind_ups" if pending.boss else "cards" for pending in hovered_pending(battle, hover)),
        *events,
        *(["sleepers"] if hover.turned_over and _has_sleepers(battle) else []),
        *_subject_topics(battle, hover),
    )


def _is_locked(battle: Battle, cell: Cell) -> bool:
    barriers = (battle.get(entity, Barrier) for entity in battle.world.having(Barrier))
    return any(barrier.locked and barrier.cell == cell for barrier in barriers)


def _has_sleepers(battle: Battle) -> bool:
    return any(kind == "sleepers" for kind, _ in markers_of(battle).values())


def _subject_topics(battle: Battle, hover: Hover) -> tuple[str, ...]:
    if hover.subject is None:
        markers = [LOOKS[kind].topic for kind, cell in markers_of(battle).values() if cell == hover.cell]
        ground = ("cover", "board") if battle.board.letter(hover.cell) in _COVER else ("board", "cover")
        goal = ["caches" if place.kind == "cache" else "objectives" for place in places_at(battle, hover.cell)]
        return *markers, *goal, *ground, "senses"
    if hover.subject in battle.civilians():
        return "civilians", "trait.civilian", "objectives"
    if hover.subject in battle.allies():
        return figure_topics(battle, hover.subject)
    if hover.figure is None:
        return "weapon.fuel_tank", "board"
    loud = ("moans", "alarm") if battle.terms.director else ()
    return *figure_topics(battle, hover.figure), "mobs", "reactions", *loud, "senses", "attacks"


def mission_topics(battle: Battle) -> tuple[str, ...]:
    return *([f"mission.{battle.terms.mission}"] if battle.terms.mission else []), "objectives"

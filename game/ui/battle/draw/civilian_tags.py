"""Words the label beside each civilian: their name, whom they follow, and the objectives that lead to them."""

from game.engine.battle import Battle
from game.language import tr
from game.ui.battle.draw.labels import Tag
from game.ui.battle.playback.view import BattleView
from game.ui.core.theme import BONE, GOLD


def doing(battle: Battle, leader: int | None) -> str:
    return tr("follows {leader}", leader=battle.name(leader)) if leader else tr("waits")


def civilian_tags(battle: Battle, view: BattleView) -> dict[int, Tag]:
    tags = {}
    for who, figure in view.singled_out().items():
        if figure.civilian and figure.status == "standing":
            name, rows = battle.name(who), tuple((place.label, GOLD) for place in view.places if who in place.figures)
            text = f"{name}  ·  {doing(battle, figure.leader)}"
            tags[who] = Tag(text, GOLD if rows else BONE, "civilian", gist=name, rows=rows)
    return tags

"""Words the labels that name a boss, a marker or the limit of a survivor's sight, each with its tooltip."""

from collections.abc import Iterator

from game.engine.battle import Battle
from game.language import tr
from game.model.components import Turn
from game.ui.battle.draw.labels import Tag
from game.ui.battle.draw.markers import LOOKS
from game.ui.battle.draw.overlays import MOONLIGHT
from game.ui.battle.playback.view import BattleView
from game.ui.core.theme import PURPLE
from game.ui.render.camera import Point
from game.ui.widgets import number_formats
from game.ui.widgets.canvas import Tip

_BOSS = Tip(tr("Boss"), tr("Its mob always hunts. Point at the boss itself to read its rules."), topics=("bosses",))
_SIGHT = Tip(tr("Sight"), tr("In the dark a survivor can shoot only as far as the dotted ring."), topics=("night",))


def feature_tags(
    battle: Battle, view: BattleView, centre: Point, aiming: bool, current: bool
) -> Iterator[tuple[Tag, Tip, Point]]:
    active = battle.flow.active
    for figure_view in view.singled_out().values():
        if figure_view.boss and not aiming and len(view.mobs[figure_view.mob or 0].figures) > 1:
            yield Tag(figure_view.boss, PURPLE), _BOSS, (figure_view.at[0], figure_view.at[1] + 1.4)
    for kind, (column, row) in view.markers.values():
        if kind not in ("cache", "fire"):  # A cache is labelled as a place, and a fire needs no label.
            look = LOOKS[kind]
            tip = Tip(look.name, look.about, topics=(look.topic,))
            yield Tag(look.name, look.colour), tip, (column + 0.5, row - 0.1)
    if current and active and (sight := battle.get(active, Turn).sight):
        (x, y), span = view.figures[active].at, number_formats.inches(sight)
        text = tr("Sight {distance}", distance=span) if view.night else tr("Shadow sight {distance}", distance=span)
        sides = (x + sight, x - sight) if centre[0] >= x - 2 else (x - sight, x + sight)
        # The ring is not drawn beyond the board's edge.
        for side in [side for side in sides if 0 <= side <= battle.board.width][:1]:
            yield Tag(text, MOONLIGHT, "moon"), _SIGHT, (side, y + 0.3)

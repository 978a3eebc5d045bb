"""Chooses the tag that each mob shows, and spreads changes to them over several frames."""

from collections.abc import Iterator

from game.engine.battle import Battle
from game.language import tr
from game.ui.battle.draw import wording
from game.ui.battle.draw.labels import Tag, forms
from game.ui.battle.draw.mob_tags import lettered_tag, mob_tag, supposed_tag
from game.ui.battle.input.hover import Hover
from game.ui.battle.input.order_builder import OrderBuilder
from game.ui.battle.playback.view import BattleView
from game.ui.core.theme import GOLD, RED, SALMON

_MOST_REWORDED = 2  # More tags than this are not painted in one frame, because a horde's would stall it.


class MobTags:
    def __init__(self, battle: Battle, view: BattleView, builder: OrderBuilder) -> None:
        self._battle, self._view, self._builder = battle, view, builder
        self._worded: tuple[object, list[tuple[Tag, int]]] = None, []
        self._shown: dict[int, Tag] = {}

    def shown(self, hover: Hover | None, current: bool) -> list[tuple[Tag, int]]:
        threats = self._builder.threats
        hearers = hover.in_earshot if hover else []
        known, alerts = (len(threats.mob_threats), threats.danger.shown is None), hover.alerts if hover else []
        supposed = hover if hover and hover.tool else None
        if (state := (self._view.version, threats, known, alerts, hearers, supposed, current)) != self._worded[0]:
            self._worded = state, list(self._word_mobs(hover, current))
        outdated = [(mob, tag) for tag, mob in self._worded[1] if self._shown.setdefault(mob, tag) != tag]
        # A plan that no longer holds is taken down at once, even if its tag must wait to be painted again.
        self._shown.update((mob, forms(tag)[-1]) for mob, tag in outdated if _tells_a_plan(self._shown[mob]))
        self._shown.update(outdated[:_MOST_REWORDED])
        return [(self._shown[mob], mob) for _, mob in self._worded[1]]

    def _word_mobs(self, hover: Hover | None, current: bool) -> Iterator[tuple[Tag, int]]:
        alerts = {alert.mob: alert for alert in hover.alerts} if hover else {}
        for mob, _ in sorted(self._view.mobs.items(), key=lambda item: (item[0] not in alerts, item[1].state)):
            if hover and hover.tool:
                yield supposed_tag(self._battle, self._view, mob, hover, self._builder.threats.danger.shown), mob
            elif mob in alerts:
                cause = wording.CAUSES[alerts[mob].cause]
                yield lettered_tag(self._battle, self._view, mob, cause, SALMON, "overwatch"), mob
            elif hover and mob in hover.in_earshot:
                yield lettered_tag(self._battle, self._view, mob, tr("hears the shot"), GOLD, "searching"), mob
            # A mob that is being steered has no tag, to leave room for its overlays.
            elif not (current and mob == self._battle.flow.acting):
                yield mob_tag(self._battle, self._view, mob, self._builder.threats if current else None), mob


def _tells_a_plan(tag: Tag) -> bool:
    return bool(tag.details) or tag.colour == RED

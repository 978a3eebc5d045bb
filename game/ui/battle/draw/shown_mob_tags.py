"""Chooses the tag that each mob shows, and spreads changes to them over several frames."""

from game.engine.battle import Battle
from game.language import tr
from game.ui.battle.draw import wording
from game.ui.battle.draw.labels import Tag, forms
from game.ui.battle.draw.mob_tags import lettered_tag, mob_tag, supposed_tag
from game.ui.battle.input.hover import Hover
from game.ui.battle.input.order_builder import OrderBuilder
from game.ui.battle.playback.view import BattleView
from game.ui.core.theme import GOLD, RED, SALMON

_MOST_WORDED = 4  # In a horde, the other mobs' tags are worded in the frames that follow.
_MOST_REWORDED = 2  # More tags than this are not painted in one frame, because a horde's would stall it.


class MobTags:
    def __init__(self, battle: Battle, view: BattleView, builder: OrderBuilder) -> None:
        self._battle, self._view, self._builder = battle, view, builder
        self._state: object = None
        self._plans: object = None
        self._mobs: list[int] = []  # These have tags, the most important first.
        self._waiting: list[int] = []
        self._worded: dict[int, Tag] = {}
        self._shown: dict[int, Tag] = {}
        self._settled: list[tuple[Tag, int]] | None = None  # This is the answer, once no tag is left to word or paint.

    def shown(self, hover: Hover | None, current: bool, hurried: bool) -> list[tuple[Tag, int]]:
        threats = self._builder.threats
        hearers = hover.in_earshot if hover else []
        known, alerts = (len(threats.mob_threats), threats.danger.shown is None), hover.alerts if hover else []
        supposed = hover if hover and hover.tool else None
        if (state := (self._view.version, threats, known, alerts, hearers, supposed, current)) != self._state:
            self._state, self._settled = state, None
            self._queue_all(hover, current)
        if self._settled is not None:
            return self._settled
        if self._plans != (plans := (threats, supposed, current)):
            self._plans = plans
            self._worded.update((mob, forms(tag)[-1]) for mob, tag in self._worded.items() if _tells_a_plan(tag))
        worded, reworded = (0, 0) if hurried else (_MOST_WORDED, _MOST_REWORDED)
        for mob in self._waiting[:worded] + [mob for mob in self._waiting if mob not in self._worded]:
            self._worded[mob] = self._word(mob, hover, current)
        del self._waiting[:worded]
        tags = ((mob, self._worded[mob]) for mob in self._mobs)
        outdated = [(mob, tag) for mob, tag in tags if self._shown.setdefault(mob, tag) != tag]
        # A plan that no longer holds is taken down at once, even if its tag must wait to be painted again.
        self._shown.update((mob, forms(tag)[-1]) for mob, tag in outdated if _tells_a_plan(self._shown[mob]))
        self._shown.update(outdated[:reworded])
        shown = [(self._shown[mob], mob) for mob in self._mobs]
        self._settled = None if self._waiting or outdated else shown
        return shown

    def _queue_all(self, hover: Hover | None, current: bool) -> None:
        """Queue every tag to be worded again. Those that have waited keep their place, behind the urgent ones."""
        mobs, alerted = self._view.mobs, [alert.mob for alert in hover.alerts] if hover else []
        urgent = [*alerted, *(hover.in_earshot if hover else ())]
        self._mobs = sorted(mobs, key=lambda mob: (mob not in alerted, mobs[mob].state))
        # A mob that is being steered has no tag, to leave room for its overlays.
        if current and not (hover and hover.tool):
            self._mobs = [mob for mob in self._mobs if mob in urgent or mob != self._battle.flow.acting]
        queue = dict.fromkeys([*urgent, self._view.acting or 0, *self._waiting, *self._mobs])
        self._waiting = [mob for mob in queue if mob in self._mobs]

    def _word(self, mob: int, hover: Hover | None, current: bool) -> Tag:
        battle, view, threats = self._battle, self._view, self._builder.threats
        if hover and hover.tool:
            return supposed_tag(battle, view, mob, hover, threats.danger.shown)
        if hover and (alert := {alert.mob: alert for alert in hover.alerts}.get(mob)):
            return lettered_tag(battle, view, mob, wording.CAUSES[alert.cause], SALMON, "overwatch")
        if hover and mob in hover.in_earshot:
            return lettered_tag(battle, view, mob, tr("hears the shot"), GOLD, "searching")
        return mob_tag(battle, view, mob, threats if current else None)


def _tells_a_plan(tag: Tag) -> bool:
    return bool(tag.details) or tag.colour == RED

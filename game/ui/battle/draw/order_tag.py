"""Words the label at the cursor: the hovered order's length, cost or odds, and what would follow from it."""

from collections.abc import Iterator

from game.engine.battle import Battle
from game.language import tr, trc
from game.model.orders import Use
from game.systems.story.objectives import misses_the_pick_up
from game.ui.battle.draw import risk_wording, wording
from game.ui.battle.draw.alarm_wording import added_rows, sleepers_woken
from game.ui.battle.draw.labels import Tag
from game.ui.battle.draw.pending_wording import answer_rows
from game.ui.battle.draw.pinpoint_wording import move_row
from game.ui.battle.draw.reaction_marks import lunge_warning
from game.ui.battle.draw.win_wording import WINS, forgone
from game.ui.battle.input.bar_actions import SOLE_USES
from game.ui.battle.input.hover import Hover
from game.ui.battle.input.order_builder import OrderBuilder
from game.ui.battle.playback.view import BattleView
from game.ui.core.theme import BONE, CYAN, DIM, GOLD, GREEN, ORANGE, PURPLE, SALMON
from game.ui.render.camera import Point, middle
from game.ui.widgets import number_formats
from game.ui.widgets.canvas import Phrase

_MOST_NOTICING = 2  # The readout lists the other mobs that will notice a follower.


class OrderTag:
    def __init__(self, battle: Battle, view: BattleView, builder: OrderBuilder) -> None:
        self._battle, self._view, self._builder = battle, view, builder
        self._order: tuple[object, tuple[Tag, Point] | None] = None, None

    def of(self, hover: Hover) -> tuple[Tag, Point] | None:
        preview = self._builder.threats.danger
        if self._order[0] != (
            state := (hover, preview.after(hover.orders) is None, self._builder.ground.risks is None)
        ):
            worded = self._word_order(hover)
            rows = (
                *self._takedown_rows(hover),
                *self._story_rows(hover),
                *answer_rows(self._battle, hover),
                *self._danger_rows(hover),
                *self._noise_rows(hover),
            )
            if worded and hover.stirs:
                worded = worded[0]._replace(colour=ORANGE, icon="stirs"), worded[1]
            self._order = state, worded and (worded[0]._replace(rows=rows), worded[1])
        return self._order[1]

    def _word_order(self, hover: Hover) -> tuple[Tag, Point] | None:
        x, y = middle(hover.cell)
        odds = hover.preview.odds if hover.preview else None
        if hover.preview and odds and odds.first_target:
            chance = hover.preview.headline(hover.subject in self._view.tanks)[0]
            target = middle(self._battle.cell(odds.first_target))
            if hover.preview.takedown:
                return Tag(tr("Takedown: a sure kill"), GOLD, "takedown"), (target[0], target[1] - 1.05)
            return Tag(number_formats.percent(chance), GOLD, "shoot"), (target[0], target[1] - 1.05)
        if self._builder.mode == "march" and hover.path:
            return Tag(wording.march(hover.inches), CYAN, "march"), (x, y - 0.55)
        if hover.path:
            text = f"{number_formats.inches(hover.inches)}  ·  {wording.actions(hover.actions)}"
            return Tag(text, BONE if hover.runs_from is None else GOLD), (x, y - 0.55)
        order, at = next(iter(hover.orders), None), (x, y - (1.3 if hover.figure else 0.55))
        if hover.tool and hover.preview:
            top = min((row - 0.05 for _, row in hover.preview.marks), default=at[1])
            return Tag(hover.tool.name, GOLD, hover.tool.icon), (x, min(top, at[1]))
        if isinstance(order, Use) and order.what in SOLE_USES:
            (name, icon), cost = (
                SOLE_USES[order.what],
                wording.actions(hover.actions) if hover.actions else trc("cost", "free"),
            )
            return Tag(f"{name}  ·  {cost}", GOLD, icon), at
        if order and self._builder.unconfirmed:
            return Tag(self._builder.choices[0].label, SALMON), at
        return (Tag(wording.actions(hover.actions), GOLD), at) if hover.stirs else None

    def _takedown_rows(self, hover: Hover) -> Iterator[Phrase]:
        if hover.preview and hover.preview.takedown:
            yield tr("nothing strikes back"), GREEN
        for mob in hover.takedowns[:1]:
            yield tr("then a takedown on {mob}", mob=self._battle.name(mob)), GOLD

    def _story_rows(self, hover: Hover) -> Iterator[Phrase]:
        name = self._battle.name
        if hover.stirs:
            yield tr("{stirs}: no undo", stirs=wording.STIRS[hover.stirs]), ORANGE
        if hover.path and hover.orders and misses_the_pick_up(self._battle, hover.path[-1]):
            yield tr("left behind if the turn ends here"), SALMON
        for who in hover.escort.joining if hover.escort else ():
            yield tr("{name} will join", name=name(who)), GREEN
        for alert in hover.escort.alerts[:_MOST_NOTICING] if hover.escort else ():
            yield tr("{mob} will notice {name}", mob=name(alert.mob), name=name(alert.survivor)), SALMON

    def _noise_rows(self, hover: Hover) -> Iterator[Phrase]:
        battle = self._battle
        if row := move_row(battle, hover.path):
            yield row
        if hover.lunges:
            yield lunge_warning(battle, hover.lunges), ORANGE
        if hover.in_earshot:
            yield tr("{mobs} will hear and come", mobs=", ".join(map(battle.letter, hover.in_earshot))), GOLD
        if hover.woken:
            yield sleepers_woken(len(hover.woken)), PURPLE
        yield from added_rows(battle, hover.alarm)

    def _danger_rows(self, hover: Hover) -> tuple[Phrase, ...]:
        """Return the active survivor's odds after the hovered order, and whose odds it makes worse."""
        battle, preview = self._battle, self._builder.threats.danger
        if not (hover.orders and (active := battle.flow.active)):
            return ()
        if not (preview.standing and (after := preview.after(hover.orders))):
            return (("…", DIM),)
        if after.win:
            return (WINS, GREEN), *((text, GOLD) for text in forgone(after.win))
        risk = after.risk(active)
        odds = risk_wording.odds(battle, active, risk)
        letters = " ".join(risk_wording.tag_of(battle, active, risk).letters)
        odds = "  ·  ".join(filter(None, (odds, *map(battle.name, risk.marks), letters)))
        if hover.tool:
            return tuple(risk_wording.tool_changes(battle, preview.standing, after))
        if hover.subject:  # The tag stands over the target, so it must say whose odds these are.
            odds = f"{battle.name(active)}: {odds}"
        colour = GREEN if not risk.hurt else DIM if risk_wording.is_remote(risk) else SALMON
        worse = [text for text, is_worse in risk_wording.changes(battle, preview.standing, after) if is_worse]
        if risk_wording.is_passed_over(battle, hover, self._builder.ground.risks, after):
            return (tr("safe, though in a mob's reach"), GOLD), *((text, SALMON) for text in worse)
        rows = [(odds, colour), *((text, SALMON) for text in worse)]
        if (risk.hurt or worse) and risk_wording.is_average(battle, hover, preview.standing, after):
            rows.append((tr("on average, hit or miss"), DIM))
        return tuple(rows)

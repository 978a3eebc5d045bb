"""Chooses which survivors and civilians have their incoming odds beside them."""

from game.engine.battle import Battle
from game.ui.battle.draw import risk_wording
from game.ui.battle.draw.labels import PENDING, RiskTag
from game.ui.battle.input.order_builder import OrderBuilder
from game.ui.battle.input.turn_controller import TurnController


class RiskTags:
    def __init__(self, battle: Battle, builder: OrderBuilder, controller: TurnController) -> None:
        self._battle, self._builder, self._controller = battle, builder, controller
        self._risks: tuple[object, dict[int, RiskTag]] = None, {}

    def shown(self) -> dict[int, RiskTag]:
        """Return the odds of each survivor in danger. While they are worked out, those who had any keep a blank."""
        preview = self._builder.threats.danger
        if not preview.applies or self._controller.march:
            return {}
        if (danger := preview.shown) is None:
            return {who: PENDING for who in self._risks[1] if self._battle.status(who) in ("standing", "fallen")}
        if self._risks[0] is not danger:
            worst_first = sorted(danger.risks.items(), key=lambda item: -item[1].hurt)
            tags = {who: risk_wording.tag_of(self._battle, who, risk) for who, risk in worst_first if risk.hurt}
            # A civilian has one label, and a remote danger must not take the place of their name.
            tags = {who: tag for who, tag in tags.items() if tag.alarm or who not in self._battle.civilians()}
            for who in [who for who, tag in tags.items() if tag.alarm]:
                avoidable = risk_wording.is_avoidable(self._battle, danger, who)
                tags[who] = tags[who]._replace(name=self._battle.name(who), avoidable=avoidable)
            self._risks = danger, tags
        return self._risks[1]

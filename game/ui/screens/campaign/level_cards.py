"""The base's page for spending a level on one of three cards."""

from functools import partial

from game.campaign.base_actions import learn
from game.campaign.config import config_of
from game.campaign.level_cards import CARDS, LevelCard, cards_for
from game.engine.career.growth import Pick, SkillTree
from game.language import tr
from game.ui.core.theme import CYAN, DIM, FAINT
from game.ui.screens.campaign.skills import SkillsPage
from game.ui.widgets import cards, skill_cards, skill_trees
from game.ui.widgets.canvas import Box, Canvas, Tip
from game.ui.widgets.form import Button, Widget
from game.ui.widgets.grid_form import CustomButton
from game.ui.widgets.page_area import BOTTOM, FOOT, LEFT, TOP, WIDTH

_GAP, _TOP, _HEIGHT = 16, TOP + 68, 544
_SWITCH = LEFT + WIDTH - 200, BOTTOM - 52, 200, 52
_KNOWN_ACROSS, _KNOWN_DOWN = 3, 4


class LevelCardsPage(SkillsPage):
    """Shows the cards on offer, or else what the survivor knows. Some campaigns also let it show the whole trees."""

    has_foot = False
    _shows_trees = False

    def widgets(self) -> list[Widget]:
        label = tr("Cards") if self._shows_trees else tr("Whole trees")
        switch = [Button(_SWITCH, label, self._switch)] if config_of(self.campaign).whole_trees else []
        if self._shows_trees:
            return [*super().widgets(), *switch]
        return [*(self._cards() or self._known()), *self.buttons(from_cards=True), *switch]

    def _switch(self) -> None:
        self._shows_trees = self.has_foot = not self._shows_trees
        self.base.refresh()
        self.base.focus_on(_SWITCH)

    def _cards(self) -> list[Widget]:
        offered, each = cards_for(self.campaign, self.base.who), (WIDTH + _GAP) / CARDS
        left, colours = LEFT + each * (CARDS - len(offered)) / 2, skill_trees.colours_of(self.trees)
        return [
            CustomButton(
                (left + each * n, _TOP, each - _GAP, _HEIGHT),
                card.pick.name,
                partial(skill_cards.paint_offer, card.pick, card.tree, colours[card.tree.name], card.suggested),
                partial(self._take, card),
                _tip(card.pick),
            )
            for n, card in enumerate(offered)
        ]

    def _learnt(self) -> list[tuple[Pick, SkillTree]]:
        """A skill that is in two trees is listed once."""
        return list({pick.id: (pick, tree) for tree in self.trees for pick in tree.picks if pick.taken}.values())

    def _known(self) -> list[Widget]:
        known = self._learnt()
        wide, tall = (WIDTH + 10) / _KNOWN_ACROSS, (_HEIGHT + 10) / _KNOWN_DOWN
        colours = skill_trees.colours_of(self.trees)
        tiles: list[Widget] = [
            CustomButton(
                (LEFT + wide * (n % _KNOWN_ACROSS), _TOP + tall * (n // _KNOWN_ACROSS), wide - 10, tall - 10),
                pick.name,
                partial(skill_cards.paint_known, pick, colours[tree.name]),
                tip=_tip(pick),
            )
            for n, (pick, tree) in enumerate(self.pager.cut(known, _KNOWN_ACROSS * _KNOWN_DOWN))
        ]
        return [*tiles, *self.pager.buttons((_SWITCH[0] - 208, *_SWITCH[1:]))]

    def _take(self, card: LevelCard) -> None:
        base = self.base
        base.change(partial(learn, who=base.who, pick=card.pick.id))
        if not (learners := base.learners()):
            base.focus_on(self.buttons()[0].box)
        elif base.who not in learners:
            base.choose(next((who for who in learners if who > base.who), learners[0]))

    def explain(self, canvas: Canvas, tip: Tip) -> None:
        box: Box = *FOOT[:2], WIDTH - _SWITCH[2] - 8, FOOT[3]
        cards.explain(canvas, tip._replace(topics=tip.topics or (self.topic,)), box, self.base.app.keys.codex_hint)

    def paint(self, canvas: Canvas) -> None:
        if self._shows_trees:
            super().paint(canvas)
            return
        self.paint_learner(canvas)
        known = [f"{pick.name} {pick.taken}" if pick.taken > 1 else pick.name for pick, _ in self._learnt()]
        name, y, room = self.member.name, BOTTOM - 26, WIDTH - _SWITCH[2] - 16
        if self.base.who in self.base.learners():
            used = canvas.text(tr("Choose one for {name}.", name=name), LEFT, y, "body", 20, CYAN, most=room) + 16
            if known:
                text = tr("Already learnt: {skills}.", skills=", ".join(known))
                canvas.text(text, LEFT + used, y, "body", 18, DIM, most=max(40, room - used))
        elif not known:
            text = tr("Nothing learnt yet. The next level brings a choice of three cards.")
            canvas.text(text, LEFT + WIDTH / 2, _TOP + 220, "body", 22, FAINT, "center", WIDTH)


def _tip(pick: Pick) -> Tip:
    return Tip(pick.name, pick.text, topics=(f"pick.{pick.id}",))

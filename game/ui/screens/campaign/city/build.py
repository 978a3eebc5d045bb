"""The fort's page for building rooms and items."""

from functools import partial
from typing import NamedTuple

from game.campaign import building
from game.campaign.changes import amounts_text, new_item
from game.campaign.config import config_of
from game.content.story import name_key
from game.language import tr, trn
from game.model.roster import Recruit
from game.ui.core.theme import BONE, CYAN, DIM, GOLD, GREEN, INK, SALMON
from game.ui.screens.campaign.page import BasePage, Change, PageHost
from game.ui.widgets import cards
from game.ui.widgets.campaign_art import picture
from game.ui.widgets.canvas import Box, Canvas, Tip
from game.ui.widgets.form import Button, Widget
from game.ui.widgets.grid_form import CustomButton, Pager, metal
from game.ui.widgets.text_fitting import fitted

_LEFT, _WIDTH, _ACROSS, _HEIGHT, _ART = 16, 1508, 6, 298, 132
_ROOMS, _ITEMS = 190, 548


class _Plan(NamedTuple):
    folder: str
    key: str
    name: str
    text: str
    price: str
    refusal: str | None
    build: Change
    remark: str = ""
    is_built: bool = False


class BuildPage(BasePage):
    name, icon, has_foot = tr("Build"), "work", False

    def __init__(self, base: PageHost) -> None:
        super().__init__(base)
        self._item_pager = Pager(base.refresh)

    def _room(self, key: str) -> _Plan:
        campaign, room = self.campaign, config_of(self.campaign).base.rooms[key]
        price, refusal = amounts_text(campaign, building.room_cost(campaign, key)), building.room_refusal(campaign, key)
        build, is_built = partial(building.build_room, key=key), key in campaign.progress.rooms
        return _Plan("rooms", key, room.name, room.text, price, refusal, build, is_built=is_built)

    def _item(self, key: str) -> _Plan:
        campaign, item = self.campaign, building.item_as_built(self.campaign, key)
        price, refusal = amounts_text(campaign, building.item_cost(campaign, key)), building.item_refusal(campaign, key)
        owned = [*campaign.party.stores, *(one for member in campaign.party.members for one in member.recruit.gear)]
        remarks = []
        if (plain := new_item(campaign, key).full) != item.full:
            remarks.append(tr("Uses: {uses}, not {plain}", uses=item.full, plain=plain))
        if count := sum(one.id == key and one.left > 0 for one in owned):
            remarks.append(trn("{n} owned", "{n} owned", count))
        name, text = self.career.camp.describe(item)
        return _Plan(
            "gear", key, name, text, price, refusal, partial(building.build_item, key=key), " · ".join(remarks)
        )

    def widgets(self) -> list[Widget]:
        base, each, widgets = config_of(self.campaign).base, (_WIDTH + 10) / _ACROSS, list[Widget]()
        for top, pager, plans in (
            (_ROOMS, self.pager, list(map(self._room, base.rooms))),
            (_ITEMS, self._item_pager, list(map(self._item, base.items))),
        ):
            widgets += [
                CustomButton(
                    (_LEFT + each * n, top, each - 10, _HEIGHT),
                    plan.name,
                    partial(_paint_plan, plan),
                    partial(self.base.change, plan.build),
                    Tip(plan.name, plan.text, topics=(f"trait.{plan.key}" if plan.folder == "gear" else self.topic,)),
                )
                for n, plan in enumerate(pager.cut(plans, _ACROSS))
            ]
            widgets += pager.buttons((_LEFT + _WIDTH - 290, top - 40, 160, 34))
        if self.base.can_undo:
            widgets.append(Button((_LEFT + _WIDTH - 120, _ROOMS - 40, 120, 34), tr("Undo"), self.base.undo))
        return widgets

    def paint(self, canvas: Canvas) -> None:
        base, builder = config_of(self.campaign).base, building.builder_of(self.campaign)
        about_rooms, about_items = "", tr("What is built goes to the stores. Hand it out under Loadout.")
        if builder:
            about_rooms = tr(
                "{name} takes {saved} off each room's price, and builds items that last longer.",
                name=builder,
                saved=base.builder_saves,
            )
        elif base.builder:
            about_rooms = tr(
                "A fit {calling} would take {saved} off each room's price, and build items that last longer.",
                calling=self.career.creator.summary(Recruit("", name_key(base.builder))).title,
                saved=base.builder_saves,
            )
        for plans, top, title, about, colour in (
            (base.rooms, _ROOMS, tr("Rooms"), about_rooms, CYAN if builder else DIM),
            (base.items, _ITEMS, tr("Items"), about_items, DIM),
        ):
            if plans:
                used = canvas.text(title.upper(), _LEFT + 2, top - 22, "stencil", 26, most=200) + 22
                canvas.text(about, _LEFT + used, top - 21, "body", 18, colour, most=_WIDTH - used - 300)


def _paint_plan(plan: _Plan, canvas: Canvas, box: Box, focused: bool) -> None:
    x, y, width, height = box
    is_short, foot = plan.refusal and not plan.is_built, y + height - 20
    canvas.plate(box, metal(focused, plan.is_built, not plan.refusal))
    frame = canvas.rect((x + 5, y + 5, width - 10, _ART))
    canvas.surface.blit(picture(plan.folder, plan.key, frame.size), frame)
    if plan.remark:
        canvas.fill((x + 5, y + _ART - 17, width - 10, 22), INK)
        canvas.text(plan.remark, x + 12, y + _ART - 6, "body", 16, CYAN, most=width - 24)
    canvas.text(plan.name.upper(), x + 12, y + _ART + 22, "label", 23, DIM if is_short else BONE, most=width - 24)
    room = x + 12, y + _ART + 38, width - 22, height - _ART - 74
    fitted(canvas, plan.text, room, 17, DIM if is_short else BONE)
    if plan.is_built:
        canvas.icon("tick", x + 22, foot, 20, GREEN)
        canvas.text(tr("Built").upper(), x + 40, foot, "label", 22, GREEN, most=width - 52)
    elif plan.refusal:
        canvas.icon("lock", x + 22, foot, 18, SALMON)
        cards.caption(canvas, plan.refusal, (x + 40, foot - 18, width - 50, 36), SALMON)
    else:
        canvas.icon("work", x + 22, foot, 20, GOLD)
        canvas.text(tr("Build: {price}", price=plan.price).upper(), x + 40, foot, "label", 22, GOLD, most=width - 52)

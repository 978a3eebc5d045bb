"""The base's page for one survivor's sheet and gear, and the stores."""

from collections import Counter
from collections.abc import Mapping
from functools import partial

from game.ai.campaign_choices import equip
from game.campaign import base_actions
from game.campaign.config import content_of
from game.campaign.missions import summary_of
from game.engine.career.creator import Value
from game.language import tr
from game.model.roster import Item, Recruit
from game.rulesets import load_ruleset
from game.ui.core.theme import BONE, CYAN, DIM, FAINT, GOLD, GREEN, SALMON
from game.ui.dialogs.character_creator import CreatorScreen
from game.ui.render.appearance import portrait_for
from game.ui.screens.campaign.page import BasePage
from game.ui.screens.campaign.roster import icon_of, item_tip
from game.ui.widgets import cards, plates
from game.ui.widgets.canvas import Box, Canvas, Tip
from game.ui.widgets.form import Button, Widget
from game.ui.widgets.grid_form import CustomButton, field_widget, metal
from game.ui.widgets.page_area import FOOT, LEFT, TOP, WIDTH
from game.ui.widgets.text_fitting import size_to_fit

_SHEET, _COLUMN, _ROW, _STORE_ROWS = 412, 326, 56, 9
_CARRIED, _STORES = LEFT + _SHEET + 30, LEFT + WIDTH - _COLUMN
_LIST = TOP + 32


class LoadoutPage(BasePage):
    name, icon, topic = tr("Loadout"), "crate", "camp"

    def reminder(self) -> str | None:
        return (
            tr("There is gear in the stores that someone could use.") if equip(self.campaign) != self.campaign else None
        )

    def widgets(self) -> list[Widget]:
        campaign, member, who, change = self.campaign, self.member, self.base.who, self.base.change
        widgets: list[Widget] = []
        for n, field in enumerate(base_actions.refits(campaign, member)):
            shown = field._replace(label="") if isinstance(field.options, Mapping) else field
            box = _CARRIED, _LIST + _ROW * n, _COLUMN, _ROW - 6
            widgets.append(field_widget(box, shown, partial(self._refit, field.id)))
        top, gear = _LIST + _ROW * len(widgets), member.recruit.gear
        tall = min(_ROW, (FOOT[1] - 6 - top) / max(1, len(gear)))
        for n, item in enumerate(gear):
            tile = self._tile((_CARRIED, top + tall * n, _COLUMN, tall - 6), item, 1, None)
            tile.action = partial(change, partial(base_actions.stow, who=who, item=item))
            widgets.append(tile)
        stacks = sorted(Counter(campaign.party.stores).items(), key=lambda stack: (not stack[0].left, stack[0].id))
        for n, (item, count) in enumerate(self.pager.cut(stacks, _STORE_ROWS)):
            box = _STORES, _LIST + _ROW * n, _COLUMN, _ROW - 6
            tile = self._tile(box, item, count, base_actions.carry_refusal(campaign, member, item))
            tile.action = partial(change, partial(base_actions.hand_out, who=who, item=item))
            widgets.append(tile)
        widgets += self.pager.buttons((_STORES + 166, FOOT[1] - 50, 160, 40))
        if self.reminder():
            widgets.append(Button((_STORES, FOOT[1] - 50, 160, 40), tr("Share out"), partial(change, equip)))
        if base_actions.is_newcomer(self.campaign, member):
            widgets.append(Button((LEFT + 204, TOP + 182, _SHEET - 204, 42), tr("Edit recruit"), self._open_creator))
        return widgets

    def _refit(self, field: str, value: Value) -> None:
        self.base.change(partial(base_actions.refit, who=self.base.who, field=field, value=value))

    def _tile(self, box: Box, item: Item, count: int, refusal: str | None) -> CustomButton:
        tip = item_tip(self.campaign, item)._replace(warning=refusal or "")
        label = f"{tip.title}  ×{count}" if count > 1 else tip.title
        paint = partial(_paint_item, item, label, icon_of(self.campaign, item), not refusal)
        return CustomButton(box, tip.title, paint, tip=tip)

    def _open_creator(self) -> None:
        campaign, app, member = self.campaign, self.base.app, self.member
        others = base_actions.comrades_of(campaign, member)
        ready_made = load_ruleset(campaign.rules, campaign.mods).characters.ready_made

        def done(recruit: Recruit) -> None:
            self.base.change(partial(base_actions.edit_recruit, who=self.base.who, recruit=recruit))

        app.push(CreatorScreen(app, content_of(campaign), self.career.creator, ready_made, member.origin, others, done))

    def paint(self, canvas: Canvas) -> None:
        member, left, room = self.member, LEFT + 204, _SHEET - 204
        character, deeds = summary_of(self.campaign, member), member.deeds
        cards.picture(
            canvas, portrait_for(content_of(self.campaign), character.figure, member.name), (LEFT, TOP, 190, 224)
        )
        canvas.spot((LEFT, TOP, _SHEET, 176), tip=cards.character_tip(member.name, character))
        size = size_to_fit(canvas, member.name.upper(), "stencil", (26, 22, 19, 16), room)
        canvas.text(member.name.upper(), left, TOP + 16, "stencil", size, most=room)
        canvas.text(cards.rank(member.level, character), left, TOP + 46, "label", 21, CYAN, most=room)
        record = {
            tr("Missions"): deeds.missions,
            tr("Kills"): deeds.kills,
            tr("Wounds dealt"): deeds.dealt,
            tr("XP"): member.xp,
        }
        for n, (label, number) in enumerate(record.items()):
            canvas.text(label, left, TOP + 82 + 26 * n, "body", 17, DIM, most=room - 56)
            canvas.text(str(number), left + room, TOP + 82 + 26 * n, "label", 21, BONE, "midright")
        stats = character.stats[:16]
        across = len(stats) if len(stats) <= 5 else -(-len(stats) // 2)
        y = cards.stat_boxes(canvas, stats, LEFT, TOP + 234, _SHEET, across) + 4
        cards.rules_of(canvas, character, (LEFT, y, _SHEET, FOOT[1] - y - 6))
        cards.heading(canvas, tr("Carried"), _CARRIED, TOP + 12, _COLUMN)
        cards.heading(canvas, tr("Stores"), _STORES, TOP + 12, _COLUMN)
        refits = base_actions.refits(self.campaign, member)
        if not member.recruit.gear:
            _paint_gap(canvas, tr("No gear"), _CARRIED, _LIST + _ROW * len(refits))
        if not self.campaign.party.stores:
            _paint_gap(canvas, tr("Nothing in the stores"), _STORES, _LIST)
        focused = self.base.form.focused.box
        tips = {
            (_CARRIED, _LIST + _ROW * n): Tip(field.label, field.text, warning=field.withheld)
            for n, field in enumerate(refits)
        }
        hint = Tip(
            tr("Loadout"), tr("Press an item to move it between the stores and this survivor. Gear is lost with them.")
        )
        self.explain(canvas, self.tip or tips.get((int(focused[0]), int(focused[1])), hint))


def _paint_gap(canvas: Canvas, text: str, x: float, y: float) -> None:
    canvas.plate((x, y, _COLUMN, _ROW - 6), plates.WELL, 6)
    canvas.text(text, x + _COLUMN / 2, y + _ROW / 2 - 3, "body", 17, FAINT, "center", _COLUMN - 20)


def _paint_item(item: Item, label: str, icon: str, usable: bool, canvas: Canvas, box: Box, focused: bool) -> None:
    x, y, width, height = box
    middle, right = y + height / 2, x + width - 14
    canvas.plate(box, metal(focused, usable=usable), 6)
    canvas.icon(icon, x + 26, middle, 24, GOLD if usable else FAINT)
    canvas.text(label, x + 50, middle, "body", 18, BONE if usable else DIM, most=width - 136)
    if not item.left:
        canvas.text(tr("Spent").upper(), right, middle, "label", 18, SALMON, "midright", 70)
    elif item.full > 1:
        canvas.text(f"{item.left} / {item.full}", right, middle - 5, "label", 18, DIM, "midright")
        cards.bar(canvas, (right - 60, middle + 9, 60, 4), item.left / item.full, GREEN)

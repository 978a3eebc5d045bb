"""Words and places the labels over the board: each mob's state and plan, the path's length, and the odds."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

import pygame

from game.board.board import Cell, Terrain
from game.board.ground import SHIELDS
from game.engine.battle import Battle
from game.language import tr, trc
from game.model.components import Turn
from game.model.orders import Use
from game.ui.battle.draw import risk_wording, wording
from game.ui.battle.draw.alarm_wording import added_rows, sleepers_woken
from game.ui.battle.draw.civilian_tags import civilian_tags
from game.ui.battle.draw.label_placement import LabelPlacer
from game.ui.battle.draw.labels import PENDING, RiskTag, Stem, Tag, forms, line_to, picture, size_of, stem_of
from game.ui.battle.draw.markers import LOOKS
from game.ui.battle.draw.mob_tags import lettered_tag, mob_tag, supposed_tag
from game.ui.battle.draw.offscreen_markers import draw_signpost, signposts
from game.ui.battle.draw.overlays import MOONLIGHT
from game.ui.battle.draw.pinpoint_wording import move_row
from game.ui.battle.draw.place_marks import anchor_of, label_of, pointer_to
from game.ui.battle.draw.reaction_marks import MOB_ICONS, lunge_warning
from game.ui.battle.input.bar_actions import SOLE_USES
from game.ui.battle.input.hover import Hover
from game.ui.battle.input.order_builder import OrderBuilder
from game.ui.battle.input.turn_controller import TurnController
from game.ui.battle.playback.places import Place
from game.ui.battle.playback.view import BattleView
from game.ui.core import icons
from game.ui.core.theme import BONE, CYAN, DIM, GOLD, GREEN, ORANGE, PURPLE, RED, SALMON
from game.ui.render.camera import Camera, Point, middle
from game.ui.widgets import number_formats
from game.ui.widgets.canvas import Phrase, Tip

_MOST_REWORDED = 2  # More tags than this are not painted in one frame, because a horde's would stall it.
_GAPS = 0, 0.8, 1.6, 2.4, 3.2  # inches between a tag and its owner
_CLOSE = (0, 0), (0.35, 0), (-0.35, 0)
_POINTER_INWARD = 0.65  # Nearer to the middle of the screen, a pointer would seem to mean something there.
_MOST_NOTICING = 2  # The readout lists the other mobs that will notice a follower.
_WORDY_PPI = 22
_TRIES = (0, 0), (0, -1), (0.6, 0), (-0.6, 0), (0, 1), (0, -2), (0.6, -1), (-0.6, -1), (1.1, 0), (-1.1, 0), (0, -3)
_FURTHER = (0.7, 1), (-0.7, 1), (0, 2), (0.7, 2), (-0.7, 2), (1.1, -1), (-1.1, -1), (1.1, 1), (-1.1, 1), (0, 3)
_RETRIED_EVERY = 16  # After this many frames, a tag looks for a better place and the signposts are chosen again.
_BOSS = Tip(tr("Boss"), tr("Its mob always hunts. Hover the boss itself to read its rules."), topics=("bosses",))
_SIGHT = Tip(tr("Sight"), tr("In the dark a survivor can shoot only as far as the dotted ring."), topics=("night",))


class TagPlace(NamedTuple):
    """Where a mob's or a survivor's tag was last put, and how much of it fitted."""

    tag: Tag | RiskTag
    home: pygame.Rect
    scale: float
    form: Tag | RiskTag
    image: pygame.Surface
    rect: pygame.Rect | None
    stem: Stem | None


class Tags:
    def __init__(
        self, battle: Battle, view: BattleView, builder: OrderBuilder, controller: TurnController, camera: Camera
    ) -> None:
        self._battle, self._view, self._camera = battle, view, camera
        self._builder, self._controller = builder, controller
        self.placed: list[pygame.Rect] = []
        self.drawn: dict[int, Tag | RiskTag] = {}  # This is what was last drawn beside each mob and survivor.
        # Only tags that name a place have tooltips, because the others move away from the cursor.
        self.tips: list[tuple[pygame.Rect, Tip]] = []
        self._worded: tuple[object, list[tuple[Tag, int]]] = None, []
        self._shown: dict[int, Tag] = {}
        self._risks: tuple[object, dict[int, RiskTag]] = None, {}
        self._order: tuple[object, tuple[Tag, Point] | None] = None, None
        self._placer = LabelPlacer(battle.board, view)
        self._places: dict[int, TagPlace] = {}
        self._signposts_state: object = None
        self._shown_signposts: dict[int, tuple[Tag, Point]] = {}
        self._civilians: tuple[int, dict[int, Tag]] = -1, {}
        self.pointers: list[Tag] = []  # These were last drawn at the edge of the screen, for objectives.
        self._frame = 0

    def draw(
        self,
        screen: pygame.Surface,
        scale: float,
        current: bool,
        panels: Sequence[pygame.Rect],
        card: pygame.Rect | None,
    ) -> None:
        """Draw the labels clear of the `panels`, of which `card` is the hover card."""
        camera, hover = self._camera, self._builder.hover if current else None
        self._placer.follow(camera.ppi)
        self._frame += 1
        marks = [
            screen.blit(badge, badge.get_rect(center=camera.to_screen(at))) for badge, at in self._marks(hover, scale)
        ]
        taken, self.drawn = [*panels, *marks], {}
        cursor = [pygame.Rect(camera.to_screen(cell), (camera.ppi, camera.ppi)) for cell in _kept_in_view(hover)]
        for survivor, odds in self._risk_tags().items() if current else ():
            self._draw_owned(screen, odds, survivor, scale, taken, cursor)
        if hover and (order := self._order_tag(hover)):
            attack = hover.preview.odds if hover.preview else None
            aimed_at = hover.figure, attack and attack.first_target
            spared = cursor + [self._on_screen(who) for who in aimed_at if who and who in self._view.figures]
            self._put(screen, picture(order[0], scale), order[1], taken, spared)
        pending = self._builder.threats.danger.shown is None
        state = current, hover, card, pending, self._view.version, self._frame // _RETRIED_EVERY
        if self._signposts_state != state:
            self._signposts_state, self._shown_signposts = (
                state,
                self._signposts(hover, panels, card) if current else {},
            )
        for tag, at in self._shown_signposts.values():
            draw_signpost(screen, camera, tag, at, scale, taken, partial(self._covers, things=self._placer.crowd))
        for tag, mob in self._mob_tags(hover, current):
            if mob not in self._shown_signposts:
                self._draw_owned(screen, tag, mob, scale, taken, cursor)
        if self._civilians[0] != self._view.version:
            self._civilians = self._view.version, civilian_tags(self._battle, self._view)
        for civilian, tag in self._civilians[1].items():
            if civilian not in self.drawn:
                self._draw_owned(screen, tag, civilian, scale, taken, cursor)
        self.tips = [
            (rect, tip)
            for tag, tip, at in self._place_tags(current)
            if (rect := self._put(screen, picture(tag, scale), at, taken))
        ]
        self._draw_places(screen, scale, panels, taken)
        self.placed = taken[len(panels) + len(marks) :]

    def _draw_places(
        self, screen: pygame.Surface, scale: float, panels: Sequence[pygame.Rect], taken: list[pygame.Rect]
    ) -> None:
        """Label each objective's place and each cache. An objective that is out of view gets a pointer."""
        camera, view, self.pointers = self._camera, self._view, []
        for place in view.places:
            if (at := anchor_of(view, place, camera.centre)) is None:
                continue
            carried = bool(place.figures) and self._civilians[1].keys() >= set(place.figures)  # by their own tags
            if place.objective and not (carried and place.figures[0] in self.drawn) and not self._shows(at, panels):
                origin = view.figures[view.acting].at if view.acting in view.figures else camera.centre
                self.pointers.append(pointer_to(place, origin, at))
                hides = partial(self._covers, things=self._placer.crowd)
                draw_signpost(screen, camera, self.pointers[-1], at, scale, taken, hides, _POINTER_INWARD)
            elif not carried:
                tag, tip = label_of(place)
                if rect := self._put_at_place(screen, picture(tag, scale), place, at, taken):
                    self.tips.append((rect, tip))

    def _put_at_place(
        self, screen: pygame.Surface, image: pygame.Surface, place: Place, at: Point, taken: list[pygame.Rect]
    ) -> pygame.Rect | None:
        """Draw a label in a stretch of ground. That of a thing goes just above or below it, if there is room."""
        if place.kind in ("exit", "area"):
            return self._put(screen, image, at, taken)
        above = at[0], at[1] - (1.3 if place.figures else 0.6)
        below = at[0], at[1] + 0.75 + image.height / self._camera.ppi
        tries = (above, _CLOSE), (below, _CLOSE), (above, _TRIES), (below, _TRIES + _FURTHER)
        return next(filter(None, (self._put(screen, image, spot, taken, steps=steps) for spot, steps in tries)), None)

    def _shows(self, at: Point, panels: Sequence[pygame.Rect]) -> bool:
        return self._camera.shows(at) and pygame.Rect(self._camera.to_screen(at), (1, 1)).collidelist(panels) < 0

    def _signposts(
        self, hover: Hover | None, panels: Sequence[pygame.Rect], card: pygame.Rect | None = None
    ) -> dict[int, tuple[Tag, Point]]:
        active, shows = self._battle.flow.active, partial(self._shows, panels=panels)
        urgent = {self._controller.halted_by, *(alert.mob for alert in (hover.alerts if hover else ()))}
        urgent.update(alert.mob for alert in self._builder.escort.alerts)
        if not active:
            return {}
        origin, danger = self._view.figures[active].at, self._builder.threats.danger.shown
        under_card = [mob for mob in self._view.mobs if card and card.colliderect(self._on_screen(mob))]
        return signposts(self._battle, self._view, shows, origin, urgent, danger, under_card)

    def _on_screen(self, owner: int) -> pygame.Rect:
        return self._placer.box(owner).move(self._camera.origin)

    def _put(
        self,
        screen: pygame.Surface,
        image: pygame.Surface,
        at: Point,
        taken: list[pygame.Rect],
        spared: Sequence[pygame.Rect] = (),
        steps: Sequence[tuple[float, float]] = _TRIES,
    ) -> pygame.Rect | None:
        """Draw a tag in a free place near a point.

        If it is told what must be `spared`, it looks further, and may cover another miniature if there is no room.
        """
        if not self._camera.shows(at, 0.5):
            return None
        rect, bounds = image.get_rect(midbottom=self._camera.to_screen(at)), screen.get_rect()
        steps = (*steps, *_FURTHER) if spared else steps
        tries = (rect.move(across * rect.width, down * (rect.height + 2)).clamp(bounds) for across, down in steps)
        free = [place for place in tries if place.collidelist(taken) < 0 and place.collidelist(spared) < 0]
        avoided = (self._placer.crowd, self._placer.fixtures) if spared else (self._placer.crowd,)
        if place := next((place for things in avoided for place in free if not self._covers(place, things)), None):
            taken.append(screen.blit(image, place))
        return place

    def _draw_owned(
        self,
        screen: pygame.Surface,
        tag: Tag | RiskTag,
        owner: int,
        scale: float,
        taken: list[pygame.Rect],
        cursor: list[pygame.Rect],
    ) -> None:
        """Draw as much of a tag as fits beside its mob or survivor. If nothing fits, draw the least of it on them."""
        bounds, home, view = screen.get_rect(), self._placer.box(owner), self._view
        leader = view.figures[view.mobs[owner].figures[0] if owner in view.mobs else owner]
        (x, y), (column, row) = leader.at, leader.cell
        shift = self._camera.origin
        if x != column + 0.5 or y != row + 0.5:
            shift = self._camera.to_screen((x - column - 0.5, y - row - 0.5))
        if not (box := home.move(shift)).colliderect(bounds):
            return
        placed = self._places.get(owner)
        if placed and placed.home is not home and placed.home == home and self._placer.clear(placed.rect):
            # Other figures have moved, but not into this tag's place.
            placed = self._places[owner] = placed._replace(home=home)
        if (
            placed is None
            or (self._frame + owner) % _RETRIED_EVERY == 0
            or placed.home is not home
            or (placed.tag, placed.scale) != (tag, scale)
            or (placed.rect and not _fits(placed.rect.move(shift), bounds, taken, cursor))
        ):
            placed = self._places[owner] = self._find_place(
                tag, owner, scale, lambda rect: _fits(rect.move(shift), bounds, taken, cursor)
            )
        if placed.rect:
            if placed.stem:
                screen.blit(placed.stem.image, placed.stem.place.move(shift))
            place = placed.rect.move(shift)
        else:
            place = placed.image.get_rect(center=box.clip(bounds).center).clamp(bounds)
            alarm = isinstance(tag, RiskTag) and tag.alarm
            if place.collidelist(taken) >= 0 or (not alarm and self._covers(place, self._placer.fixtures)):
                return
        taken.append(screen.blit(placed.image, place))
        self.drawn[owner] = placed.form

    def _find_place(
        self, tag: Tag | RiskTag, owner: int, scale: float, fits: Callable[[pygame.Rect], bool]
    ) -> TagPlace:
        home, ppi = self._placer.box(owner), self._camera.ppi
        choices: Sequence[Tag | RiskTag]
        if isinstance(tag, RiskTag):
            choices = [tag, tag._replace(chances=tag.chances[:1], letters=(), name="")] if tag.alarm else [tag]
        else:
            wordy = not (tag.icon in wording.STATE_COLOURS or tag.icon in MOB_ICONS) or ppi >= _WORDY_PPI * scale
            choices = forms(tag) if wordy else forms(tag)[-1:]
        # A warning is worth reading even at a distance from its owner, which a line then points to.
        is_urgent = tag.colour == RED or owner not in self._view.mobs
        gaps = _GAPS if isinstance(tag, RiskTag) else _GAPS[:3] if is_urgent else _GAPS[:1]
        for form, gap in product(choices, gaps):
            if rect := next(filter(fits, self._placer.beside(owner, size_of(form, scale), gap * ppi)), None):
                touches = not gap and (owner in self._view.mobs or self._placer.stands_alone(owner))
                stem = self._stem(rect, owner, tag.colour, scale, touches)
                return TagPlace(tag, home, scale, form, picture(form, scale), rect, stem)
        return TagPlace(tag, home, scale, choices[-1], picture(choices[-1], scale), None, None)

    def _stem(self, rect: pygame.Rect, owner: int, colour: str, scale: float, touches: bool) -> Stem:
        if touches:
            return stem_of(rect, self._placer.box(owner), colour, round(8 * scale))
        figures = self._view.mobs[owner].figures if owner in self._view.mobs else [owner]
        nearest = min((self._placer.box(figure).center for figure in figures), key=partial(math.dist, rect.center))
        return line_to(rect, nearest, colour, max(2, round(2 * scale)))

    def _covers(self, place: pygame.Rect, things: list[pygame.Rect]) -> bool:
        left, top = self._camera.origin
        return place.move(-left, -top).collidelist(things) >= 0

    def _risk_tags(self) -> dict[int, RiskTag]:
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

    def _marks(self, hover: Hover | None, scale: float) -> Iterator[tuple[pygame.Surface, Point]]:
        """Yield a dagger for a takedown, an eye where the path is noticed, and shields for the cover at its end."""
        board, size = self._battle.board, round(26 * scale)
        if hover and hover.preview and (victim := hover.preview.takedown):
            at = self._view.figures[victim].at
            yield icons.badge("takedown", size, GOLD), (at[0], at[1] - 0.45)
        if not (hover and hover.path):
            return
        for alert in hover.alerts:
            yield icons.badge("overwatch", size, RED), middle(alert.cell)
        x, y = end = hover.path[-1]
        for near in self._battle.ground.around(end):
            if board.letter(near) in SHIELDS and (near[0] == x or near[1] == y):
                yield icons.badge("shield", size, CYAN), (x + 0.5 + (near[0] - x) * 0.7, y + 0.5 + (near[1] - y) * 0.7)
        if not hover.alerts and board.letter(end) in Terrain.RUBBLE + Terrain.BARRICADE:
            icon = "half_shield" if board.letter(end) == Terrain.RUBBLE else "shield"
            yield icons.badge(icon, size, CYAN), middle(end)

    def _order_tag(self, hover: Hover) -> tuple[Tag, Point] | None:
        preview = self._builder.threats.danger
        if self._order[0] != (
            state := (hover, preview.after(hover.orders) is None, self._builder.ground.risks is None)
        ):
            worded = self._word_order(hover)
            rows = (
                *self._takedown_rows(hover),
                *self._story_rows(hover),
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
        risk = after.risk(active)
        odds = risk_wording.odds(battle, active, risk)
        if risk.mobs:
            odds += "  ·  " + " ".join(risk_wording.tag_of(battle, active, risk).letters)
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

    def _mob_tags(self, hover: Hover | None, current: bool) -> list[tuple[Tag, int]]:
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

    def _place_tags(self, current: bool) -> Iterator[tuple[Tag, Tip, Point]]:
        battle, active, centre = self._battle, self._battle.flow.active, self._camera.centre
        aiming = bool(self._builder.hover and self._builder.hover.preview)
        for figure_view in self._view.singled_out().values():
            if figure_view.boss and not aiming and len(self._view.mobs[figure_view.mob or 0].figures) > 1:
                yield Tag(figure_view.boss, PURPLE), _BOSS, (figure_view.at[0], figure_view.at[1] + 1.4)
        for kind, (column, row) in self._view.markers.values():
            if kind not in ("cache", "fire"):  # A cache is labelled as a place, and a fire needs no label.
                look = LOOKS[kind]
                tip = Tip(look.name, look.about, topics=(look.topic,))
                yield Tag(look.name, look.colour), tip, (column + 0.5, row - 0.1)
        if current and active and (sight := battle.get(active, Turn).sight):
            (x, y), span = self._view.figures[active].at, number_formats.inches(sight)
            text = (
                tr("Sight {distance}", distance=span)
                if self._view.night
                else tr("Shadow sight {distance}", distance=span)
            )
            sides = (x + sight, x - sight) if centre[0] >= x - 2 else (x - sight, x + sight)
            # The ring is not drawn beyond the board's edge.
            for side in [side for side in sides if 0 <= side <= battle.board.width][:1]:
                yield Tag(text, MOONLIGHT, "moon"), _SIGHT, (side, y + 0.3)


def _kept_in_view(hover: Hover | None) -> list[Cell]:
    """Return the cells that no tag may cover: the cursor's, and those that a tool covers or moves a figure to."""
    if not (hover and hover.preview):
        return [hover.cell] if hover else []
    return [hover.cell, *hover.preview.marks, *(path[-1] for path in hover.preview.shifts.values())]


def _tells_a_plan(tag: Tag) -> bool:
    return bool(tag.details) or tag.colour == RED


def _fits(place: pygame.Rect, bounds: pygame.Rect, taken: list[pygame.Rect], cursor: list[pygame.Rect]) -> bool:
    return bounds.contains(place) and place.collidelist(taken) < 0 and place.collidelist(cursor) < 0

"""Words and places the labels over the board: each mob's state and plan, the path's length, and the odds."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.board.board import Terrain
from game.board.ground import SHIELDS
from game.engine.battle import Battle
from game.language import tr
from game.model.components import Turn
from game.systems.objectives import beacon_of, goal_of
from game.ui.battle.draw import wording
from game.ui.battle.draw.label_placement import LabelPlacer
from game.ui.battle.draw.labels import Stem, Tag, forms, picture, size_of, stem_of
from game.ui.battle.draw.markers import LOOKS
from game.ui.battle.draw.offscreen_markers import draw_signpost, signposts
from game.ui.battle.draw.overlays import MOONLIGHT
from game.ui.battle.input.hover import Hover
from game.ui.battle.input.order_builder import OrderBuilder
from game.ui.battle.input.turn_controller import TurnController
from game.ui.battle.playback.view import BattleView, MobView
from game.ui.core import icons
from game.ui.core.theme import BONE, CYAN, GOLD, GREEN, PURPLE, RED, SALMON
from game.ui.render.camera import Camera, Point, middle
from game.ui.widgets import number_formats
from game.ui.widgets.canvas import Tip

_MOST_REWORDED = (
    2  # At most this many mobs' tags change in one frame, because painting a horde's at once would stall it.
)
_WORDY_PPI = 22
_TRIES = (0, 0), (0, -1), (0.6, 0), (-0.6, 0), (0, 1), (0, -2), (0.6, -1), (-0.6, -1), (1.1, 0), (-1.1, 0), (0, -3)
_RETRIED_EVERY = 16  # After this many frames, a tag looks for a better place and the signposts are chosen again.
_BOSS = Tip(tr("Boss"), tr("Its mob always hunts. Hover the boss itself to read its rules."), topics=("bosses",))
_WAY_OUT = Tip(tr("Way out"), tr("End a turn here to get out."), topics=("objectives",))
_BEACON = Tip(tr("Evacuation point"), tr("Coming here starts the hold. Be here when it ends."), topics=("objectives",))
_SIGHT = Tip(tr("Sight"), tr("In the dark a survivor can shoot only as far as the dotted ring."), topics=("night",))


class TagPlace(NamedTuple):
    """Where a mob's tag was last put, and how much of it fitted."""

    tag: Tag
    home: pygame.Rect
    scale: float
    image: pygame.Surface
    rect: pygame.Rect | None
    stem: Stem | None


class Tags:
    def __init__(
        self, battle: Battle, view: BattleView, builder: OrderBuilder, controller: TurnController, camera: Camera
    ) -> None:
        self._battle, self._view, self._builder, self._controller, self._camera = (
            battle,
            view,
            builder,
            controller,
            camera,
        )
        self.placed: list[pygame.Rect] = []
        # Only tags that name a place have tooltips, because the others move away from the cursor.
        self.tips: list[tuple[pygame.Rect, Tip]] = []
        self._worded: tuple[object, list[tuple[Tag, int]]] = None, []
        self._shown: dict[int, Tag] = {}
        self._placer = LabelPlacer(view)
        self._places: dict[int, TagPlace] = {}
        self._signposts_state: object = None
        self._shown_signposts: dict[int, tuple[Tag, Point]] = {}
        self._frame = 0

    def draw(self, screen: pygame.Surface, scale: float, current: bool, panels: Sequence[pygame.Rect]) -> None:
        camera, hover = self._camera, self._builder.hover if current else None
        self._placer.follow(camera.ppi)
        self._frame += 1
        marks = [
            screen.blit(badge, badge.get_rect(center=camera.to_screen(at))) for badge, at in self._marks(hover, scale)
        ]
        taken = [*panels, *marks]
        for tag, at in self._order_tags(hover):
            self._put(screen, picture(tag, scale), at, taken, hides=True)
        cursor = [pygame.Rect(camera.to_screen(hover.cell), (camera.ppi, camera.ppi))] if hover else []
        if self._signposts_state != (state := (current, hover, self._view.version, self._frame // _RETRIED_EVERY)):
            self._signposts_state, self._shown_signposts = state, self._signposts(hover, panels) if current else {}
        for tag, mob in self._mob_tags(hover, current):
            if mob not in self._shown_signposts:
                self._draw_mob_tag(screen, tag, mob, scale, taken, cursor)
        for tag, at in self._shown_signposts.values():
            draw_signpost(screen, camera, tag, at, scale, taken)
        self.tips = [
            (rect, tip)
            for tag, tip, at in self._place_tags(current)
            if (rect := self._put(screen, picture(tag, scale), at, taken, hides=False))
        ]
        self.placed = taken[len(panels) + len(marks) :]

    def _signposts(self, hover: Hover | None, panels: Sequence[pygame.Rect]) -> dict[int, tuple[Tag, Point]]:
        camera, active = self._camera, self._battle.flow.active

        def shows(at: Point) -> bool:
            return camera.shows(at) and pygame.Rect(camera.to_screen(at), (1, 1)).collidelist(panels) < 0

        urgent = {self._controller.halted_by, *(alert.mob for alert in (hover.alerts if hover else ()))}
        return signposts(self._battle, self._view, shows, self._view.figures[active].at, urgent) if active else {}

    def _put(
        self, screen: pygame.Surface, image: pygame.Surface, at: Point, taken: list[pygame.Rect], hides: bool
    ) -> pygame.Rect | None:
        """Draw a tag in a free place near a point. With `hides`, it may cover a miniature if there is no other room."""
        if not self._camera.shows(at, 0.5):
            return None
        rect, bounds = image.get_rect(midbottom=self._camera.to_screen(at)), screen.get_rect()
        (left, top), crowd = self._camera.origin, self._placer.crowd
        tries = (rect.move(across * rect.width, down * (rect.height + 2)).clamp(bounds) for across, down in _TRIES)
        free = [place for place in tries if place.collidelist(taken) < 0]
        clear = (place for place in free if place.move(-left, -top).collidelist(crowd) < 0)
        if place := next(clear, free[0] if free and hides else None):
            taken.append(screen.blit(image, place))
        return place

    def _draw_mob_tag(
        self,
        screen: pygame.Surface,
        tag: Tag,
        mob: int,
        scale: float,
        taken: list[pygame.Rect],
        cursor: list[pygame.Rect],
    ) -> None:
        """Draw as much of a mob's tag as fits beside the mob. If nothing fits, draw its icon on the mob."""
        bounds, home = screen.get_rect(), self._placer.box(mob)
        leader = self._view.figures[self._view.mobs[mob].figures[0]]
        (x, y), (column, row) = leader.at, leader.cell
        shift = self._camera.origin
        if x != column + 0.5 or y != row + 0.5:
            shift = self._camera.to_screen((x - column - 0.5, y - row - 0.5))
        if not (box := home.move(shift)).colliderect(bounds):
            return
        placed = self._places.get(mob)
        if placed and placed.home is not home and placed.home == home and self._placer.clear(placed.rect):
            # Other figures have moved, but not into this tag's place.
            placed = self._places[mob] = placed._replace(home=home)
        if (
            placed is None
            or (self._frame + mob) % _RETRIED_EVERY == 0
            or placed.home is not home
            or (placed.tag, placed.scale) != (tag, scale)
            or (placed.rect and not _fits(placed.rect.move(shift), bounds, taken, cursor))
        ):
            placed = self._places[mob] = self._find_place(
                tag, mob, scale, lambda rect: _fits(rect.move(shift), bounds, taken, cursor)
            )
        if placed.rect:
            taken.append(screen.blit(placed.image, placed.rect.move(shift)))
            if placed.stem:
                screen.blit(placed.stem.image, placed.stem.place.move(shift))
        elif (place := placed.image.get_rect(center=box.clip(bounds).center).clamp(bounds)).collidelist(taken) < 0:
            taken.append(screen.blit(placed.image, place))

    def _find_place(self, tag: Tag, mob: int, scale: float, fits: Callable[[pygame.Rect], bool]) -> TagPlace:
        wordy = tag.icon not in wording.STATE_COLOURS or self._camera.ppi >= _WORDY_PPI * scale
        choices, home = forms(tag) if wordy else forms(tag)[-1:], self._placer.box(mob)
        candidates = ((form, rect) for form in choices for rect in self._placer.beside(mob, size_of(form, scale)))
        form, rect = next((placed for placed in candidates if fits(placed[1])), (choices[-1], None))
        stem = stem_of(rect, home, tag.colour, round(7 * scale)) if rect and form.text else None
        return TagPlace(tag, home, scale, picture(form, scale), rect, stem)

    def _marks(self, hover: Hover | None, scale: float) -> Iterator[tuple[pygame.Surface, Point]]:
        """Yield an eye for each place where the path is noticed, and shields for the cover at its end."""
        if not (hover and hover.path):
            return
        board, size = self._battle.board, round(26 * scale)
        for alert in hover.alerts:
            yield icons.badge("overwatch", size, RED), middle(alert.cell)
        x, y = end = hover.path[-1]
        for near in self._battle.ground.around(end):
            if board.letter(near) in SHIELDS and (near[0] == x or near[1] == y):
                yield icons.badge("shield", size, CYAN), (x + 0.5 + (near[0] - x) * 0.7, y + 0.5 + (near[1] - y) * 0.7)
        if not hover.alerts and board.letter(end) in Terrain.RUBBLE + Terrain.BARRICADE:
            icon = "half_shield" if board.letter(end) == Terrain.RUBBLE else "shield"
            yield icons.badge(icon, size, CYAN), middle(end)

    def _order_tags(self, hover: Hover | None) -> Iterator[tuple[Tag, Point]]:
        if hover is None:
            return
        x, y = middle(hover.cell)
        odds = hover.preview.odds if hover.preview else None
        if hover.preview and odds and odds.first_target:
            chance = hover.preview.headline(hover.subject in self._view.tanks)[0]
            target = middle(self._battle.cell(odds.first_target))
            yield Tag(number_formats.percent(chance), GOLD, "shoot"), (target[0], target[1] - 1.05)
        elif self._builder.mode == "march" and hover.path:
            yield Tag(wording.march(hover.inches), CYAN, "march"), (x, y - 0.55)
        elif hover.path:
            text = f"{number_formats.inches(hover.inches)}  ·  {wording.actions(hover.actions)}"
            yield Tag(text, BONE if hover.runs_from is None else GOLD), (x, y - 0.55)

    def _mob_tags(self, hover: Hover | None, current: bool) -> list[tuple[Tag, int]]:
        threats = self._builder.threats
        if (state := (self._view.version, threats, len(threats.mob_threats), hover, current)) != self._worded[0]:
            self._worded = state, list(self._word_mobs(hover, current))
        outdated = [(mob, tag) for tag, mob in self._worded[1] if self._shown.setdefault(mob, tag) != tag]
        self._shown.update(outdated[:_MOST_REWORDED])
        return [(self._shown[mob], mob) for _, mob in self._worded[1]]

    def _word_mobs(self, hover: Hover | None, current: bool) -> Iterator[tuple[Tag, int]]:
        alerts = {alert.mob: alert for alert in hover.alerts} if hover else {}
        for mob, mob_view in sorted(self._view.mobs.items(), key=lambda item: (item[0] not in alerts, item[1].state)):
            if mob in alerts:
                cause = wording.CAUSES[alerts[mob].cause]
                yield Tag(f"{self._battle.name(mob)}  ·  {cause}", SALMON, "overwatch", gist=cause), mob
            # A mob that is being steered has no tag, to leave room for its overlays.
            elif not (current and mob == self._battle.flow.acting):
                yield self._state_tag(mob, mob_view, current), mob

    def _state_tag(self, mob: int, mob_view: MobView, current: bool) -> Tag:
        battle, view, colour = self._battle, self._view, wording.STATE_COLOURS[mob_view.state]
        if mob_view.state != "hunting" or mob_view.intent is None or mob not in view.order[view.place :]:
            dozes = mob_view.state == "wandering" and battle.trait_value(mob, "dozes")
            doing = wording.AT_REST if dozes else wording.STATES[mob_view.state]
            return Tag(f"{battle.name(mob)}  ·  {doing}", colour, mob_view.state, gist=doing)
        threat = self._builder.threats.mob_threats.get(mob) if current else None
        headline, detail = (
            wording.reaction_name(battle, mob, mob_view.intent),
            wording.threat_words(battle, threat) if threat else "",
        )
        if threat and wording.overrules(threat):
            headline, detail = (
                detail,
                tr("ignores its roll") if mob_view.intent.faces else headline,
            )
        if threat and threat.bystanders:
            detail = tr("may strike others too")
        if threat and wording.may_be_steered(battle, threat):
            detail = (
                tr("unless steered")
                if wording.overrules(threat) and not threat.bystanders
                else tr("{plan}, unless steered", plan=detail)
            )
        if threat and threat.threatens:
            detail += "  ·  " + tr("reach {distance}", distance=number_formats.inches(threat.reach))
        title = f"{battle.name(mob)}  ·  {headline}"
        return Tag(title, colour, "hunting", mob_view.intent.faces, detail, headline)

    def _place_tags(self, current: bool) -> Iterator[tuple[Tag, Tip, Point]]:
        battle, active, centre = self._battle, self._battle.flow.active, self._camera.centre
        aiming = bool(self._builder.hover and self._builder.hover.preview)
        for figure_view in self._view.singled_out().values():
            if figure_view.boss and not aiming and len(self._view.mobs[figure_view.mob or 0].figures) > 1:
                yield Tag(figure_view.boss, PURPLE), _BOSS, (figure_view.at[0], figure_view.at[1] + 1.4)
        for kind, (column, row) in self._view.markers.values():
            look = LOOKS[kind]
            yield (
                Tag(look.name, look.colour),
                Tip(look.name, look.about, topics=(look.topic,)),
                (column + 0.5, row - 0.1),
            )
        if goal := goal_of(battle) or beacon_of(battle):
            tip, near = _WAY_OUT if goal_of(battle) else _BEACON, (round(at / 4) * 4 for at in centre)
            yield Tag(tip.title, GREEN, "leave"), tip, middle(_nearest(goal, *near))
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


def _fits(place: pygame.Rect, bounds: pygame.Rect, taken: list[pygame.Rect], cursor: list[pygame.Rect]) -> bool:
    return bounds.contains(place) and place.collidelist(taken) < 0 and place.collidelist(cursor) < 0


@lru_cache(maxsize=16)
def _nearest(cells: frozenset[tuple[int, int]], x: int, y: int) -> tuple[int, int]:
    return min(cells, key=lambda cell: (cell[0] - x) ** 2 + (cell[1] - y) ** 2)

"""Gives weight to a boss's entrance, a card, a wind-up, a fall and a death.

Each puts a card on the screen, and holds the camera for a beat. It runs in real time beside the queue of events, so
it never makes the undead's turn longer.
"""

from collections import deque
from collections.abc import Callable
from typing import Literal, NamedTuple

import pygame

from game.engine.battle import Battle
from game.language import tr
from game.model.components import Pending
from game.session.boss_notes import boss_line
from game.session.narration import label
from game.ui.battle.playback.camera_control import CameraControl
from game.ui.battle.playback.view import BattleView
from game.ui.render.appearance import portrait_of
from game.ui.render.camera import Point, middle

Occasion = Literal["boss", "pending", "fallen", "dead"]

CARD_SECONDS: dict[Occasion, float] = {"boss": 5.0, "pending": 4.5, "fallen": 1.6, "dead": 2.0}
CAMERA_SECONDS: dict[Occasion, float] = {"boss": 1.6, "fallen": 1.0, "dead": 1.2}
GLANCE_SECONDS = 1.3
_SOUNDS: dict[Occasion, str] = {"boss": "boss", "pending": "card", "dead": "death"}


class MomentCard(NamedTuple):
    occasion: Occasion
    portrait: str
    title: str
    text: str = ""
    pending: Pending | None = None
    boss: int | None = None

    @property
    def is_to_be_read(self) -> bool:
        return self.occasion in ("boss", "pending")


class Spotlight:
    def __init__(
        self, battle: Battle, view: BattleView, camera_control: CameraControl, sound: Callable[[str], None]
    ) -> None:
        self._battle, self._view, self._camera_control, self._sound = battle, view, camera_control, sound
        self._cards: deque[MomentCard] = deque()
        self._age = 0.0  # of the first card
        self._sounded: set[MomentCard] = set()
        self._held_for = 0.0
        self._afterwards: Callable[[], None] | None = None

    @property
    def card(self) -> MomentCard | None:
        return self._cards[0] if self._cards else None

    @property
    def holds_camera(self) -> bool:
        return self._held_for > 0

    def introduce(self, boss: int) -> None:
        battle = self._battle
        name = self._view.figures[boss].boss
        card = MomentCard("boss", portrait_of(battle, boss), name, boss_line(battle, boss), boss=boss)
        if card._replace(boss=None) not in (other._replace(boss=None) for other in self._cards):
            self._cards.append(card)

    def present(self, pending: Pending) -> None:
        """Show a card that the Master has played, or a boss's wind-up."""
        title = tr("The Zombie Master plays")
        if pending.boss:
            title = tr("{boss} winds up", boss=label(self._battle, pending.boss))
        self._cards.append(MomentCard("pending", "", title, pending=pending))

    def introduce_all(self) -> None:
        """Introduce the bosses, cards and wind-ups that are on the board when it opens."""
        for figure, figure_view in self._view.singled_out().items():
            if figure_view.boss:
                self.introduce(figure)
        for pending in self._view.pending.values():
            self.present(pending)

    def mourn(self, survivor: int, occasion: Occasion) -> None:
        """Show a fall or a death at once. An entrance or a card that it interrupts is shown again after it."""
        name = self._battle.name(survivor)
        title = tr("{name} is dead", name=name) if occasion == "dead" else tr("{name} falls", name=name)
        entrances = [card for card in self._cards if card.is_to_be_read]
        self._cards = deque([MomentCard(occasion, portrait_of(self._battle, survivor), title), *entrances])
        self._age = 0.0

    def hold_on(self, figure: int, occasion: Occasion) -> None:
        """Bring a figure into view, and keep the camera there for a beat."""
        at = middle(self._view.figures[figure].cell)
        if occasion == "boss":
            self._glide_and_return(at)
        else:
            width, height = self._camera_control.camera.size
            above_card = pygame.Rect(0.25 * width, 0.24 * height, 0.5 * width, 0.4 * height)
            if not self._camera_control.take_in([at], above_card):
                self._camera_control.glide(at)
        self._held_for = CAMERA_SECONDS[occasion]

    def glance_at(self, at: Point) -> None:
        """Show a point for a beat, if it is out of view."""
        control = self._camera_control
        if not control.window().collidepoint(control.pixel_at_rest(at)):
            self._glide_and_return(at)
            self._held_for = GLANCE_SECONDS

    def _glide_and_return(self, at: Point) -> None:
        if not self.holds_camera:
            home = self._camera_control.resting_centre
            self._afterwards = lambda: self._camera_control.glide(home)
        self._camera_control.glide(at)

    def when_free(self, move_camera: Callable[[], None]) -> None:
        """Move the camera now, or else when the beat is over."""
        if self.holds_camera:
            self._afterwards = move_camera
        else:
            move_camera()

    def release(self) -> None:
        afterwards, self._afterwards, self._held_for = self._afterwards, None, 0.0
        if afterwards:
            afterwards()

    def dismiss(self) -> None:
        """Put away the card that is on show."""
        if self._cards:
            self._sounded.discard(self._cards.popleft())
        self._age = 0.0

    def clear(self) -> None:
        self._cards.clear()
        self._sounded.clear()
        self._age, self._held_for, self._afterwards = 0.0, 0.0, None

    def hurry(self, seconds: float) -> None:
        """Shorten the time for which a played card or a wind-up stays. Its chip still tells of it."""
        if self.card and self.card.pending:
            self._age += seconds

    def _is_out_of_date(self, card: MomentCard) -> bool:
        if card.boss:
            return card.boss not in self._view.figures or self._view.figures[card.boss].status == "dead"
        return card.pending is not None and card.pending not in self._view.pending.values()

    def update(self, dt: float) -> None:
        if self._held_for > dt:
            self._held_for -= dt
        elif self.holds_camera:
            self.release()
        # Fast play can outrun a card, and the Master can take one back.
        while self.card and self._is_out_of_date(self.card):
            self.dismiss()
        if card := self.card:
            if card not in self._sounded and card.occasion in _SOUNDS:
                self._sounded.add(card)
                self._sound(_SOUNDS[card.occasion])
            self._age += dt
            if self._age >= CARD_SECONDS[card.occasion]:
                self.dismiss()

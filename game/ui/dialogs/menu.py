"""The base class of menus. A menu is one form, drawn over a picture or over the scene beneath."""

from collections.abc import Callable
from weakref import WeakValueDictionary

import pygame

from game.language import tr
from game.paths import ASSETS
from game.ui.core import memory
from game.ui.core.app import App, Scene
from game.ui.core.input.events import Composing, Input, PointerDown, PointerMoved, PointerUp, Press, Typed
from game.ui.core.theme import GOLD
from game.ui.render.picture_file import load_opaque
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.form import Form, TextField
from game.ui.widgets.pad_hints import hint_strip

_TALLEST_COPY = 1440  # On a screen with more rows of pixels, the battle behind a menu is kept at half size.
_PANEL_OPACITY = 212  # This opacity, out of 255, lets a picture show through the panel that covers most of it.
# A screen-sized picture is kept only while a menu shows it, as a battle needs the memory.
_backdrops: WeakValueDictionary[tuple[str, tuple[int, int]], pygame.Surface] = WeakValueDictionary()


def backdrop(name: str, size: tuple[int, int]) -> pygame.Surface:
    if (scaled := _backdrops.get((name, size))) is None:
        memory.release()
        picture = load_opaque(ASSETS / "screens" / f"{name}.jpg")
        crop = pygame.Rect((0, 0), size).fit(picture.get_rect())
        scaled = _backdrops[name, size] = pygame.transform.smoothscale(picture.subsurface(crop), size)
    return scaled


class Menu(Scene):
    picture: str | None = None
    size: tuple[float, float] = (520, 520)
    title = ""
    reload: Callable[[], None] | None = None  # is called on F5
    back_pauses = False  # whether `back` opens the pause menu

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.form = Form(app.sound.play)
        self._canvas: Canvas | None = None
        self._behind: pygame.Surface | None = None
        self._screen_size = 0, 0

    def lay_out(self) -> None:
        """Fill the form with widgets."""

    def paint(self, canvas: Canvas) -> None:
        """Draw whatever is not a widget."""

    def back(self) -> None:
        self.app.pop()

    def blank(self) -> Canvas:
        canvas = Canvas.panel(*self.size, self.app.scale, GOLD)
        if self.picture:
            canvas.surface.fill((255, 255, 255, _PANEL_OPACITY), special_flags=pygame.BLEND_RGBA_MULT)
        canvas.text(self.title.upper(), 32, 44, "stencil", 38, most=self.size[0] - 64)
        canvas.fill((32, 78, self.size[0] - 64, 1), "#3a4044")
        return canvas

    def corner(self) -> tuple[int, int]:
        """Return the screen pixel of the form's top left corner."""
        (width, height), scale = self.app.screen.size, self.app.scale
        return round(width - self.size[0] * scale) // 2, round(height - self.size[1] * scale) // 2

    def shown(self) -> None:
        self._behind = None
        self.refresh()

    @property
    def busy(self) -> bool:
        return self._canvas is None

    def refresh(self) -> None:
        self.lay_out()
        self._canvas = None

    @property
    def field(self) -> TextField | None:
        """Return the field that typed text goes to."""
        return self.form.focused if self.form.widgets and isinstance(self.form.focused, TextField) else None

    @property
    def text_area(self) -> pygame.Rect | None:
        # A handheld raises its own keyboard when text is taken, which must not happen as the focus passes a field.
        return self.on_screen(self.field.box) if self.field and not self.app.keys.on_pad else None

    @property
    def pad_hints(self) -> dict[str, str]:
        """Return what a gamepad's buttons do here, by their commands."""
        hints = {"accept": tr("Type") if self.field else tr("Choose")}
        if self.form.holds_sideways:
            hints["shoulders"] = tr("Previous, next")
        return hints | ({"start": tr("Menu")} if self.back_pauses else {"back": tr("Back")})

    def type_on_screen(self, field: TextField) -> None:
        def done(text: str) -> None:
            field.set(text)
            if field.entered:  # The button that comes next does what Enter would.
                self.form.step(1)

        self.app.navigator.open_keyboard(field, done)

    def on_screen(self, box: Box) -> pygame.Rect:
        return pygame.Rect([round(side * self.app.scale) for side in box]).move(self.corner())

    def handle(self, event: Input) -> None:
        match event:
            case Press(menu="back") | PointerDown(button="right"):
                self.back()
            case Press(menu="restart") if self.reload:
                self.reload()
            case Press(menu="start") if self.back_pauses:
                self.back()
            case Press(menu="accept", on_pad=True) if isinstance(self.form.focused, TextField):
                self.type_on_screen(self.form.focused)
            case Press():
                self.form.press(event)
                self._canvas = None
            case Typed() | Composing():
                self.form.type(event)
                self._canvas = None
            case PointerMoved((x, y)) | PointerDown((x, y)) | PointerUp((x, y)):
                (left, top), scale = self.corner(), self.app.scale
                if self.form.point(event, (x - left) / scale, (y - top) / scale):
                    self._canvas = None

    def sheet(self) -> Canvas:
        """Return the menu's canvas with its hotspots, drawing it first if it is out of date."""
        if self._canvas is None:
            self._canvas = self.blank()
            self.paint(self._canvas)
            self.form.draw(self._canvas)
        return self._canvas

    def draw(self, screen: pygame.Surface) -> None:
        if self._behind is None or self._screen_size != screen.size:
            self._behind, self._screen_size = self.background(screen), screen.size
        canvas, (left, top) = self.sheet(), self.corner()
        self.draw_behind(screen, self._behind)
        screen.blit(canvas.surface, (left - canvas.margin, top - canvas.margin))
        if self.app.keys.on_pad and (hints := self.pad_hints):
            strip = hint_strip(
                tuple(zip(map(self.app.keys.caption, hints), hints.values(), strict=True)), self.app.scale
            )
            screen.blit(strip, strip.get_rect(midbottom=screen.get_rect().midbottom))

    def draw_behind(self, screen: pygame.Surface, picture: pygame.Surface) -> None:
        if picture.size == screen.size:
            screen.blit(picture)
        else:
            pygame.transform.scale(picture, screen.size, screen)

    def background(self, screen: pygame.Surface) -> pygame.Surface:
        if self.picture:
            return backdrop(self.picture, screen.size)
        beneath = self.app.scenes[self.app.scenes.index(self) - 1]
        if isinstance(beneath, Menu):
            return beneath.background(screen)
        beneath.draw(screen)
        dimmed = pygame.transform.smoothscale_by(screen, 0.5) if screen.height > _TALLEST_COPY else screen.copy()
        dimmed.fill((90, 90, 100), special_flags=pygame.BLEND_MULT)
        return dimmed

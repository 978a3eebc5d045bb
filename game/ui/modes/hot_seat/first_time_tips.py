"""Shows a tip the first time that a player meets a ruleset, night, a boss or Infect."""

from collections.abc import Iterator

from game.engine.battle import Battle
from game.session.lessons import syllabus
from game.storage.progress import load_progress, remember
from game.ui.battle.playback.view import BattleView
from game.ui.core.app import App
from game.ui.render.camera import Camera


class FirstTimeTips:
    def __init__(self, app: App, battle: Battle, view: BattleView, camera: Camera) -> None:
        self._app, self._battle, self._view, self._camera = app, battle, view, camera
        self._unsaid = set(syllabus().tips) - load_progress()[0].tips

    def update(self) -> None:
        """Show a tip that is due, unless another notice is on the screen."""
        app = self._app
        if not self._unsaid or not app.settings.tips or app.notice_text:
            return
        if tip := next((tip for tip in self._met() if tip in self._unsaid), None):
            self._unsaid.remove(tip)
            remember("tips", tip)  # If this cannot be saved, the tip is merely shown again.
            app.tell(syllabus().tips[tip])

    def _met(self) -> Iterator[str]:
        view, figures = self._view, self._view.singled_out().values()
        yield self._battle.terms.rules
        if view.night:
            yield "night"
        if any(figure.boss and figure.status == "standing" and self._camera.shows(figure.at) for figure in figures):
            yield "boss"
        fallen = any(view.figures[who].status == "fallen" for who in self._battle.allies() if who in view.figures)
        if fallen and any(self._battle.trait_value(mob, "infects") for mob in view.mobs):
            yield "infect"

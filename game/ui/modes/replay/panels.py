"""The timeline and the buttons that replace the action bar and its chips in a replay."""

import pygame

from game.language import tr, trc
from game.ui.battle.hud.bar import HEIGHT, BottomBar, Chip, chips_panel
from game.ui.battle.hud.layout import GAP
from game.ui.battle.hud.panel import HudContext
from game.ui.battle.hud.prompts import SPEED, ChipsPanel, actions_chip
from game.ui.core.speeds import SPEEDS
from game.ui.core.theme import BONE, DIM, FAINT, GOLD, RED, RULE
from game.ui.modes.replay.position import ReplayPosition
from game.ui.widgets.canvas import Canvas, Tip

_INSET, _TRACK = 28, 66
_LABEL_ROOM = 30
_ENDINGS = {"won": tr("Mission won"), "lost": tr("Mission lost"), None: tr("The recording ends here")}
_LEGEND = tr("The numbers are rounds, and each red drop is a survivor falling or dying.")


def timeline_panel(replay: ReplayPosition, width: float, scale: float, about: str) -> Canvas:
    canvas = Canvas.panel(width, HEIGHT, scale)
    position, last = replay.position if replay.held is None else replay.held, replay.states[-1].flow

    def x_of(at: int) -> float:
        return _INSET + (width - 2 * _INSET) * at / max(1, replay.length)

    state = trc("noun", "Replay") if replay.playing else tr("Paused")
    state = _ENDINGS[last.outcome] if position == replay.length else state
    used = canvas.text(state.upper(), _INSET, 24, "label", 23, GOLD, most=width / 2 - _INSET)
    where = (
        tr("Round {n} of {last}", n=replay.states[position].flow.round, last=last.round),
        tr("order {n} of {last}", n=position, last=replay.length),
    )
    canvas.text("  ·  ".join(where), width - _INSET, 24, "body", 18, BONE, "midright", width - 2 * _INSET - used - 16)
    canvas.spot((0, 0, width, HEIGHT), tip=Tip(tr("Timeline"), about, topics=("replays",)))
    canvas.fill((_INSET, _TRACK - 4, width - 2 * _INSET, 8), RULE)
    canvas.fill((_INSET, _TRACK - 4, x_of(position) - _INSET, 8), GOLD)
    labelled = -_LABEL_ROOM * 1.0
    for start in replay.rounds:
        canvas.fill((x_of(start), _TRACK + 4, 1, 8), FAINT)
        if x_of(start) - labelled >= _LABEL_ROOM:
            labelled = x_of(start)
            canvas.text(str(replay.states[start].flow.round), labelled, _TRACK + 26, "label", 17, DIM, "center")
    for loss in replay.losses:
        canvas.icon("bleeding", x_of(loss), _TRACK - 17, 16, RED)
    canvas.fill((x_of(position) - 4, _TRACK - 12, 8, 24), BONE)
    return canvas


def position_at(replay: ReplayPosition, panel: pygame.Rect, x: int, scale: float) -> int:
    share = (x - panel.left - _INSET * scale) / (panel.width - 2 * _INSET * scale)
    return round(replay.length * max(0, min(1, share)))


class TimelinePanel(BottomBar[object]):
    def __init__(self, replay: ReplayPosition) -> None:
        self._replay = replay

    def shows(self, hud: HudContext) -> object:
        return self._replay.position, self._replay.held, self._replay.playing

    def build(self, hud: HudContext, shows: object) -> Canvas:
        about = _LEGEND if hud.app.keys.on_pad else " ".join((_LEGEND, tr("A click or a drag goes to a moment.")))
        return timeline_panel(self._replay, hud.layout.bar_width, hud.scale, about)


class ReplayChipsPanel(ChipsPanel):
    def __init__(self, replay: ReplayPosition) -> None:
        self._replay = replay

    def shows(self, hud: HudContext) -> tuple[Chip, ...]:
        def chip(command: str, label: str, about: str) -> Chip:
            return Chip(command, hud.app.keys.caption(command), label, tip=Tip(label, about, topics=("replays",)))

        play = tr("Pause") if self._replay.playing else trc("playback", "Play")
        return (
            chip("round_back", tr("Round −"), tr("Goes back to the start of a round.")),
            chip("step_back", tr("Order −"), tr("Goes back one order, and pauses.")),
            chip("play", play, tr("Stops the replay, or plays it on.")),
            chip("step_on", tr("Order +"), tr("Plays one order, and pauses.")),
            chip("round_on", tr("Round +"), tr("Goes on to the start of the next round.")),
            Chip("speed", hud.app.keys.caption("speed"), SPEEDS[hud.app.settings.speed], tip=SPEED),
            *actions_chip(hud.app.keys),
            chip("menu", tr("Exit"), tr("Leaves the replay.")),
        )

    def build(self, hud: HudContext, shows: tuple[Chip, ...]) -> Canvas:
        return chips_panel(shows, hud.layout.bar_width + GAP, hud.scale, hud.command)

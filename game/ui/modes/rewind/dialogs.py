"""The dialog that picks a turn to go back to, and the one that offers a rewind when the mission is lost."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.engine.battle import Battle
from game.language import tr, trn
from game.model import events
from game.model.components import Health, Sheet
from game.session.narration import Words, narrate
from game.session.rewind import Rewinds, TurnStart
from game.ui.battle.hud.tray import TONES
from game.ui.core.app import App
from game.ui.core.theme import BONE, CYAN, DIM, GOLD, RULE, SALMON
from game.ui.dialogs.menu import Menu
from game.ui.render.appearance import portrait_of
from game.ui.widgets import plates
from game.ui.widgets.canvas import Canvas, leading, wrap
from game.ui.widgets.form import Button
from game.ui.widgets.player_colours import colour_of
from game.ui.widgets.portraits import face
from game.ui.widgets.text_fitting import fitted

_TOP, _BOTTOM = 136, 604  # of the lists
_COLUMN, _PITCH = 280, 60  # of the turns
_DETAILS_X, _DETAILS_WIDTH = 640, 568
_TEXT = 18
_WORTH_TELLING = (
    events.RoundBegan,
    events.Attacked,
    events.TookDown,
    events.HealthChanged,
    events.TraitChanged,
    events.BarrierChanged,
    events.Appeared,
    events.BossCame,
    events.Ended,
)
_STATUSES = {"fallen": tr("fallen"), "dead": tr("dead"), "out": tr("out")}


def rewinds_left(rewinds: Rewinds) -> str:
    if rewinds.left is None:
        return tr("Rewinds are free.")
    return trn("{n} rewind is left in this mission.", "{n} rewinds are left in this mission.", rewinds.left)


@dataclass
class _TurnButton(Button):
    portrait: str = ""
    player: str = ""
    colour: str = CYAN

    def draw(self, canvas: Canvas, focused: bool) -> None:
        x, y, width, height = self.box
        side, middle = canvas.px(height - 8), y + height / 2
        canvas.plate(self.box, plates.CHOSEN if focused else plates.BUTTON, 6)
        canvas.stamp(face(self.portrait, (side, side), self.colour), x + 6, middle, "midleft")
        room = width - height - 24
        if self.player:
            room -= canvas.text(self.player, x + width - 12, middle, "body", 16, self.colour, "midright", room / 2) + 8
        canvas.text(self.label.upper(), x + height + 10, middle, "label", 23, GOLD if focused else BONE, most=room)


class RewindPicker(Menu):
    title = tr("Rewind")
    size = (1240, 700)

    def __init__(self, app: App, rewinds: Rewinds, choose: Callable[[TurnStart], None]) -> None:
        super().__init__(app)
        assert rewinds.session.recorder
        self._rewinds, self._choose, self._battle = rewinds, choose, rewinds.session.battle
        self._record = rewinds.session.recorder.record
        self._states = self._record.states()
        self.turns = rewinds.turns()
        self._rounds = sorted({turn.round for turn in self.turns})
        self.form.focus = len(self.turns) - 1

    def lay_out(self) -> None:
        columns = [[turn for turn in self.turns if turn.round == number] for number in self._rounds]
        pitch = min(_PITCH, (_BOTTOM - _TOP) / max(map(len, columns)))
        self.form.widgets = [
            self._button(turn, 32 + (_COLUMN + 12) * across, _TOP + pitch * down, pitch - 6)
            for across, column in enumerate(columns)
            for down, turn in enumerate(column)
        ]
        self.form.widgets.append(Button((32, 620, 220, 54), tr("Cancel"), self.back))

    def _button(self, turn: TurnStart, x: float, y: float, height: float) -> _TurnButton:
        battle, seating = self._battle, self._rewinds.session.seating
        button = _TurnButton((x, y, _COLUMN, height), battle.name(turn.who), partial(self._choose, turn))
        button.portrait = portrait_of(battle, turn.who)
        if seating and len(seating.squad) > 1:
            button.player, button.colour = seating.squad[turn.seat].name, colour_of(seating, turn.seat)
        return button

    def paint(self, canvas: Canvas) -> None:
        canvas.text(rewinds_left(self._rewinds), self.size[0] - 32, 46, "body", 22, GOLD, "midright", 640)
        for across, number in enumerate(self._rounds):
            is_now = number == self._battle.flow.round
            heading = tr("This round ({n})", n=number) if is_now else tr("Last round ({n})", n=number)
            canvas.text(heading.upper(), 32 + (_COLUMN + 12) * across, 110, "label", 22, DIM, most=_COLUMN)
        canvas.fill((_DETAILS_X - 18, 98, 1, _BOTTOM - 98), RULE)
        advice = tr("Cancelling costs nothing.")
        if self.form.focus < len(self.turns):
            turn = self.turns[self.form.focus]
            self._paint_details(canvas, turn)
            advice = tr("Choose a turn to go back to its start. The same orders will roll the same dice.")
            if turn.is_undo:
                advice = tr("Undo reaches the start of this turn, so going back to it uses no rewind.")
        fitted(canvas, advice, (276, 635, self.size[0] - 308, 48), 19, DIM)

    def _paint_details(self, canvas: Canvas, turn: TurnStart) -> None:
        heading = tr("Since {name}'s turn began", name=self._battle.name(turn.who))
        canvas.text(heading.upper(), _DETAILS_X, 110, "label", 22, DIM, most=_DETAILS_WIDTH)
        y: float = _TOP
        if changes := self.health_changes(turn):
            y = fitted(canvas, "  ".join(changes), (_DETAILS_X, y, _DETAILS_WIDTH, 104), 20, SALMON) + 8
            canvas.fill((_DETAILS_X, y, _DETAILS_WIDTH, 1), RULE)
            y += 8
        lines = [[(words.text, TONES[words.tone]) for words in line] for line in self.story(turn)]
        wrapped = [wrap(line, _DETAILS_WIDTH, _TEXT, canvas.scale) for line in lines]
        room, cut = int((_BOTTOM - y) // leading(_TEXT)), 0
        while sum(map(len, wrapped[cut:])) + bool(cut) > room:
            cut += 1
        if cut:
            earlier = trn("{n} earlier event, and then:", "{n} earlier events, and then:", cut)
            wrapped[:cut] = [[[(earlier, DIM)]]]
        canvas.lines([row for line in wrapped for row in line], _DETAILS_X, y, _TEXT)

    def health_changes(self, turn: TurnStart) -> list[str]:
        """Say how each survivor's health differs from what it was when the turn began."""
        battle, entities, changes = self._battle, self._states[turn.position].entities, []
        for who in battle.allies():
            parts = entities[who - 1] if who <= len(entities) else ()
            if then := next((part for part in parts if isinstance(part, Health)), None):
                was, now = (_health_words(battle, who, health) for health in (then, battle.get(who, Health)))
                if was != now:
                    changes.append(tr("{name} was {was}, and is {now}.", name=battle.name(who), was=was, now=now))
        return changes

    def story(self, turn: TurnStart) -> list[list[Words]]:
        """Return the main events that going back to the turn takes back."""
        lines: list[list[Words]] = []
        for entry in self._record.entries[turn.position :]:
            for event in entry.events:
                lines += [line for line in _told(self._battle, event) if [line] != lines[-1:] or not _is_move(event)]
        return lines or [[Words(tr("Nobody in the squad has moved or fought."))]]


def _is_move(event: events.Event) -> bool:
    return isinstance(event, events.Moved)


def _told(battle: Battle, event: events.Event) -> list[list[Words]]:
    if isinstance(event, events.Moved) and event.who in battle.allies():
        return [[Words(tr("{name} moves.", name=battle.name(event.who)))]]
    noticed = isinstance(event, events.MobStirred) and event.cause is not None
    return narrate(battle, event) if noticed or isinstance(event, _WORTH_TELLING) else []


def _health_words(battle: Battle, who: int, health: Health) -> str:
    return _STATUSES.get(health.status) or tr(
        "at {health} of {full} health", health=health.wounds, full=battle.get(who, Sheet).wounds
    )


class RewindOffer(Menu):
    title = tr("Mission lost")
    size = (680, 316)
    back_pauses = True

    def __init__(
        self,
        app: App,
        rewinds: Rewinds,
        verdict: str,
        rewind: Callable[[], None],
        accept: Callable[[], None],
        pause: Callable[[], None],
    ) -> None:
        super().__init__(app)
        self._rewinds, self._verdict, self._rewind, self._accept, self._pause = rewinds, verdict, rewind, accept, pause

    def lay_out(self) -> None:
        self.form.widgets = [
            Button((32, 234, 300, 54), tr("Rewind"), self._rewind, primary=True),
            Button((348, 234, 300, 54), tr("Accept the loss"), self._accept),
        ]

    def back(self) -> None:
        """Open the pause menu, so that a click or key that was meant to skip an animation decides nothing."""
        self._pause()

    def paint(self, canvas: Canvas) -> None:
        y = fitted(canvas, self._verdict, (32, 98, 616, 58), 22, SALMON)
        offer = tr("You can go back to a turn of this round or the last.")
        fitted(canvas, f"{offer} {rewinds_left(self._rewinds)}", (32, y + 10, 616, 56), 20)

"""The panel that asks the mission's question. It takes the place of the action bar until it is answered."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.engine.phrases import in_sentence
from game.language import tr
from game.model.orders import Choose
from game.session.session import Session
from game.systems.story.deeds import item_given
from game.systems.story.questions import asking_deed, open_question
from game.ui.battle.draw.wording import STIRS
from game.ui.battle.hud.bar import BottomBar
from game.ui.battle.hud.panel import HudContext
from game.ui.battle.hud.speakers import SpeakerLook, look_of, paint_speaker
from game.ui.core.input.keys import Keys
from game.ui.core.theme import BONE, GOLD, GREEN, ORANGE
from game.ui.widgets import plates
from game.ui.widgets.canvas import SHADOW, Box, Canvas, Tip, leading, measure
from game.ui.widgets.text_fitting import size_to_fit, wrap_whole

_PAD, _FACE, _HEAD, _TEXT = 12, 76, 36, 20
_ANSWER, _GAP = 54, 6
_ASKING = plates.Metal(GOLD, "#332c1c", "#101316")


class Answer(NamedTuple):
    label: str
    warning: str
    gift: str
    about: str  # what its items do


class Question(NamedTuple):
    text: str
    speaker: SpeakerLook
    answers: tuple[Answer, ...]
    how: str = ""  # how to answer


def answers_of(session: Session, labels: tuple[str, ...]) -> tuple[Answer, ...]:
    battle, answers = session.battle, []
    for number, (label, option) in enumerate(zip(labels, asking_deed(battle).options, strict=True), 1):
        stirs = session.preview(Choose(number)).stirs
        items = [battle.content.traits[item_given(battle, deed.give)] for deed in option.do if deed.give]
        gift = tr("Gives: {items}", items=", ".join(in_sentence(item.name) for item in items)) if items else ""
        about = "\n".join(dict.fromkeys(f"{item.name}: {item.text}" for item in items))
        answers.append(Answer(label, STIRS[stirs] if stirs else "", gift, about))
    return tuple(answers)


def how_to_answer(count: int, keys: Keys) -> str:
    return keys.worded(
        tr("Click an answer, or press 1 or 2") if count == 2 else tr("Click an answer, or press 1 to {n}", n=count),
        tr("{directions} picks an answer, and {confirm} gives it"),
    )


def question_panel(question: Question, width: float, scale: float, choose: Callable[[int], None]) -> Canvas:
    speaker, count = question.speaker, len(question.answers)
    left = _PAD + (_FACE + 12 if speaker.name else 4)
    rows = wrap_whole([(question.text, BONE)], width - left - 16, _TEXT, scale)
    top = max(_HEAD + leading(_TEXT) * len(rows), _PAD + _FACE if speaker.name else 0) + 10
    canvas = Canvas(width, top + (_ANSWER + _GAP) * -(-count // 2) + _PAD - _GAP, scale, SHADOW)
    plates.cast_shadow(canvas.surface, canvas.rect((0, 0, width, canvas.height)), canvas.margin)
    canvas.plate((0, 0, width, canvas.height), _ASKING, 10)
    paint_speaker(canvas, speaker, _PAD, _PAD, _FACE)
    used = canvas.text(question.how.upper(), width - 16, 21, "label", 16, GOLD, "midright", width / 2)
    canvas.text(speaker.name.upper(), left, 21, "label", 21, speaker.colour, most=width - left - used - 28)
    canvas.lines(rows, left, _HEAD, _TEXT)
    each = (width - 2 * _PAD - _GAP) / 2
    for n, answer in enumerate(question.answers):
        box = _PAD + (each + _GAP) * (n % 2), top + (_ANSWER + _GAP) * (n // 2), each, _ANSWER
        _paint_answer(canvas, answer, n + 1, box)
        no_undo = tr("{warning}. This cannot be undone.", warning=answer.warning) if answer.warning else ""
        text = "\n".join(filter(None, (answer.label, answer.about)))
        tip = Tip(tr("Answer {n}", n=n + 1), text, no_undo, ("events",))
        canvas.spot(box, partial(choose, n + 1), tip)
    return canvas


def _paint_answer(canvas: Canvas, answer: Answer, number: int, box: Box) -> None:
    x, y, width, height = box
    canvas.plate(box, plates.BUTTON, 8)
    canvas.text(str(number), x + 19, y + height / 2, "stencil", 26, GOLD, "center")
    left, room = x + 38, width - 46
    size = size_to_fit(canvas, answer.label, "body", (20, 18, 16, 14), room)
    noted = answer.warning or answer.gift
    canvas.text(answer.label, left, y + (17 if noted else height / 2 - 1), "body", size, BONE, most=room)
    both = f"{answer.warning}   {answer.gift}".upper()
    size = 16 if measure(both, "label", 16, canvas.scale) + 12 <= room else 14
    for note, colour in ((answer.warning, ORANGE), (answer.gift, GREEN)):
        if note:
            used = canvas.text(note.upper(), left, y + 39, "label", size, colour, most=max(20, room)) + 12
            left, room = left + used, room - used


class QuestionPanel(BottomBar[Question]):
    _kept: tuple[int, Question] | None = None  # Previewing the answers is too slow to repeat in every frame.

    def applies(self, hud: HudContext) -> bool:
        return hud.controller.shows_question

    def never_waits(self, hud: HudContext) -> bool:
        return True

    def shows(self, hud: HudContext) -> Question:
        if self._kept is None or self._kept[0] != hud.controller.changes:
            asked = open_question(hud.battle)
            assert asked
            question = Question(asked.text, look_of(hud.battle, *asked.speaker), answers_of(hud.session, asked.labels))
            self._kept = hud.controller.changes, question
        return self._kept[1]._replace(how=how_to_answer(len(self._kept[1].answers), hud.app.keys))

    def topics(self, hud: HudContext) -> tuple[str, ...]:
        return ("events",)

    def build(self, hud: HudContext, shows: Question) -> Canvas:
        return question_panel(shows, hud.layout.bar_width, hud.scale, hud.builder.answer)

"""Draws the parts that several of the campaign's screens share."""

from collections.abc import Sequence
from itertools import chain, repeat

from game.content.briefing import may_be_dark
from game.content.schema import Mission
from game.engine.career.creator import CharacterSummary
from game.engine.wording import Stat
from game.language import tr, trn
from game.model.party import Member, NewsLine
from game.ui.core.theme import BONE, CYAN, DIM, GOLD, GREEN, RULE, SALMON
from game.ui.widgets import plates
from game.ui.widgets.canvas import Box, Canvas, Phrase, Tip, leading, measure, wrap
from game.ui.widgets.portraits import face
from game.ui.widgets.text_fitting import clipped, fitted, size_to_fit

TONES = {"plain": BONE, "good": GREEN, "bad": SALMON}
_TRACK = "#363b3e"

_TERM_INDENT, _TERM_GAP = 38, 6
_BRIEFING_SIZES = range(19, 12, -1)


def deeds_of(member: Member) -> str:
    return ", ".join([trn("{n} mission", "{n} missions", member.deeds.missions), kills(member.deeds.kills)])


def kills(number: int) -> str:
    return trn("{n} kill", "{n} kills", number)


def rank(level: int, summary: CharacterSummary) -> str:
    return tr("Level {level} {calling}", level=level, calling=summary.title)


def line_tips(summary: CharacterSummary) -> list[Tip]:
    topics = chain(summary.topics, repeat("card"))
    return [Tip(name, text, topics=(topic,)) for (name, text), topic in zip(summary.lines, topics, strict=False)]


def character_tip(name: str, summary: CharacterSummary, gear: Sequence[Tip] = ()) -> Tip:
    things = [*line_tips(summary), *gear]
    topics = (f"figure.{summary.figure}", *(topic for thing in things for topic in thing.topics), "growth")
    return Tip(name, f"{summary.title}: {', '.join(thing.title for thing in things)}.", topics=topics)


def level_tip(level: int, progress: str) -> Tip:
    return Tip(tr("Level {level}", level=level), progress, topics=("growth",))


def heading(canvas: Canvas, text: str, x: float, y: float, width: float, colour: str = GOLD) -> None:
    used = canvas.text(text.upper(), x, y, "label", 20, colour, most=width) + 12
    if used < width:
        canvas.fill((x + used, y, width - used, 1), RULE)


def picture(canvas: Canvas, portrait_name: str, box: Box, colour: str = CYAN, spent: bool = False) -> None:
    rect = canvas.rect(box)
    canvas.surface.blit(face(portrait_name, rect.size, colour, spent), rect)


def bar(canvas: Canvas, box: Box, share: float, colour: str) -> None:
    x, y, width, height = box
    canvas.fill(box, _TRACK)
    if share > 0:
        canvas.fill((x, y, width * min(1, share), height), colour)


def progress(levels: Sequence[int], level: int, xp: float) -> tuple[float, str]:
    """Return the share of the way to the next level, and its caption."""
    if level >= len(levels):
        return 1, tr("{xp} XP", xp=round(xp))
    if xp >= levels[level]:
        return 1, tr("{xp} XP: rises next mission", xp=round(xp))
    share = (xp - levels[level - 1]) / (levels[level] - levels[level - 1])
    return share, tr("{xp} / {needed} XP", xp=round(xp), needed=levels[level])


def figures(canvas: Canvas, numbers: Sequence[tuple[str, str]], box: Box, topic: str) -> None:
    """Draw a row of large numbers over their labels."""
    x, y, width, height = box
    each = (width + 10) / max(1, len(numbers))
    for n, (label, number) in enumerate(numbers):
        middle = x + each * n + each / 2 - 5
        canvas.plate((x + each * n, y, each - 10, height), plates.WELL)
        canvas.spot((x + each * n, y, each - 10, height), tip=Tip(label, number, topics=(topic,)))
        canvas.text(number, middle, y + height * 0.38, "stencil", height * 0.42, GOLD, "center", each - 20)
        canvas.text(label.upper(), middle, y + height * 0.78, "label", 17, DIM, "center", each - 20)


def stat_boxes(canvas: Canvas, stats: Sequence[Stat], x: float, y: float, width: float, across: int) -> float:
    """Draw stats in a grid of boxes, and return the y at which they end."""
    each = (width + 4) / across
    for n, stat in enumerate(stats):
        left, top = x + each * (n % across), y + 54 * (n // across)
        canvas.plate((left, top, each - 4, 50), plates.WELL, 4)
        canvas.spot((left, top, each - 4, 50), tip=Tip(stat.label, stat.meaning, topics=("card",)))
        canvas.text(stat.label.upper(), left + each / 2 - 2, top + 13, "label", 15, DIM, "center", each - 8)
        canvas.text(stat.text, left + each / 2 - 2, top + 34, "label", 24, BONE, "center", each - 8)
    return y + 54 * -(-len(stats) // across)


def rules_of(canvas: Canvas, summary: CharacterSummary, box: Box) -> None:
    """Draw each weapon and rule with its text. If there is no room for that, draw only their names, with tooltips."""
    x, y, width, height = box
    size = 16
    full = [wrap([(f"{name}  ", GOLD), (text, DIM)], width, size, canvas.scale) for name, text in summary.lines]
    if sum(len(rows) * leading(size) + 5 for rows in full) <= height:
        for rows, tip in zip(full, line_tips(summary), strict=True):
            canvas.spot((x, y, width, len(rows) * leading(size)), tip=tip)
            y = canvas.lines(rows, x, y, size) + 5
        return
    tall, wide = min(34, height / -(-len(summary.lines) // 2)), width / 2 + 2
    for n, tip in enumerate(line_tips(summary)):
        left, top = x + wide * (n % 2), y + tall * (n // 2)
        canvas.plate((left, top, wide - 4, tall - 4), plates.WELL, 4)
        snug = size_to_fit(canvas, tip.title, "body", (size, 14), wide - 20)
        canvas.text(tip.title, left + 10, top + tall / 2 - 2, "body", snug, GOLD, most=wide - 16)
        canvas.spot((left, top, wide - 4, tall - 4), tip=tip)


def note_rows(notes: Sequence[NewsLine], width: float, scale: float) -> list[tuple[bool, NewsLine]]:
    """Break notes into rows for `draw_notes`, and say of each row whether it begins a note."""
    return [
        (n == 0, NewsLine("".join(text for text, _ in row), note.tone))
        for note in notes
        for n, row in enumerate(wrap([(note.text, BONE)], width - 20, 18, scale))
    ]


def draw_notes(canvas: Canvas, rows: Sequence[tuple[bool, NewsLine]], x: float, y: float) -> float:
    for first, note in rows:
        if first:
            canvas.icon("face_down", x + 5, y + 13, 9, TONES[note.tone])
        canvas.text(note.text, x + 20, y + 12, "body", 18, TONES[note.tone])
        y += 26
    return y


def explain(canvas: Canvas, tip: Tip, box: Box, codex_hint: str) -> None:
    """Draw a tip in a box of its own."""
    x, y, width, height = box
    canvas.plate(box, plates.WELL)
    hint = codex_hint if tip.topics else ""
    room = width - 16 - canvas.text(hint, x + width - 16, y + 22, "body", 16, CYAN, "midright", width / 3)
    used = canvas.text(tip.title.upper(), x + 16, y + 22, "label", 23, GOLD, most=width / 2)
    canvas.text(tip.warning, x + 34 + used, y + 23, "body", 17, SALMON, most=room - used - 50)
    fitted(canvas, tip.text, (x + 16, y + 38, width - 32, height - 42), 17)


def terms(canvas: Canvas, texts: Sequence[str], box: Box, marks: Sequence[tuple[str, Tip]], size: int = 19) -> None:
    """Draw a few sentences, each after an icon."""
    x, y, width, height = box
    for n, ((icon, tip), text) in enumerate(zip(marks, texts, strict=True)):
        room = box[1] + height - y - (leading(size) + _TERM_GAP) * (len(texts) - n - 1)
        canvas.icon(icon, x + 12, y + leading(size) / 2, size + 3, GOLD)
        canvas.spot((x - 4, y - 2, 36, 28), tip=tip)
        y = fitted(canvas, text, (x + _TERM_INDENT, y, width - _TERM_INDENT, room), size) + _TERM_GAP


def light_icon(mission: Mission) -> str:
    return "moon" if may_be_dark(mission) else "sun"


def briefing(canvas: Canvas, key: str, mission: Mission, box: Box) -> None:
    """Draw a mission's briefing and its terms, in the largest type in which they all fit."""
    x, y, width, height = box

    def height_of(text: str, room: float, size: int) -> float:
        return len(wrap([(text, BONE)], room, size, canvas.scale)) * leading(size) + _TERM_GAP

    def terms_height(size: int) -> float:
        return sum(height_of(text, width - _TERM_INDENT, size) for text in mission.terms)

    fitting = (n for n in _BRIEFING_SIZES if height_of(mission.briefing, width, n) + terms_height(n) <= height)
    size = next(fitting, _BRIEFING_SIZES[-1])
    room = max(height - terms_height(size) - _TERM_GAP, 3 * leading(size))
    top = clipped(canvas, mission.briefing, (x, y, width, room), size) + 2 * _TERM_GAP
    marks = (
        (
            "diamond",
            Tip(tr("Objective"), tr("What the squad must do to win."), topics=(f"mission.{key}", "objectives")),
        ),
        ("clock", Tip(tr("Round limit"), tr("How long the mission may last."), topics=("objectives", "round"))),
        (
            light_icon(mission),
            Tip(tr("Day or night"), tr("At night a survivor cannot shoot as far."), topics=("night",)),
        ),
    )
    terms(canvas, mission.terms, (x, top, width, y + height - top), marks, size)


def phrases(canvas: Canvas, notes: Sequence[Phrase], box: Box) -> None:
    """Draw short coloured notes, one to a row if there is room and otherwise several to a row."""
    x, y, width, height = box
    rows = max(1, int(height // 19))
    each = max(1, -(-len(notes) // rows))
    for n in range(0, len(notes), each):
        left = x
        for text, colour in notes[n : n + each]:
            if x + width - left > 24:
                left += (
                    canvas.text(text, left, y + 10 + 19 * (n // each), "body", 15, colour, most=x + width - left) + 9
                )


def caption(canvas: Canvas, text: str, box: Box, colour: str) -> None:
    """Draw a caption on one line or, if it does not fit, in smaller type on up to two."""
    x, y, width, height = box
    if measure(text, "body", 18, canvas.scale) <= width:
        canvas.text(text, x, y + height / 2, "body", 18, colour)
    elif measure(text, "body", 15, canvas.scale) <= width or height < 2 * leading(15):
        canvas.text(text, x, y + height / 2, "body", 15, colour, most=width)
    else:
        clipped(canvas, text, (x, y + height / 2 - leading(15), width, 2 * leading(15)), 15, colour)

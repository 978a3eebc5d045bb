"""The choice of the Zombie Master's handicap, and the advice beside it."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from game.language import tr
from game.model.seats import Seating
from game.session.running_score import Standing, evening_rules, suggested_handicap
from game.ui.widgets.canvas import Box
from game.ui.widgets.form import Choice


def threat_text(handicap: float) -> str:
    return f"{handicap:.0%}"


def handicap_choice(box: Box, seating: Seating, changed: Callable[[Seating], None]) -> Choice[float]:
    master = seating.master
    assert master
    options = {
        handicap: tr("{share} threat", share=threat_text(handicap))
        for handicap in sorted({*evening_rules().handicaps, master.handicap})
    }

    def choose(handicap: float) -> None:
        changed(replace(seating, master=replace(master, handicap=handicap)))

    return Choice(box, tr("Handicap"), options, master.handicap, choose)


def handicap_advice(standings: Sequence[Standing], seating: Seating) -> str:
    assert seating.master
    about = tr("It scales all the threat points that {player} has as Master.", player=seating.master.name)
    if (suggested := suggested_handicap(standings, seating)) is None:
        return about
    return " ".join((tr("The evening's score suggests {share}.", share=threat_text(suggested)), about))

"""The two rows of a set-up screen that choose the squad's opponent: the director's switch and the Master's bot."""

from collections.abc import Callable

from game.ai.master import MASTERS
from game.language import tr
from game.ui.widgets.canvas import Box
from game.ui.widgets.form import Choice, Widget
from game.ui.widgets.grid_form import FixedValue

_SWITCH = {True: tr("On"), False: tr("Off: tabletop")}
_ABOUT_SWITCH = {
    True: tr("The Zombie Master buys mobs and plays cards. Noise and time raise an alarm that pays for them."),
    False: tr("The tabletop's own schedule: new mobs come on a clock that you can see, with no cards, alarm or moans."),
}


def director_row(box: Box, is_on: bool, changed: Callable[[bool], None]) -> tuple[Widget, str]:
    """Return the switch and its explanation."""
    return Choice(box, tr("Director"), _SWITCH, is_on, changed), _ABOUT_SWITCH[is_on]


def master_row(
    box: Box, master: str, changed: Callable[[str], None], director: bool, versus: bool
) -> tuple[Widget, str]:
    """Return the choice of bot and its explanation. With `versus`, a player has the seat."""
    label = tr("Master's stand-in") if versus else tr("Zombie Master")
    if not director:
        about = tr("The schedule and the dice send the mobs. Switch the director on to choose a bot.")
        return FixedValue(box, label, tr("The schedule")), about
    about = MASTERS[master].about
    if versus:
        about = f"{tr('It takes the turns that the player leaves to the computer.')} {about}"
    return Choice(box, label, {key: bot.name for key, bot in MASTERS.items()}, master, changed), about

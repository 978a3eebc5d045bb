"""Words for an order that wins the mission."""

from game.language import tr
from game.session.danger.report import Win

WINS = tr("Wins as the turn ends")


def forgone(win: Win) -> list[str]:
    return [tr("Not done: {task}.", task=label.removesuffix(".")) for label in win.forgone]

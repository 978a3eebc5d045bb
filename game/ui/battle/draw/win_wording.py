"""Words for an order that wins the mission, and for the objectives that are left undone."""

from game.language import tr
from game.session.danger.report import Win

WINS = tr("Wins as the turn ends")


def not_done(label: str) -> str:
    return tr("Not done: {task}.", task=label.removesuffix("."))


def forgone(win: Win) -> list[str]:
    return [not_done(label) for label in win.forgone]

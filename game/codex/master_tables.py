"""The codex's tables of the Zombie Master's cards and the bosses' wind-ups."""

from collections.abc import Iterator

from game.codex.example_figures import ExampleFigures
from game.codex.page_parts import Block, Cell, Heading, Link, Prose, TablePart
from game.content.delayed_effects import DelayedEffect
from game.language import tr
from game.systems.master.wind_ups import wind_up_of


def cards_table(examples: ExampleFigures) -> list[Block]:
    rows = [[card.name, _in_full(card), card.advice] for card in examples.content.delayed.cards.values()]
    return [TablePart((tr("Card"), tr("A round later"), tr("Its answer")), rows)]


def wind_ups_table(examples: ExampleFigures) -> list[Block]:
    rows: list[list[Cell]] = []
    for kind in (kind for kind, undead in examples.battle.kinds.items() if undead.boss_of):
        effect = _wind_up(examples, kind)
        rows.append([Link(f"figure.{kind}"), effect.name, _in_full(effect)])
    return [TablePart((tr("Boss"), tr("Wind-up"), tr("Effect")), rows)]


def wind_up_blocks(examples: ExampleFigures, kind: str) -> list[Block]:
    effect = _wind_up(examples, kind)
    heading = tr("With the director on, it winds up: {effect}", effect=effect.name)
    return [Heading(heading), Prose(_in_full(effect)), Prose(effect.advice, aside=True)]


def _wind_up(examples: ExampleFigures, kind: str) -> DelayedEffect:
    return examples.content.delayed.wind_ups[wind_up_of(examples.battle, kind)]


def _in_full(effect: DelayedEffect) -> str:
    return " ".join((effect.text, *_numbers(effect)))


def _numbers(effect: DelayedEffect) -> Iterator[str]:
    if effect.hurts:
        share = f"{effect.hurts.share:.0%}"
        yield tr("On a {need}+ it takes {share} of whole health.", need=effect.hurts.on, share=share)
    if effect.catches:
        yield tr('The mark reaches {inches}".', inches=f"{effect.radius:g}")
    if effect.distance:
        yield tr('It is played {inches}" or more from the squad.', inches=f"{effect.distance:g}")
    if effect.range:
        yield tr('Its range is {inches}".', inches=f"{effect.range:g}")

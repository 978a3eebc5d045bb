"""The tables that a rule page may ask for by name. Every chance is computed from the rule that the game rolls."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

from game.board.board import Terrain
from game.codex.example_figures import ExampleFigures
from game.codex.master_tables import cards_table, wind_ups_table
from game.codex.page_parts import Block, Cards, Cell, Heading, Link, TablePart, cards_under_heading, span
from game.dice.dice import pool
from game.dice.explore import chance_of, explore
from game.engine.ruleset import Test
from game.language import tr, trc, trn
from game.session.alarm_preview import ALARM_CAUSES
from game.systems.reactions import reaction_for

_EDGES = tr("Disadvantage"), trc("neither advantage nor disadvantage", "Plain"), tr("Advantage")


def _reactions(examples: ExampleFigures) -> list[Block]:
    chances = explore(lambda dice: reaction_for(examples.battle, sum(pool(dice, "reaction", 2))))
    rows: list[list[Cell]] = [
        [span(*reaction.rolls), reaction.name, reaction.unarmed, reaction.text, chances.get(key, Fraction(0))]
        for key, reaction in examples.content.numbers.reactions.items()
    ]
    return [TablePart(("2D6", tr("Armed"), tr("Unarmed"), tr("The mob"), tr("Chance")), rows)]


def _answers(examples: ExampleFigures) -> list[Block]:
    rows = [[span(*one.rolls), one.moaning, one.advice] for one in examples.content.numbers.reactions.values()]
    return [TablePart(("2D6", tr("Unarmed"), tr("Its answer")), rows)]


def _alarm(examples: ExampleFigures) -> list[Block]:
    rows = [[ALARM_CAUSES[cause], str(points)] for cause, points in examples.content.numbers.alarm.points.items()]
    return [TablePart((tr("Adds to the alarm"), tr("Points")), rows)]


def _alarm_pay(examples: ExampleFigures) -> list[Block]:
    numbers = examples.content.numbers
    pays = [(level.name, level.threat * numbers.alarm.pays) for level in numbers.difficulties.values()]
    pays.append((tr("Normal, in a hold"), numbers.alarm.pays_in_a_hold))
    rows = [[name, f"{round(pay / numbers.director.usual_price, 1):g}"] for name, pay in pays]
    return [TablePart((tr("Difficulty"), tr("Mobs for each level")), rows)]


def _tools(examples: ExampleFigures) -> list[Block]:
    return [Cards(list(dict.fromkeys(f"trait.{tool}" for tools in examples.tools.values() for tool in tools)))]


def _new_mobs(examples: ExampleFigures) -> list[Block]:
    totals = explore(lambda dice: sum(pool(dice, "kind", 2)))
    rows: list[list[Cell]] = [
        [span(low, high), Link(f"figure.{kind}"), sum((totals[n] for n in totals if low <= n <= high), Fraction(0))]
        for kind, (low, high) in examples.content.numbers.master.kinds.items()
    ]
    return [TablePart(("2D6", tr("Mob"), tr("Chance")), rows)]


def _rounds(low: int, high: int) -> str:
    return trn("{span} round", "{span} rounds", high, span=span(low, high))


def _difficulties(examples: ExampleFigures) -> list[Block]:
    levels = examples.content.numbers.difficulties.values()
    rows = [[level.name, _rounds(min(level.gap), max(level.gap)), level.describe()] for level in levels]
    return [TablePart((tr("Difficulty"), tr("Between mobs"), tr("In play")), rows)]


def _directors_difficulties(examples: ExampleFigures) -> list[Block]:
    rows = [[level.name, level.describe(director=True)] for level in examples.content.numbers.difficulties.values()]
    return [TablePart((tr("Difficulty"), tr("In play")), rows)]


def _bosses(examples: ExampleFigures) -> list[Block]:
    return [Cards([f"figure.{kind}" for kind, undead in examples.battle.kinds.items() if undead.boss_of])]


def _epithets(examples: ExampleFigures) -> list[Block]:
    epithets = examples.content.numbers.bosses.epithets.items()
    rows: list[list[Cell]] = [[name, Link(f"trait.{key}"), examples.content.traits[key].text] for key, name in epithets]
    return [TablePart((tr("Name"), tr("Extra rule"), tr("Effect")), rows)]


def _cover(examples: ExampleFigures) -> list[Block]:
    places = {
        Terrain.RUBBLE: (trc("terrain", "Rubble"), tr("Standing in it")),
        Terrain.BARRICADE: (tr("Barricade"), tr("On it, or beside it when the shot crosses it")),
        Terrain.WINDOW: (trc("terrain", "Window"), tr("Beside it, when the shot crosses it")),
    }
    rows = [[*where, examples.ruleset.wording.describe_cover(cover)] for cover, where in places.items()]
    return [TablePart((tr("Cover"), tr("Where"), tr("Effect")), rows)]


def _actions(examples: ExampleFigures) -> list[Block]:
    return [Cards([f"action.{do}" for do in examples.ruleset.actions])]


def _stats(examples: ExampleFigures) -> list[Block]:
    battle, card = examples.battle, examples.ruleset.wording.stat_boxes
    living = [
        *examples.career.creator.summary(examples.member.recruit).stats,
        *card(battle, min(examples.survivors.values())),
    ]
    blocks: list[Block] = []
    known: set[str] = set()
    for heading, stats in (tr("Survivors"), living), (tr("The undead"), card(battle, min(examples.undead.values()))):
        rows = []
        for stat in stats:
            if stat.label not in known:
                known.add(stat.label)
                rows.append([stat.label, stat.meaning.split("\n")[0]])
        blocks += [Heading(heading), TablePart((tr("Box"), tr("Meaning")), rows)] if rows else []
    return blocks


def _forcing(examples: ExampleFigures) -> list[Block]:
    def row(kind: str, survivor: int) -> list[Cell]:
        tests = (Test(survivor, "force", edge > 0, edge < 0) for edge in (-1, 0, 1))
        return [Link(f"figure.{kind}"), *(chance_of(partial(examples.ruleset.test, examples.battle, t)) for t in tests)]

    rows = [row(kind, survivor) for kind, survivor in examples.survivors.items()]
    if all(other[1:] == rows[0][1:] for other in rows):
        rows = [[tr("Anyone"), *rows[0][1:]]]
    return [TablePart((tr("Forcing a gate"), *_EDGES), rows)]


def _three_dice(examples: ExampleFigures) -> list[Block]:
    spreads = [
        explore(lambda dice, edge=edge: dice.keep("check", 3 + abs(edge), 3, edge >= 0))  # type: ignore[misc]
        for edge in (-1, 0, 1)
    ]
    rows: list[list[Cell]] = [
        [tr("{need} or more", need=need), *(sum((odds[n] for n in odds if n >= need), Fraction(0)) for odds in spreads)]
        for need in range(6, 16)
    ]
    return [TablePart((tr("The dice need"), *_EDGES), rows)]


def _nerve(examples: ExampleFigures) -> list[Block]:
    rows: list[list[Cell]] = [
        [Link(f"figure.{kind}"), chance_of(partial(examples.ruleset.keeps_nerve, examples.battle, survivor, 0))]
        for kind, survivor in examples.survivors.items()
    ]
    return [TablePart((tr("Ready-made survivor"), tr("Keeps their nerve")), rows)]


def _levels(examples: ExampleFigures) -> list[Block]:
    levels = examples.career.growth.levels
    return [TablePart((tr("Level"), *map(str, range(2, len(levels) + 1))), [[tr("XP"), *map(str, levels[1:])]])]


def _trees(examples: ExampleFigures) -> list[Block]:
    trees: dict[str, list[str]] = {}  # A long tree arrives in several parts with the same name.
    for tree in examples.trees:
        trees.setdefault(tree.name, []).extend(f"pick.{pick.id}" for pick in tree.picks)
    return [block for name, picks in trees.items() for block in cards_under_heading(name, picks)]


def _camp(examples: ExampleFigures) -> list[Block]:
    options = examples.career.camp.options(examples.party)
    return [TablePart((tr("In camp"), tr("Effect")), [[option.name, option.text] for option in options])]


def _budgets(examples: ExampleFigures) -> list[Block]:
    budgets = examples.career.creator.budgets(examples.member.recruit)
    rows = [[budget.label, str(budget.total)] for budget in budgets]
    return [TablePart((tr("{name}'s budget", name=examples.member.name), tr("Points")), rows)] if rows else []


def _classes(examples: ExampleFigures) -> list[Block]:
    return [Cards([f"figure.{kind}" for kind in examples.classes])]


def _settings(examples: ExampleFigures) -> list[Block]:
    rows = [[one.label, name, text] for one in examples.career.settings for name, text in one.choices.values()]
    return [TablePart((tr("At set-up"), tr("Choice"), tr("Effect")), rows)]


TABLES: dict[str, Callable[[ExampleFigures], list[Block]]] = {
    "reactions": _reactions,
    "answers": _answers,
    "alarm": _alarm,
    "alarm_pay": _alarm_pay,
    "tools": _tools,
    "new_mobs": _new_mobs,
    "difficulties": _difficulties,
    "directors_difficulties": _directors_difficulties,
    "cards": cards_table,
    "wind_ups": wind_ups_table,
    "bosses": _bosses,
    "epithets": _epithets,
    "cover": _cover,
    "actions": _actions,
    "stats": _stats,
    "forcing": _forcing,
    "three_dice": _three_dice,
    "nerve": _nerve,
    "levels": _levels,
    "trees": _trees,
    "camp": _camp,
    "budgets": _budgets,
    "classes": _classes,
    "settings": _settings,
}

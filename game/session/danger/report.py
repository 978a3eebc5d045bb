"""The results of looking ahead: each survivor's incoming odds, and each mob's course."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.board.board import Cell
from game.session.moan_preview import Moan
from game.systems.horde.forecast import Forecast

SLIM_CHANCE = 0.001  # stands for something that can happen, but too rarely to be measured


class Risk(NamedTuple):
    """What may happen to one survivor before their turn in the next round. For the fallen, `hurt` is being fed on."""

    hurt: float = 0.0
    falls: float = 0.0
    mobs: tuple[int, ...] = ()  # those that attack in a course of events that was followed
    unlikely: tuple[int, ...] = ()  # those that could attack only after dice too unlikely to follow
    may_still_act: bool = False  # they have a turn to come in this round, and the odds are for doing nothing in it
    marks: tuple[int, ...] = ()  # the cards and wind-ups that may hurt them
    marking_mobs: tuple[int, ...] = ()  # those whose bosses made these marks
    comrades: tuple[int, ...] = ()  # the survivors whose fire or traps may hurt them
    revived: bool = False  # they have fallen, but the order puts them back on their feet

    @property
    def all_mobs(self) -> tuple[int, ...]:
        return tuple(dict.fromkeys((*self.mobs, *self.marking_mobs, *self.unlikely)))


def worst_of(risks: Sequence[Risk]) -> Risk:
    """Return the highest of the odds, with everyone and everything that any of the risks names."""

    def named(field: str) -> tuple[int, ...]:
        return tuple(dict.fromkeys(who for risk in risks for who in getattr(risk, field)))

    return Risk(
        hurt=max(risk.hurt for risk in risks),
        falls=max(risk.falls for risk in risks),
        mobs=named("mobs"),
        unlikely=tuple(mob for mob in named("unlikely") if mob not in named("mobs")),
        may_still_act=any(risk.may_still_act for risk in risks),
        marks=named("marks"),
        marking_mobs=named("marking_mobs"),
        comrades=named("comrades"),
        revived=risks[0].revived,
    )


class MobMove(NamedTuple):
    """One activation of a mob, as it goes if nobody falls and as few figures as possible are destroyed."""

    round: int
    plan: Forecast
    struck: tuple[int, ...]  # the survivors at whom it aims a blow or a shot
    ends: Mapping[int, Cell]  # where each of its figures ends up
    hunts: bool  # afterwards
    moan: Moan | None = None
    lurk_zone: frozenset[Cell] = frozenset()  # afterwards
    breaks: Cell | None = None  # a door, a gate or a barricade
    burns: bool = False  # it crosses burning ground
    wind_up: str = ""  # the name of its boss's wind-up, which strikes first
    caught: tuple[int, ...] = ()  # those whom the wind-up may hurt
    piled: int = 0  # the rounds for which it has piled up, unless it now gives that up
    steerable: bool = False  # a person who is the Master will be asked to steer it


class Win(NamedTuple):
    """The mission is sure to be won as the active survivor's turn ends."""

    forgone: tuple[str, ...]  # the labels of the optional objectives that would be left undone


class Danger(NamedTuple):
    risks: Mapping[int, Risk]  # of every survivor on the board, standing or fallen
    courses: Mapping[int, tuple[MobMove, ...]]  # of the mobs that are near enough to matter
    win: Win | None = None
    joins: Mapping[int, int] = {}  # each mob that will merge as the round ends, and the mob that it joins
    watched_tanks: frozenset[int] = frozenset()  # the fuel tanks that the active survivor's overwatch may set off

    def risk(self, survivor: int) -> Risk:
        return self.risks.get(survivor, Risk())

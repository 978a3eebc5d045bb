"""The table of phases agrees with the processors, and only the battle writes its own fields."""

import ast
import re
from pathlib import Path

import game
from game.engine.step_loop import System
from game.model.round_state import Step
from game.systems.round_order import PHASES


def test_every_kind_of_step_is_a_phase():
    assert set(PHASES) == set(Step.__subclasses__())


def test_every_processor_runs_in_exactly_the_phases_that_it_declares():
    declared = {(system, step) for system in System.__subclasses__() for step in system.steps}
    assert {(system, step) for step, systems in PHASES.items() for system in systems} == declared


def test_nothing_outside_the_battle_assigns_its_fields():
    writes = [
        f"{file.name}:{node.lineno}"
        for file in Path(game.__file__).parent.rglob("*.py")
        if "battle" in (source := file.read_text(encoding="utf-8"))
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Attribute | ast.Subscript) and not isinstance(node.ctx, ast.Load)
        if re.search(r"battle\.\w+(\[.*\])?$", ast.unparse(node))
    ]
    assert writes == []

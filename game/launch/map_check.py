"""Finds what would spoil a mission on a board, by setting each mission up on it with the code that play uses."""

import math

import numpy as np

from game.board.board import SOLID, Board, Cell, Site, Terrain
from game.board.ground import ground_of
from game.content.content import load_content
from game.content.goals import reinforcements_of
from game.content.schema import Mission
from game.dice.dice import DiceState
from game.engine.battle import Battle
from game.errors import BadInput
from game.model.round_state import BattleOptions
from game.rulesets import DEFAULT
from game.session.battle_setup import MAX_SQUAD, deploy, empty_battle, ready_squad
from game.systems.leaving import way_out
from game.systems.master.reinforcements import entrances
from game.systems.master.setup import set_up
from game.systems.story.board_checks import needs_own_map
from game.systems.zones import ANY_WAY, zones_of
from game.tiled.locations import Warnings, quoted

MISSION_SIZE = 40, 24  # These are the longer side and the shorter side, in inches.
OPEN_A_WAY = "open a way with a gap, a door or a gate, or a ladder where the floor changes"


class MapCheck:
    def __init__(self, board: Board, origin: Cell = (0, 0)) -> None:
        """Check the board. Warnings use Tiled's coordinates, in which the top left cell is `origin`."""
        self.warnings = Warnings()
        # This marks the cells that a squad can reach from the deploy area.
        self.reached = np.zeros((board.width, board.height), bool)
        self.troubles: list[Site] = []
        self._board, self._origin = board, origin
        self._paths = ground_of(board).paths(ANY_WAY)
        self._check_size()
        self._check_ladders()
        content = load_content()
        if start := zones_of(board, content.numbers.master.margin, False).deploy:
            regions = self._paths.regions()
            self.reached = regions == regions[start[0]]
            for key, mission in content.missions.items():
                if not needs_own_map(mission):
                    self._check_mission(key, mission)
            self._check_sites(start[0])
        else:
            self.warnings.add("the board", "no route across, as the squad has nowhere to start; clear some ground")

    def _check_size(self) -> None:
        (length, breadth), width, height = MISSION_SIZE, self._board.width, self._board.height
        if max(width, height) < length or min(width, height) < breadth:
            self.warnings.add(
                "the board",
                f"{width} by {height} is too small for the missions, which want {length} by {breadth} "
                "or more, either way round; enlarge it with Map > Resize Map",
            )

    def _check_ladders(self) -> None:
        board = self._board
        for cell in board.cells_of(Terrain.LADDER):
            if not any(board.floor(step) > board.floor(cell) for step in self._paths.steps(cell)):
                self._fault(
                    Site("ladder", cell),
                    "this ladder leads nowhere; paint it on the lower floor, beside an open cell one floor higher",
                )

    def _check_mission(self, key: str, mission: Mission) -> None:
        """Check the map as the mission's first board. Any later boards only need to exist."""
        further = [self._board] * (min(mission.boards) - 1)
        battle = empty_battle(BattleOptions(DEFAULT, key), self._board, DiceState(1), further)
        try:
            deploy(battle, ready_squad(battle, MAX_SQUAD))
        except BadInput as error:
            self.warnings.add(mission.name, str(error))
            return
        self._check_route(battle, mission)
        self._check_room_for_mobs(battle, mission)

    def _check_room_for_mobs(self, battle: Battle, mission: Mission) -> None:
        """Warn if there is no room for later mobs, or for half of the first ones.

        The dice may leave a mob or two out even on a sound map.
        """
        left_out, start = set_up(battle, mission), self._cell(_start(battle))
        if left_out and left_out >= len(battle.mobs()):
            inches, lacking = mission.distance, "the mobs"
        elif (later := reinforcements_of(mission)) and not entrances(battle, later):
            inches, lacking = battle.numbers.master.edge_distance, "later mobs on an edge"
        else:
            return
        self.warnings.add(
            f'{mission.name} ({inches:g}")',
            f"there is no room for {lacking} that far from the start ({start}); "
            "give the squad more ground that it can walk to",
        )

    def _check_route(self, battle: Battle, mission: Mission) -> None:
        if not (exits := way_out(battle)):
            return
        field = self._paths.field(exits)
        walk = min(field[battle.cell(survivor)] for survivor in battle.standing_allies())
        pace = battle.numbers.combat.actions * battle.numbers.movement.move
        is_marked = any(goal.holds(min(exits)) for goal in self._board.sites_of("goal"))
        if walk < math.inf and math.isinf(self._paths.field(exits, battle.obstacles)[_start(battle)]):
            self.warnings.add(mission.name, "a fuel tank blocks every route across, until it is shot; move it aside")
        elif walk == math.inf and not is_marked:  # `_check_sites` reports each marked goal that has no route.
            start, edge = self._cell(_start(battle)), self._edge_of(exits, _start(battle))
            self.warnings.add(
                mission.name, f"no route across from the start ({start}) to the {edge} edge; {OPEN_A_WAY}"
            )
        elif mission.rounds and pace * max(mission.rounds) < walk < math.inf:
            rounds = max(mission.rounds)
            self.warnings.add(
                mission.name,
                f'the shortest route across is {walk:.0f}", and {rounds} rounds of running cover {pace * rounds}" '
                "at most; shorten it, or mark a nearer goal",
            )

    def _edge_of(self, cells: frozenset[Cell], start: Cell) -> str:
        (x, y), board = min(cells), self._board
        if board.width >= board.height:
            return "east" if x > start[0] else "west"
        return "south" if y > start[1] else "north"

    def _check_sites(self, start: Cell) -> None:
        board = self._board
        ground = np.zeros_like(self.reached)
        ground[tuple(np.array(ground_of(board).standable).T)] = True
        for site in board.sites:
            reach = 1 if site.type == "cache" else 0  # A cache can be searched from beside it.
            has_ground, is_reached = ground[_span(site)].any(), self.reached[_span(site, reach)].any()
            if site.type in ("deploy", "goal", "base") and not has_ground:
                self._fault(site, f"this {site.type} has nowhere to stand, so it is ignored; move it onto open ground")
            elif site.type == "goal" and not is_reached:
                self._fault(site, f"no route across to it from the start ({self._cell(start)}); {OPEN_A_WAY}")
            elif site.type == "goal" and site.holds(start):
                self._fault(site, "the squad starts on its way out; move the deploy and the goal apart")
            elif site.type in ("spawn", "base") and not is_reached:
                self._fault(site, f"this {site.type} is sealed off from the squad; move it, or {OPEN_A_WAY}")
            elif site.type in ("tank", "salvage", "medkit", "civilian", "sleepers") and board.letter(site.at) in SOLID:
                terrain = Terrain(board.letter(site.at)).name.lower()
                thing = "marker" if site.type == "sleepers" else site.type
                self._fault(site, f"this {thing} is inside a {terrain}; move it onto open ground")
            elif site.type in ("salvage", "medkit", "civilian", "cache") and not is_reached:
                self._fault(site, f"the squad cannot reach this {site.type}; move it, or {OPEN_A_WAY}")

    def _fault(self, site: Site, complaint: str) -> None:
        self.troubles.append(site)
        words = site.type, site.name and quoted(site.name), "at", self._cell(site.at)
        self.warnings.add(" ".join(filter(None, words)), complaint)

    def _cell(self, cell: Cell) -> str:
        return f"cell {cell[0] + self._origin[0]}, {cell[1] + self._origin[1]}"


def _start(battle: Battle) -> Cell:
    return battle.cell(battle.standing_allies()[0])


def _span(site: Site, margin: int = 0) -> tuple[slice, slice]:
    (x, y), (width, height) = site.at, site.size
    return slice(max(0, x - margin), x + width + margin), slice(max(0, y - margin), y + height + margin)

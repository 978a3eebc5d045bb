"""Places one of every figure on an empty board, so that the codex can ask the ruleset about them."""

from fractions import Fraction
from itertools import count

from game.board.board import Board, Terrain
from game.dice.dice import DiceState
from game.dice.explore import chance_of
from game.engine.ruleset import Character
from game.engine.strike import Situation, Strike
from game.model.components import Sheet, Weapon
from game.model.party import Party
from game.model.roster import Recruit
from game.model.round_state import BattleOptions, Mod
from game.rulesets import load_career
from game.session.battle_setup import MAX_SQUAD, empty_battle
from game.systems.entity_factory import enlist, raise_mob
from game.systems.tool_readiness import tools_of

_APART = 3  # The figures stand this many inches apart, so that none assists another.
_SIDE = 96


class ExampleFigures:
    def __init__(self, rules: str, mods: tuple[Mod, ...]) -> None:
        self.rules, self.mods, self.career = rules, mods, load_career(rules, mods)
        board = Board((Terrain.OPEN * _SIDE,) * _SIDE, ("0" * _SIDE,) * _SIDE)
        self.battle = battle = empty_battle(BattleOptions(rules, mods=mods), board, DiceState(0))
        self.content = battle.content
        self.ruleset = ruleset = battle.ruleset
        self.weapons = self.content.read(f"{rules}/weapons.toml", dict[str, Weapon])
        self._cells = ((n * _APART % _SIDE, n * _APART // _SIDE * _APART) for n in count())

        self.recruits = {kind: self._example(kind) for kind in ruleset.characters.classes if self._is_offered(kind)}
        self.classes = {kind: self._character(recruit) for kind, recruit in self.recruits.items()}
        self.survivors = {kind: enlist(battle, kind, one, next(self._cells)) for kind, one in self.classes.items()}
        self.tools = {kind: tools_of(battle, survivor) for kind, survivor in self.survivors.items()}
        self.kinds = {kind: ruleset.characters.undead(kind, {}, 1) for kind in battle.kinds}
        self.toughened = {kind: ruleset.characters.undead(kind, {}, MAX_SQUAD) for kind in battle.kinds}
        self.undead = {kind: self.stand(one) for kind, one in self.kinds.items()}

        party = Party((), options={setting.id: setting.chosen({}) for setting in self.career.settings})
        self.member = self.career.growth.enlist(party, ruleset.characters.ready_made[0], 1)
        self.party = Party((self.member,), options=party.options)
        self.trees = self.career.growth.trees(self.party, self.member)
        self.fields = self.career.creator.fields(self.member.recruit)
        # A rank may share its id, and even its name, with another ruleset's trait.
        ranks = {field.id for field in self.fields if field.options is not None}
        offered = [pick.id for tree in self.trees for pick in tree.picks if pick.id not in ranks]
        traits = self.content.traits
        self.learnable = {key: traits[key] for key in offered if key in traits}
        self._harms: dict[Strike, Fraction] = {}

    def stand(self, undead: Character) -> int:
        mob = raise_mob(self.battle, undead.kind, undead.kind, [(undead, next(self._cells))], "start")
        return self.battle.members(mob)[0]

    def _is_offered(self, kind: str) -> bool:
        fields = self.career.creator.fields(self.ruleset.characters.ready_made[0])
        return any(isinstance(field.options, dict) and kind in field.options for field in fields)

    def _example(self, kind: str) -> Recruit:
        return next(
            (recruit for recruit in self.ruleset.characters.ready_made if recruit.kind == kind), Recruit("", kind)
        )

    def _character(self, recruit: Recruit) -> Character:
        return self.ruleset.characters.survivor(recruit.kind, recruit.skills, recruit.set, recruit.weapon)

    def shot(self, attacker: int, target: int, weapon: Weapon | None = None) -> Fraction | str:
        """Return the chance that one shot harms a target in the open."""
        if gun := weapon or self.battle.get(attacker, Sheet).main:
            return self._harm(
                self.ruleset.strike(self.battle, attacker, target, Situation(gun, sure=gun.shape != "shot"))
            )
        return "–"

    def blow(self, attacker: int, target: int) -> Fraction | str:
        """Return the chance that the first blow of a melee does harm."""
        strikes = self.ruleset.blows(self.battle, attacker, target, Situation())
        return self._harm(strikes[0]) if strikes else "–"

    def _harm(self, strike: Strike) -> Fraction:
        if strike not in self._harms:
            self._harms[strike] = chance_of(lambda dice: strike.roll(dice).wounds > 0)
        return self._harms[strike]

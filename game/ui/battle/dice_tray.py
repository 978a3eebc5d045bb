"""Which dice lie in the tray."""

from typing import NamedTuple

from game.dice.dice import Throw
from game.engine.battle import Battle
from game.model import events
from game.model.components import Tank
from game.session.narration import harm_words, label, reaction_name


class Tray(NamedTuple):
    title: str = ""
    throws: tuple[Throw, ...] = ()
    verdict: str = ""
    undead: bool = False


class DiceTray:
    def __init__(self, battle: Battle) -> None:
        self._battle = battle
        self.shown, self.age = Tray(), 0.0
        self._kept: dict[int, Tray] = {}  # each survivor's opening dice, shown again after a hold

    def show(self, event: events.Event) -> None:
        if isinstance(event, events.RoundBegan):
            self._kept.clear()
        if tray := self._tray_for(event):
            self.shown, self.age = tray, 0.0
            if isinstance(event, events.Rolled) and event.quiet and not tray.undead:
                self._kept.setdefault(event.who, tray)

    def _tray_for(self, event: events.Event) -> Tray | None:
        battle = self._battle
        match event:
            case events.Rolled(who, title, throws, verdict) if title != "Initiative":
                return Tray(f"{title}  ·  {label(battle, who)}", throws, verdict, who not in battle.squad())
            case events.Attacked(style, strikes, by, weapon) if any(strike.throws for strike in strikes):
                wounds = sum(strike.wounds for strike in strikes)
                title = f"{weapon.name if weapon else style}  ·  {label(battle, battle.mob_of(by) or by)}"
                throws = tuple(throw for strike in strikes for throw in strike.throws)
                verdict = harm_words(battle, wounds) if wounds else "no harm"
                if all(battle.world.find(strike.target, Tank) for strike in strikes):
                    verdict = "hit" if wounds else "missed"
                return Tray(title, throws, verdict, by not in battle.squad())
            case events.Intended(mob, intent) if intent.reaction:
                throws = tuple(Throw("reaction", face) for face in intent.faces)
                verdict = reaction_name(battle, mob, intent.reaction)
                return Tray(f"Reaction  ·  {battle.name(mob)}", throws, verdict, undead=True)
            case events.Activated(who):
                return self._kept.get(who)
        return None

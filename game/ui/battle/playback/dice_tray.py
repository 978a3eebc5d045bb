"""Decides which dice the tray shows."""

from typing import NamedTuple

from msgspec.structs import replace

from game.dice.dice import Throw
from game.engine.battle import Battle
from game.engine.phrases import in_sentence
from game.language import tr, trc
from game.model import events
from game.model.components import Tank
from game.session.narration import harm_words, label, other_effects, reaction_name, side_in, yields_to_a_charge

_STYLES = {
    "shot": tr("Shot"),
    "template": tr("Flame"),
    "blast": tr("Blast"),
    "fire": tr("Burning ground"),
    "melee": tr("Melee"),
    "hazard": tr("Harm"),
    "feed": tr("Feeding"),
}
_ROLLS = {  # These are the rolls that the tray shows under every ruleset.
    "initiative": trc("roll", "initiative"),
    "run": trc("roll", "run"),
    "sight": trc("roll", "sight × 3"),
    "test": trc("roll", "test"),
    "reaction": trc("roll", "reaction"),
    "slow": trc("roll", "slow"),
    "scatter": trc("roll", "scatter"),
    "direction": trc("roll", "direction"),
    "drift": trc("roll", "drift"),
    "stray": trc("roll", "stray"),
    "chase": trc("roll", "chase"),
    "pull": trc("roll", "pull"),
    "crawl": trc("roll", "crawl"),
    "mist": trc("roll", "mist"),
    "harm": trc("roll", "harm"),
    "nerve": trc("roll", "nerve"),
}


class Tray(NamedTuple):
    title: str = ""
    throws: tuple[Throw, ...] = ()
    verdict: str = ""
    undead: bool = False
    names: tuple[tuple[str, str], ...] = ()  # Each pair is a roll's label or skill, and its caption.


class DiceTray:
    """Keeps an attack's dice until the next attack, or until a round has passed without one.

    Any other roll in that time is shown small, under them.
    """

    def __init__(self, battle: Battle) -> None:
        self._battle = battle
        self.shown, self.age = Tray(), 0.0
        self.aside: Tray | None = None
        self._kept: dict[int, Tray] = {}  # Each survivor's opening dice are kept, to be shown again after a hold.
        self._of_attack = False
        self._is_recent = False  # whether there has been an attack in this round
        self._acting: int | None = None
        self._has_attacked = False  # whether the tray shows an attack of this activation

    def update(self, dt: float) -> None:
        self.age += dt

    def clear(self) -> None:
        self._kept.clear()
        self.shown, self.aside, self._of_attack = Tray(), None, False
        self._has_attacked = False

    def show(self, event: events.Event) -> None:
        for part in self._by_side(event):
            self._show(part)

    def _by_side(self, event: events.Event) -> list[events.Event]:
        """Split blows that both sides struck at once, with the acting side's first."""
        if not (isinstance(event, events.Attacked) and event.style == "melee" and event.strikes):
            return [event]
        squad = self._battle.allies()
        sides = self._acting in squad, self._acting not in squad
        parts = (tuple(one for one in event.strikes if (one.attacker in squad) == side) for side in sides)
        return [replace(event, strikes=strikes, by=strikes[0].attacker) for strikes in parts if strikes]

    def _show(self, event: events.Event) -> None:
        if isinstance(event, events.RoundBegan):
            self._kept.clear()
            self._of_attack, self._is_recent = self._of_attack and self._is_recent, False
        elif isinstance(event, events.Activated):
            self._acting, self._has_attacked = event.who, False
        if tray := self._tray_for(event):
            labels = {throw.label for throw in tray.throws} | {t.against.word for t in tray.throws if t.against}
            tray = tray._replace(names=tuple((each, self._caption(each)) for each in sorted(labels)))
            is_attack = isinstance(event, events.Attacked) and not self._is_lesser_reply(event)
            self._has_attacked |= is_attack
            self._is_recent |= is_attack
            if self._of_attack and not is_attack:
                self.aside = tray
            else:
                self.shown, self.aside, self.age, self._of_attack = tray, None, 0.0, is_attack
            if isinstance(event, events.Rolled) and event.quiet and not tray.undead:
                self._kept.setdefault(event.who, tray)

    def _is_lesser_reply(self, attack: events.Attacked) -> bool:
        """Return whether these are blows back that harm no survivor, and so must not replace the attack."""
        squad = self._battle.allies()
        replies = attack.style == "melee" and (attack.by in squad) != (self._acting in squad)
        return replies and self._has_attacked and not any(s.wounds and s.target in squad for s in attack.strikes)

    def _caption(self, roll: str) -> str:
        word = roll.rpartition(".")[2]
        return self._battle.ruleset.wording.labels.get(word) or _ROLLS.get(word, "")

    def _tray_for(self, event: events.Event) -> Tray | None:
        battle = self._battle
        match event:
            case events.Rolled(who, title, throws, verdict) if event.id != "initiative":
                return Tray(
                    f"{title}  ·  {label(battle, who)}", _with_best_sight(throws), verdict, who not in battle.allies()
                )
            case events.Attacked(style, strikes, by, weapon) if any(strike.throws for strike in strikes):
                at_figures = [strike for strike in strikes if not battle.world.find(strike.target, Tank)]
                wounds = sum(strike.wounds for strike in at_figures or strikes)
                title = f"{weapon.name if weapon else _STYLES[style]}  ·  {label(battle, side_in(battle, event, by))}"
                title = _STYLES[style] if battle.world.find(by, Tank) else title
                if style == "hazard":
                    title = battle.name(by)
                if style == "fire":
                    title = f"{_STYLES[style]}  ·  {label(battle, event.mobs.get(strikes[0].target) or by)}"
                throws = tuple(throw for strike in strikes for throw in strike.throws)
                effects = [harm_words(battle, wounds)] * bool(wounds) + other_effects(strikes)
                verdict = ", ".join(effects) or tr("no harm")
                if not at_figures:
                    verdict = trc("outcome", "hit") if wounds else tr("missed")
                return Tray(title, throws, verdict, by not in battle.allies())
            case events.Intended(mob, intent) if intent.reaction:
                throws = tuple(Throw("reaction", face) for face in intent.faces)
                verdict = reaction_name(battle, mob, intent.reaction)
                if yields_to_a_charge(battle, intent.reaction):
                    verdict = tr("Charge or {reaction}", reaction=in_sentence(verdict))
                # With the director on, the reactions' longer names leave room only for the mob's.
                title = battle.name(mob) if battle.terms.director else f"{tr('Reaction')}  ·  {battle.name(mob)}"
                return Tray(title, throws, verdict, undead=True)
            case events.Activated(who):
                return self._kept.get(who)
        return None


def _with_best_sight(throws: tuple[Throw, ...]) -> tuple[Throw, ...]:
    """Mark as dropped each pair of sight dice but the best, which is the one that counts."""
    places = [n for n, throw in enumerate(throws) if throw.label == "sight"]
    pairs = [places[n : n + 2] for n in range(0, len(places), 2)]
    best = max(pairs, key=lambda pair: sum(throws[n].face for n in pair), default=[])
    return tuple(t._replace(dropped=True) if n in places and n not in best else t for n, t in enumerate(throws))

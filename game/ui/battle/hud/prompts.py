"""What the rows above the action bar offer and advise, at each point of an activation."""

from game.codex.figures import weapon_topic
from game.model.components import Sheet, Turn
from game.session.session import Session
from game.storage.settings import Settings
from game.systems.objectives import beacon_of, may_leave, needed_out
from game.ui.battle.desk import Desk
from game.ui.battle.hud.bar import Chip
from game.ui.battle.pilot import Pilot
from game.ui.keys import Keys
from game.ui.kit.canvas import Tip
from game.ui.kit.theme import BONE, CYAN, GOLD, GREEN, SALMON
from game.ui.menus.options import SPEEDS

_MARCH = Tip("Squad march", "Walks everyone toward a place, halting before anyone would be noticed.", topics=("march",))
_WAIT = Tip(
    "Wait until contact",
    "Everyone stands on overwatch, round after round, until a mob comes for them.",
    topics=("march",),
)
_MOBILE = Tip(
    "Stay mobile",
    "Shoot without any bonus for standing still, so as to be free to move afterwards.",
    topics=("action.shoot",),
)
_ASKS = {"shoot": "Choose a target", "melee": "Choose a mob", "use": "Choose what to use", "hold": "Choose when to act"}


def chips_of(session: Session, desk: Desk, pilot: Pilot, keys: Keys, settings: Settings) -> tuple[Chip, ...]:
    if desk.choices:
        return tuple(Chip(n, "", choice.label, n == desk.chosen) for n, choice in enumerate(desk.choices))
    battle, active, on = session.battle, session.battle.flow.active, pilot.listening
    chips, playing = [], not pilot.chairs.squad_is_bots
    if playing:
        undo = Tip(
            "Undo",
            "Takes back an order that rolled no die and stirred no mob.",
            "" if session.can_undo else session.no_undo,
            ("actions",),
        )
        chips += [
            Chip(
                "march",
                keys.caption("march"),
                "Squad march",
                desk.mode == "march" or bool(pilot.destination),
                _MARCH,
                on,
            ),
            Chip("undo", keys.caption("undo"), "Undo", tip=undo, enabled=on and session.can_undo),
        ]
    if playing and battle.mission and (battle.mission.goal in ("hold", "purge") or beacon_of(battle)):
        chips.insert(
            1, Chip("wait", keys.caption("wait"), "Wait", bool(pilot.march) and not pilot.destination, _WAIT, on)
        )
    if on and active and (sidearm := battle.get(active, Sheet).sidearm):
        swap = Tip(
            sidearm.name,
            f"Shoot with it in place of the main weapon: {battle.ruleset.describe(sidearm)}.",
            topics=(weapon_topic(sidearm),),
        )
        chips.append(Chip("sidearm", keys.caption("sidearm"), sidearm.name, desk.arm is not None, swap))
    if on and active and battle.value(active, "plants") and not battle.get(active, Turn).moved:
        chips.append(Chip("mobile", keys.caption("mobile"), "Stay mobile", desk.mobile, _MOBILE))
    if on and active and may_leave(battle, active):
        chips.append(
            Chip(
                "stay",
                keys.caption("stay"),
                "Stay",
                tip=Tip("Stay", "Ends the activation without leaving.", topics=("objectives",)),
            )
        )
    if pilot.chairs.all_bots:
        chips += [
            Chip("end", keys.caption("end"), "Play" if pilot.paused else "Pause", pilot.paused),
            Chip("step", keys.caption("step"), "Step"),
            Chip("seat", keys.caption("seat"), "Take over"),
        ]
    return *chips, *usual_chips(keys, settings)


def usual_chips(keys: Keys, settings: Settings) -> tuple[Chip, ...]:
    speed = Chip("speed", keys.caption("speed"), f"Speed {SPEEDS[settings.speed]}")
    return speed, Chip("help", keys.caption("help"), "Help"), Chip("menu", "ESC", "Menu")


def advice_of(session: Session, desk: Desk, pilot: Pilot, keys: Keys) -> tuple[str, str] | None:
    battle, active = session.battle, session.battle.flow.active
    if pilot.notice:
        return pilot.notice, BONE if pilot.captions and pilot.notice == pilot.captions[-1][1] else SALMON
    if desk.counsel:
        return desk.counsel.words + f" {keys.caption('confirm')} does it. Esc dismisses." * (desk.chosen == 0), CYAN
    if pilot.march:
        return f"The squad is {'marching' if pilot.destination else 'waiting'}. Click or press Esc to halt.", CYAN
    if not pilot.listening or active is None:
        return None
    chosen = next((action.name for action in desk.actions if action.command == desk.mode != "move"), None)
    if chosen:
        ask = f"{chosen}: aim inside the gold line, and" if desk.area else f"{_ASKS.get(desk.mode, chosen)}:"
        return f"{ask} click, or {keys.caption('next')} and {keys.caption('confirm')}. Esc cancels.", GOLD
    if desk.mode == "march":
        return "Click where the squad should go, on the board or the minimap. Esc cancels.", CYAN
    if may_leave(battle, active):
        return (
            f"{keys.caption('end')} gets {battle.name(active)} out. {keys.caption('stay')} stays to cover the rest.",
            GREEN,
        )
    if pilot.ending_in is not None and session.can_undo:
        return f"No actions left: ending the turn. {keys.caption('undo')} undoes.", BONE
    if len(battle.survivors("out")) >= needed_out(battle):
        return "Enough are out to win this board. Bring the rest out if you can.", GREEN
    if pilot.changes == 0:
        return "Click inside the blue line to move. Hover first to see who would notice.", BONE
    return None

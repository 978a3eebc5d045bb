"""What the rows above the action bar offer and advise, at each point of a turn."""

import pygame

from game.ai.march import March
from game.ai.wait_for_contact import is_worth_waiting
from game.codex.figure_pages import weapon_topic
from game.engine.battle import Battle
from game.language import tr, trc, trn
from game.model.components import Sheet, Turn
from game.session.session import Session
from game.storage.settings import Settings
from game.systems.carrying import burden_of
from game.systems.initiative import can_act
from game.systems.leaving import abandoned_by, may_leave, needed_out
from game.ui.battle.draw.win_wording import forgone, not_done
from game.ui.battle.hud import bar
from game.ui.battle.hud.bar import Chip
from game.ui.battle.hud.layout import MARGIN
from game.ui.battle.hud.panel import HudContext, Panel
from game.ui.battle.input.order_builder import OrderBuilder
from game.ui.battle.input.turn_controller import TurnController
from game.ui.battle.input.turn_ending import TurnEnding
from game.ui.core.input.keys import Keys
from game.ui.core.speeds import SPEEDS
from game.ui.core.theme import BONE, CYAN, GOLD, GREEN, SALMON
from game.ui.widgets.canvas import Canvas, Tip

_MARCH = Tip(
    tr("Squad march"),
    tr("Walks everyone toward a place, halting before anyone would be noticed or caught."),
    topics=("march",),
)
_JOIN = Tip(tr("Join in"), tr("Lets another player's march or wait use your turns until it halts."), topics=("seats",))
_PRESS_ON = Tip(tr("Press on"), tr("Marches on to the same place, despite what halted it."), topics=("march",))
_WAIT = Tip(
    tr("Wait until contact"),
    tr("Everyone stands on overwatch, round after round, until a mob comes for them."),
    topics=("march",),
)
_MOBILE = Tip(
    tr("Stay mobile"),
    tr("Shoot without any bonus for standing still, so as to be free to move afterwards."),
    topics=("action.shoot",),
)
_ASKS = {
    "shoot": tr("Choose a target"),
    "melee": tr("Choose a mob"),
    "use": tr("Choose what to use"),
    "hold": tr("Choose when to act"),
}
_STAY = Tip(tr("Stay"), tr("Ends the turn without leaving."), topics=("objectives",))
_PAUSE = Tip(tr("Pause"), tr("Stops the bots between two decisions, or lets them play on."), topics=("seats",))
_STEP = Tip(tr("Step"), tr("Pauses, and lets the bot make one more decision."), topics=("seats",))
_TAKE_OVER = Tip(tr("Take over"), tr("Gives you the seat whose turn it is."), topics=("seats",))
SPEED = Tip(tr("Animation speed"), tr("Changes how fast moves and attacks are shown."), topics=("screen",))
_ACTIONS = Tip(tr("Actions"), tr("Moves from the board to the buttons and panels, and back."), topics=("screen",))
_HELP = Tip(tr("Help"), tr("How to play, and the controls."), topics=("screen",))
_MENU = Tip(tr("Menu"), tr("Pauses the battle, to save it, change the settings or leave."), topics=("screen",))


def chips_of(
    session: Session, builder: OrderBuilder, controller: TurnController, keys: Keys, settings: Settings
) -> tuple[Chip, ...]:
    if builder.choices:
        return tuple(Chip(n, "", choice.label, n == builder.chosen) for n, choice in enumerate(builder.choices))
    battle, active, on = session.battle, session.battle.flow.active, controller.listening
    chips, playing = [], not controller.seat_state.squad_is_bots
    if playing:
        undo = Tip(
            tr("Undo"),
            tr("Takes back an order that rolled no die and stirred no mob."),
            "" if session.can_undo else session.no_undo,
            ("actions",),
        )
        marching = builder.mode == "march" or bool(controller.destination)
        chips += [
            Chip("march", keys.caption("march"), tr("Squad march"), marching, _MARCH, on),
            Chip("undo", keys.caption("undo"), tr("Undo"), tip=undo, enabled=on and session.can_undo),
        ]
    if playing and is_worth_waiting(battle):
        chips.insert(
            1,
            Chip(
                "wait",
                keys.caption("wait"),
                tr("Wait"),
                bool(controller.march) and not controller.destination,
                _WAIT,
                on,
            ),
        )
    if on and controller.onward:
        label, tip = (_JOIN.title, _JOIN) if controller.invited_by else (tr("Press on"), _PRESS_ON)
        chips.insert(1, Chip("press_on", keys.caption("press_on"), label, bool(controller.invited_by), tip))
    if on and active and (sidearm := battle.get(active, Sheet).sidearm):
        swap = Tip(
            sidearm.name,
            tr(
                "Shoot with it in place of the main weapon: {profile}.",
                profile=battle.ruleset.wording.describe_weapon(sidearm),
            ),
            topics=(weapon_topic(sidearm),),
        )
        chips.append(Chip("sidearm", keys.caption("sidearm"), sidearm.name, builder.arm is not None, swap))
    if on and active and battle.trait_value(active, "plants") and not battle.get(active, Turn).moved:
        chips.append(Chip("mobile", keys.caption("mobile"), tr("Stay mobile"), builder.mobile, _MOBILE))
    if on and active and may_leave(battle, active):
        chips.append(Chip("stay", keys.caption("stay"), tr("Stay"), tip=_STAY))
    if controller.seat_state.all_bots:
        chips += [
            Chip(
                "end",
                keys.caption("end"),
                trc("playback", "Play") if controller.paused else tr("Pause"),
                controller.paused,
                _PAUSE,
            ),
            Chip("step", keys.caption("step"), tr("Step"), tip=_STEP),
            Chip("seat", keys.caption("seat"), tr("Take over"), tip=_TAKE_OVER),
        ]
    return *chips, *usual_chips(keys, settings)


def actions_chip(keys: Keys) -> tuple[Chip, ...]:
    """Return the chip that shows a gamepad's way to the panels, if one is in use."""
    return (Chip("actions", keys.caption("actions"), _ACTIONS.title, tip=_ACTIONS),) * keys.on_pad


def usual_chips(keys: Keys, settings: Settings) -> tuple[Chip, ...]:
    speed = Chip("speed", keys.caption("speed"), tr("Speed {speed}", speed=SPEEDS[settings.speed]), tip=SPEED)
    menu = Chip("menu", keys.caption("menu"), tr("Menu"), tip=_MENU)
    if keys.on_pad:  # The row has no room for Help as well, and the menu offers it.
        return *actions_chip(keys), speed, menu
    return speed, Chip("help", keys.caption("help"), tr("Help"), tip=_HELP), menu


def advice_of(
    session: Session, builder: OrderBuilder, controller: TurnController, keys: Keys
) -> tuple[str, str] | None:
    battle, active = session.battle, session.battle.flow.active
    if controller.notice:
        return controller.notice, SALMON if controller.notice_warns else BONE
    if builder.move_hint:
        offer = keys.worded(
            tr("{key} does it. Esc dismisses.", key=keys.caption("confirm")),
            tr("{confirm} does it. {cancel} dismisses."),
        )
        return builder.move_hint.words + f" {offer}" * (builder.chosen == 0), CYAN
    if controller.march:
        doing = tr("The squad is marching.") if controller.destination else tr("The squad is waiting.")
        return " ".join((doing, keys.worded(tr("Click or press Esc to halt."), tr("{cancel} halts.")))), CYAN
    if not controller.listening or active is None or controller.must_answer:
        return None
    if builder.unconfirmed:
        again = tr("{key} again to go ahead. Esc cancels.", key=keys.caption(builder.mode))
        again = keys.worded(again, tr("{confirm} goes ahead. {cancel} cancels."))
        return f"{_why_ask(battle, builder, controller)} {again}", SALMON
    chosen = next((action.name for action in builder.actions if action.command == builder.mode != "move"), None)
    if chosen:
        return _how_to_aim(battle, chosen, builder, keys), GOLD
    if builder.mode == "march":
        return keys.worded(
            tr("Click where the squad should go, on the board or the minimap. Esc cancels."),
            tr("Move the cursor to where the squad should go, and press {confirm}. {cancel} cancels."),
        ), CYAN
    if leader := controller.invited_by:
        invitation = (
            tr("{player} is marching the squad. {key} joins in, or play your own turn.")
            if isinstance(controller.onward, March)
            else tr("{player} is waiting for contact. {key} joins in, or play your own turn.")
        )
        return invitation.format(player=leader, key=keys.mention("press_on", _JOIN.title)), CYAN
    ending = controller.ending
    if ending.decided:
        return tr("The mission is decided: ending the turn."), BONE
    if (standing := builder.threats.danger.standing) and standing.win:
        left = forgone(standing.win)[:1]
        return " ".join((tr("Ending the turn now wins the mission."), *left)), GOLD if left else GREEN
    if ending.undone:
        stay = tr(
            "{end_key} gets {name} out anyway. {stay_key} stays.",
            end_key=keys.caption("end"),
            name=battle.name(active),
            stay_key=keys.mention("stay", _STAY.title),
        )
        return f"{_still_to_do(ending)} {stay}", SALMON
    if ending.endangers_followers:
        stay = tr("{key} can have them stay.", key=keys.mention("use", tr("Use")))
        return f"{_what_following_brings(battle, ending)} {stay}", SALMON
    if may_leave(battle, active):
        return _on_leaving(battle, active, keys)
    if ending.marks:
        return _on_the_mark(battle, ending), SALMON
    if controller.ending_in is not None and ending.may_call:
        text = tr(
            "No actions left: ending the turn. {key} or a click tells a civilian to stay or follow.",
            key=keys.caption("use"),
        )
        for_pad = tr("No actions left: ending the turn. {confirm} on a civilian tells them to stay or follow.")
        return keys.worded(text, for_pad), BONE
    if controller.ending_in is not None and session.can_undo:
        return tr("No actions left: ending the turn. {key} undoes.", key=keys.caption("undo")), BONE
    if controller.ending_in is None and all(action.refusal for action in builder.actions):
        return tr(
            "{name} can do no more. {key} ends the turn.", name=battle.name(active), key=keys.caption("end")
        ), BONE
    if len(battle.humans("out")) >= needed_out(battle):
        return tr("Enough are out to win this board. Bring the rest out if you can."), GREEN
    if controller.changes == 0:
        return keys.worded(
            tr("Click inside the line to move. On amber you are noticed, on red in a mob's reach."),
            tr("{cursor} and {confirm} move inside the line. On amber you are noticed, on red in a mob's reach."),
        ), BONE
    return None


def _still_to_do(ending: TurnEnding) -> str:
    return not_done(ending.undone[0].label)


def _what_following_brings(battle: Battle, ending: TurnEnding) -> str:
    if ending.stirs:
        return tr("If the turn ends now, a civilian follows and something will stir.")
    mob, name = battle.name(ending.escort.alerts[0].mob), battle.name(ending.escort.alerts[0].survivor)
    return tr("If the turn ends now, {name} follows and {mob} will notice.", name=name, mob=mob)


def _on_the_mark(battle: Battle, ending: TurnEnding) -> str:
    name, effect = battle.name(battle.flow.active or 0), battle.name(ending.marks[0])
    return tr("If the turn ends now, {effect} catches {name}.", effect=effect, name=name)


def _why_ask(battle: Battle, builder: OrderBuilder, controller: TurnController) -> str:
    ending = controller.ending
    if builder.endangered:
        names = [battle.name(who) for who in builder.endangered if who not in battle.tanks]
        if tanks := len(builder.endangered) - len(names):
            names.append(trn("{n} fuel tank", "{n} fuel tanks", tanks))
        return tr("This overwatch may catch {names}.", names=", ".join(names))
    if builder.mode == "end" and ending.undone:
        return f"{_still_to_do(ending)} " + tr("Whoever gets out cannot come back.")
    if builder.mode in ("end", "stay", "overwatch") and ending.is_grave:
        return (_what_following_brings if ending.endangers_followers else _on_the_mark)(battle, ending)
    return tr("This stirs something, and cannot be undone.")


def _on_leaving(battle: Battle, survivor: int, keys: Keys) -> tuple[str, str]:
    name = battle.name(survivor)
    if burden := burden_of(battle, survivor):
        name = tr("{one} and {other}", one=name, other=battle.name(burden))
    named = {"end_key": keys.caption("end"), "name": name}
    others = [who for who in battle.humans() if who != survivor]
    if any(can_act(battle, who) for who in others):
        stay = keys.mention("stay", _STAY.title)
        return tr("{end_key} gets {name} out. {stay_key} stays to cover the rest.", stay_key=stay, **named), GREEN
    if lost := abandoned_by(battle, survivor):
        names = ", ".join(map(battle.name, lost))
        return tr("{end_key} gets {name} out, and leaves {fallen} behind for good.", fallen=names, **named), SALMON
    return tr("{end_key} gets {name} out.", **named), GREEN


def _how_to_aim(battle: Battle, action: str, builder: OrderBuilder, keys: Keys) -> str:
    named = {"next_key": keys.caption("next"), "confirm_key": keys.caption("confirm")}
    if builder.loads and not builder.load:
        action = tr("{action} whom", action=action)
    elif builder.area:
        named["action"] = f"{action} {battle.name(builder.load)}" if builder.load else action
        return keys.worded(
            tr("{action}: aim inside the gold line, and click, or {next_key} and {confirm_key}. Esc cancels.", **named)
            if builder.choices
            else tr(
                "{action}: aim inside the gold line, and click, or use the arrows and {confirm_key}. Esc cancels.",
                **named,
            ),
            tr("{action}: aim inside the gold line with {cursor}, and press {confirm}. {cancel} cancels.", **named),
        )
    named["task"] = _ASKS.get(builder.mode, action)
    return keys.worded(
        tr("{task}: click, or {next_key} and {confirm_key}. Esc cancels.", **named),
        tr("{task}: {previous} {next} pick, and {confirm} confirms. {cancel} cancels.", **named),
    )


class ChipsPanel(Panel[tuple[Chip, ...]]):
    """The row of small buttons above the action bar."""

    name = "chips"

    def shows(self, hud: HudContext) -> tuple[Chip, ...]:
        return chips_of(hud.session, hud.builder, hud.controller, hud.app.keys, hud.app.settings)

    def build(self, hud: HudContext, shows: tuple[Chip, ...]) -> Canvas:
        return bar.chips_panel(shows, hud.layout.bar_width, hud.scale, hud.command)

    def place(self, hud: HudContext, shows: tuple[Chip, ...], rect: pygame.Rect) -> pygame.Rect:
        return hud.layout.anchor(rect, midbottom=(hud.layout.width / 2, _above_bar(hud)))


class AdvicePanel(Panel[tuple[str, str]]):
    """A line of advice above the chips. It shows a text and its colour."""

    name, solid = "advice", False

    def shows(self, hud: HudContext) -> tuple[str, str] | None:
        return advice_of(hud.session, hud.builder, hud.controller, hud.app.keys)

    def build(self, hud: HudContext, shows: tuple[str, str]) -> Canvas:
        return bar.advice_panel(*shows, hud.layout.bar_width, hud.scale)

    def place(self, hud: HudContext, shows: tuple[str, str], rect: pygame.Rect) -> pygame.Rect:
        bottom = _above_bar(hud) - hud.layout.panels["chips"].canvas.height - 8
        return hud.layout.anchor(rect, midbottom=(hud.layout.width / 2, bottom))


def _above_bar(hud: HudContext) -> float:
    return hud.layout.height - MARGIN - max(bar.HEIGHT, hud.layout.panels["bar"].canvas.height) - 6

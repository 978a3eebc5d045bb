"""What the player is about to order: the chosen action, the cursor, and the preview under it."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from game.board.board import Cell
from game.language import tr
from game.model import orders
from game.session.alarm_preview import with_fuel
from game.session.escort_preview import Escort, left_undone
from game.session.session import Session
from game.systems.actions.using import ability_for, uses_at_hand
from game.systems.leaving import may_leave
from game.systems.melee import foes_in_reach
from game.systems.story.jobs import jobs_at_hand
from game.systems.volleys import guns_of
from game.ui.battle.input.bar_actions import (
    INSTANT,
    TOOL_COMMANDS,
    ActionTarget,
    BarAction,
    GunChoice,
    ability_of,
    actions_of,
    choices_for,
    melee_on,
    usable_gun,
)
from game.ui.battle.input.cursor_stops import cursor_stops
from game.ui.battle.input.ground_preview import GroundPreview
from game.ui.battle.input.hover import Hover, ends_turn, hover_on, try_approaching, try_going, try_marching, try_orders
from game.ui.battle.input.move_hint import MoveHint, aim_of
from game.ui.battle.input.threat_preview import ThreatPreview
from game.ui.battle.input.turn_controller import ANSWER_FIRST, TurnController

# The End key is ignored for this many seconds, so that a press meant for an activation that has just ended by itself
# does not end the next.
END_GUARD = 0.3
ANSWER_GUARD = 0.5  # Likewise, a press that was meant for the action bar does not answer a question that has just come.


class OrderBuilder:
    def __init__(self, session: Session, controller: TurnController, sound: Callable[[str], None]) -> None:
        self._session, self._battle, self._controller, self._sound = session, session.battle, controller, sound
        self.mode = "move"
        self.cursor: Cell | None = None
        self.hover: Hover | None = None
        self.choices: list[ActionTarget] = []
        self.chosen: int | None = None
        self.threats = ThreatPreview(self._session)
        self.ground = GroundPreview(self._battle, self.threats)
        self.mobile = False  # If this is set, shots give up any bonus for standing still.
        self.area: frozenset[Cell] = frozenset()  # The chosen ability may be aimed at these cells.
        self.move_hint: MoveHint | None = None
        self.unconfirmed = False  # The one choice is an order that waits for its key to be pressed again.
        self.endangered: list[int] = []  # The order that waits to be confirmed may hit these comrades.
        self.loads: dict[int, frozenset[Cell]] = {}  # The chosen ability can move each of these figures to its cells.
        self.load: int | None = None  # This is the one that has been picked.
        self._how: str | None = None
        self._arm: GunChoice = None
        self._actions: list[BarAction] = []
        self._actions_for: tuple[int, GunChoice] | None = None
        self._seen: tuple[int, bool] | None = None
        self._active: int | None = None

    @property
    def arm(self) -> GunChoice:
        return usable_gun(self._battle, self._arm)

    @property
    def home(self) -> Cell | None:
        """Return the cell that the cursor starts from."""
        return self._battle.cell(active) if (active := self._battle.flow.active) else None

    @property
    def actions(self) -> list[BarAction]:
        """Return the actions for the bar. While the player cannot give orders, these are the ones last offered."""
        state = self._controller.changes, self._arm
        if not self._actions or (state != self._actions_for and self._controller.listening):
            self._actions, self._actions_for = actions_of(self._session, self.arm), state
        return self._actions

    @property
    def escort(self) -> Escort:
        """Return what civilians will do if the turn ends after the hovered order, or else as things stand."""
        hover = self.hover
        if hover and hover.escort:
            return hover.escort
        stays = hover and any(isinstance(order, orders.Use) and order.what == "stay" for order in hover.orders)
        return Escort() if stays or self.mode == "march" else self._controller.ending.escort

    def refresh(self) -> bool:
        """Catch up with the battle, and return whether it had changed."""
        state = self._controller.changes, self._controller.listening
        if state == self._seen:
            return False
        if self._seen is None or state[0] != self._seen[0]:
            self.threats = ThreatPreview(self._session)
            self.ground = GroundPreview(self._battle, self.threats)
        self._seen = state
        if self._active != self._battle.flow.active:
            self._active, self._arm, self.mobile = self._battle.flow.active, None, False
        self.cancel()
        return True

    def cancel(self) -> None:
        self._enter("move")

    def _enter(self, mode: str) -> None:
        self.mode, self.choices, self.chosen, self.area, self._how = mode, [], None, frozenset(), None
        self.loads, self.load = {}, None
        self.move_hint, self.unconfirmed, self._controller.choosing = None, False, mode == "use"
        self._update_hover()

    def advance_hint(self) -> bool:
        """Advance the move hint, and return whether its suggestion has just been put under the cursor."""
        if not (self.move_hint and (decision := self.move_hint.advance()) and self.home):
            return False
        self.choices = [
            ActionTarget(tr("Do as suggested"), decision.order, aim_of(self._battle, decision.order) or self.home)
        ]
        self.choose(0)
        return True

    @property
    def surveying(self) -> bool:
        """Return whether the fills, or the halt of the hovered march, are still to be worked out."""
        hover = self.hover
        self.ground.ask_march(hover.cell if hover and hover.path and self.mode == "march" else None)
        return self.ground.pending

    def survey(self) -> None:
        self.ground.step()
        if self.mode == "march" and self.hover and not self.hover.march_foreseen and self.cursor in self.ground.halts:
            self._update_hover()

    def point_at(self, cell: Cell | None) -> None:
        self.refresh()
        cell = cell if cell and self._battle.board.holds(cell) else None
        if cell != self.cursor:
            self.cursor, self.chosen = cell, None if self.mode != "hold" else self.chosen
            self._update_hover()

    def choose(self, index: int) -> None:
        if self.choices and self.chosen != index % len(self.choices):
            self.chosen = index % len(self.choices)
            self.cursor, order = self.choices[self.chosen].cell, self.choices[self.chosen].order
            self._how = order.how if isinstance(order, orders.Use) else None
            self._update_hover()

    def next_choice(self, step: int) -> None:
        """Select the next target. With no action chosen, step through all that there is to inspect."""
        if self.choices:
            self.choose(0 if self.chosen is None else self.chosen + step)
        elif sights := cursor_stops(self._battle, self.area):
            index = next((n + step for n, cells in enumerate(sights) if self.cursor in cells), 0)
            self.point_at(sights[index % len(sights)][0])

    def press(self, command: str) -> None:
        self.refresh()
        if not self._controller.listening:
            return
        if self._controller.must_answer and command != "undo":
            self._refuse(ANSWER_FIRST)
            return
        action = next((action for action in self.actions if action.command == command), None)
        if action and action.refusal:
            self._refuse(action.refusal if action.name in action.refusal else f"{action.name}: {action.refusal}")
        elif action and command in INSTANT:
            self._give_or_ask(command, action.name, INSTANT[command])
        elif action and command not in ("move", self.mode):
            self._aim(command)
        elif action or command == "march":
            self._sound("click")
            self._enter("move" if command == self.mode else command)
        elif command == "mobile":
            self.mobile = not self.mobile
            self._aim_again()
        elif command == "suggest":
            self._sound("click")
            self.cancel()
            self.move_hint = MoveHint(self._battle)
        elif command == "press_on" and self._controller.onward:
            self._sound("click")
            self._controller.press_on()
        elif command == "wait":
            self._sound("click")
            self._controller.start_waiting()
        elif command == "sidearm":
            self._arm = None if self._arm else "sidearm"
            self._aim_again()
        elif command == "undo":
            self._sound("click" if self._controller.undo() else "refuse")
        elif command in ("end", "stay") and self._controller.activation_age >= END_GUARD:
            leaves = command == "end" and may_leave(self._battle, self._battle.flow.active or 0)
            self._give_or_ask(command, tr("Get out") if leaves else tr("End turn"), orders.End(stay=command == "stay"))

    def answer(self, number: int) -> None:
        if self._controller.shows_question and self._controller.waited >= ANSWER_GUARD:
            self._give([orders.Choose(number)])

    def confirm(self) -> None:
        self.refresh()
        hover = self.hover
        if not self._controller.listening or hover is None:
            return
        if self.mode == "march" and hover.refusal is None:
            self._sound("click")
            self._controller.start_march(hover.cell)
        elif hover.subject in self.loads:
            self._sound("click")
            self._take_load(hover.subject or 0)
        elif hover.orders:
            self._give(hover.orders)
        elif hover.refusal:
            self._refuse(hover.refusal)

    def _aim(self, command: str) -> None:
        battle, me = self._battle, self._battle.flow.active or 0
        choices, what = list(choices_for(self._session, command, self.arm, self.mobile)), ability_of(battle, command)
        if what and [choice.order for choice in choices] == [orders.Use(what)]:
            preview = self._session.preview(choices[0].order)
            # With nothing to preview, it is done at once.
            if not (preview.odds or preview.alerts or preview.hearers or preview.stirs or preview.turned_over):
                self._give([choices[0].order])
                return
        self._sound("click")
        self._enter(command)
        if what and (loads := ability_for(battle, what).loads):
            self._ask_for_load(what, loads(battle, me, what))
            return
        area = ability_for(battle, what).area if what else None
        self.choices, self.area = choices, frozenset(area(battle, me, what) if what and area else ())
        if what and not area:  # Also mark the few cells on which something such as a trap may be placed.
            cells = frozenset(choice.cell for choice in choices)
            self.area = cells if cells - battle.occupant.keys() else frozenset()
        if self.mode in TOOL_COMMANDS and area:
            self.choices = []  # Its one offer is only an example of where it may be aimed.
        self.choose(0)
        self._update_hover()

    def _ask_for_load(self, what: str, loads: Mapping[int, Iterable[Cell]]) -> None:
        """Ask whom the ability is to move, unless there is only one."""
        battle = self._battle
        self.loads = {who: area for who, cells in loads.items() if (area := frozenset(cells))}
        if len(self.loads) == 1:
            self._take_load(*self.loads)
            return
        self.choices = [
            ActionTarget(battle.name(who), orders.Use(what, target=battle.handle(who)), battle.cell(who))
            for who in self.loads
        ]
        self.choose(0)

    def _take_load(self, who: int) -> None:
        self.load, self.area, self.choices, self.chosen = who, self.loads[who], [], None
        self._update_hover()

    def _aim_again(self) -> None:
        if self.mode == "shoot":
            self._aim("shoot")
        self._update_hover()

    def _give(self, candidates: list[orders.Order]) -> None:
        # A question that one order raises holds back the rest, which is no fault of the player's.
        wanted = (order for n, order in enumerate(candidates) if not (n and self._controller.must_answer))
        self._sound("click" if all(map(self._controller.give, wanted)) else "refuse")
        self.refresh()

    def _give_or_ask(self, command: str, name: str, order: orders.Order) -> None:
        """Give an order that needs no aiming. If it has a grave result, show its preview until a second press."""
        if (self.unconfirmed and self.mode == command) or not (self.home and self._is_grave(order)):
            self._give([order])
            return
        self._sound("refuse")
        self._enter(command)
        self.choices, self.unconfirmed = [ActionTarget(name, order, self.home)], True
        self.endangered = self._endangered_by(order)
        self.choose(0)

    def _insists(self, warning: str) -> bool:
        """Return whether this press is the second, after a first that brought the warning."""
        if not (insists := self._controller.insists(warning)):
            self._sound("refuse")
        return insists

    def _is_grave(self, order: orders.Order) -> bool:
        battle, preview = self._battle, self._session.preview(order)
        leaves = order == orders.End() and may_leave(battle, battle.flow.active or 0)
        if left_undone(battle) if leaves else ends_turn(order) and self._controller.ending.marks:
            return True
        return bool(preview.stirs or (ends_turn(order) and preview.follower_alerts) or self._endangered_by(order))

    def _endangered_by(self, order: orders.Order) -> list[int]:
        """Return the comrades and fuel tanks that a flame or a blast from this overwatch may catch."""
        battle, me = self._battle, self._battle.flow.active or 0
        if not isinstance(order, orders.Overwatch) or all(gun.shape == "shot" for gun in guns_of(battle, me)):
            return []
        danger = self._session.danger(order)
        comrades = [who for who, risk in danger.risks.items() if me in risk.comrades and who != me]
        return [*comrades, *sorted(danger.watched_tanks)]

    def _refuse(self, reason: str) -> None:
        self._sound("refuse")
        self._controller.say(reason)

    def _update_hover(self) -> None:
        battle, cell = self._battle, self.cursor
        if cell is None or battle.flow.active is None:
            self.hover = None
            return
        if self.chosen is not None and isinstance(self.choices[self.chosen].order, orders.Hold):
            cell = self.choices[self.chosen].cell  # Its odds are not those of the cell under the mouse.
        hover = self.hover = hover_on(battle, cell)
        if not self._controller.listening:
            return
        if hover.subject in self.loads or (self.loads and not self.load):
            return
        if self.chosen is not None and isinstance(self.choices[self.chosen].order, orders.Move | orders.BreakAway):
            try_going(self._session, self.threats, hover)
        elif self.chosen is not None:
            try_orders(self._session, hover, [self.choices[self.chosen].order])
            if self.unconfirmed:
                hover.alarm = with_fuel(battle, hover.alarm, sum(one in battle.tanks for one in self.endangered))
        elif self.unconfirmed:
            return
        elif self.mode == "march":
            try_marching(battle, hover, battle.flow.active)
            hover.march_foreseen, hover.halt = cell in self.ground.halts, self.ground.halts.get(cell)
        elif candidates := self._candidate_orders(hover, battle.flow.active):
            try_orders(self._session, hover, candidates)
        elif self.mode == "move" and not try_approaching(self._session, self.threats, hover) and not hover.subject:
            try_going(self._session, self.threats, hover)

    def _candidate_orders(self, hover: Hover, me: int) -> list[orders.Order]:
        """Return the orders that a click on this cell could mean, the likeliest first."""
        battle, subject = self._battle, hover.subject
        if what := ability_of(battle, self.mode):
            if self.load:
                return [orders.Use(what, hover.cell, battle.handle(self.load))]
            mob = battle.handle(subject) if subject and subject in battle.mobs() else None
            aims = [orders.Use(what, hover.cell, mob, self._how), orders.Use(what, None, mob, self._how)]
            return list(aims if mob else aims[:1])
        shoot = partial(orders.Shoot, weapon=self.arm, mobile=self.mobile)
        if subject in battle.mobs():
            name, foes = battle.handle(subject or 0), foes_in_reach(battle, me)
            shots: list[orders.Order] = [shoot(name, hover.cell), shoot(name)]
            if battle.trait_value(hover.figure or 0, "boss"):
                shots.insert(0, shoot(name, hover.cell, pick=True))
            blow = melee_on(battle, me, subject or 0)
            if self.mode == "melee" or not guns_of(battle, me):
                return [orders.Charge(name, hover.cell), blow] if isinstance(blow, orders.Charge) else [blow]
            adjacent = subject in map(battle.mob_of, foes)
            return [blow, *shots] if adjacent and self.mode == "move" else shots
        if subject and hover.figure is None:
            return [shoot(to=hover.cell)]
        # A click on an open door walks through it, and one on the active survivor does nothing, unless Use is chosen.
        idle = self.mode != "use" and (hover.cell in battle.ground.opened or subject == me)
        uses = [] if idle else [use for use in uses_at_hand(battle, me) if use.to == hover.cell]
        # A job within reach is worked by a click on any part of it that cannot be walked to.
        if subject == me or self.mode == "use" or not battle.ground.can_stand(hover.cell):
            uses += [orders.Use("work", at) for at, job in jobs_at_hand(battle, me).items() if hover.cell in job.cells]
        return list(uses)

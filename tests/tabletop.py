"""Sets a position from a text map, with scripted dice, so that a test reads like play.

A map is drawn in rows of board letters, one to the inch. A short row is filled out with open ground.
`a` to `f` are survivors and `*` is a fuel tank. Each capital in MOBS is a mob, whose figures are `Z.0`, `Z.1`...
A mob's `kind` or `boss` makes it a lone boss, or gives it one.
"""

import msgspec
from msgspec.structs import replace

from game.ai.master import masters_order
from game.board.board import distance
from game.content.content import load_content
from game.dice.dice import DiceState, SeededDice
from game.model import events
from game.model.components import Contact, Health, Intent, Mob, Name, Pickup, Traits, Turn
from game.model.orders import AnyOrder, Play
from game.model.roster import Recruit
from game.model.round_state import BattleOptions
from game.rulesets import load_ruleset
from game.session.battle_setup import deploy, empty_battle, roll_boards
from game.session.report import event_report, preview_report
from game.session.scenario import Scenario, board_of, stage
from game.session.session import Session
from game.systems.alerting import update_noticing
from game.systems.damage import destroy, wound
from game.systems.horde.forecast import forecast, threatened
from game.systems.master import cards
from game.systems.master.pending import all_pending
from game.systems.noticing import prey_of

SURVIVORS = "abcdef"
MOBS = dict.fromkeys("XYZ", "zombie") | dict.fromkeys("IJKL", "infected") | dict.fromkeys("TU", "turned")
TERMS = ("rules", "options", "mission", "difficulty", "night", "level", "short", "director", "handicap")
STORY = ("areas", "objectives", "events", "civilians", "caches", "sleepers")
RIFLE = {"range": 36, "shots": 1, "s": 3}
STURDY = {"w": 4}  # so that tuning the base profile changes no position
WEST = -1.0, 0.0

STUNNED, MOVE_FIRE, FIRE_MOVE, COVER_FIRE, FIRE_COVER, CHARGE = range(1, 7)  # the face that both reaction dice show

# Unless a test says otherwise: squad order, steady nerves, and Slow mobs that stay where they are.
QUIET = {"initiative": 3, "run": 3, "slow": 4, "reaction": STUNNED, "scatter": 6, "nerve": 1}
DEADLY = {"hit": 6, "wound": 6, "save": 1, "pain": 1, "burn": 1, "crawl": 1}


def _rows(picture):
    rows = picture.split()
    return [row.ljust(max(map(len, rows)), ".") for row in rows]


def _faces(dice):
    return {label: (faces,) if isinstance(faces, int) else tuple(faces) for label, faces in dice.items() if faces}


def _quiet(terms):
    known = {*load_content().numbers.rolls, *load_ruleset(terms.get("rules", "storm")).rolls}
    return {label: face for label, face in QUIET.items() if label in known}


def table(picture, *, floors=None, under=None, seed=1, **more):
    """Return a `Table` for the map.

    A figure's letter as a keyword gives its `kind`, `weapon`, `skills`, `gear` and stats. Any other keyword that is not
    in TERMS or STORY scripts a roll. `under` gives the terrain beneath a letter. A short row of `floors` repeats its
    last digit, and missing rows repeat the last row.
    """
    terms = {key: more.pop(key) for key in TERMS + STORY if key in more}
    rows, cells = _rows(picture), {}
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            cells.setdefault(letter, []).append((x, y))
    beneath = dict.fromkeys([*SURVIVORS, *MOBS, "*"], ".") | (under or {})

    def survivor(name):
        stats = (STURDY if terms.get("rules", "storm") == "storm" else {}) | more.get(name, {})
        kind = stats.pop("kind", None)
        weapon = stats.pop("weapon", None if kind or "rules" in terms else RIFLE)
        carried = {key: stats.pop(key, "").split() for key in ("skills", "gear")}
        return {"name": name, "at": cells[name][0], "class": kind, "weapon": weapon, "set": stats, **carried}

    def mob(name):
        stats = dict(more.get(name, {}))
        kind, boss = stats.pop("kind", MOBS[name]), stats.pop("boss", None)
        return {"name": name, "kind": kind, "boss": boss, "at": cells[name], "set": stats}

    if floors:
        floors = [row.ljust(len(rows[0]), row[-1]) for row in floors.split()]
        floors += floors[-1:] * (len(rows) - len(floors))
    scenario = {
        **terms,
        "board": [row.translate(str.maketrans(beneath)) for row in rows],
        "floors": floors,
        "tanks": cells.get("*", []),
        "survivors": [survivor(name) for name in SURVIVORS if name in cells],
        "mobs": [mob(name) for name in cells if name in MOBS],
        "dice": _faces(_quiet(terms) | {label: faces for label, faces in more.items() if len(label) > 1}),
    }
    scenario = msgspec.convert(scenario, Scenario)
    return Table(Session(stage(scenario, board_of(scenario), seed), master=masters_order))


def field(mission, squad=4, shape=(72, 48), seed=1, **more):
    """Return a `Table` for a mission on an open board, against Zombies that stay where they come on."""
    terms = {key: more.pop(key) for key in TERMS if key in more}
    dice = _faces(QUIET | {"kind": 3, "entry": 1} | more)
    boards, state = roll_boards(terms := BattleOptions("storm", mission, **terms), DiceState(seed, forced=dice))
    board = board_of(Scenario(size=shape))
    battle = empty_battle(terms, board, state, [board] * (boards - 1))
    deploy(battle, [Recruit(name, "rifleman") for name in "abcdefg"[:squad]])
    return Table(Session(battle, master=masters_order))


def masters_turn(mission, budget, **more):
    """Return a `field` at the Master's turn in round 2, with an empty board and no bot to answer."""
    game = field(mission, director=True, **more).clear_mobs()
    game.session.master = None
    while not game.battle.flow.prompt:
        game.end()
    game.battle.update_flow(budget=budget)
    return game


def order(do, *args, **fields):
    """Build an order, as in `order("move", 3, 0)`, `order("shoot", "Z")` or `order("use", what="shut")`."""
    if args:
        fields |= {"target": args[0]} if len(args) == 1 else {"to": args}
    return msgspec.convert({"do": do, **fields}, AnyOrder)


class Table:
    """A battle with short methods for giving orders and for asking about figures by name."""

    def __init__(self, session):
        self.session, self.battle = session, session.battle

    def __getitem__(self, name):
        return next(entity for entity in self.battle.world.having(Name) if self.battle.handle(entity) == name)

    # Playing

    def do(self, *args, **fields):
        self.session.give(order(*args, **fields))
        return self

    def end(self, times=1):
        for _ in range(times):
            self.do("end")
        return self

    def to_round(self, number):
        while self.round < number and not self.outcome:
            self.do("end", stay=True)
        return self

    def script(self, **dice):
        state = self.battle.dice.state
        self.battle.dice = SeededDice(replace(state, forced=state.forced | _faces(dice), used={}))
        return self

    def drift(self, mob, heading):
        """Change the dice that the mob has rolled for this round, so that it wanders 12" this way."""
        self.battle.change(self[mob], Intent, wander=(6, 6), heading=heading)
        return self

    def hurt(self, name, wounds=10):
        wound(self.battle, self[name], wounds)
        update_noticing(self.battle)
        return self

    def give_trait(self, name, trait):
        self.battle.gain(self[name], trait)
        return self

    def put(self, name, cell):
        self.battle.place(self[name], cell)
        return self

    def lay_marker(self, cell, kind):
        return self.battle.world.create(Contact(cell, kind))

    def play_card(self, card, to=None, target=None):
        """Have the Master play a card now, as if it had been played as this round began."""
        self.battle.update_master(hand=(card,))
        cards.play(self.battle, cards.vet_card(self.battle, Play(card, to, target)))
        return self

    def clear_mobs(self):
        for mob in self.battle.mobs():
            for figure in self.battle.members(mob):
                destroy(self.battle, figure)
        return self

    # Asking before an order

    def refusal(self, *args, **fields):
        return self.session.refusal(order(*args, **fields))

    def allows(self, *args, **fields):
        return self.refusal(*args, **fields) is None

    def preview(self, *args, **fields):
        return self.session.preview(order(*args, **fields))

    def alerts(self, *args, **fields):
        return {self.battle.handle(alert.mob) for alert in self.preview(*args, **fields).alerts}

    def harm(self, *args, **fields):
        """Return the chance that the attack causes at least one wound."""
        return 1 - self.preview(*args, **fields).odds.wounds.get(0, 0)

    def forecast(self, mob):
        return forecast(self.battle, self[mob])

    def threatened(self, mob):
        return threatened(self.battle, self[mob])

    # Inspecting the battle

    @property
    def round(self):
        return self.battle.flow.round

    @property
    def outcome(self):
        return self.battle.flow.outcome

    @property
    def active(self):
        return self.battle.handle(self.battle.flow.active)

    @property
    def order(self):
        return "".join(map(self.battle.handle, self.battle.flow.order))

    @property
    def turn(self):
        return self.battle.get(self.battle.flow.active, Turn)

    @property
    def mobs(self):
        """Each mob's name and size."""
        return {self.battle.handle(mob): len(self.battle.members(mob)) for mob in self.battle.mobs()}

    @property
    def markers(self):
        return [self.battle.get(marker, Contact) for marker in self.battle.world.having(Contact)]

    @property
    def pending(self):
        return list(all_pending(self.battle).values())

    def pickups(self, kind):
        lying = [self.battle.get(marker, Pickup) for marker in self.battle.world.having(Pickup)]
        return [pickup.cell for pickup in lying if pickup.kind == kind]

    def arrivals(self):
        """Return the round in which each reinforcement came on."""
        rounds, now = [], 0
        for event in self.battle.events:
            now = event.round if isinstance(event, events.RoundBegan) else now
            rounds += [now] * (isinstance(event, events.Appeared) and event.how != "start")
        return rounds

    def from_squad(self, cells):
        return min(distance(cell, self.battle.cell(who)) for cell in cells for who in self.battle.standing_allies())

    @property
    def log(self):
        return "\n".join(line["text"] for line in event_report(self.battle, self.battle.events))

    def named(self, *args, **fields):
        """Return the names of the skills and gear among an order's modifiers."""
        return preview_report(self.session, order(*args, **fields)).get("modifiers", [])

    def stat(self, name, stat):
        return self.battle.ruleset.stats(self.battle, self[name])[stat]

    def use(self, what, **fields):
        return self.do("use", what=what, **fields)

    def said(self, words):
        return any(words in event.text for event in self.seen(events.Remark))

    def at(self, name):
        return self.battle.cell(self[name])

    def cells(self, mob):
        return self.battle.cells(self[mob])

    def status(self, name):
        return self.battle.status(self[name])

    def wounds(self, name):
        return self.battle.get(self[name], Health).wounds

    def has(self, name, trait):
        return trait in self.battle.get(self[name], Traits).ids

    def state(self, mob):
        return self.battle.get(self[mob], Mob).state

    def spot(self, mob):
        return self.battle.get(self[mob], Mob).spot

    def intent(self, mob):
        return self.battle.world.find(self[mob], Intent)

    def prey(self, mob):
        return self.battle.handle(prey_of(self.battle, self[mob]))

    def seen(self, kind):
        return [event for event in self.battle.events if isinstance(event, kind)]

    def rolled(self, title):
        """Return the names of those who have made the roll with this title, in order."""
        return [self.battle.handle(event.who) for event in self.seen(events.Rolled) if event.title == title]

    def strikes(self):
        return [strike for event in self.seen(events.Attacked) for strike in event.strikes]

    def strikers(self):
        return [self.battle.handle(strike.attacker) for strike in self.strikes()]

    def struck(self):
        return [self.battle.handle(strike.target) for strike in self.strikes()]

    def needs(self, label):
        """Return the target number of each die with this label, in the attacks so far."""
        return [throw.need for strike in self.strikes() for throw in strike.throws if throw.label == label]

"""Random positions, and the checks that any order on one must pass."""

import random
from collections import Counter
from itertools import pairwise, product

import msgspec
from hypothesis import strategies as st
from tabletop import QUIET, table

from game.ai import make_bot
from game.board.board import distance
from game.engine.snapshot import Snapshot
from game.model import events, orders
from game.model.components import Mob
from game.session.battle_setup import resume
from game.session.session import Session
from game.systems.actions.using import abilities_of, ability_for, offers_of
from game.systems.master.face_down_markers import is_seen

WIDTH, HEIGHT = 30, 12
CELLS = list(product(range(WIDTH), range(HEIGHT)))
ARMS = [{"kind": kind} for kind in ("sergeant", "medic", "pyro", "sniper")] + [{"weapon": "firebomb"}, {"weapon": {}}]
BOSSES = {"Z": ["hunter", "prowler", "witch_doctor", "eidolon"], "I": ["hunter", "howler", "skinner"]}
seeds = st.integers(0, 2**32)


def ruins(seed, arms=ARMS, **terms):
    """Return a random position: a squad and three mobs among walls, doors, roofs and tanks.

    No die is scripted. With an odd seed, there are also bosses and face-down markers.
    """
    chance = random.Random(seed)
    letters = dict(zip(CELLS, chance.choices(".#:=w+gH*", [70, 12, 4, 3, 2, 3, 1, 3, 1], k=len(CELLS)), strict=True))
    floors = dict.fromkeys(CELLS, "0")
    for left, top in chance.sample(CELLS, 3):
        floors |= dict.fromkeys(product(range(left, left + 5), range(top, top + 4)), chance.choice("112"))
    for figures in ("ab", "cd", "ZZZZ", "III", "TT"):
        centre = chance.choice(CELLS)
        free = sorted((cell for cell in CELLS if letters[cell] == "."), key=lambda cell: distance(cell, centre))
        letters.update(zip(free, figures, strict=False))

    def drawn(grid):
        return " ".join("".join(grid[x, y] for x in range(WIDTH)) for y in range(HEIGHT))

    squad = dict(zip("abcd", chance.sample(arms, 4), strict=True))
    led = {mob: {"boss": chance.choice(kinds)} for mob, kinds in BOSSES.items() if seed % 2}
    terms |= {"seed": seed, "night": seed % 3 == 0, "level": 3}
    game = table(drawn(letters), floors=drawn(floors), **terms, **squad, **led, **dict.fromkeys(QUIET))
    unseen = [cell for cell in CELLS if letters[cell] == "." and not is_seen(game.battle, cell)] if led else []
    for cell in chance.sample(unseen, min(3, len(unseen))):
        game.lay_marker(cell, chance.choice(["zombie", "infected", None]))
    return game


def whims(session, seed, count=50):
    """Yield random legal orders, for the caller to give."""
    bot = make_bot("random", seed)
    for _ in range(count):
        if session.battle.flow.outcome is None:
            session.take_events()
            yield bot.decide(session.battle).order


def give_as_previewed(game, whim):
    """Give the order, and assert that what happens agrees with its preview."""
    session, battle = game.session, game.battle
    me, preview = battle.flow.active, session.preview(whim)
    calm = {mob for mob in battle.mobs() if battle.get(mob, Mob).state != "hunting"}
    targets = battle.members(game[whim.target]) if preview.odds and getattr(whim, "target", None) else None
    session.give(whim)
    if isinstance(whim, orders.End | orders.Hold | orders.Overwatch) or battle.status(me) != "standing":
        return  # the battle has run on
    if any(event.who == me and event.status == "fallen" for event in game.seen(events.HealthChanged)):
        return  # The survivor fell on the way, and has already come round in a later turn.
    if any(event.manner == "pulled" and event.who == me for event in game.seen(events.Moved)):
        return  # a leap has fallen short, as its preview said it might
    woken = {event.mob for event in game.seen(events.MobStirred) if event.state == "hunting"}
    assert woken & calm == {alert.mob for alert in preview.alerts}
    searching = {event.mob for event in game.seen(events.MobStirred) if event.state == "searching"}
    assert searching & calm <= {*woken, *preview.hearers, *preview.searchers}
    assert (
        sorted(event.marker for event in game.seen(events.MarkerPlaced) if event.kind == "contact")
        == preview.turned_over
    )
    if len(preview.path) > 1:
        assert [event.paths[me] for event in game.seen(events.Moved) if event.who == me] == [*pairwise(preview.path)]
    if targets:
        lost = Counter()
        for strike in game.strikes():
            lost[strike.target] += strike.wounds
        assert preview.odds.wounds[sum(lost[target] for target in targets)] > 0
        assert all(preview.odds.risks.get(who, {0: 1})[lost[who]] > 0 for who in battle.allies())


def play_with_a_twin_that_reloads(session, orders_to_give):
    """Give each order to the session and to a copy that is saved and reloaded, and assert that they agree."""
    twin = session
    for whim in orders_to_give:
        reloaded = msgspec.json.decode(msgspec.json.encode(twin.battle.snapshot()), type=Snapshot)
        twin = Session(resume(reloaded), master=session.master)
        assert twin.digest() == session.digest()
        twin.give(whim)
        session.give(whim)
        assert twin.digest() == session.digest() and twin.take_events() == session.take_events()


def knacks(session, seed, count=50):
    """Yield orders as `whims` does, but half of them use a skill, an item or one of the ruleset's own actions."""
    chance, battle = random.Random(seed), session.battle
    for whim in whims(session, seed, count):
        me, uses = battle.flow.active, []
        for what in abilities_of(battle, me):
            area = ability_for(battle, what).area
            offers = offers_of(battle, me, what)
            offers += [orders.Use(what, cell) for cell in area(battle, me, what)][::9] if area else []
            uses += chance.sample(offers, min(2, len(offers)))
        legal = [use for use in uses if session.refusal(use) is None]
        yield chance.choice(legal) if legal and chance.random() < 0.5 else whim

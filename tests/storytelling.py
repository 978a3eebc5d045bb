"""Short ways to write objectives and events in a test, and to ask how they stand."""

from game.session.report import state_report

# A survivor in the west, with ground to walk over.
STREET = "\n".join(["." * 30, "a" + "." * 29, "." * 30, "." * 30])


def task(kind, name=None, **keys):
    return {"id": name or kind, "label": (name or kind).capitalize(), "kind": kind, **keys}


FAR_OFF = task("reach", "far", area=[29, 3])  # This keeps a battle going.


def on(*deeds, repeat=False, delay=0, needs=None, unless=None, **when):
    guards = {key: flags for key, flags in (("if", needs), ("unless", unless)) if flags}
    return {"when": when, "do": list(deeds), "repeat": repeat, "delay": delay, **guards}


def say(text, **keys):
    return {"say": text, **keys}


def statuses(played):
    return {objective["id"]: objective["status"] for objective in state_report(played.battle)["objectives"]}


def cells_for(played, name):
    found = next(one for one in state_report(played.battle)["objectives"] if one["id"] == name)
    return set(map(tuple, found["cells"]))

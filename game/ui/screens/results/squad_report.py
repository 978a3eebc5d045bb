"""Draws the debrief's account of the squad: who did what, who was lost, and what was won."""

from game.engine.battle import Battle
from game.language import tr
from game.model.components import Figure, Health, Sheet
from game.model.seats import Seating
from game.session.aftermath import end_of
from game.session.squad_summary import Deeds, SquadDeeds
from game.ui.core.theme import BONE, CYAN, DIM, FAINT, GOLD, GREEN, INK, RED, RULE, SALMON
from game.ui.render.appearance import portrait_of
from game.ui.widgets import plates
from game.ui.widgets.canvas import Box, Canvas, Tip
from game.ui.widgets.player_colours import colour_of
from game.ui.widgets.portraits import face
from game.ui.widgets.text_fitting import fitted

_LOST = {"dead": (tr("Dead").upper(), RED), "left": (tr("Left behind").upper(), RED)}
_HOME = {
    "out": (tr("Got out").upper(), GREEN),
    "standing": (tr("Survived").upper(), GREEN),
    "fallen": (tr("Wounded").upper(), GOLD),
}
_GAP = 10
_WIDEST = 210
_BANNER = 26  # the height of the strip that names a survivor's player
_TOTALS_HEIGHT = 76

Total = tuple[str, str, str, str]  # a label, a number, what it means, and its page in the codex


def paint_squad(
    canvas: Canvas, battle: Battle, deeds: SquadDeeds, xp: int | None, seating: Seating | None, box: Box
) -> None:
    """Draw a card for each survivor. With a `seating`, each card names its player."""
    x, y, width, height = box
    count = len(deeds.survivors)
    each = min(_WIDEST, (width + _GAP) / count - _GAP)
    left = x + (width + _GAP - (each + _GAP) * count) / 2
    for n, (survivor, own) in enumerate(deeds.survivors.items()):
        card = left + (each + _GAP) * n, y, each, height - _TOTALS_HEIGHT - _GAP
        _paint_survivor(canvas, battle, survivor, own, card, _BANNER * bool(seating))
        if seating:
            number, middle = seating.holder(battle.name(survivor)), card[0] + each / 2
            canvas.fill((card[0], y, each, _BANNER), colour_of(seating, number))
            canvas.text(
                seating.squad[number].name.upper(), middle, y + _BANNER / 2, "label", 20, INK, "center", each - 12
            )
    paint_totals(canvas, _totals(battle, deeds, xp), x, y + height - _TOTALS_HEIGHT, width)


def paint_totals(canvas: Canvas, totals: list[Total], x: float, y: float, width: float) -> None:
    each = (width + _GAP) / len(totals) - _GAP
    for n, (label, number, meaning, topic) in enumerate(totals):
        box = x + (each + _GAP) * n, y, each, _TOTALS_HEIGHT
        canvas.spot(box, tip=Tip(label, meaning, topics=(topic,)))
        canvas.plate(box, plates.WELL)
        canvas.text(number, box[0] + each / 2, y + 28, "stencil", 34, GOLD, "center", each - 16)
        canvas.text(label.upper(), box[0] + each / 2, y + 59, "label", 18, DIM, "center", each - 16)


def _totals(battle: Battle, deeds: SquadDeeds, xp: int | None) -> list[Total]:
    lost = [battle.name(who) for who in deeds.survivors if end_of(battle, who) != "home"]
    home = f"{len(deeds.survivors) - len(lost)} / {len(deeds.survivors)}"
    losses = tr("Lost: {names}.", names=", ".join(lost)) if lost else tr("Nobody was lost.")
    totals = [
        (tr("Came home"), home, losses, "going_down"),
        (tr("Rounds"), str(battle.flow.round), tr("How long the battle lasted."), "round"),
        (tr("Undead destroyed"), str(battle.flow.kills), tr("Each figure counts, bosses included."), "mobs"),
    ]
    if deeds.bosses:
        totals.append((tr("Bosses"), str(len(deeds.bosses)), ", ".join(deeds.bosses), "bosses"))
    if deeds.salvage:
        totals.append((tr("Salvage"), str(deeds.salvage), tr("The crates that the squad took."), "objectives"))
    if xp is not None and len(lost) < len(deeds.survivors):
        totals.append((tr("Experience"), f"{xp:+}", tr("What each survivor earns. XP brings levels."), "growth"))
    return totals


def _paint_survivor(canvas: Canvas, battle: Battle, survivor: int, deeds: Deeds, box: Box, banner: float) -> None:
    x, y, width, height = box
    health, name, middle = battle.get(survivor, Health), battle.name(survivor), x + width / 2
    lost = _LOST.get(end_of(battle, survivor))
    fate, colour = lost or _HOME[health.status]
    canvas.plate(box, plates.DANGER._replace(top="#341612", bottom="#140b0a") if lost else plates.WELL)
    wide = min(140, width - 20)
    portrait = face(portrait_of(battle, survivor), (canvas.px(wide), canvas.px(150 - banner)), CYAN, bool(lost))
    canvas.stamp(portrait, middle, y + 12 + banner, "midtop")
    most = battle.get(survivor, Sheet).wounds
    canvas.pips((middle - wide / 2, y + 167, wide, 8), 0 if lost else health.wounds, most, GREEN)
    canvas.text(name, middle, y + 194, "label", 25, BONE, "center", width - 12)
    canvas.text(fate, middle, y + 219, "label", 19, colour, "center", width - 12)
    counts = {
        tr("Kills"): deeds.kills,
        tr("Harm dealt"): deeds.dealt,
        tr("Harm taken"): deeds.taken,
        tr("Fallen saved"): deeds.rescues,
    }
    for n, (label, count) in enumerate(counts.items()):
        row = y + 249 + 23 * n
        used = canvas.text(str(count), x + width - 14, row, "label", 21, BONE if count else FAINT, "midright")
        canvas.text(label, x + 14, row, "body", 17, DIM, most=width - 34 - used)
    canvas.fill((x + 14, y + 335, width - 28, 1), RULE)
    notes = [(text, tone) for text, tone in ((deeds.downfall if lost else "", SALMON), (deeds.best, GOLD)) if text]
    top = y + 342
    for text, tone in notes:
        top = fitted(canvas, text, (x + 14, top, width - 24, (height - 348) / len(notes)), 17, tone) + 2
    left = f"{battle.ruleset.wording.health_label}: {max(0, health.wounds)} / {most}"
    about = "\n".join(filter(None, (left, deeds.best, deeds.downfall)))
    canvas.spot(box, tip=Tip(name, about, topics=(f"figure.{battle.get(survivor, Figure).kind}", "going_down")))

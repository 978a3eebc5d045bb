"""The parts that a campaign's ending screen and its chronicle share."""

from game.campaign.config import career_of, config_of
from game.campaign.endings import SurvivorsFate, ending_of
from game.campaign.state import Campaign
from game.language import tr, trc, trn
from game.ui.core.theme import BONE, CYAN, DIM, GOLD, SALMON
from game.ui.screens.campaign.faces import SHAPE, paint_face
from game.ui.screens.campaign.roster import member_tip
from game.ui.widgets import cards, plates
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.text_fitting import fitted

_ROOMY = 600  # A fate's box of this width has larger type.


def title_of(campaign: Campaign) -> str:
    return ending_of(campaign).title or (tr("Campaign won") if campaign.outcome == "won" else tr("Campaign lost"))


def subtitle_of(campaign: Campaign) -> str:
    config, is_won, day = config_of(campaign), campaign.outcome == "won", campaign.progress.day
    if config.city:
        result = tr("Won on day {day}", day=day) if is_won else tr("Lost on day {day}", day=day)
    elif is_won:
        result = trn("Won after {n} mission", "Won after {n} missions", len(campaign.history))
    else:
        result = trn("Lost after {n} mission", "Lost after {n} missions", len(campaign.history))
    return "  ·  ".join((campaign.name, config.name, result))


def paint_totals(canvas: Canvas, campaign: Campaign, box: Box) -> None:
    history = campaign.history
    numbers = {
        tr("Missions"): len(history),
        trc("missions", "Won"): sum(record.won for record in history),
        tr("Rounds"): sum(record.rounds for record in history),
        tr("Undead destroyed"): sum(record.kills for record in history),
        tr("Bosses"): sum(record.bosses for record in history),
        tr("Lost on the way"): len(campaign.memorial),
    }
    cards.figures(canvas, [(label, str(number)) for label, number in numbers.items()], box, "campaign")


def paint_fate(canvas: Canvas, campaign: Campaign, fate: SurvivorsFate, box: Box) -> None:
    """Draw a survivor and what became of them. The dead show no level, as they may never have played at their last."""
    x, y, width, height = box
    member, is_dead, has_won = fate.member, fate.end == "dead", fate.end == "lived" and campaign.outcome == "won"
    character, wide = career_of(campaign).creator.summary(member.recruit), (height - 12) * SHAPE
    left, room, size = x + wide + 20, width - wide - 32, 21 if width >= _ROOMY else 18
    canvas.plate(box, plates.WELL)
    paint_face(canvas, campaign, member, (x + 6, y + 6, wide, height - 12), GOLD if has_won else CYAN, is_dead)
    canvas.spot((x, y, wide + 12, height), tip=member_tip(campaign, member))
    used = canvas.text(member.name, left, y + 21, "label", size + 8, GOLD if has_won else BONE, most=room * 0.6) + 10
    calling = character.title if is_dead else cards.rank(member.level, character)
    canvas.text(calling, left + used, y + 24, "body", 16, DIM, most=room - used)
    canvas.text(cards.deeds_of(member), left, y + height - 15, "body", 16, DIM, most=room)
    text = fate.text or (tr("Saw it through.") if has_won else "")
    fitted(canvas, text, (left, y + size + 21, room, height - size - 45), size, SALMON if is_dead else BONE)

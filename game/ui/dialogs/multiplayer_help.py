"""How to play together, for the help screen."""

from game.content.content import load_content
from game.language import tr
from game.ui.core.input.keys import Keys
from game.ui.core.theme import CYAN, GOLD, PURPLE, RED


def seat_topics(keys: Keys) -> list[tuple[str, str, str, str]]:
    key, numbers = keys.mention, load_content().numbers
    worth = numbers.master.score
    return [
        (
            "march",
            CYAN,
            tr("One screen"),
            tr(
                "Under Players, before a skirmish or a campaign or in the pause menu, up to seven of you share out the "
                "survivors. The frame round the screen takes the colour of whoever's turn it is."
            ),
        ),
        (
            "skill",
            GOLD,
            tr("Bots"),
            tr(
                "Press {suggest_key} to see what the veteran bot would do, and why. {seat_key} passes the seat whose "
                "turn it is to the bot, or takes it back. With only bots playing, {pause_key} pauses and {step_key} "
                "plays one decision.",
                suggest_key=key("suggest", tr("Suggest a move")),
                seat_key=key("seat", tr("Bot plays")),
                pause_key=keys.caption("end"),
                step_key=key("step", tr("Step")),
            ),
        ),
        (
            "mob",
            RED,
            tr("The Zombie Master"),
            tr(
                "A player may take the horde at any time, for {wound} points a wound, {fall} a fall, {round} for "
                "each round that the squad loses, and {victory} if the mission is lost. The rematch swaps seats, and "
                "the best score wins.",
                wound=worth.wound,
                fall=worth.fall,
                round=worth.round,
                victory=worth.victory,
            ),
        ),
        (
            "face_down",
            PURPLE,
            tr("The Master's turn"),
            tr(
                "First choose the starting horde. Then in each round, while the squad looks away, buy mobs and bluffs "
                "face down or save up, send one idle mob somewhere, and play one card, which strikes as the round ends."
            ),
        ),
        (
            "hunting",
            RED,
            tr("Steering"),
            tr(
                "A hunting mob must follow the reaction that it rolled, but the Master picks its prey, its way and its "
                "cover, and triggers its boss. Point first for the odds, and for any overwatch or trap on the way."
            ),
        ),
        (
            "clock",
            GOLD,
            tr("Leaving it to the computer"),
            tr(
                "Press {key} to leave one decision to the computer, or {round_key} for the rest of the round. A mob "
                "with no choice to make acts without asking.",
                key=key("delegate", tr("Auto")),
                round_key=key("delegate_round", tr("Auto round")),
            ),
        ),
    ]

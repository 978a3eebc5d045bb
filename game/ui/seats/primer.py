"""How to play together, for the help screen."""

from game.content.content import load_content
from game.ui.keys import Keys
from game.ui.kit.theme import CYAN, GOLD, PURPLE, RED


def seat_topics(keys: Keys) -> list[tuple[str, str, str, str]]:
    key, numbers = keys.caption, load_content().numbers
    worth = numbers.master.score
    return [
        (
            "march",
            CYAN,
            "One keyboard",
            "Under Players, before a skirmish or a campaign or in the pause menu, up to seven of you share out the "
            "survivors. The frame round the screen takes the colour of whoever's turn it is.",
        ),
        (
            "skill",
            GOLD,
            "Bots",
            f"Press {key('suggest')} to see what the veteran bot would do, and why. {key('seat')} passes the seat "
            f"whose turn it is to the bot, or takes it back. With only bots playing, {key('end')} pauses and "
            f"{key('step')} plays one decision.",
        ),
        (
            "mob",
            RED,
            "The Zombie Master",
            f"In a skirmish a player may run the horde, for {worth.wound} points a wound, {worth.fall} a fall, "
            f"{worth.round} for each round that the squad loses, and {worth.victory} if the mission is lost. The "
            "rematch swaps seats, and the best score wins.",
        ),
        (
            "face_down",
            PURPLE,
            "Deploying and buying",
            "Move the starting mobs inside the purple line. Later, spend the budget on mobs and bluffs, or save it. "
            "They come on face down while the squad looks away, creep closer, and turn over when seen.",
        ),
        (
            "hunting",
            RED,
            "Steering",
            "A hunting mob must follow the reaction that it rolled, but the Master picks its prey, its way and its "
            "cover, and triggers its boss. Hover first for the odds, and for any overwatch or trap on the way.",
        ),
        (
            "clock",
            GOLD,
            "Leaving it to the computer",
            f"Press {key('delegate')} to leave one decision to the computer, or {key('delegate_round')} for the "
            "rest of the round. A mob with no choice to make acts without asking.",
        ),
    ]

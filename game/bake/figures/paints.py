"""The paints that the figures share."""

from game.bake.renderer.maths import Colour
from game.bake.renderer.paint import Paint

SIDES = (-1, 1)

GUNMETAL = Paint("4a5058", gloss=0.5, mottle=0.06)
STEEL = Paint("969fa8", gloss=0.7, chips=0.15)
BLADE = Paint("c4ccd2", gloss=0.8, blood=0.7)
BRASS = Paint("d6a944", gloss=0.8, mottle=0.12)
WOOD = Paint("8a5a32", gloss=0.25, mottle=0.14)
LEATHER = Paint("46342a", gloss=0.3, mottle=0.12, creases=0.25, crease_size=(3, 3, 3))
RUBBER = Paint("34363a", gloss=0.35, mottle=0.1, mottle_colour="5a564e")
WEBBING = Paint("8a7650", gloss=0.02, mottle=0.13, creases=0.25, crease_size=(5, 5, 4))
BONE = Paint("e8dcbc", gloss=0.35, mottle=0.13, mottle_colour="7a5c34")
GORE = Paint("7c1216", gloss=0.7, mottle=0.2, mottle_colour="2a0406", creases=0.8, crease_size=(2, 2, 3))
VOID = Paint("07080a", gloss=0, mottle=0)


def fabric(colour: Colour, blood: float = 0.0, holes: float = 0.0) -> Paint:
    return Paint(colour, gloss=0.03, mottle=0.1, creases=0.95, blood=blood, holes=holes)


def enamel(colour: Colour, blood: float = 0.0) -> Paint:
    return Paint(colour, gloss=0.4, mottle=0.075, chips=0.3, blood=blood)


def skin(colour: Colour) -> Paint:
    return Paint(colour, gloss=0.2, mottle=0.075, mottle_colour="4c3428", creases=0.09, crease_size=(2.4, 2.4, 0.9))


def carrion(colour: Colour, blood: float = 0.3, bruise: Colour = "4a4048") -> Paint:
    return Paint(colour, 0.3, mottle=0.11, mottle_colour=bruise, creases=0.3, crease_size=(2.6, 2.6, 3.6), blood=blood)


def hair(colour: Colour) -> Paint:
    return Paint(colour, gloss=0.1, mottle=0.16, creases=0.9, crease_size=(0.7, 0.7, 4))


def lamp(colour: Colour, glow: float = 1.0) -> Paint:
    return Paint(colour, gloss=0.8, glow=glow)

"""Defines where the parts of the fort's screen lie."""

HEADER, SECOND_ROW = (0, 0, 1540, 66), (0, 72, 1540, 64)
BODY = 0, 142, 1540, 718
ROSTER, PAGE = (0, 142, 368, 718), (380, 142, 1160, 718)

MAP = 8, 150, 892, 602
PARTY = 8, 758, 892, 94
SIDE_LEFT, SIDE_WIDTH = 914, 614

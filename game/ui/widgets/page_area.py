"""Defines where a page lies beside the roster, at the base and on the skirmish's training screen."""

LEFT, TOP, WIDTH, BOTTOM = 404, 160, 1112, 840
FOOT = LEFT, BOTTOM - 88, WIDTH, 88  # Here a page explains whatever has the focus.

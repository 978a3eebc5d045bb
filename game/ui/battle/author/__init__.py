"""The overlay that shows a mission's author its areas, objectives, events and flags."""

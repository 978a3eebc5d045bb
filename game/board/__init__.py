"""The board's geometry: distances, terrain, sight and paths."""

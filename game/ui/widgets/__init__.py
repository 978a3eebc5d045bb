"""Holds the parts that screens are built from: canvases, plates, forms, cards and tooltips."""

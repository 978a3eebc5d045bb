"""Simulates how colour-blind players see a picture."""

import numpy as np
import pygame

# Each matrix turns linear RGB into roughly what is seen without colour, or without one kind of cone.
EYES = {
    "greyscale": [[0.213, 0.715, 0.072]] * 3,
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}


def seen_by(eyes, surface):
    return np.clip((pygame.surfarray.array3d(surface) / 255) ** 2.2 @ np.transpose(EYES[eyes]), 0, 1) ** (1 / 2.2)

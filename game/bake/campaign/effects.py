"""Paints fire, glare, lines and an emblem over a card. `stage` gives each pixel's point on the stage."""

import io

import numpy as np
import pygame

from game.bake.campaign.cards import Card
from game.bake.renderer import Array, NoiseKind, blur, noise, rgb, smoothstep, vec

PEN = 'fill="none" stroke-linecap="round" stroke-linejoin="round"'


def _drawing(size: tuple[int, int], body: str) -> pygame.Surface:
    text = f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}">{body}</svg>'
    return pygame.image.load(io.BytesIO(text.encode()), "drawing.svg")


def add_flames(light: Array, card: Card, stage: Array) -> None:
    for x, z, tip_x, tip_z, width in card.flames:
        offset, span = stage[..., 1:] - vec(x, z), vec(tip_x - x, tip_z - z)
        length = float(np.linalg.norm(span))
        along, across = offset @ span / length**2, offset @ vec(-span[1], span[0]) / length / width
        churn = noise(NoiseKind.STAINS, along * length / width * 0.5, across, 110, int(x))
        girth = 0.06 + 2.3 * np.clip(along, 0, 1) ** 0.7 * np.clip(1.05 - along, 0, 1)
        heat = np.maximum(1 - (across / girth) ** 2 - along * 0.6 + churn * 0.36, 0)
        heat *= smoothstep(1.1, 0.8, along) * smoothstep(-0.02, 0.05, along)
        light += np.dstack([3.6 * heat**1.4, 1.3 * heat**2.6, 0.35 * heat**4.5])


def add_glows(light: Array, card: Card, stage: Array) -> None:
    for x, z, size, colour in card.glows:
        right, up = (stage[..., 1] - x) / size, (stage[..., 2] - z) / size
        reach = np.hypot(right, up)
        spokes = np.exp(0.3 * noise(NoiseKind.STAINS, np.arctan2(up, right), reach * 0.02, 1024 / np.pi, int(x)))
        light += (np.exp(-reach * 3.4 / spokes) * 3 + np.exp(-reach) * 0.2)[..., None] * (rgb(colour) ** 2 + 0.02)


def add_lines(light: Array, card: Card, colour: Array) -> None:
    if not card.lines and not card.dashes:
        return
    (height, width), (across, up, tall) = light.shape[:2], card.view
    scale = height / tall
    frame = f"translate({width / 2} {height / 2}) scale({scale} {-scale}) translate({-across} {-up})"
    paths = f'<path d="{card.lines}"/><path d="{card.dashes}" stroke-dasharray="{7 / scale} {10 / scale}"/>'
    body = f'<g transform="{frame}" stroke="#fff" stroke-width="{3 / scale}" {PEN}>{paths}</g>'
    ink = pygame.surfarray.array_alpha(_drawing((width, height), body)).T.astype(np.float32) / 255
    light += ink[..., None] * (colour + 0.3) * 1.3 + blur(ink, 5)[..., None] * colour * 0.9


def add_emblem(picture: pygame.Surface, path: str, colour: str) -> None:
    if not path:
        return
    badge = (
        '<circle cx="41" cy="42" r="35" fill="#000" opacity="0.4"/>'
        f'<circle cx="40" cy="40" r="31" fill="#101316" stroke="#{colour}" stroke-width="3"/>'
        f'<circle cx="40" cy="40" r="27.5" fill="#{colour}" opacity="0.16"/>'
        f'<path transform="translate(18.4 18.4) scale(1.8)" d="{path}" stroke="#f4eedc" stroke-width="2" {PEN}/>'
    )
    picture.blit(_drawing((80, 80), badge), (2, picture.height - 82))

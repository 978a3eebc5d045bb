"""Renders a terrain piece: its picture and its shadow."""

from dataclasses import dataclass, replace

import numpy as np

from game.bake.renderer import (
    Array,
    Light,
    Model,
    NoiseKind,
    ObliqueCamera,
    RayImage,
    blur,
    cast,
    heights,
    mix,
    noise,
    shade,
    smoothstep,
    sunlight,
    unit,
    vec,
)
from game.bake.terrain.piece import MARGIN, PPI, SLANT, PieceModel, PieceRecipe, Stance

DAY = Light()
SHADE = vec(0.43, 0.5, 0.62)  # the share of the ground's colour that is left in shadow
DIRT = vec(0.56, 0.53, 0.45)
SHADOW_PPI = 48
SHADOW_REACH = 3  # further inches of room to the east and south
OVERSAMPLE = 2


@dataclass(frozen=True)
class RenderedPicture:
    """A picture, and the position of its top left corner in inches from that of the footprint."""

    left: float
    top: float
    ppi: int
    colour: Array
    cover: Array


@dataclass(frozen=True)
class RenderedPiece:
    body: RenderedPicture
    shadow: RenderedPicture | None


def fire(piece: PieceRecipe, variant: int) -> RenderedPiece:
    model = piece.modelled(variant)
    flat = piece.stance is Stance.FLAT
    if not (flat or piece.joins):
        # A tall thing leans north on screen; this keeps its bulk over its own cells.
        top = max(float(solid.centre[2] + abs(solid.axes[2]).sum()) for solid in model.solids)
        model.move((0, min(0.14 * top, 0.3), 0))
    view, floor = model.view, model.floor
    lit, solid = _miniature(model)
    paint, cover = lit_ground(floor.colour, floor.relief), floor.cover
    if flat:
        cast_shadow = _sunless(model, view) * 0.5
        paint, cover = paint * (1 - cast_shadow)[..., None], cover + (1 - cover) * cast_shadow
    cover = solid + cover * (1 - solid)
    colour = (lit + paint * (1 - solid)[..., None]) / np.maximum(cover, 1e-4)[..., None]
    body = _cropped(RenderedPicture(-MARGIN, -MARGIN, PPI, colour, cover), cover > 0.015)
    return RenderedPiece(body, None if flat else _shadow(model, solid, piece.stance))


def graded(albedo: Array) -> Array:
    """Mute the terrain's colours, so that only blood and fuel stay red."""
    grey = (albedo @ vec(0.3, 0.55, 0.15))[..., None]
    red = smoothstep(2.6, 3.6, albedo[..., :1] / (albedo[..., 1:2] + 0.01))
    return np.asarray(grey + (albedo - grey) * (0.8 + 0.15 * red))


def lit_ground(albedo: Array, relief: Array) -> Array:
    """Light level ground with the sun. `relief` is in inches, and wraps round at the edges."""
    slopes = [(np.roll(relief, 1, axis) - np.roll(relief, -1, axis)) * PPI / 2 for axis in (1, 0)]
    sun = np.clip(unit(np.dstack([*slopes, np.ones_like(relief)])) @ unit((*DAY.sun, 1)), 0, 1)
    return np.asarray(graded(albedo) * (sun[..., None] * DAY.sun_colour + DAY.sky_colour), np.float32)


def shrunk(picture: Array, times: int) -> Array:
    height, width = picture.shape[:2]
    return np.asarray(picture.reshape(height // times, times, width // times, times, *picture.shape[2:]).mean((1, 3)))


def _miniature(source: PieceModel) -> tuple[Array, Array]:
    """Return the colours of the solids, multiplied by their opacity, and that opacity."""
    view = source.view
    colour = np.zeros((view.height, view.width, 3), np.float32)
    cover = np.zeros((view.height, view.width), np.float32)
    if not source.solids:
        return colour, cover
    rows, columns = window = _bounds(heights(source, view) > 0, PPI // 8, pad=1)
    # Textures follow world coordinates, so each variant is rendered in a different place to make it look different.
    east, south = source.rng.randrange(12), source.rng.randrange(12)
    model = Model().put(source, (east, south, 0))
    corner = view.left + east + columns.start / PPI, view.top + south + rows.start / PPI
    height, width = cover[window].shape
    canvas = cast(
        model, RayImage.blank(ObliqueCamera(*corner, width * OVERSAMPLE, height * OVERSAMPLE, PPI * OVERSAMPLE, SLANT))
    )
    canvas.albedo = graded(canvas.albedo)
    lit, solid = sunlight(model, canvas, DAY.sun, 0.05), canvas.cover()
    colour[window] = shrunk(shade(canvas, lit, DAY) * solid[..., None], OVERSAMPLE)
    cover[window] = shrunk(solid, OVERSAMPLE)
    return colour, cover


def _sunless(model: Model, view: ObliqueCamera) -> Array:
    return blur((heights(model, replace(view, slant=DAY.sun)) > 0.012).astype(np.float32), 1)


def _shadow(model: PieceModel, solid: Array, stance: Stance) -> RenderedPicture:
    """Return the colours to multiply the ground by.

    They hold the sun's shadow, and the dirt that gathers at the foot of things.
    """
    room = SHADOW_REACH * PPI
    view = replace(model.view, width=model.view.width + room, height=model.view.height + room)
    bulk = np.clip(heights(model, replace(view, slant=(0, 0))), 0, 0.6).astype(np.float32)
    patchy = smoothstep(-1.8, 1, noise(NoiseKind.STAINS, *view.grid(), 90, model.rng.randrange(50)))
    dirt = np.clip(blur(bulk, PPI * 0.3) * 3.4, 0, 1) * (0.3 + 0.7 * patchy)
    solid = np.pad(solid, (0, room))
    # A dark halo round the outline makes a pale wall stand out from a pale pavement.
    contact = np.clip(np.maximum(blur(bulk, PPI * 0.07) * 2, blur(solid, PPI * 0.06) * 1.1), 0, 0.55)
    dirtied = mix(np.ones((*bulk.shape, 3), np.float32), DIRT, dirt * 0.85) * (1 - contact)[..., None]
    shaded = mix(dirtied, SHADE * (0.35 + 0.65 * dirtied), _sunless(model, view))
    spared = solid * (stance is Stance.LOW)
    tone = shrunk(mix(shaded, (1, 1, 1), spared), PPI // SHADOW_PPI)
    return _cropped(RenderedPicture(-MARGIN, -MARGIN, SHADOW_PPI, tone, np.ones(tone.shape[:2])), tone.min(2) < 0.985)


def _cropped(image: RenderedPicture, shown: Array) -> RenderedPicture:
    """Crop to quarter inches, which are whole pixels at every zoom."""
    rows, columns = window = _bounds(shown, image.ppi // 4)
    left, top = image.left + columns.start / image.ppi, image.top + rows.start / image.ppi
    colour, cover = (part[window].astype(np.float32) for part in (image.colour, image.cover))
    return RenderedPicture(left, top, image.ppi, colour, cover)


def _bounds(shown: Array, step: int, pad: int = 0) -> tuple[slice, slice]:
    rows, columns = (
        slice(max(0, int(used.min()) // step - pad) * step, (int(used.max()) // step + 1 + pad) * step)
        for used in np.nonzero(shown)
    )
    return rows, columns

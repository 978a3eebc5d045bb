"""The kiln: a small offline ray-caster that turns models into painted miniatures and terrain.

model = Model()
model.box((0, 0, 0.4), (0.4, 0.4, 0.4), "96754a", texture=grime)
canvas = cast(model, Canvas.blank(View(-2, -2, 384, 384, ppi=96, slant=(0, 0.36))))
light = Light()
picture = surface(shade(canvas, sunlight(model, canvas, light.sun), light), canvas.cover())
"""

from game.bake.kiln.casting import Canvas, Slant, View, cast, heights, sunlight
from game.bake.kiln.maths import Array, Colour, Vector, blur, mix, rgb, rotation, smoothstep, unit, vec
from game.bake.kiln.model import Finish, Model, Plane, Shape, Solid, Turn
from game.bake.kiln.noise import Noise, fractal, noise, solid_noise, speckle
from game.bake.kiln.shading import Light, Wash, shade, surface
from game.bake.kiln.textures import Patch, Texture, cloth, gory, grime, plain, rusty

__all__ = [
    "Array",
    "Canvas",
    "Colour",
    "Finish",
    "Light",
    "Model",
    "Noise",
    "Patch",
    "Plane",
    "Shape",
    "Slant",
    "Solid",
    "Texture",
    "Turn",
    "Vector",
    "View",
    "Wash",
    "blur",
    "cast",
    "cloth",
    "fractal",
    "gory",
    "grime",
    "heights",
    "mix",
    "noise",
    "plain",
    "rgb",
    "rotation",
    "rusty",
    "shade",
    "smoothstep",
    "solid_noise",
    "speckle",
    "sunlight",
    "surface",
    "unit",
    "vec",
]

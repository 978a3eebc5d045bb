"""A small offline ray-caster that turns models into painted miniatures and terrain.

model = Model()
model.box((0, 0, 0.4), (0.4, 0.4, 0.4), "96754a", texture=grime)
canvas = cast(model, RayImage.blank(ObliqueCamera(-2, -2, 384, 384, ppi=96, slant=(0, 0.36))))
light = Light()
picture = surface(shade(canvas, sunlight(model, canvas, light.sun), light), canvas.cover())
"""

from game.bake.renderer.maths import Array, Colour, Vector, blur, mix, rgb, rotation, smoothstep, unit, vec
from game.bake.renderer.model import Model, Plane, Shape, Solid, SolidOptions, Turn
from game.bake.renderer.noise import NoiseKind, fractal, noise, solid_noise, speckle
from game.bake.renderer.ray_caster import ObliqueCamera, RayImage, Slant, cast, heights, sunlight
from game.bake.renderer.shading import Light, Wash, shade, surface
from game.bake.renderer.textures import SurfacePoints, Texture, cloth, gory, grime, plain, rusty

__all__ = [
    "Array",
    "Colour",
    "Light",
    "Model",
    "NoiseKind",
    "ObliqueCamera",
    "Plane",
    "RayImage",
    "Shape",
    "Slant",
    "Solid",
    "SolidOptions",
    "SurfacePoints",
    "Texture",
    "Turn",
    "Vector",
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

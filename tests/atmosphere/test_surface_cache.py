"""The caches of surfaces stay within their limits."""

import pygame

from game.ui.render.surface_cache import SpriteCache, SurfaceCache


def square(side=10):
    return pygame.Surface((side, side))


def test_a_full_sprite_cache_drops_its_oldest_surfaces():
    cache = SpriteCache(lambda key: square(300), pixels=2**18)
    surfaces = [cache[key] for key in range(5)]
    assert list(cache) == [3, 4]
    assert cache[4] is surfaces[4]


def test_a_full_surface_cache_drops_the_least_recently_used():
    cache = SurfaceCache(pixels=200)
    for key in "abac":
        cache.get_or_make(key, square)
    assert list(cache) == ["a", "c"]


def test_a_surface_larger_than_the_whole_cache_is_returned_but_not_kept():
    surfaces, sprites = SurfaceCache(pixels=50), SpriteCache(square, pixels=50)
    assert surfaces.get_or_make("a", square).size == sprites[10].size == (10, 10)
    assert not surfaces and not sprites


def test_a_resized_cache_keeps_the_surfaces_that_fit():
    cache = SurfaceCache(pixels=200)
    cache.update(a=square(), b=square())
    assert list(cache.resized(300)) == ["a", "b"]
    assert list(cache.resized(100)) == ["b"]

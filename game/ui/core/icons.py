"""Draws icons and dice from SVG, at the size at which they are shown."""

import io
from functools import lru_cache

import pygame

_SHIELD = "M12 2l8.5 3v7c0 5-4 8.5-8.5 10.5C7.5 20.5 3.5 17 3.5 12V5z"
_EYE = '<path d="M2 12Q12 0 22 12Q12 24 2 12z"/>'
# `F` marks a filled shape.
_ICONS = {
    "move": '<path d="M4 5l7 7-7 7M13 5l7 7-7 7"/>',
    "break_away": '<path d="M11 5l-7 7 7 7M4 12h12M21 3l-2 6 3 4-2 8"/>',
    "shoot": '<circle cx="12" cy="12" r="7"/><path d="M12 1v7M12 16v7M1 12h7M16 12h7"/>',
    "charge": '<path F d="M21 3l-1 5-9 8-3-3 8-9z"/><path d="M5 11l8 8M8 16l-5 5"/>',
    "fight": '<path d="M3 3l16 16M21 3L5 19M14 20l6-6M4 14l6 6M19 19l2 2M5 19l-2 2"/>',
    "overwatch": f'{_EYE}<circle F cx="12" cy="12" r="2.5"/>',
    "hide": f'{_EYE}<path d="M4 21L20 3"/>',
    "focus": '<path d="M3 8V3h5M16 3h5v5M21 16v5h-5M8 21H3v-5"/><circle F cx="12" cy="12" r="3"/>',
    "evade": '<path d="M6 22c0-9 12-5 12-17M13 8l5-5 4 6M2 11h6"/>',
    "hold": '<path d="M6 2h12M6 22h12M7 2c0 8 10 12 10 20M17 2C17 10 7 14 7 22"/><path F d="M9 21l3-4 3 4z"/>',
    "use": '<path d="M8 13V5M12 12V3M16 12V5M20 9v6c0 4-3 7-7 7-3 0-5-2-9-8"/>',
    "end": '<path F d="M4 5l10 7-10 7z"/><path d="M19 4v16"/>',
    "leave": '<path d="M11 3H4v18h7M9 12h13M17 7l5 5-5 5"/>',
    "march": '<path d="M5 22V3"/><path F d="M5 4h14l-4 4 4 4H5z"/>',
    "shield": f'<path F d="{_SHIELD}"/>',
    "half_shield": f'<path d="{_SHIELD}"/><path F d="M12 2v20.5C7.5 20.5 3.5 17 3.5 12V5z"/>',
    "moon": '<path F d="M10 3a9 9 0 1 0 11 11A8 8 0 0 1 10 3z"/>',
    "sun": '<circle F cx="12" cy="12" r="4"/>'
    '<path d="M12 1v3M12 20v3M1 12h3M20 12h3M4 4l2 2M18 18l2 2M4 20l2-2M18 6l2-2"/>',
    "tick": '<path d="M4 13l5 5L20 6"/>',
    "diamond": '<path d="M12 3l9 9-9 9-9-9z"/>',
    "clock": '<circle cx="12" cy="12" r="9"/><path d="M12 6v6l4 3"/>',
    "hunting": '<path stroke-width="4" d="M12 3v11"/><circle F cx="12" cy="20.5" r="1.4"/>',
    "searching": '<path stroke-width="3" d="M7 8c0-7 11-6 10 0-.500 3-5 3-5 7"/><circle F cx="12" cy="21" r="1"/>',
    "wandering": '<path stroke-width="3" d="M3 14c3-9 7-5 9-2s6 7 9-2"/>',
    "alarm": '<path F d="M4 17c3-2 1-13 8-13s5 11 8 13z"/><path d="M10 21h4M12 1.5V4"/>',
    "moan": '<ellipse F cx="5.5" cy="12" rx="2.5" ry="4.5"/><path d="M12.5 7q4 5 0 10M17.5 3q7 9 0 18"/>',
    "advance_moan": '<path d="M1 12h10M7 7l5 5-5 5M15.5 8q3 4 0 8M19.5 4q6 8 0 16"/>',
    "cover_moan": '<path F d="M2 9h8v12H2z"/><path d="M14.5 8q3 4 0 8M19 4q6 8 0 16"/>',
    "moan_cover": '<path d="M2 8q3 4 0 8M6.5 4q6 8 0 16"/><path F d="M14 9h8v12h-8z"/>',
    "lurk": '<path F d="M2 16h20v5H2z"/><path d="M5 16C5 1 19 1 19 16M9 11h.5M14.5 11h.5"/>',
    "stunned": '<ellipse cx="12" cy="6" rx="9.5" ry="3.5"/><circle F cx="12" cy="17.5" r="4"/>',
    "watch": '<circle F cx="6" cy="7" r="2.5"/><path F d="M2 21c0-11 8-11 8 0z"/><path d="M13 6l9-3M13 9l9 3"/>',
    "pinned": '<path d="M12 2v13M6 10l6 6 6-6M4 21h16"/>',
    "bleeding": '<path F d="M12 3c4 6 6 8 6 12a6 6 0 0 1-12 0c0-4 2-6 6-12z"/>',
    "stable": '<path stroke-width="5" d="M12 5v14M5 12h14"/>',
    "crate": '<path d="M3 5h18v15H3zM3 5l18 15M21 5L3 20"/>',
    "face_down": '<path F d="M12 2l10 10-10 10L2 12z"/>',
    "asleep": '<path stroke-width="2.6" d="M3 11h9l-9 10h9"/><path d="M15 3h6l-6 7h6"/>',
    "lock": '<path F d="M5 11h14v10H5z"/><path d="M8 11V7a4 4 0 0 1 8 0v4"/>',
    "cache": '<path d="M3 8h18v12H3zM9 8V4h6v4M3 13h18"/><path F d="M10.5 12h3v3h-3z"/>',
    "work": '<path F d="M15 3a5.5 5.5 0 0 0-4 7.5L3.5 18 6 20.5l7.5-7.5A5.5 5.5 0 0 0 21 9l-4 1.5L13.5 7z"/>',
    "civilian": '<circle F cx="12" cy="6" r="3"/><path F d="M6 21c0-11 12-11 12 0z"/>',
    "cross": '<path d="M5 5l14 14M19 5L5 19"/>',
    "stirs": '<path d="M12 2l10.5 19h-21zM12 9v6"/><circle F cx="12" cy="18" r=".4"/>',
    "mob": '<path d="M6 21v-5c-5-5-2-13 6-13s11 8 6 13v5zM10 21v-3M14 21v-3"/>'
    '<circle F cx="8.7" cy="11" r="1.3"/><circle F cx="15.3" cy="11" r="1.3"/>',
    "left": '<path d="M15 4l-8 8 8 8"/>',
    "right": '<path d="M9 4l8 8-8 8"/>',
    "trap": '<path d="M2 12c1 11 19 11 20 0l-2-6-3 7-2.5-7L12 13 9.5 6 7 13 4 6z"/><circle F cx="12" cy="17" r="1"/>',
    "barricade": '<path d="M2 14h20v6H2zM5 8h14v6H5zM9 14v6M15 14v6M12 8v6"/>',
    "radio": '<path d="M6 9h10v13H6zM8.5 9V2M9 16.5h4M9 19h4M14 3.5q2 1 2.5 3M16.5 1.5q3 1.5 3.5 5"/>'
    '<path F d="M9.5 12h3v1h-3z"/>',
    "decoy": '<path F d="M3 9h4l5-5v16l-5-5H3z"/><path d="M16 8q3 4 0 8M19 4q6 8 0 16"/>',
    "bait": '<path F d="M9 15C6 8 13 0 19 5s-3 13-10 10z"/><path d="M10 14l-5 5M2.5 18.5l3 3"/>',
    "firebomb": '<path d="M8 22v-8l2-3V9h4v2l2 3v8z"/><path F d="M8 18h8v4H8zM12 6c-3-1-1-3 1-5 0 2 4 4-1 5z"/>',
    "lure": '<path F d="M3 15l5-3 4 7-5 3z"/><path d="M11 8q5 1 5.5 6.5M12.5 3q8.5 2 9 11"/>',
    "shove": '<path stroke-width="3" d="M2 12h10M8 6l6 6-6 6"/><path stroke-width="4" d="M18 20l3-16"/>',
    "suppress": '<path d="M2 5h3M2 12h6M2 19h3"/><path F d="M9 4h6l3 1-3 1H9zM12 11h6l3 1-3 1h-6zM9 18h6l3 1-3 1H9z"/>',
    "drag": '<circle F cx="4.5" cy="12.5" r="2.2"/><path stroke-width="3" d="M9 15l5 5h8"/>'
    '<path d="M21 6H10M13.5 2.5L10 6l3.5 3.5"/>',
    "planks": '<path d="M6 2v20M18 2v20"/><path F d="M2 7l20-2v2L2 9zM2 14l20 3v2L2 16z"/>',
    "fire_line": '<path F d="M12 3c1 5 5 6 4.5 11-1 5-8 5-9 0-.3-3 1-4 2-5 1 2 3-1 2.5-6z"/>'
    '<path d="M2 22h20M3 17q-1-3 1-5M21 17q1-3-1-5"/>',
    "stagger": '<path d="M12 2l2.2 6 6-3-2.7 6 4.5 3.5-6 .8.5 6.7-4.5-4.8L7 22l.7-6.5L2 14l5-3.2L4 5l6 3z"/>',
    "takedown": '<path F d="M12 22l-2.5-6V9h5v7z"/><path d="M6 8.5h12"/><path stroke-width="3" d="M12 2v6"/>',
    "drug": '<path d="M6 14l8-8 4 4-8 8H6zM6 18l-4 4M16 8l4-4M17 2l5 5M12 4l8 8M10 11l2 2"/>',
    "psychic": '<path d="M12 12c2-2 4 1 2 3-3 3-8 0-7-4 1-6 10-6 12 0 2 8-8 13-14 8C-1 13 3 2 13 2"/>',
    "carry": '<circle F cx="12" cy="4" r="2"/><circle F cx="3.5" cy="13" r="1.6"/>'
    '<path stroke-width="3" d="M6 10h12l3 5"/><path d="M12 10v6l-4 6M12 16l4 6"/>',
    "leap": '<path d="M3 19C4 1 19 1 20 17M16 14l4 5 3-6"/><path F d="M10 16h3v6h-3z"/>',
    "called_shot": '<circle cx="12" cy="12" r="9"/><circle F cx="12" cy="10" r="2"/>'
    '<path d="M12 1v3M1 12h4M19 12h4M7 19c1-5 9-5 10 0"/>',
    "rage": '<path F d="M3 5l7 5-5 1zM21 5l-7 5 5 1z"/><path d="M4 21l2-6h12l2 6zM10 15v6M14 15v6"/>',
    "disguise": '<path d="M4 3q8 3 16 0v9c0 6-5 10-8 10s-8-4-8-10zM7.5 10h2M14.5 10h2M9 17q3-2 6 0"/>',
    "sentry": '<path F d="M4 5h10v6H4z"/><path d="M14 8h8M9 11v11M9 14l-6 8M9 14l6 8"/>',
    "chainsaw": '<path F d="M2 11h6v7H2z"/>'
    '<path d="M3 11V6h5v5M8 12h12c3 0 3 5 0 5H8M12 12l1-2M17 12l1-2M13 17l-1 2M18 17l-1 2"/>',
    "armour": '<path d="M5 3h3c1 4 7 4 8 0h3c0 5 0 6 2 8v10H3V11c2-2 2-3 2-8zM8 12h8M8 16.5h8"/>',
    "skill": '<path F d="M12 3l2.6 6.2 6.4.5-5 4.3 1.6 6.5-5.6-3.5-5.6 3.5L8 14 3 9.7l6.4-.5z"/>',
    "load": '<path d="M7 9h10l4 12H3z"/><circle cx="12" cy="5.5" r="3"/>',
    "crawl": '<circle F cx="16" cy="10" r="2.2"/><path d="M2 19h5l6-4 4 4h5M13 15l-1 4"/>',
    "sprint": '<circle F cx="17" cy="4" r="1.8"/><path d="M8 9l3-2 4 2 3 4h4M15 9l-4 6 4 2-1 5M11 15l-3 4H3M2 12h5"/>',
    "ready": '<circle cx="12" cy="14" r="8"/><path d="M9 2h6M12 2v4M12 14l3-4M19 6l2-2"/>',
    "defend": f'<path d="{_SHIELD}M8 13l4-4 4 4"/>',
    "token": '<circle cx="12" cy="12" r="10"/><path F d="M13 6l-4 7h3l-1 5 4-7h-3z"/>',
    "morale": '<path d="M12 21C-5 10 7-2 12 7c5-9 17 3 0 14z"/>',
    "card": '<path d="M5 2h14v20H5z"/><path F d="M12 8l3 4-3 4-3-4z"/>',
    "car": '<path d="M2 19v-4l3-1 2-4h10l2 4 3 1v4zM12 2v4M5 3l2 3M19 3l-2 3"/>'
    '<circle F cx="7" cy="20" r="1.6"/><circle F cx="17" cy="20" r="1.6"/>',
    "dead_bulb": '<path d="M9 18c0-4-4-4-4-9 0-9 14-9 14 0 0 5-4 5-4 9zM10 22h4M9.5 7l5 5M14.5 7l-5 5"/>',
    "jammed": '<path d="M6 22V2h12v20zM2 8l20 7"/><circle F cx="14.5" cy="17.5" r=".5"/>',
    "breach": '<path d="M9 2H3v20h5l-1-5 3-4-3-5zM16 2h5v20h-6l-1-5 3-4-3-5z"/>',
    "surge": '<path d="M1 7h6M1 17h6M3 12h7"/><path F d="M12 4l10 8-10 8 3-8z"/>',
    "footprints": '<ellipse F cx="7" cy="13" rx="2.2" ry="3.6"/><ellipse F cx="17" cy="6" rx="2.2" ry="3.6"/>'
    '<path stroke-width="3" d="M6.5 21.5h1M16.5 14.5h1"/>',
    "collapse": '<path d="M2 22l4-7 4 2 4-4 8 9zM6 2v2M18 1v2"/><path F d="M5 8l3-1 1 3-3 1zM15 6l4 1-1 3-3-1z"/>',
    "rising_hand": '<path d="M2 22h20M5 4l3 7M10 2l1 8M15 2.5L14 10M20 7l-4 6"/><path F d="M8 11h7l1 2-2 3v6h-4v-6z"/>',
    "manhole": '<circle cx="12" cy="12" r="10"/><path d="M8 8h8M6 12h12M8 16h8"/>',
    "searchlight": '<path F d="M2 5l3-3 4 3-4 4z"/><path d="M12 6l10 7M6 12l4 9M11 11l3 3"/>'
    '<ellipse cx="16.5" cy="18.5" rx="5.5" ry="3"/>',
    "fumes": '<path d="M6 21c-6-7 6-11 0-18M12 21c-6-7 6-11 0-18M18 21c-6-7 6-11 0-18"/>',
    "water": '<path d="M2 16q2.5-3 5 0t5 0 5 0 5 0M2 21q2.5-3 5 0t5 0 5 0 5 0M12 11C12 2 6 1 4 7M12 11c0-9 6-10 8-4"/>',
    "cloud": '<path d="M6 15C0 15 1 7 7 8c1-7 10-6 11 0 6 0 5 7 0 7zM4 20h1M9 21h1M14 20h1M19 21h1"/>',
    "wreckage": '<path F d="M13 11l6-1 3 6-4 5-6-2z"/><path d="M2 9q3 0 6 3M4 3q5 0 8 4M13 2q3 1 4 4"/>',
    "claws": '<path stroke-width="2.6" d="M10 2Q4 8 3 17M16 3Q10 10 9 22M22 6Q17 12 16 21"/>',
    "scream": '<ellipse F cx="12" cy="12" rx="2.6" ry="5.5"/>'
    '<path d="M5 12H1M19 12h4M6 6L3 3M18 6l3-3M6 18l-3 3M18 18l3 3"/>',
    "hook": '<circle cx="16" cy="4" r="2.2"/><path d="M16 6.5V16c0 8-11 8-11 0v-5l3.5 4"/>',
    "shroud": '<path d="M4 22V10c0-11 16-11 16 0v12l-4-3-4 3-4-3z"/><path stroke-width="3" d="M9 10h.1M15 10h.1"/>',
    "grave": '<path d="M6 22V8c0-8 12-8 12 0v14M2 22h20M12 7v9M9 10h6"/>',
    "tide": '<path F d="M2 21C4 6 13 1 20 6c-8 1-8 11 2 12v3z"/>',
    "tree_strength": '<path F d="M5 6h2v12H5zM17 6h2v12h-2z"/><path d="M7 12h10M2 9v6M22 9v6"/>',
    "tree_stealth": '<path d="M12 2C5 6 4 13 3 21h18C20 13 19 6 12 2z"/><path F d="M12 10l4 4-4 4-4-4z"/>',
    "tree_smarts": '<path d="M9 18c0-4-4-4-4-9 0-9 14-9 14 0 0 5-4 5-4 9zM10 22h4M12 17v-7"/>',
    "tree_mentality": '<path d="M7 22v-5C0 10 5 2 12 2c5 0 7 3 7 7l3 5h-3v4h-4v4"/><circle F cx="11" cy="9.5" r="2"/>',
    "tree_marksman": '<circle cx="11" cy="13" r="9"/><circle cx="11" cy="13" r="4"/><path d="M11 13L22 2M18 2v4h4"/>',
}
_PIPS = ((-1, -1), (1, 1), (1, -1), (-1, 1), (-1, 0), (1, 0))
_DICE = {  # face, side, pips
    "plain": ("#f0ead8", "#a8a088", "#1a1a1a"),
    "failed": ("#4d5357", "#2d3235", "#a3a9a9"),
    "undead": ("#c8402f", "#7a2018", "#fff2e0"),
}


def _svg(body: str, pixels: int, units: int) -> pygame.Surface:
    size = f'width="{pixels}" height="{pixels}" viewBox="0 0 {units} {units}"'
    source = f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{body}</svg>'
    return pygame.image.load_sized_svg(io.BytesIO(source.encode()), (pixels, pixels)).convert_alpha()


def _strokes(name: str, colour: str) -> str:
    shapes = _ICONS[name].replace(" F ", f' fill="{colour}" ')
    pen = f'fill="none" stroke="{colour}" stroke-width="2" stroke-linejoin="round" stroke-linecap="round"'
    return f"<g {pen}>{shapes}</g>"


@lru_cache(maxsize=512)
def icon(name: str, pixels: int, colour: str) -> pygame.Surface:
    return _svg(_strokes(name, colour), pixels, 24)


@lru_cache(maxsize=256)
def badge(name: str, pixels: int, colour: str) -> pygame.Surface:
    """Return an icon on a dark disc, which stands out over the board."""
    disc = f'<circle cx="18" cy="18" r="16.5" fill="#0b0d10" stroke="{colour}" stroke-width="2"/>'
    return _svg(f'{disc}<g transform="translate(7.2 7.2) scale(.9)">{_strokes(name, colour)}</g>', pixels, 36)


@lru_cache(maxsize=1024)
def die(face: int, pixels: int, kind: str = "plain", degrees: int = 0) -> pygame.Surface:
    top, side, ink = _DICE[kind]
    spots = [(0, 0)] * (face % 2) + list(_PIPS[: face // 2 * 2])
    pips = "".join(f'<circle cx="{32 + x * 13}" cy="{30 + y * 13}" r="5.2" fill="{ink}"/>' for x, y in spots)
    cube = (
        f'<rect x="8" y="9" width="48" height="49" rx="10" fill="{side}"/>'
        f'<rect x="8" y="6" width="48" height="48" rx="10" fill="{top}"/>'
    )
    return _svg(f'<g transform="rotate({degrees} 32 32)">{cube}{pips}</g>', pixels, 64)

"""Draws one die by casting a ray through each pixel of its outline."""

import numpy as np
from numpy.random import Generator

from vision.frames import Array, Frame
from vision.simulator.layout import Piece
from vision.simulator.lens import Lens
from vision.simulator.light import Light
from vision.simulator.materials import body_at, mottle, pips_at, printed, see_through
from vision.simulator.paint import dim, hull, mask_of, soften
from vision.simulator.rays import dot, hit, unit


def outline_of(piece: Piece, lens: Lens) -> Array:
    return hull(lens.project(piece.place(piece.kind.skin)))


def draw_dice(canvas: Frame, pieces: list[Piece], lens: Lens, light: Light) -> None:
    for piece in sorted(pieces, key=lambda piece: -float(np.linalg.norm(piece.centre - lens.position))):
        outline = outline_of(piece, lens)
        frost, seam = np.array([light.frost, 0.09]) * np.ptp(outline[:, 0]) / 2.5
        left, top = np.maximum(outline.min(axis=0) - 2 - 2 * max(frost, seam), 0).astype(int)
        right, bottom = np.maximum(outline.max(axis=0) + 3 + 2 * max(frost, seam), 0).astype(int)
        patch = canvas[top:bottom, left:right]
        if not patch.size:
            continue
        # OpenCV's smooth polygons are half a pixel too fat, which would close the seam between touching dice.
        spokes = outline - outline.mean(axis=0)
        outline = outline - 0.6 * spokes / np.linalg.norm(spokes, axis=1, keepdims=True)
        cover = soften(mask_of(patch.shape, [outline - [left, top]]), frost)
        if not frost:  # Little light gets into the crack between a die and whatever it touches.
            dim(patch, 1 - light.seams * soften(cover, seam))
        rows, columns = np.nonzero(cover > 0.02)
        behind = patch[rows, columns].T.astype(np.float32)
        if not rows.size:  # Only the box round the die is in the picture.
            continue
        shade = _shade(piece, lens, light, columns + left, rows + top, behind)
        patch[rows, columns] = (behind + cover[rows, columns] * (shade - behind)).T


def _shade(piece: Piece, lens: Lens, light: Light, x: Array, y: Array, behind: Array) -> Array:
    kind, rng = piece.kind, np.random.default_rng(piece.seed)
    eye = (piece.turn.T @ (lens.position - piece.centre) / (kind.edge / 2)).astype(np.float32)[:, None]
    ray = unit((piece.turn.T @ lens.ray_matrix()).astype(np.float32) @ np.array([x, y, np.ones_like(x)], np.float32))
    point, normal = hit(kind, eye, ray)
    pixel = float(np.linalg.norm(eye)) / lens.focal / np.maximum(-dot(normal, ray), 0.3)

    pip, offset, ink = pips_at(kind, point, pixel)
    albedo = body_at(rng, kind, point)
    if kind.clarity:
        albedo = see_through(rng, kind, albedo, point, normal, ray, pixel, behind)
    albedo, paint = printed(rng, kind, albedo, point, pixel), ink
    if kind.wear:
        paint = ink * (1 - 0.6 * kind.wear * np.clip(mottle(rng, point, 50) - 0.5, 0, 1))
    albedo = albedo + paint * (kind.pip_colours.T[:, pip] - albedo)
    if kind.metal:
        albedo = albedo * (1 + kind.metal * ink * ((light.lamps[0] @ piece.turn).astype(np.float32) @ offset - 0.4))
    if kind.rings:
        albedo = albedo * (1 - kind.rings * np.clip(1.2 - np.abs(np.sqrt(dot(offset, offset)) - 1.1) / 0.25, 0, 1))
    normal = unit(normal - offset * (ink * np.float32(1.5 * kind.hollow)))

    lamps = (light.lamps @ piece.turn).astype(np.float32)
    facing = lamps @ normal
    frontal = np.maximum(-piece.turn[2].astype(np.float32) @ normal, 0)
    lit = light.strength * np.maximum(facing, 0).sum(axis=0) + light.ambient * (0.55 + 0.45 * frontal)
    # Neighbours shade the sides of a die, the more the farther from the face that is read.
    depth = np.clip(piece.turn[2].astype(np.float32) @ point + 1, 0, 2)
    lit *= (
        (1 - 0.4 * rng.random() ** 2 * depth)
        * (1 + (light.sides - 1) * (1 - frontal) * (1 - ink))
        * (1 - 0.25 * kind.hollow * ink)
    )
    mirrored = np.maximum(lamps @ ray - 2 * dot(normal, ray) * facing, 0).max(axis=0)
    glint = (
        np.exp(light.shine * np.maximum(mirrored - 1, -0.3))
        * (kind.gloss / len(lamps))
        * (1 - 0.85 * (frontal > 0.995))
    )
    if kind.gloss > 0.25:  # Polished edges and pips also mirror the room's windows and lamps.
        room = np.clip(mottle(rng, ray - 2 * dot(normal, ray) * normal, 14) - 0.5, 0, 1)
        glint = glint + room * kind.gloss * rng.uniform(0, 0.2) * (1 - 0.9 * (frontal > 0.995))
    if kind.rims:
        rim = np.clip((np.sort(np.abs(point), axis=0)[1] - 0.9 + 0.3 * kind.rounding) * 20, 0, 1)
        glint = glint + kind.rims * rim * np.clip(0.3 + 0.5 * mottle(rng, point, 14), 0, 1)
    if kind.dimples:
        glint = glint + kind.dimples * _arcs(rng, point, offset) * (frontal > 0.8)
    if kind.highlights:
        patches = mottle(rng, point, rng.uniform(5, 16)) + 0.6 * mottle(rng, point, 30) - rng.uniform(1.1, 2)
        glint = glint + kind.highlights * np.clip(1.5 * patches, 0, 1)
    if light.sheen:  # A flat face mirrors a wide lamp all over, but a hollow pip does not.
        veil = np.clip(rng.uniform(0.2, 1) + 0.25 * mottle(rng, point, 3), 0, 1) * np.clip(frontal * 25 - 24, 0, 1)
        glint = glint + light.sheen * veil * (1 - ink * min(2 * kind.hollow, 0.9))
    shade: Array = np.minimum(np.sqrt(albedo * albedo * lit + 255.0**2 * glint.astype(np.float32)), 255)
    return shade


def _arcs(rng: Generator, point: Array, offset: Array) -> Array:
    """Broken lines of light where a face slopes down to its pips, and where it curves away to its edges."""
    round_pips = 1 - np.abs(np.sqrt(dot(offset, offset)) - rng.uniform(1.25, 2.9)) / rng.uniform(0.2, 0.45)
    power = rng.uniform(2, 6)
    outwards = (np.sort(np.abs(point), axis=0)[:2] ** power).sum(axis=0) ** (1 / power)
    along_edges = 1 - np.abs(outwards - rng.uniform(0.72, 0.95)) / rng.uniform(0.05, 0.1)
    lines = np.maximum(np.maximum(round_pips * (rng.random() < 0.75), along_edges * (rng.random() < 0.6)), 0)
    arcs: Array = lines * np.clip(rng.uniform(0, 0.6) + 0.6 * mottle(rng, point, rng.uniform(5, 14)), 0, 1)
    return arcs

"""What is handed to the networks, and what is made of their answers."""

import numpy as np

from vision.reader.find import BEST_PX, MAPS, STRIDE, even_out, find
from vision.reader.networks import network, unload
from vision.reader.vantage import Vantage

NOISE = np.random.default_rng(1).integers(0, 256, (32, 48, 3), np.uint8)


def spots_of(*cells):
    """What is found if the finder marks these cells, each a row, a column, log odds and how far down it points."""
    maps = np.zeros((MAPS, 32 // STRIDE, 48 // STRIDE), np.float32)
    maps[:2], maps[4], maps[5] = -9, np.log(9 / BEST_PX), 1
    for row, column, log_odds, down in cells:
        maps[[0, 3], row, column] = log_odds, down
    answer = maps.reshape(MAPS, 4, 2, 6, 2).transpose(0, 2, 4, 1, 3).reshape(1, 4 * MAPS, 4, 6)
    return [(spot.x, spot.y) for spot in find(NOISE, 1, Vantage("above"), lambda *_: [answer])]


def test_two_tops_in_cells_that_touch_are_both_found():
    assert spots_of((3, 5, 2, -0.25), (4, 5, 1, 0.25)) == [(21.5, 12.5), (21.5, 18.5)]


def test_two_cells_that_point_to_one_top_give_one_spot():
    assert spots_of((3, 5, 2, 0.5), (4, 5, 1, -0.25)) == [(21.5, 15.5)]


def test_the_finder_is_given_every_pixel_in_its_own_block():
    plain = np.full((32, 48, 3), 100, np.uint8)
    marked, cells = plain.copy(), plain[::STRIDE, ::STRIDE].copy()
    marked[11, 20, 2] = 200
    changed = even_out(marked, (0, -1), cells) != even_out(plain, (0, -1), cells)
    assert np.argwhere(changed).tolist() == [[8, 5, 10]]


def test_a_network_is_let_go_only_once_it_has_gone_unused():
    first = network("quick")
    unload(3600)
    assert network("quick") is first
    unload()
    assert network("quick") is not first

"""What is handed to the networks, and what is made of their answers."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from vision.reader.find import BEST_PX, MAPS, STRIDE, find
from vision.reader.networks import folded, network, unload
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


def test_a_folded_picture_shows_a_filter_of_three_the_pixels_that_one_of_six_would_see():
    batch = np.random.default_rng(1).random((2, 3, 16, 24), np.float32)
    framed = np.pad(batch, [(0, 0), (0, 0), (1, 1), (1, 1)])
    sixes = sliding_window_view(framed, (6, 6), (2, 3))[:, :, ::4, ::4]
    threes = sliding_window_view(folded(batch), (3, 3), (2, 3))[:, :, ::2, ::2]
    put_back = threes.reshape(2, 3, 2, 2, 4, 6, 3, 3).transpose(0, 1, 4, 5, 6, 2, 7, 3).reshape(sixes.shape)
    assert np.array_equal(put_back, sixes)


def test_a_network_is_let_go_only_once_it_has_gone_unused():
    first = network("quick")
    unload(3600)
    assert network("quick") is first
    unload()
    assert network("quick") is not first

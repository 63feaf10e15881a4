"""What is handed to the networks."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from vision.reader.networks import folded, network, unload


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
